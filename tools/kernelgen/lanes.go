package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A laneKind is a width of the lanes in which wide neighbourhoods are counted.
type laneKind struct {
	isa
	// eight is the size of eight lanes, in bytes.
	eight int
}

func (s isa) laneRoutines() {
	for _, kind := range []struct {
		name  string
		eight int
	}{{"Narrow", 16}, {"Wide", 32}} {
		k := laneKind{s, kind.eight}
		s.routine("addCells"+kind.name, "func(out, sums, cells []byte, spread []uint64)", k.addCells)
		s.routine("accumulate"+kind.name, "func(out, cells []byte, running, totals []uint64)", k.accumulate)
		s.routine("addTaps"+kind.name, "func(out, counts, sums []uint64, taps [][2]int32)", k.addTaps)
		s.routine("mark"+kind.name, "func(cells, counts, thresholds []uint64)", k.mark)
	}
}

func sliceBase(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name).Base(), build.GP64())}
}

// along repeats body with an index that goes along a slice, which must not be empty.
func along(slice string, step uint8, body func(i reg.Register)) {
	i, end := build.GP64(), build.Load(build.Param(slice).Len(), build.GP64())
	build.XORQ(i, i)
	build.Label("along")
	body(i)
	build.ADDQ(operand.U8(step), i)
	build.CMPQ(i, end)
	build.JL(operand.LabelRef("along"))
}

func (k laneKind) eightLanes() vector {
	if k.eight == 16 {
		return build.XMM()
	}
	return build.YMM()
}

// addEntry stores base plus the table's entry for some cells, and moves out on.
func (k laneKind) addEntry(out, table operand.Mem, some reg.Register, base vector) {
	offset, sum := build.GP64(), k.eightLanes()
	build.LEAQ(operand.Mem{Base: some}.Idx(some, 1), offset)
	if k.eight == 32 {
		build.ADDQ(offset, offset)
	}
	build.VPADDQ(table.Idx(offset, 8), base, sum)
	k.move(sum, out)
	build.ADDQ(operand.U8(k.eight), out.Base)
}

func (k laneKind) addCells() {
	out, sums, cells, spread := sliceBase("out"), sliceBase("sums"), sliceBase("cells"), sliceBase("spread")
	along("cells", 1, func(i reg.Register) {
		some, before := build.GP64(), k.eightLanes()
		build.MOVBQZX(cells.Idx(i, 1), some)
		k.move(sums, before)
		k.addEntry(out, spread, some, before)
		build.ADDQ(operand.U8(k.eight), sums.Base)
	})
}

func (k laneKind) accumulate() {
	out, cells, running, totals := sliceBase("out"), sliceBase("cells"), sliceBase("running"), sliceBase("totals")
	total := k.eightLanes()
	build.VPXOR(total, total, total)
	along("cells", 1, func(i reg.Register) {
		some, added := build.GP64(), k.eightLanes()
		build.MOVBQZX(cells.Idx(i, 1), some)
		k.addEntry(out, running, some, total)
		build.VPBROADCASTQ(totals.Idx(some, 8), added)
		build.VPADDQ(added, total, total)
	})
}

// blockBytes is the size of the lanes that addTaps and mark take at once.
const blockBytes = 128

func (k laneKind) loadBlock(from operand.Mem) (block []vector) {
	for i := range blockBytes / 8 / k.lanes {
		block = append(block, k.load(k.at(from, i)))
	}
	return block
}

// sliceEnd is the address that follows a slice of eight-byte items.
func sliceEnd(name string, base operand.Mem) reg.Register {
	end := build.Load(build.Param(name).Len(), build.GP64())
	build.LEAQ(base.Idx(end, 8), end)
	return end
}

// addTaps adds up each run of taps, and multiplies it by the weight that the last of them has.
func (k laneKind) addTaps() {
	add, multiply, broadcast := build.VPADDW, build.VPMULLW, build.VPBROADCASTW
	if k.eight == 32 {
		add, multiply, broadcast = build.VPADDD, build.VPMULLD, build.VPBROADCASTD
	}
	out, counts, sums, taps := sliceBase("out"), sliceBase("counts"), sliceBase("sums"), sliceBase("taps")
	end := sliceEnd("taps", taps)
	along("out", blockBytes/8, func(i reg.Register) {
		totals, tap := k.loadBlock(counts.Idx(i, 8)), operand.Mem{Base: build.GP64()}
		build.MOVQ(taps.Base, tap.Base)
		nextRow := func() operand.Mem {
			row := build.GP64()
			build.MOVLQSX(tap, row)
			build.ADDQ(sums.Base, row)
			build.ADDQ(operand.U8(8), tap.Base)
			return operand.Mem{Base: row}
		}
		lastWeight := tap.Offset(-4)

		build.Label("run")
		run := k.loadBlock(nextRow())
		build.CMPL(lastWeight, operand.U8(0))
		build.JNE(operand.LabelRef("weigh"))
		build.Label("tap")
		row := nextRow()
		for n, sum := range run {
			add(k.at(row, n), sum, sum)
		}
		build.CMPL(lastWeight, operand.U8(0))
		build.JE(operand.LabelRef("tap"))

		build.Label("weigh")
		weight := k.apply(broadcast, lastWeight)
		for n, total := range totals {
			add(k.apply(multiply, weight, run[n]), total, total)
		}
		build.CMPQ(tap.Base, end)
		build.JB(operand.LabelRef("run"))
		for n, total := range totals {
			k.move(total, k.at(out.Idx(i, 8), n))
		}
		build.ADDQ(operand.U32(blockBytes), sums.Base)
	})
}

// mark takes the thresholds two at a time.
func (k laneKind) mark() {
	cells, counts, thresholds := sliceBase("cells"), sliceBase("counts"), sliceBase("thresholds")
	end := sliceEnd("thresholds", thresholds)
	along("counts", blockBytes/8, func(i reg.Register) {
		block, pair := k.loadBlock(counts.Idx(i, 8)), operand.Mem{Base: build.GP64()}
		var tops []vector
		for range block {
			tops = append(tops, k.xor(block[0], block[0]))
		}
		build.MOVQ(thresholds.Base, pair.Base)
		build.JMP(operand.LabelRef("more"))
		build.Label("pair")
		for half := range 2 {
			threshold := k.apply(build.VPBROADCASTQ, pair.Offset(8*half))
			for n, top := range tops {
				build.VPXOR(k.apply(build.VPADDQ, threshold, block[n]), top, top)
			}
		}
		build.ADDQ(operand.U8(16), pair.Base)
		build.Label("more")
		build.CMPQ(pair.Base, end)
		build.JB(operand.LabelRef("pair"))
		k.storeTopBits(cells, tops)
		build.ADDQ(operand.U8(blockBytes/k.eight), cells.Base)
	})
}

func (k laneKind) storeTopBits(cells operand.Mem, block []vector) {
	// Packing keeps the signs, but deals the two halves of its inputs in turn.
	pack := func(instruction func(...operand.Op), from []vector) (packed []vector) {
		for i := 0; i < len(from); i += 2 {
			packed = append(packed, k.apply(build.VPERMQ, operand.U8(0b11_01_10_00), k.apply(instruction, from[i+1], from[i])))
		}
		return packed
	}
	if k.eight == 32 {
		block = pack(build.VPACKSSDW, block)
	}
	for i, signs := range pack(build.VPACKSSWB, block) {
		bits := build.GP32()
		build.VPMOVMSKB(signs, bits)
		build.MOVL(bits, cells.Offset(4*i))
	}
}
