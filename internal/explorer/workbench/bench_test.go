package workbench

import (
	"context"
	"math/big"
	"strings"
	"testing"

	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/testkit"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const glider = "x = 3, y = 3\nbo$2bo$3o!"

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(text string) *pattern.Pattern {
	return testkit.Must(pattern.Read(strings.NewReader(text), pattern.ReadOptions{}))
}

func open(t *testing.T, p *pattern.Pattern) *Bench {
	b := New(life.Options{}, limit.DefaultMemory)
	t.Cleanup(b.Close)
	check(t, b.Load(p))
	return b
}

func goTo(t *testing.T, b *Bench, generation int64) *Moment {
	t.Helper()
	check(t, b.GoTo(t.Context(), big.NewInt(generation)))
	return b.Position().Now
}

func wantCells(t *testing.T, b *Bench, text string) {
	t.Helper()
	if now := b.Position().Now; !now.Cells.Equal(read(text).Cells) {
		var got strings.Builder
		check(t, now.Write(&got, pattern.RLE))
		t.Fatalf("the board holds\n%s\nnot\n%s", &got, text)
	}
}

func boxOf(x, y, width, height int64) pattern.Box {
	return pattern.Box{X: big.NewInt(x), Y: big.NewInt(y), Width: big.NewInt(width), Height: big.NewInt(height)}
}

func dot(x int32, state uint8, continued bool) Stroke {
	return Stroke{new(big.Int), new(big.Int), [][2]int32{{x, 0}}, state, continued}
}

func TestGoingBackGivesTheSameCellsAsGoingForward(t *testing.T) {
	acorn := testkit.Must(pattern.Builtin("acorn", pattern.ReadOptions{}))
	b := open(t, acorn)
	for _, generation := range []int64{10, 11, 500, 499, 11, 3, 0, 700, 10} {
		got, want := goTo(t, b, generation), goTo(t, open(t, acorn), generation)
		if got.Generation.Int64() != generation || !got.Cells.Equal(want.Cells) {
			t.Fatalf("generation %d differs", generation)
		}
	}
}

func TestUndoTakesBackAWholeStroke(t *testing.T) {
	b := open(t, &pattern.Pattern{})
	if b.Position().CanUndo {
		t.Error("the first load can be undone")
	}
	for x := range int32(3) {
		check(t, b.Draw(dot(x, 1, x > 0)))
	}
	check(t, b.Draw(dot(1, 0, false)))
	wantCells(t, b, "obo!")
	b.Undo()
	wantCells(t, b, "3o!")
	b.Undo()
	b.Undo()
	wantCells(t, b, "x = 0, y = 0\n!")
	b.Redo()
	wantCells(t, b, "3o!")
	check(t, b.Draw(dot(3, 1, false)))
	if b.Position().CanRedo {
		t.Error("an edit left something to redo")
	}
}

func TestARunningBoardTakesEditsAsAFreshOneDoes(t *testing.T) {
	b := open(t, testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: testkit.Must(rule.Parse("Life:T90,90"))})))
	for name, edit := range map[string]func() error{
		"draw": func() error {
			return b.Draw(Stroke{big.NewInt(43), big.NewInt(0), [][2]int32{{0, 0}, {1, 0}, {1, 1}, {2, 0}}, 1, false})
		},
		"erase": func() error { return b.Erase(boxOf(-20, -20, 30, 15)) },
		"stamp": func() error { return b.Stamp(read("9o$9o!").Cells) },
		"move": func() error {
			_, err := b.Move(boxOf(0, 0, 30, 10), Orientation{Quarters: 1}, big.NewInt(-40), big.NewInt(25))
			return err
		},
	} {
		now := goTo(t, b, b.Position().Now.Generation.Int64()+5).Generation.Int64()
		check(t, edit())
		fresh := open(t, b.Position().Now.Pattern)
		if !goTo(t, b, now+3).Cells.Equal(goTo(t, fresh, now+3).Cells) {
			t.Errorf("the cells differ after %s", name)
		}
	}
}

func TestUndoIsLimited(t *testing.T) {
	b := open(t, &pattern.Pattern{})
	for x := range int32(MaxUndo + 5) {
		check(t, b.Draw(dot(x, 1, false)))
	}
	for b.Position().CanUndo {
		b.Undo()
	}
	wantCells(t, b, "5o!")
}

func TestResetKeepsTheRuleAndTheDrawing(t *testing.T) {
	b := open(t, read(glider))
	goTo(t, b, 8)
	check(t, b.SetRule(testkit.Must(rule.Parse("Seeds"))))
	if now := goTo(t, b, 0); now.Rule.Name() != "Seeds" {
		t.Errorf("the rule went back to %v", now.Rule)
	}
	wantCells(t, b, glider)
	if err := open(t, read("#CXRLE Gen=5\n"+glider)).GoTo(t.Context(), big.NewInt(4)); err == nil {
		t.Error("it went to before the pattern's start")
	}
}

func TestARuleDropsTheCellsThatItCannotHold(t *testing.T) {
	b := open(t, read("x = 6, y = 1, rule = WireWorld\nABA2.A!"))
	check(t, b.SetRule(testkit.Must(rule.Parse("B3/S23:T8,8"))))
	wantCells(t, b, "obo!")
	check(t, b.SetRule(testkit.Must(rule.Parse("345/2/4"))))
	goTo(t, b, 2)
	b.Undo()
	b.Undo()
	wantCells(t, b, "x = 6, y = 1, rule = WireWorld\nABA2.A!")
}

func TestMoveTurnsABox(t *testing.T) {
	for o, want := range map[Orientation]string{
		{}: "3o$o!", {Quarters: 1}: "2o$bo$bo!", {Quarters: 2}: "2bo$3o!", {Quarters: 3}: "o$o$2o!",
		{Mirror: true}: "3o$2bo!", {Mirror: true, Quarters: 2}: "o$3o!",
	} {
		b := open(t, read("#CXRLE Pos=70,-9\n3o$o!"))
		testkit.Must(b.Move(boxOf(70, -9, 3, 2), o, big.NewInt(-1), big.NewInt(5)))
		wantCells(t, b, "#CXRLE Pos=-1,5\n"+want)
	}
}

func TestAReversibleRuleGoesBackPastItsStart(t *testing.T) {
	b := open(t, soupOf(billiards))
	start := b.Position().Now
	past := goTo(t, b, -25)
	if past.Cells.Equal(start.Cells) || !goTo(t, open(t, past.Pattern), 0).Cells.Equal(start.Cells) {
		t.Error("generation -25 does not lead to the start")
	}
	if goTo(t, b, 41); !goTo(t, b, 40).Cells.Equal(goTo(t, open(t, start.Pattern), 40).Cells) {
		t.Error("a step back differs from the run forward")
	}

	// Life has no negative generations, so what is kept must open without them.
	for _, generation := range []int64{-30, 3} {
		b = open(t, past.Pattern)
		cells := goTo(t, b, generation).Cells
		check(t, b.SetRule(rule.Rule{}))
		kept, base := b.Position().Kept()
		var file strings.Builder
		check(t, kept.Write(&file, pattern.RLE))
		again := open(t, read(file.String()))
		if base != nil {
			check(t, again.Resume(base))
		}
		if now := again.Position().Now; !now.Cells.Equal(cells) || now.Generation.Int64() != max(generation, 0) {
			t.Errorf("Life from generation %d comes back in generation %v", generation, now.Generation)
		}
	}
}

func TestACancelledRunLeavesATrueGeneration(t *testing.T) {
	b := open(t, testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: testkit.Must(rule.Parse("B2/S:T64,64"))})))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	check(t, b.GoTo(ctx, big.NewInt(1<<50)))
	if at := b.Position(); !at.Now.Cells.Equal(goTo(t, open(t, at.Start.Pattern), at.Now.Generation.Int64()).Cells) {
		t.Error("the cells are not those of the generation")
	}
}

func TestNothingInTheZooCollides(t *testing.T) {
	const generation = 600
	var apart pattern.Cells
	for _, animal := range zoo {
		alone := open(t, testkit.Must(pattern.Builtin(animal.id, pattern.ReadOptions{})))
		testkit.Must(alone.Move(*alone.Position().Now.Box, animal.Orientation, big.NewInt(animal.x), big.NewInt(animal.y)))
		apart = apart.Overlaid(goTo(t, alone, generation).Cells)
	}
	if !apart.Equal(goTo(t, open(t, testkit.Must(Zoo(rule.Rule{}))), generation).Cells) {
		t.Error("the zoo runs differently from its patterns alone")
	}
}

func TestADeadlineEndsARunAsCancellingDoes(t *testing.T) {
	b := open(t, read("3o!"))
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	check(t, b.GoTo(ctx, big.NewInt(100)))
}
