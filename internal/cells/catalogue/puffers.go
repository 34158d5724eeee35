package catalogue

import "example.com/conway/internal/base/say"

func puffers() []Entry {
	return []Entry{
		{
			Name: "Puffer train", Finder: "Bill Gosper, 1971", Claim: puffs("c/2 orthogonal"),
			Description: say.Text("moves at c/2 and leaves smoke"),
			Cells:       "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o",
		},
		{
			Name: "Puffer 1", Finder: "Bill Gosper, 1971", Claim: puffs("c/2 orthogonal"),
			Description: say.Text("the first pattern found that moves and leaves a trail, c/2"),
			Cells:       "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo",
		},
		{
			Name: "Blinker puffer", Finder: "Robert Wainwright, 1984", Claim: puffs("c/2 orthogonal"),
			Description: say.Text("moves at c/2 and leaves a row of blinkers"),
			Cells:       "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o",
		},
		{
			Name: "Pufferfish", Finder: "Richard Schank, 2014", Claim: puffs("c/2 orthogonal"),
			Description: say.Text("moves at c/2 and leaves two rows of blocks"),
			Cells:       "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bobo$4bo5bo",
		},
		{
			Name: "Frothing puffer", Finder: "Paul Tooke, 2001", Claim: puffs("c/2 orthogonal"),
			Cells: "7bo17bo$6b3o15b3o$5b2o4b3o5b3o4b2o$3b2obo2b3o2bo3bo2b3o2bob2o$4bobo2bobo3bobo3bobo2bobo$b2obobobobo4bobo4bobobobob2o$" +
				"b2o3bobo4bo5bo4bobo3b2o$b3obo3bo4bobobo4bo3bob3o$2o9b2obobobob2o9b2o$12bo7bo$9b2obo7bob2o$10bo11bo$7b2obo11bob2o$" +
				"7b2o15b2o$7bobobob3ob3obobobo$6b2o3bo3bobo3bo3b2o$6bo2bo3bobobobo3bo2bo$9b2o4bobo4b2o$5b2o4bo3bobo3bo4b2o$" +
				"9bob2obo3bob2obo$10bobobobobobobo$12bo2bobo2bo$11bobo5bobo",
		},
		{
			Name: "Space rake", Claim: puffs("c/2 orthogonal"),
			Description: say.Text("moves at c/2 and sends gliders forwards"),
			Cells: "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$" +
				"o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o",
		},
		{
			Name: "Backrake", Finder: "Jason Summers", Claim: puffs("c/2 orthogonal"),
			Description: say.Text("moves at c/2 and sends gliders backwards"),
			Cells: "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4bo3bo2bobo2bo3bo4bo$12bobo$" +
				"2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bobo",
		},
		{
			Name: "Ten-cell infinite growth", Aliases: []string{"infinite-growth", "block-laying-switch-engine"}, Finder: "Paul Callahan, 1997", Claim: puffs("c/12 diagonal"),
			Description: say.Text("the fewest cells that grow for ever, laying blocks at c/12"),
			Cells:       "6bo$4bob2o$4bobo$4bo$2bo$obo",
		},
		{
			Name: "Five-by-five infinite growth", Finder: "Paul Callahan", Claim: puffs("c/12 diagonal"),
			Description: say.Text("grows for ever from a small square, laying blocks at c/12"),
			Cells:       "3obo$o$3b2o$b2obo$obobo",
		},
		{
			Name: "Time bomb", Aliases: []string{"glider-producing-switch-engine"}, Finder: "Doug Petrie", Claim: puffs("c/12 diagonal"),
			Description: say.Text("moves at c/12 and sends gliders ahead"),
			Cells:       "bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo",
		},
		{
			Name: "Noah's ark", Finder: "Charles Corderman, 1971", Claim: puffs("c/12 diagonal"),
			Description: say.Text("two switch engines that keep each other going, c/12"),
			Cells:       "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo",
		},
	}
}
