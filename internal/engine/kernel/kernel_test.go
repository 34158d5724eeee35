package kernel

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

var testedSets = Available()

var sampleRules = []string{
	"B3/S23", "B36/S23", "B12345678/S012345678", "B8/S0", "B2/S", "B03/S23", "B0123478/S01234678", "B3/S2-i34q",
	"B2/S34H", "B13/S012V", "W110", "/2/3", "345/2/4", "2-a3/2i3/11", "12/2/256H", "WireWorld", "LifeHistory", "JvN29", "NoWalls", "TwoStates",
	"LifeSuper", "LifeInvestigator", "Walls",
	"MAPDl9oZWxsbyB0aGVyZSwgYW55IDY0IGJ5dGVzIG1ha2UgYSBydWxlLCBhbmQgdGhlc2Ugd2lsbCBkbyB3ZWxsLg",
}

// noWalls has three kinds of neighbour, and the places of all of them matter.
const noWalls = `@RULE NoWalls
@TABLE
n_states:3
neighborhood:Moore
symmetries:rotate4
var a={0,1,2}
var b=a
var c=a
var d=a
var e=a
var f=a
0,1,2,a,b,c,d,e,f,1
1,2,a,b,c,0,d,e,f,2
2,a,1,b,1,c,d,e,f,0
`

// walls has three too, but only the presence of the third matters.
const walls = `@RULE Walls
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2}
var b=a
var c=a
var d={0,2}
var e=d
1,2,a,b,c,0
1,1,1,1,a,0
0,1,1,d,e,1
`

const twoStates = `@RULE TwoStates
@TABLE
n_states:2
neighborhood:Moore
symmetries:none
var a={0,1}
var b=a
var c=a
var d=a
0,1,1,0,a,b,c,0,d,1
1,a,0,b,1,c,1,d,0,0
`

func TestOnlyTablesThatMustGoCellByCell(t *testing.T) {
	for name, want := range map[string]bool{"WireWorld": false, "Walls": false, "LifeSuper": false, "NoWalls": true, "JvN29": true} {
		if got := testkit.Must(Compile(define(t, name), plainGo)).CellByCell; got != want {
			t.Errorf("%s: CellByCell is %v", name, got)
		}
	}
}

func TestWireWorldIsKnownByWhatItDoes(t *testing.T) {
	rule, _ := asCircuit(define(t, "WireWorld").Form().(ruledef.TableForm).Table)
	if !isWireWorld(rule) {
		t.Error("WireWorld is not recognised")
	}
	next := rule.Next
	rule.Next = func(state int, lit ruledef.Block, byWall bool) int { return next(state, lit&^ruledef.SE, byWall) }
	if isWireWorld(rule) {
		t.Error("a rule that ignores one neighbour passes for WireWorld")
	}
}

func define(t testing.TB, text string) *ruledef.Def {
	t.Helper()
	r, err := rule.Library{Inline: map[string]string{"NoWalls": noWalls, "Walls": walls, "TwoStates": twoStates}[text]}.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return ruledef.Of(r)
}

// A square is cells as rows of states.
type square [][]uint8

func randomSquare(random *rand.Rand, side, states int) square {
	s := make(square, side)
	for y := range s {
		s[y] = make([]uint8, side)
		density := random.Float64() // so that every count from 0 to 8 occurs
		for x := range s[y] {
			if random.Float64() < density {
				s[y][x] = uint8(1 + random.IntN(2)*random.IntN(states-1))
			}
		}
	}
	return s
}

// advanced is right only as far as the edges cannot reach.
func (s square) advanced(def *ruledef.Def, from, generations int) square {
	for generation := from; generation < from+generations; generation++ {
		next, r := make(square, len(s)), def.Range
		for y := range s {
			next[y] = make([]uint8, len(s))
			for x := r; y >= r && y < len(s)-r && x < len(s)-r; x++ {
				next[y][x] = def.Next(ruledef.Parity{Generation: generation % 2}, func(dx, dy int) uint8 { return s[y+dy][x+dx] })
			}
		}
		s = next
	}
	return s
}

func (s square) leaf(planes, left, top, side int) quad.Leaf {
	leaf := make(quad.Leaf, planes*quad.LeafSide)
	for i := range side * side {
		leaf.SetState(i%side, i/side, s[top+i/side][left+i%side])
	}
	return leaf
}

func (s square) tile(shape TileShape, left, top int) []uint64 {
	tile := make([]uint64, shape.Words())
	for plane := range shape.Planes {
		for i := range shape.Side * shape.Side {
			x, y := i%shape.Side, i/shape.Side
			tile[(plane*shape.Side+y)*shape.RowWords+x/64] |= uint64(s[top+y][left+x]>>plane&1) << (x % 64)
		}
	}
	return tile
}

func TestLeafSteppersAgreeWithNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range sampleRules {
		def := define(t, text)
		for _, set := range testedSets {
			stepper := testkit.Must(Compile(def, set)).NewLeafStepper()
			level, words := stepper.Shape()
			side := 1 << level
			for parity, generations := range []int{0, 1, 1, side/2 - 1, side / 2} {
				cells := randomSquare(random, 2*side, def.States)
				var leaves [5][]uint32
				for i := range leaves {
					leaves[i] = make([]uint32, words)
					stepper.Pack(leaves[i], cells.leaf(def.Planes(), i&1*side, i>>1&1*side, side), 0, 0)
				}
				stepper.Step(leaves[4], leaves[0], leaves[1], leaves[2], leaves[3], generations, parity%2 == 1)
				got := make(quad.Leaf, def.Planes()*quad.LeafSide)
				stepper.Unpack(got, 0, 0, leaves[4])
				if !slices.Equal(got, cells.advanced(def, parity, generations).leaf(def.Planes(), side/2, side/2, side)) {
					t.Errorf("%s on %s is wrong after %d generations", text, set.Name, generations)
				}
			}
		}
	}
}

func TestTileSteppersAgreeWithNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	larger := []string{"R2,C0,M1,S8..14,B9..12,NM", "R3,C5,M0,S4..12,B5..9,NN", "R4,C0,M1,S20..40,B18..30,NC"}
	for _, text := range slices.Concat(sampleRules, larger) {
		def := define(t, text)
		shape := testkit.Must(Compile(def, plainGo)).Tile
		for _, visit := range []Visit{{Generations: shape.Generations}, {Backward: true, Generations: 1, Odd: true}} {
			cells, corner, parity := randomSquare(random, 2*shape.Side, def.States), shape.skip(visit.Backward)+shape.Margin, 0
			if visit.Odd {
				parity = 1
			}
			want := cells.advanced(def, parity, visit.Generations).tile(shape, corner, corner)
			nw, ne, sw, se := cells.tile(shape, 0, 0), cells.tile(shape, shape.Side, 0), cells.tile(shape, 0, shape.Side), cells.tile(shape, shape.Side, shape.Side)
			for _, set := range testedSets {
				stepper, got := testkit.Must(Compile(def, set)).NewTileStepper(), make([]uint64, shape.Words())
				stepper.Step(got, nw, ne, sw, se, visit, nil)
				if !slices.Equal(got, want) {
					t.Errorf("%s on %s is wrong in %+v", text, set.Name, visit)
				}
				if change := stepper.Step(got, nw, ne, sw, se, visit, nil); change != 0 {
					t.Errorf("%s on %s reports change %b for a repeated step", text, set.Name, change)
				}
			}
		}
	}
}

func TestChangeNamesTheWindowsThatSeeACell(t *testing.T) {
	for _, text := range []string{"B3/S23", "R2,C0,M1,S8..14,B9..12,NM"} {
		for _, set := range testedSets {
			k := testkit.Must(Compile(define(t, text), set))
			side, rim, empty := k.Tile.Side, 2*k.Tile.Margin, make([]uint64, k.Tile.Words())
			for _, c := range []struct {
				x, y     int
				backward bool
				want     Change
			}{
				{side - rim - 1, side - rim - 1, false, ChangedSelf},
				{side - rim, 0, false, ChangedSelf | ChangedBeside},
				{0, side - rim, false, ChangedSelf | ChangedAboveOrBelow},
				{side - 1, side - 1, false, ChangedSelf | ChangedBeside | ChangedAboveOrBelow | ChangedDiagonal},
				{rim, rim, true, ChangedSelf},
				{rim - 1, rim - 1, true, ChangedSelf | ChangedBeside | ChangedAboveOrBelow | ChangedDiagonal},
			} {
				tile := slices.Clone(empty)
				tile[c.y*k.Tile.RowWords+c.x/64] = 1 << (c.x % 64)
				if got := k.NewTileStepper().Step(tile, empty, empty, empty, empty, Visit{Backward: c.backward, Generations: 1}, nil); got != c.want {
					t.Errorf("%s on %s, %+v: got %04b", text, set.Name, c, got)
				}
			}
		}
	}
}

func TestEnvironmentForcesAKernel(t *testing.T) {
	for _, set := range Available() {
		t.Setenv(EnvironmentVariable, strings.ToUpper(set.Name))
		if got, err := Chosen(); err != nil || got.Name != set.Name {
			t.Errorf("asked for %s and got %v, %v", set.Name, got, err)
		}
	}
	t.Setenv(EnvironmentVariable, "sse1")
	if _, err := Chosen(); err == nil {
		t.Error("an unknown kernel was accepted")
	}
}

// The assembler would silently encode these registers as AVX-512.
func TestAVX2KeepsToSixteenRegisters(t *testing.T) {
	source, err := os.ReadFile("avx2_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if register := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|Z\d+)\b`).Find(source); register != nil {
		t.Errorf("it uses %s", register)
	}
}
