package ruledef

import "example.com/conway/internal/base/say"

// These are the words that several families share.

func describeNeighbours(neighbours Block) say.Message {
	switch neighbours {
	case Hexagonal:
		return say.Text("A cell's neighbours are the 6 cells around it on a hexagonal grid, which files store as squares without north-east and south-west.")
	case VonNeumann:
		return say.Text("A cell's neighbours are the 4 cells that share a side with it.")
	case W | E:
		return say.Text("A cell's neighbours are the 2 cells beside it.")
	}
	return say.Text("A cell's neighbours are the 8 cells around it.")
}

func describeDeath(states int) say.Message {
	if states == 2 {
		return say.Text("Every other cell dies or stays dead.")
	}
	return say.Text("A live cell that does not survive spends {n, plural, one {# generation} other {# generations}} "+
		"dying, in which it neither counts as a neighbour nor can be born.", "n", states-2)
}
