package ruledef

import (
	"image"

	"example.com/conway/internal/base/say"
)

func (f *hrot) Sentences() []say.Message {
	sentences := []say.Message{f.describeShape()}
	if f.rule.Lattice == Hexagons {
		sentences = append(sentences, say.Text("The cells are hexagons, which files store as squares."))
	}
	if f.rule.Lattice == Triangles {
		sentences = append(sentences, say.Text("The cells are triangles, and one that points up has its neighbourhood upside down."))
	}
	sentences = append(sentences, f.describeCount(), f.describeBirth(), f.describeSurvival(), f.describeDeath())
	return append(sentences, f.background.sentences()...)
}

func (f *hrot) describeShape() say.Message {
	var cells int
	for at := range f.rule.cells() {
		if at != (image.Point{}) {
			cells++
		}
	}
	values := []any{"cells", cells, "range", f.rule.Radius}
	switch f.rule.Shape {
	case Square, Gaussian:
		return say.Text("A cell's neighbours are the other {cells} cells of a square that reaches {range} each way.", values...)
	case Diamond:
		return say.Text("A cell's neighbours are the other {cells} cells of a diamond that reaches {range} each way.", values...)
	case Disc:
		return say.Text("A cell's neighbours are the other {cells} cells of a disc that reaches {range} each way.", values...)
	case Euclidean:
		return say.Text("A cell's neighbours are the {cells} cells whose centres are at most {range} from its own.", values...)
	case Checkerboard:
		return say.Text("A cell's neighbours are the {cells} cells of the other colour on a chessboard that reaches {range} each way.", values...)
	case AlignedCheckerboard:
		return say.Text("A cell's neighbours are the other {cells} cells of its own colour on a chessboard that reaches {range} each way.", values...)
	case Cross:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away along its row and column.", values...)
	case Saltire:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away along its diagonals.", values...)
	case Star:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away along its row, column and diagonals.", values...)
	case Hash:
		return say.Text("A cell's neighbours are the {cells} cells of the rows and columns beside its own, in a square that reaches {range} each way.", values...)
	case Hexagon:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away.", values...)
	case Asterisk:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away along six spokes.", values...)
	case Tripod:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away along three spokes.", values...)
	case TriangleRings:
		return say.Text("A cell's neighbours are the {cells} cells up to {range} away, where those that share a corner are 1 apart.", values...)
	default:
		return say.Text("A cell's neighbours are those that the rule lists, {cells} in all, in a square that reaches {range} each way.", values...)
	}
}

func (f *hrot) describeCount() say.Message {
	switch {
	case f.rule.StateWeights != nil:
		return say.Text("Its count adds up the weight of each place times that of the state there. Its own place weighs {own}, and the states weigh {states}.",
			"own", f.ownWeight(), "states", say.And(f.rule.StateWeights...))
	case f.rule.Shape == Gaussian:
		return say.Text("Its count adds up the weights of the live cells, which fall from {own} for itself to 1 at the corners.", "own", f.ownWeight())
	case f.rule.Shape == Weighted:
		return say.Text("Its count adds up the weights that the rule gives the live cells, and it weighs {own} itself.", "own", f.ownWeight())
	case f.rule.CountsCentre:
		return say.Text("Its count is the number that are alive, itself included.")
	}
	return say.Text("Its count is the number that are alive, itself left out.")
}

func (f *hrot) describeBirth() say.Message {
	if len(f.rule.Birth) == 0 {
		return say.Text("A dead cell is never born.")
	}
	return say.Text("A dead cell is born with a count of {counts}.", "counts", describeSpans(f.rule.Birth))
}

func (f *hrot) describeSurvival() say.Message {
	if len(f.rule.Survival) == 0 {
		return say.Text("A live cell never survives.")
	}
	return say.Text("A live cell survives with a count of {counts}.", "counts", describeSpans(f.rule.Survival))
}

func describeSpans(spans Spans) say.Message {
	var items []any
	for _, span := range spans {
		if span.Min == span.Max {
			items = append(items, span.Min)
		} else {
			items = append(items, say.Text("{least} to {most}::a range of counts", "least", span.Min, "most", span.Max))
		}
	}
	return say.Or(items...)
}

func (f *hrot) describeDeath() say.Message {
	if f.rule.StateWeights != nil && f.rule.States > 2 {
		return say.Text("A live cell that does not survive passes through the higher states, one each generation, and cannot be born until it is dead.")
	}
	return describeDeath(f.rule.States)
}
