package catalogue

import "example.com/conway/internal/base/say"

func reactions() []Entry {
	return []Entry{
		{
			Name: "Snark", Finder: "Mike Playle, 2013", Claim: settles(57, 55),
			Description: say.Text("still life that turns a glider through a right angle"),
			Cells: "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$" +
				"2bobo8b3o$4bo10bo",
		},
		{
			Name: "Boojum reflector", Aliases: []string{"boojum"}, Finder: "Dave Greene, 2001", Claim: settles(65, 226),
			Description: say.Text("still life that sends a glider back"),
			Cells: "4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$34b2o$" +
				"34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo",
		},
		{
			Name: "Rectifier", Finder: "Adam P. Goucher, 2009", Claim: settles(69, 182),
			Description: say.Text("still life that sends a glider back"),
			Cells: "2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2b2o$33bobo4bo$14b2o18bo5bob2o$" +
				"13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$36b2obo$36bob2o$28b3o$28bo$29bo",
		},
		{
			Name: "Buckaroo", Finder: "Dave Buckingham", Claim: settles(28, 12),
			Description: say.Text("oscillator that turns a glider through a right angle"),
			Cells:       "2bo$obo$b2o$11bo$9bobo$8bobo$7bo2bo11b2o$8bobo11b2o$3b2o4bobo$2bobo6bo$2bo$b2o",
		},
		{
			Name: "p8 bouncer", Aliases: []string{"bouncer"}, Finder: "Noam Elkies, 1998", Claim: settles(40, 34),
			Description: say.Text("oscillator that turns a glider through a right angle"),
			Cells:       "16bo$15bo$15b3o4$10bo$9bo$9b3o2$13b2o$9b2o2b2o$8bobo$9bo$5bo$4bobo4b2o$3bo3bo3bo$2bo3bo5b3o$bo3bo8bo$o3bo$bobo$2bo",
		},
		{
			Name: "p4 bumper", Aliases: []string{"bumper"}, Claim: settles(46, 69),
			Description: say.Text("oscillator that turns a glider through a right angle"),
			Cells: "21bo$21bobo$21b2o7$12bo$12bobo$12b2o2$4b2o4b2o$3bo2bo2bo2bo$10bobo$11bo$2bo2bo$2bob2o9b2o$3bob3o7bo$3o3bobo7b3o$" +
				"o7bo9bo$8b2o",
		},
		{
			Name: "Kickback reaction", Aliases: []string{"kickback"}, Claim: settles(10, 10),
			Description: say.Text("two gliders meet, and one flies back"),
			Cells:       "5bo$6b2o$b2o2b2o$obo$2bo",
		},
		{
			Name: "Block pull", Claim: settles(9, 17),
			Description: say.Text("a glider pulls a block towards where it came from"),
			Cells:       "2o$2o5$3o$o$bo",
		},
		{
			Name: "2-glider mess", Claim: settles(10, 542),
			Description: say.Text("two gliders meet and make a great mess"),
			Cells:       "2bo$obo$b2o$11bo$9b2o$10b2o",
		},
		{
			Name: "4-8-12 diamond", Claim: settles(36, 15),
			Description: say.Text("turns into four gliders and nothing else"),
			Cells:       "4b4o2$2b8o2$12o2$2b8o2$4b4o",
		},
		{
			Name: "Blinker fuse", Claim: settles(60, 102),
			Description: say.Text("burns along a row of blinkers"),
			Cells:       "52bo$45b2obo2bobo$44bobob4obo$3ob3ob3ob3ob3ob3ob3ob3ob3ob3ob3obo$44bobob4obo$45b2obo2bobo$52bo",
		},
		{
			Name: "Garden of Eden", Finder: "Nicolay Beluchenko, 2006", Claim: settles(80, 23),
			Description: say.Text("no pattern can turn into this one"),
			Cells: "2bob3o$2obob5obo$obob2obobo$b4obob3o$obob2ob3obo$b3ob2obobo$2bo3b3o2bo$bob2obobobo$3ob4obobo$2ob4o3bo$bobob2o2bo$" +
				"b2obo2b2obo",
		},
	}
}
