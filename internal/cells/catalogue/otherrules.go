package catalogue

import "example.com/conway/internal/base/say"

func otherRules() []Entry {
	return []Entry{
		{
			Name: "HighLife replicator", ID: "replicator", Finder: "Nathan Thompson, 1994", Rule: "B36/S23", Claim: replicates(12),
			Description: say.Text("copies itself every 12 generations in HighLife"),
			Cells:       "2b3o$bo2bo$o3bo$o2bo$3o",
		},
		{
			Name: "HighLife bomber", Aliases: []string{"bomber"}, Rule: "B36/S23", Claim: settles(9, 12),
			Description: say.Text("a replicator that a blinker turns into a spaceship, c/6"),
			Cells:       "b3o$o$o$o8bo$9bo$9bo",
		},
		{Name: "Seeds moon", Aliases: []string{"moon"}, Rule: "B2/S", Claim: flies("c orthogonal"), Cells: "o$bo$bo$o"},
		{Name: "Brian's Brain ship", Rule: "/2/3", Claim: flies("c orthogonal"), Cells: "2A$2B"},
		{Name: "Star Wars photon", Rule: "345/2/4", Claim: flies("c orthogonal"), Cells: "2A$2B$2C"},
		{Name: "tlife T-ship", Rule: "B3/S2-i34q", Claim: flies("c/5 orthogonal"), Cells: "bo$3o"},
	}
}
