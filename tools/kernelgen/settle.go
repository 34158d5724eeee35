package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These are the entries of a settleLayout in package kernel.
const (
	rowOfTile = 8 * iota
	planeOfTile
	rowOfWindow
	planeOfWindow
	lastState
)

// settle follows settleGo, for a strip's four words at once.
func (s isa) settle() {
	tile, window, born, survive := sliceBase("tile"), sliceBase("window"), sliceBase("born"), sliceBase("survive")
	layout, ones := pointer("layout"), s.ones()
	keep, changed := s.load(pointer("keep")), s.load(pointer("changed"))
	i, end := build.GP64(), build.Load(build.Param("born").Len(), build.GP64())
	stride := func(rows operand.Mem, entry int) {
		words := build.GP64()
		build.MOVQ(layout.Offset(entry), words)
		build.LEAQ(rows.Idx(words, 8), rows.Base)
	}
	// firstPlane gives the window's row, and a number with a bit for each plane.
	firstPlane := func() (operand.Mem, reg.Register) {
		plane, planes := build.GP64(), build.GP64()
		build.MOVQ(window.Base, plane)
		build.MOVQ(layout.Offset(lastState), planes)
		return operand.Mem{Base: plane}, planes
	}
	build.XORQ(i, i)
	build.Label("row")

	first, oldest, dying := s.load(window), s.load(ones), s.xor(ones, ones)
	from, planes := firstPlane()
	build.Label("sort")
	build.TESTQ(operand.U32(1), planes)
	build.JZ(operand.LabelRef("higher"))
	build.VPAND(from, oldest, oldest)
	build.Label("higher")
	build.SHRQ(operand.U8(1), planes)
	build.JZ(operand.LabelRef("sorted"))
	stride(from, planeOfWindow)
	build.VPOR(from, dying, dying)
	build.JMP(operand.LabelRef("sort"))
	build.Label("sorted")

	alive := s.notAnd(dying, first)
	lives := s.and(keep, s.or(s.notAnd(s.or(first, dying), born.Idx(i, 8)), s.and(alive, survive.Idx(i, 8))))
	carry, stays := s.or(dying, s.notAnd(lives, alive)), s.notAnd(oldest, keep)
	to := operand.Mem{Base: build.GP64()}
	build.LEAQ(tile.Idx(i, 8), to.Base)
	from, planes = firstPlane()
	build.Label("age")
	next := s.or(lives, s.and(stays, s.xor(carry, from)))
	build.VPAND(from, carry, carry)
	build.VPXOR(lives, lives, lives)
	s.orInto(changed, s.xor(next, to))
	s.move(next, to)
	stride(from, planeOfWindow)
	stride(to, planeOfTile)
	build.SHRQ(operand.U8(1), planes)
	build.JNZ(operand.LabelRef("age"))

	stride(window, rowOfWindow)
	build.ADDQ(layout.Offset(rowOfTile), i)
	build.CMPQ(i, end)
	build.JL(operand.LabelRef("row"))
	s.move(changed, pointer("changed"))
}
