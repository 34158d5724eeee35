package catalogue

import "example.com/conway/internal/base/say"

func spaceships() []Entry {
	return []Entry{
		{
			Name: "Glider", Finder: "Richard Guy, 1969", Claim: flies("c/4 diagonal"),
			Description: say.Text("the smallest spaceship, c/4 diagonal"),
			Cells:       "bo$2bo$3o",
		},
		{
			Name: "Lightweight spaceship", ID: "lwss", Finder: "John Conway, 1970", Claim: flies("c/2 orthogonal"),
			Description: say.Text("spaceship, c/2"),
			Cells:       "bo2bo$o$o3bo$4o",
		},
		{
			Name: "Middleweight spaceship", ID: "mwss", Finder: "John Conway, 1970", Claim: flies("c/2 orthogonal"),
			Description: say.Text("spaceship, c/2"),
			Cells:       "3bo$bo3bo$o$o4bo$5o",
		},
		{
			Name: "Heavyweight spaceship", ID: "hwss", Finder: "John Conway, 1970", Claim: flies("c/2 orthogonal"),
			Description: say.Text("spaceship, c/2"),
			Cells:       "3b2o$bo4bo$o$o5bo$6o",
		},
		{Name: "Sidecar", Finder: "Hartmut Holzwart, 1992", Claim: flies("c/2 orthogonal"), Cells: "bo$o5bo$o5bo$5obo2$4b2o$2bo4bo$bo$bo5bo$b6o"},
		{
			Name: "x66", Finder: "Hartmut Holzwart, 1992", Claim: flies("c/2 orthogonal"),
			Cells: "2bo$2o$o2b3o2bo$o4b3o$b3o2b2o2$b3o2b2o$o4b3o$o2b3o2bo$2o$2bo",
		},
		{
			Name: "Hivenudger", Finder: "Hartmut Holzwart, 1992", Claim: flies("c/2 orthogonal"),
			Cells: "4o5bo2bo$o3bo3bo$o7bo3bo$bo2bo3b4o2$5b2o$5b2o$5b2o2$bo2bo3b4o$o7bo3bo$o3bo3bo$4o5bo2bo",
		},
		{
			Name: "Flotilla", Claim: flies("c/2 orthogonal"),
			Description: say.Text("two ships that escort one too long to fly alone, c/2"),
			Cells:       "4b4o$3b6o$2b2ob4o$3b2o2$11b2o$bo12bo$o$o13bo$14o3$4b4o$3b6o$2b2ob4o$3b2o",
		},
		{
			Name: "Schick engine", Finder: "Paul Schick, 1972", Claim: flies("c/2 orthogonal"),
			Cells: "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o",
		},
		{
			Name: "Coe ship", Finder: "Tim Coe, 1995", Claim: flies("c/2 orthogonal"),
			Cells: "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o",
		},
		{
			Name: "Ecologist", Claim: flies("c/2 orthogonal"),
			Cells: "4o5b2o$o3bo3b2ob2o$o8b4o$bo2bo5b2o2$5bo9b2o$3b3o8b5o$2bo3bo5bo4b2o$2bo4b5o5b2o$2b2obob4o4b2o$4bo3b2ob3o$5bobo3$4o$" +
				"o3bo$o$bo2bo",
		},
		{
			Name: "25P3H1V0.1", Finder: "Dean Hickerson, 1989", Claim: flies("c/3 orthogonal"),
			Cells: "7b2obo$4b2obob2ob3o$b4o2b2o6bo$o4bo3bo3b2o$b2o",
		},
		{
			Name: "Dart", Finder: "David Bell, 1992", Claim: flies("c/3 orthogonal"),
			Cells: "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo",
		},
		{
			Name: "Turtle", Finder: "Dean Hickerson, 1989", Claim: flies("c/3 orthogonal"),
			Cells: "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob2o$b3o7bo",
		},
		{
			Name: "Brain", Finder: "David Bell, 1992", Claim: flies("c/3 orthogonal"),
			Cells: "b3o9b3o$obob2o5b2obobo$obobo7bobobo$bob2ob2ob2ob2obo$5bobobobo$3bobobobobobo$2b2obobobobob2o$2b3o2bobo2b3o$" +
				"2b2o2bo3bo2b2o$bo4b2ob2o4bo$bo13bo",
		},
		{
			Name: "Wasp", Finder: "David Bell, 1998", Claim: flies("c/3 orthogonal"),
			Cells: "10b2ob2o$8b2obob2ob2o$5b3obo2b3o2b4o$b3o4b3o5bo4bo$obobob3obo8b2o$obobob4o$bobo4bo2bo$10bo$2bo$2bo",
		},
		{
			Name: "119P4H1V0", Finder: "Dean Hickerson, 1989", Claim: flies("c/4 orthogonal"),
			Cells: "33bo$16bo15bobo$6bobo6bo5b2o8bo$6bo4bo4bob6o4b2o$6bob8o10bo2bob3o$9bo5bo7b4o4b3o$4b2o17b3obo$bo2b2o7b2o8b2o$bo2bo$o$" +
				"bo2bo$bo2b2o7b2o8b2o$4b2o17b3obo$9bo5bo7b4o4b3o$6bob8o10bo2bob3o$6bo4bo4bob6o4b2o$6bobo6bo5b2o8bo$16bo15bobo$33bo",
		},
		{
			Name: "Big glider", Finder: "Dean Hickerson, 1989", Claim: flies("c/4 diagonal"),
			Description: say.Text("the first diagonal spaceship after the glider, c/4"),
			Cells: "3b3o$3bo2b3o$4bobo$2o7bo$obo4bo2bo$o8b2o$b2o$bo2bo5bob2o$bo9b2obo$3bobo6b2o2bo$4b2obo4b2o3bo$8bo7bo$7b4o3bobo$" +
				"7bob2o3b4o$8bo3b2obo$13b2o$9bob3o$10bo2bo",
		},
		{
			Name: "Canada goose", Finder: "Jason Summers, 1999", Claim: flies("c/4 diagonal"),
			Cells: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o",
		},
		{
			Name: "Orion", Finder: "Hartmut Holzwart, 1993", Claim: flies("c/4 diagonal"),
			Cells: "3b2o$3bobo$3bo$2obo$o4bo$ob2o6b3o$5b3o4b2o$6b3obobo$13bo$6bobo$5b2obo$6bo$4b2obo$7bo$5b2o",
		},
		{
			Name: "Quarter", Aliases: []string{"crab"}, Finder: "Jason Summers, 2000", Claim: flies("c/4 diagonal"),
			Cells: "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o",
		},
		{
			Name: "Swan", Finder: "Tim Coe, 1996", Claim: flies("c/4 diagonal"),
			Cells: "bo10b2o$5o6b2o$o2b2o8bo7b2o$2b2obo5b2o6b3obo$11b2o3bob2o$5bobo6b2o$10b3obo4bo$7b3o3bo4bo$8bo7bo$8bo6bo2$11bo",
		},
		{
			Name: "30P5H2V0", Finder: "Paul Tooke, 2000", Claim: flies("2c/5 orthogonal"),
			Cells: "4bo$3b3o$2b2ob2o2$bobobobo2bo$2o3bo3b3o$2o3bo6bo$10bobo$8bobo$9bo2bo$12bo",
		},
		{
			Name: "44P5H2V0", Finder: "Dean Hickerson, 1991", Claim: flies("2c/5 orthogonal"),
			Cells: "4bo5bo$3b3o3b3o$2bo2bo3bo2bo$b3o7b3o$2bobo5bobo$4b2o3b2o$o4bo3bo4bo$5bo3bo$2o3bo3bo3b2o$2bo2bo3bo2bo$4bo5bo",
		},
		{
			Name: "Snail", Finder: "Tim Coe, 1996", Claim: flies("c/5 orthogonal"),
			Cells: "bo$bo$o$b3o17b3o3b3o$b2obo9bo3bobo6b3o$2bo11b2obo7bo4b4o$6bo6bo3bobo3b2obo5b2o$3bo2bob3o3b2o9bo8b2obo$" +
				"3b2obo5bo5bo17bo$9bob7o2$9bob7o$3b2obo5bo5bo17bo$3bo2bob3o3b2o9bo8b2obo$6bo6bo3bobo3b2obo5b2o$2bo11b2obo7bo4b4o$" +
				"b2obo9bo3bobo6b3o$b3o17b3o3b3o$o$bo$bo",
		},
		{
			Name: "Spider", Finder: "David Bell, 1997", Claim: flies("c/5 orthogonal"),
			Cells: "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$4b3o5b2o3b2o5b3o$" +
				"bo2bob3o13b3obo2bo$3bo23bo",
		},
		{
			Name: "58P5H1V1", Finder: "Matthias Merzenich, 2010", Claim: flies("c/5 diagonal"),
			Cells: "20b2o$20b2o$19bo2bo$16b2obo2bo$22bo$14b2o3bo2bo$14b2o5bo$15bob5o$16bo3$13b3o$13bo$11b2o$5b2o4bo$5b3o3bo$3bo4bo$3bo3bo$" +
				"7bo$2b2obobo$2o5bo$2o4b2o$2b4o",
		},
		{
			Name: "Dragon", Finder: "Paul Tooke, 2000", Claim: flies("c/6 orthogonal"),
			Cells: "13bo2b2o6bo2b3o$5bo3b4ob6o4bo2b3o$b5o4bo4bo4b3o$o6b2obo6b2ob3o2bob3o$b5ob3o8b4o3bob3o$5bo2bo14bo$8b2o10b2ob2o$" +
				"8b2o10b2ob2o$5bo2bo14bo$b5ob3o8b4o3bob3o$o6b2obo6b2ob3o2bob3o$b5o4bo4bo4b3o$5bo3b4ob6o4bo2b3o$13bo2b2o6bo2b3o",
		},
		{
			Name: "56P6H1V0", Finder: "Hartmut Holzwart, 2009", Claim: flies("c/6 orthogonal"),
			Cells: "5b3o10b3o$3obo7b2o7bob3o$4bo3bo2bo2bo2bo3bo$4bo5bo4bo5bo$10b2o2b2o$7bo3bo2bo3bo$7bobo6bobo$8b10o$10bo4bo$8bo8bo$" +
				"7bo10bo$8bo8bo",
		},
		{
			Name: "Seal", Finder: "Nicolay Beluchenko, 2005", Claim: flies("c/6 diagonal"),
			Cells: "3bo2b2o$b3obobobo$bo2b3o2b2o$o2b6obob3o$bo2b3obob5o$6bobobobo$obo3bobob5o$o2bobo2bob2o3bo$3bo2b2o7b3o$bo3b5ob3o2b2o$" +
				"4bo9bo$2bobo9bo$4b2ob5o3bo$6bob3o2bo5b2o$6bo2bo3bob3ob2o$8b2o3b3obo2bo3bo$8b2o4b2ob4o3b3o$19bobo2bo$13bobo5b2o2b2o$" +
				"13bo2bo5bob3o5bo$13bo3bo4b2o2bo3bo2bo$15b3o5b2o8bo$15bobo2bo2bo5b2o2bo$17bo2b2ob2obo2bo$16bo7bobo$17bo3b4o$18bo3bo2$" +
				"23bo$22bobo$21b2o$21bobo$21b2o$23bo$22bo",
		},
		{Name: "Loafer", Finder: "Josh Ball, 2013", Claim: flies("c/7 orthogonal"), Cells: "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o"},
		{
			Name: "Weekender", Finder: "David Eppstein, 2000", Claim: flies("2c/7 orthogonal"),
			Cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o",
		},
		{
			Name: "Lobster", Finder: "Matthias Merzenich, 2011", Claim: flies("c/7 diagonal"),
			Cells: "12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo13bo$obob2o13bo$o4bo2b2o13b2o$" +
				"6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo3bo$10bo2bo4b2o$11b2o3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$" +
				"14bo5b2o$15bo5bo",
		},
		{
			Name: "Copperhead", Finder: "zdr, 2016", Claim: flies("c/10 orthogonal"),
			Description: say.Text("a small, slow spaceship that nobody saw for 46 years, c/10"),
			Cells:       "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o",
		},
		{
			Name: "Fireship", Finder: "Simon Ekström, 2016", Claim: flies("c/10 orthogonal"),
			Cells: "4b2o$3b4o2$2b6o$3b4o2$2b2o2b2o$2obo2bob2o$3bo2bo3$4b2o$4b2o2$bobo2bobo$o2bo2bo2bo$o8bo$o8bo$2o6b2o$2b6o",
		},
		{
			Name: "2-engine Cordership", Aliases: []string{"cordership"}, Finder: "Aidan F. Pierce, 2017", Claim: flies("c/12 diagonal"),
			Description: say.Text("spaceship made of two switch engines, c/12"),
			Cells: "12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o21bo13b2o$2bo12b2o9b2o$" +
				"3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$" +
				"19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o",
		},
		{
			Name: "Sir Robin", Aliases: []string{"knightship"}, Finder: "Adam P. Goucher and Tomas Rokicki, 2018", Claim: flies("(2,1)c/6"),
			Description: say.Text("spaceship that moves like a chess knight, (2,1)c/6"),
			Cells: "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2bo$2b2o7bo4bo$13bob2o$10b2o6bo$" +
				"11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$" +
				"12b3o$16b2o$13b3o2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$" +
				"19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$" +
				"18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$" +
				"21bo2b3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo",
		},
	}
}
