package kernel

import (
	"slices"

	"example.com/conway/internal/engine/circuit"
	"example.com/conway/internal/rules/ruledef"
)

func compileMargolus(form ruledef.MargolusForm, set *ISA) *Kernel {
	return stencilKernel(set, 1, circuit.MargolusStencils(), circuit.CompileMargolus(form.Even), circuit.CompileMargolus(form.Odd))
}

func compileTriangles(def *ruledef.Def, form ruledef.TriangleForm, set *ISA) *Kernel {
	programs := []circuit.Program{circuit.CompileTriangles(form.Even, def.States)}
	if form.Odd != form.Even {
		programs = append(programs, circuit.CompileTriangles(form.Odd, def.States))
	}
	k := stencilKernel(set, def.Planes(), circuit.TriangleStencils(def.Upturned), programs...)
	k.Tile.Generations /= def.Range
	return k
}

// stencilKernel runs one program, or two in turn, whose inputs are the cells' planes and then some stencils.
func stencilKernel(set *ISA, statePlanes int, stencils []circuit.Stencil, programs ...circuit.Program) *Kernel {
	var passes []pass
	for _, program := range programs {
		passes = append(passes, circuitPass(program, set))
	}
	k := windowKernel(set, statePlanes, func() window {
		w := passWindow(statePlanes+len(stencils), passes)
		for i, stencil := range stencils {
			w.planes[statePlanes+i] = plane(slices.Repeat(stencil[:], windowSide/len(stencil)))
		}
		w.planes = w.planes[:statePlanes]
		return w
	})
	k.Alternates = len(passes) > 1
	return k
}
