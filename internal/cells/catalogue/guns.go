package catalogue

import "example.com/conway/internal/base/say"

func guns() []Entry {
	return []Entry{
		{
			Name: "Gosper glider gun", ID: "gosper-gun", Aliases: []string{"gun", "glider-gun"}, Finder: "Bill Gosper, 1970", Claim: shoots(30),
			Cells: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o",
		},
		{
			Name: "Simkin glider gun", ID: "simkin-gun", Finder: "Michael Simkin, 2015", Claim: shoots(120),
			Cells: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo",
		},
		{
			Name: "p22 gun", Finder: "David Eppstein, 2000", Claim: shoots(22),
			Cells: "18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14bobo$35bo7bo$43b2o2$2o$bo$" +
				"bobo13b3o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo$6bo3bo8bo3b2o$7b3o13bobo$25bo$25b2o",
		},
		{
			Name: "p36 gun", Finder: "Jason Summers, Adam P. Goucher and Scot Ellison", Claim: shoots(36),
			Cells: "48bo$46b3o$45bo$45b2o7$33b2o$32bo2bo$32bobobo$33bo2b3o2$35b2o5b2o$35bo5bob2o$41bo2bo$42b3o$38b2o2b2o$37b3o$37bo2bo$" +
				"37b2obo5bo$38b2o5b2o$26b2o$2o23bo2bo14b3o2bo$bo24bobo16bobobo$bobo18b2o3bo18bo2bo$2b2o10bo8bob2o20b2o$13b2o10bo$" +
				"12b2obo9bo$13bobo$14b2o$23b2o$23bobo$13bo9bob2o$13bo10b2o$12b2obo8bo$11bo3b2o$10bobo$10bo2bo$11b2o11bo11b2o$" +
				"23bobo11bo$23bobo2b9o$20b2obo2bob7o2b3o$20b2obo4b6o2bo2bo$23bo13b2o$23bobo4b2o$24b2o4b2o",
		},
		{
			Name: "p44 gun", Finder: "Dave Buckingham and Paul Callahan, 1997", Claim: shoots(44),
			Cells: "17b2o6b2o$17b2o6b2o7$b2o38b2o$obo38bobo$obob2o32b2obobo$bobobo32bobobo$3bo36bo$2bo2bo13bo4bo13bo2bo$2bo15b2o4b2o15bo$" +
				"2bo3bo10bo8bo10bo3bo$2bo3bo11b2o4b2o11bo3bo$2bo16bo4bo16bo$2bo2bo32bo2bo$3bo36bo$bobobo32bobobo$obob2o32b2obobo$" +
				"obo38bobo$b2o38b2o4$15b2o$16bo$13b3o$13bo20b2o$18b2o14bobo$18b2o16bo$36b2o4$20b2o$19bobo$19bo$18b2o",
		},
		{
			Name: "p45 gun", Finder: "Matthias Merzenich, 2010", Claim: shoots(45),
			Cells: "15bo2bo2bo$15b7o2$15b7o$15bo2bo2bo6$16bo2bo$12b2o2bo2bo$12b2o2bo2bo7b2o$27b2o4b2o3bo2bo3b2o$33b5o4b5o$33b2o3bo2bo3b2o$" +
				"27b3o2$2ob2o$bobo23b3o$bobo6b3o$2ob2o29bobo$bobo31b2o$bobo6b3o22bo$2ob2o2$11b2o$11b2o7bo2bo2b2o$20bo2bo2b2o$20bo2bo3$" +
				"47bo$45bobo$46b2o$18bo2bo2bo$18b7o2$18b7o$18bo2bo2bo",
		},
		{
			Name: "New gun", Aliases: []string{"p46-gun"}, Finder: "Bill Gosper, 1971", Claim: shoots(46),
			Cells: "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$" +
				"2o16b2o7b2o$2o15b2o8b2o$17bo",
		},
		{
			Name: "MWSS gun", Finder: "Matthias Merzenich, 2017", Claim: shoots(46),
			Description: say.Text("makes a middleweight spaceship every 46 generations"),
			Cells: "6bo$6b3o$9bo$8b2o$5bo$3b3o$2bo$2b2o2$2b2o7bobo2bobo$2bobo6bo2bo3bo$3bo5b2o3bobobo$3o7b3obo$o6b2o5b2o8b3o$" +
				"7b2o4b2o8bo3bo$7b2o3bo9bo5bo$7b2obobo8bo3bo3bo$7b2obobo8bo7bo5b2o$21bobo3bobo5b2o$17b2o3b2o3b2o$10b2o4bobo$" +
				"6b2o2b2o4bo19b2o$5bobo7b2o19bo$5bo13b2o16b3o$4b2o14bo4bo13bo$20bobobobo$21b2ob2obo$27bo$27b2o",
		},
		{
			Name: "p60 gun", Finder: "Bill Gosper, 1970", Claim: shoots(60),
			Cells: "28bo$28bobo$11b2o18b2o$9bo3bo17b2o4b2o$3b2o3bo5bo16b2o4b2o$3b2o2b2obo3bo13bobo$8bo5bo13bo$9bo3bo$11b2o8$10bobo$" +
				"9bo2bo3b2o$2o6b2o5b3ob2o2b2o$2o4b2o3bo3bo3bo3bobo$8b2o5bobo8bo$9bo2bo2b2o6bo2bo$10bobo13bo$23bobo7b2o$23b2o8bobo$35bo$" +
				"35b2o",
		},
		{
			Name: "AK94 gun", Aliases: []string{"ak-94"}, Finder: "Mike Playle, 2013", Claim: shoots(94),
			Cells: "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o26bob2o$8bo22b2obo2bo$" +
				"7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$" +
				"b2o16b2o$19bo$13b2o5b3o$13b2o7bo",
		},
		{
			Name: "B-52 bomber", Finder: "Noam Elkies and David Bell, 1996", Claim: shoots(104),
			Description: say.Text("makes two gliders every 104 generations"),
			Cells: "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$" +
				"21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o",
		},
		{
			Name: "p184 gun", Finder: "Dave Buckingham, 1996", Claim: shoots(184),
			Description: say.Text("makes two gliders every 184 generations"),
			Cells:       "19bo$17b3o$16bo$16b2o$30bo$28b3o$27bo$27b2o5$20b2o$19bobo$19bo$19b2obo$2b2o17b2o$bobo$bo$2o8$6b2o$5bobo$5bo$4b2o",
		},
	}
}
