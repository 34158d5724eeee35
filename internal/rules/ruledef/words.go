package ruledef

import (
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
)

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

func describeConditions(births, survivals []Condition, neighbours int) []say.Message {
	birth := map[reach]say.Message{
		never:    say.Text("A dead cell is never born."),
		always:   say.Text("A dead cell is born whatever its neighbours."),
		withOne:  say.Text("A dead cell is born with 1 live neighbour."),
		withSome: say.Text("A dead cell is born with {counts} live neighbours.", "counts", listCounts(births)),
	}
	survival := map[reach]say.Message{
		never:    say.Text("A live cell never survives."),
		always:   say.Text("A live cell survives whatever its neighbours."),
		withOne:  say.Text("A live cell survives with 1 live neighbour."),
		withSome: say.Text("A live cell survives with {counts} live neighbours.", "counts", listCounts(survivals)),
	}
	return []say.Message{birth[reachOf(births, neighbours)], survival[reachOf(survivals, neighbours)]}
}

// A reach is how much some conditions allow, as far as it changes the sentence.
type reach int

const (
	never reach = iota
	always
	withOne
	withSome
)

func reachOf(conditions []Condition, neighbours int) reach {
	switch {
	case len(conditions) == 0:
		return never
	case slices.ContainsFunc(conditions, func(c Condition) bool { return c.Except || c.Letters != "" }):
		return withSome
	case len(conditions) > neighbours:
		return always
	case len(conditions) == 1 && conditions[0].Count == 1:
		return withOne
	}
	return withSome
}

func listCounts(conditions []Condition) say.Message {
	var counts []any
	for _, c := range conditions {
		letters := say.Or(strings.Split(c.Letters, "")...)
		switch {
		case c.Except:
			counts = append(counts, say.Text("{count} (not arranged as {letters})", "count", c.Count, "letters", letters))
		case c.Letters != "":
			counts = append(counts, say.Text("{count} (arranged as {letters})", "count", c.Count, "letters", letters))
		default:
			counts = append(counts, c.Count)
		}
	}
	return say.Or(counts...)
}
