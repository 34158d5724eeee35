package catalogue

import "example.com/conway/internal/base/say"

func oscillators() []Entry {
	return []Entry{
		{
			Name: "Blinker", Finder: "John Conway, 1969", Claim: oscillates(2),
			Description: say.Text("the smallest oscillator, period 2"),
			Cells:       "3o",
		},
		{Name: "Toad", Finder: "Simon Norton, 1970", Claim: oscillates(2), Cells: "b3o$3o"},
		{Name: "Beacon", Finder: "John Conway, 1970", Claim: oscillates(2), Cells: "2o$o$3bo$2b2o"},
		{Name: "Clock", Finder: "Simon Norton, 1970", Claim: oscillates(2), Cells: "2bo$obo$bobo$bo"},
		{
			Name: "Traffic light", Claim: oscillates(2),
			Description: say.Text("four blinkers that often appear together, period 2"),
			Cells:       "2b3o2$o5bo$o5bo$o5bo2$2b3o",
		},
		{Name: "Interchange", Claim: oscillates(2), Cells: "2b3o4b3o2$o12bo$o12bo$o12bo2$2b3o4b3o"},
		{Name: "Bipole", Claim: oscillates(2), Cells: "2o$obo2$2bobo$3b2o"},
		{Name: "Tripole", Claim: oscillates(2), Cells: "2o$obo2$2bobo$5bo$4b2o"},
		{Name: "Quadpole", Claim: oscillates(2), Cells: "2o$obo2$2bobo2$4bobo$5b2o"},
		{Name: "Spark coil", Claim: oscillates(2), Cells: "2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o"},
		{
			Name: "Phoenix", Finder: "the MIT group, 1971", Claim: oscillates(2),
			Description: say.Text("oscillator in which no cell ever survives, period 2"),
			Cells:       "4bo$2bobo$6bo$2o$6b2o$bo$3bobo$3bo",
		},
		{Name: "Quad", Finder: "Robert Kraus, 1971", Claim: oscillates(2), Cells: "2o2b2o$o2bobo$bo$4bo$obo2bo$2o2b2o"},
		{Name: "Test tube baby", Claim: oscillates(2), Cells: "2o4b2o$obo2bobo$2bo2bo$2bo2bo$3b2o"},
		{Name: "Great on-off", Claim: oscillates(2), Cells: "2b2o$bo2bo$bobo$2obo2bo$4b2obo$7bo$4b3o$4bo"},
		{Name: "Fox", Finder: "Dave Buckingham, 1977", Claim: oscillates(2), Cells: "4bo$4bo$2bo2bo$2o$4bobo$2bobobo$6bo"},
		{
			Name: "Pulsar", Finder: "John Conway, 1970", Claim: oscillates(3),
			Cells: "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o",
		},
		{Name: "Jam", Finder: "Achim Flammenkamp, 1988", Claim: oscillates(3), Cells: "3b2o$2bo2bo$o2bobo$o3bo$o$3bo$b2o"},
		{Name: "Caterer", Finder: "Dean Hickerson, 1989", Claim: oscillates(3), Cells: "2bo$o3b4o$o3bo$o$3bo$b2o"},
		{Name: "Cuphook", Finder: "Rich Schroeppel, 1970", Claim: oscillates(3), Cells: "4b2o$2obobo$2obo$3bo$3bo2bo$4b2obo$7bo$7b2o"},
		{Name: "Cross", Finder: "Robert Wainwright, 1989", Claim: oscillates(3), Cells: "2b4o$2bo2bo$3o2b3o$o6bo$o6bo$3o2b3o$2bo2bo$2b4o"},
		{
			Name: "Star", Finder: "Hartmut Holzwart, 1993", Claim: oscillates(3),
			Cells: "5bo$4b3o$2b3ob3o$2bo5bo$b2o5b2o$2o7b2o$b2o5b2o$2bo5bo$2b3ob3o$4b3o$5bo",
		},
		{Name: "Two eaters", Finder: "Bill Gosper, 1971", Claim: oscillates(3), Cells: "2o$bo$bobo$2b2o$5b2o$5bobo$7bo$7b2o"},
		{Name: "Bent keys", Finder: "Dean Hickerson, 1989", Claim: oscillates(3), Cells: "bo8bo$obo6bobo$bob2o2b2obo$4bo2bo$4bo2bo"},
		{Name: "Short keys", Finder: "Dean Hickerson, 1989", Claim: oscillates(3), Cells: "bo8bo$ob3o2b3obo$bo2bo2bo2bo$4bo2bo"},
		{Name: "Candlefrobra", Finder: "Robert Wainwright, 1984", Claim: oscillates(3), Cells: "5bo$bob2obob2o$obo3bob2o$bo4bo$5b2o"},
		{Name: "Pulsar quadrant", Finder: "Dave Buckingham, 1973", Claim: oscillates(3), Cells: "5bo$3b3o$2bo3b2o$o2bo2bo$o3bobo$o4bo2$2b3o"},
		{
			Name: "Quasar", Finder: "Robert Wainwright, 1971", Claim: oscillates(3),
			Cells: "10b3o3b3o2$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo$10b3o3b3o2$8b3o7b3o$2b3o2bo4bo3bo4bo2b3o$7bo4bo3bo4bo$" +
				"o4bobo4bo3bo4bobo4bo$o4bo17bo4bo$o4bo2b3o7b3o2bo4bo$2b3o19b3o2$2b3o19b3o$o4bo2b3o7b3o2bo4bo$o4bo17bo4bo$" +
				"o4bobo4bo3bo4bobo4bo$7bo4bo3bo4bo$2b3o2bo4bo3bo4bo2b3o$8b3o7b3o2$10b3o3b3o$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo2$" +
				"10b3o3b3o",
		},
		{
			Name: "Pressure cooker", Finder: "the MIT group, 1971", Claim: oscillates(3),
			Cells: "5bo$4bobo$4bobo$3b2ob2o$obo5bobo$2obobobob2o$3bo3bo$3bo3bo$4b3o2$3bob2o$3b2obo",
		},
		{Name: "Mold", Finder: "Achim Flammenkamp, 1988", Claim: oscillates(4), Cells: "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo"},
		{Name: "Mazing", Finder: "Dave Buckingham, 1973", Claim: oscillates(4), Cells: "3b2o$bobo$o5bo$bo3b2o2$3bobo$4bo"},
		{Name: "Monogram", Finder: "Dean Hickerson, 1989", Claim: oscillates(4), Cells: "2o3b2o$bobobo$b2ob2o$bobobo$2o3b2o"},
		{
			Name: "Pinwheel", Finder: "Simon Norton, 1970", Claim: oscillates(4),
			Cells: "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o",
		},
		{
			Name: "Lightweight emulator", Aliases: []string{"lw-emulator"}, Finder: "Robert Wainwright, 1980", Claim: oscillates(4),
			Cells: "2b2obo2bob2o$2bo8bo$3b2o4b2o$3o2b4o2b3o$o2bo6bo2bo$b2o8b2o",
		},
		{
			Name: "Middleweight emulator", Aliases: []string{"mw-emulator"}, Finder: "Robert Wainwright, 1980", Claim: oscillates(4),
			Cells: "7bo$2b2obo3bob2o$2bo9bo$3b2o5b2o$3o2b5o2b3o$o2bo7bo2bo$b2o9b2o",
		},
		{
			Name: "Heavyweight emulator", Aliases: []string{"hw-emulator"}, Finder: "Robert Wainwright, 1980", Claim: oscillates(4),
			Cells: "7b2o$2b2obo4bob2o$2bo10bo$3b2o6b2o$3o2b6o2b3o$o2bo8bo2bo$b2o10b2o",
		},
		{Name: "Gray counter", Claim: oscillates(4), Cells: "6bo$5bobo$4bobobo$bo2bo3bo2bo$obobo3bobobo$bo2bo3bo2bo$4bobobo$5bobo$6bo"},
		{
			Name: "Fountain", Finder: "Dean Hickerson, 1994", Claim: oscillates(4),
			Cells: "9bo2$3b2obo5bob2o$3bo5bo5bo$4b2ob2ob2ob2o2$6b2o3b2o$2o15b2o$o2bo3bobobo3bo2bo$b3ob9ob3o$4bo4bo4bo$3b2o9b2o$3bo11bo$" +
				"5bo7bo$4b2o7b2o",
		},
		{
			Name: "Octagon 2", Aliases: []string{"octagon", "octagon-ii"}, Finder: "Sol Goodman and Arthur Taber, 1971", Claim: oscillates(5),
			Description: say.Text("the first oscillator found of period 5"),
			Cells:       "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o",
		},
		{Name: "Fumarole", Finder: "Dean Hickerson, 1989", Claim: oscillates(5), Cells: "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o"},
		{Name: "Pentoad", Finder: "Bill Gosper, 1977", Claim: oscillates(5), Cells: "11b2o$11bo$9bobo$9b2o$5b2o$6bo$6bo$6b2o$2b2o$bobo$bo$2o"},
		{
			Name: "Pseudo-barberpole", Finder: "Achim Flammenkamp, 1994", Claim: oscillates(5),
			Cells: "10b2o$11bo$9bo$7bobo2$5bobo2$3bobo2$2b2o$o$2o",
		},
		{
			Name: "Toaster", Finder: "Dean Hickerson, 1992", Claim: oscillates(5),
			Cells: "4bo6b2o$3bobob2o2bo$3bobobobobo$2b2obo3bob2o$o3b2obob2o3bo$3bo7bo$3bo7bo$o3b2obob2o3bo$2b2obo3bob2o$3bobobobobo$" +
				"3bobob2o2bo$4bo6b2o",
		},
		{
			Name: "Harbor", Finder: "Dave Buckingham, 1978", Claim: oscillates(5),
			Cells: "5b2o3b2o$5bobobobo$6bo3bo2$5b2o3b2o$2o2bobo3bobo2b2o$obob2o5b2obobo$bo13bo2$bo13bo$obob2o5b2obobo$2o2bobo3bobo2b2o$" +
				"5b2o3b2o2$6bo3bo$5bobobobo$5b2o3b2o",
		},
		{Name: "Unix", Finder: "Dave Buckingham, 1976", Claim: oscillates(6), Cells: "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o"},
		{
			Name: "A for all", Finder: "Dean Hickerson, 1993", Claim: oscillates(6),
			Cells: "4b2o$3bo2bo$3b4o$bobo2bobo$o8bo$o8bo$bobo2bobo$3b4o$3bo2bo$4b2o",
		},
		{
			Name: "Sombreros", Finder: "Dave Buckingham, 1972", Claim: oscillates(6),
			Cells: "3b2o8b2o$3bobo6bobo$5bo6bo$3bob2o4b2obo$b3o10b3o$o3bobo4bobo3bo$b3o10b3o$3bob2o4b2obo$5bo6bo$3bobo6bobo$3b2o8b2o",
		},
		{
			Name: "Burloaferimeter", Finder: "Dave Buckingham, 1972", Claim: oscillates(7),
			Cells: "4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o",
		},
		{
			Name: "Airforce", Finder: "Dave Buckingham, 1972", Claim: oscillates(7),
			Cells: "7bo$6bobo$7bo2$5b5o$4bo5bob2o$3bob2o3bob2o$3bobo2bobo$2obo3b2obo$2obo5bo$4b5o2$6bo$5bobo$6bo",
		},
		{Name: "Figure eight", Finder: "Simon Norton, 1970", Claim: oscillates(8), Cells: "3o$3o$3o$3b3o$3b3o$3b3o"},
		{
			Name: "Kok's galaxy", Aliases: []string{"galaxy"}, Finder: "Jan Kok, 1971", Claim: oscillates(8),
			Cells: "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o",
		},
		{Name: "Blocker", Finder: "Robert Wainwright", Claim: oscillates(8), Cells: "6bobo$5bo$2o2bo4bo$2obo2bob2o$4b2o"},
		{Name: "Coe's p8", Finder: "Tim Coe, 1997", Claim: oscillates(8), Cells: "2o$2o2b2o$5b2o$4bo2bo$7bo2b2o$5bobo2b2o"},
		{Name: "Smiley", Finder: "Achim Flammenkamp, 1994", Claim: oscillates(8), Cells: "2obob2o$3bo$o5bo$b5o3$3ob3o"},
		{
			Name: "Hertz oscillator", Finder: "John Conway's group, 1970", Claim: oscillates(8),
			Cells: "3b2obo$3bob2o2$4b3o$3bobobob2o$3bo3bob2o$2obo3bo$2obo3bo$4b3o2$4b2obo$4bob2o",
		},
		{
			Name: "Cauldron", Finder: "Don Woods and Robert Wainwright, 1971", Claim: oscillates(8),
			Cells: "5bo$4bobo$5bo2$3b5o$obo5bobo$2obo3bob2o$3bo3bo$3bo3bo$4b3o2$4b2obo$4bob2o",
		},
		{
			Name: "Roteightor", Finder: "Robert Wainwright, 1972", Claim: oscillates(8),
			Cells: "bo$b3o8b2o$4bo7bo$3b2o5bobo$10b2o2$5b3o$5bo2bo$5bo$2b2o2bo3bo$bobo6bo$bo7bo$2o8b3o$12bo",
		},
		{
			Name: "Snacker", Finder: "Mark Niemiec, 1972", Claim: oscillates(9),
			Cells: "2o16b2o$bo16bo$bobo12bobo$2b2o12b2o$7bo4bo$5b2ob4ob2o$7bo4bo$2b2o12b2o$bobo12bobo$bo16bo$2o16b2o",
		},
		{
			Name: "Worker bee", Finder: "Dave Buckingham, 1972", Claim: oscillates(9),
			Cells: "2o12b2o$bo12bo$bobo8bobo$2b2o8b2o2$5b6o2$2b2o8b2o$bobo8bobo$bo12bo$2o12b2o",
		},
		{
			Name: "Rattlesnake", Finder: "Dean Hickerson, 2016", Claim: oscillates(11),
			Cells: "8b2o$8bo$9bo$8b2o4$5bo$5b2o$2obobob3o$ob2obobobo$6bo2b3o$7b2o3bo$9b3o$9bo",
		},
		{
			Name: "Dinner table", Finder: "Robert Wainwright, 1972", Claim: oscillates(12),
			Cells: "bo$b3o7b2o$4bo6bo$3b2o4bobo$9b2o2$5b3o$5b3o$2b2o$bobo4b2o$bo6bo$2o7b3o$11bo",
		},
		{Name: "Tumbler", Finder: "George Collins, 1970", Claim: oscillates(14), Cells: "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o"},
		{Name: "Pentadecathlon", Finder: "John Conway, 1970", Claim: oscillates(15), Cells: "2bo4bo$2ob4ob2o$2bo4bo"},
		{Name: "Karel's p15", Finder: "Karel Suhajda, 2002", Claim: oscillates(15), Cells: "2bo4bo$2b6o$2bo4bo4$2b6o$bo6bo$o8bo$bo6bo$2b6o"},
		{
			Name: "Achim's p16", Finder: "Achim Flammenkamp, 1994", Claim: oscillates(16),
			Cells: "7b2o$7bobo$2bo4bob2o$b2o5bo$o2bo$3o2$10b3o$9bo2bo$4bo5b2o$2b2obo4bo$3bobo$4b2o",
		},
		{
			Name: "Rich's p16", Finder: "Rich Holmes, 2016", Claim: oscillates(16),
			Cells: "4bo3bo$2b2obobob2o$bo3bobo3bo$o3b2ob2o3bo$obo7bobo$bo9bo2$4b2ob2o$3bobobobo$4bo3bo",
		},
		{
			Name: "Merzenich's p18", Finder: "Matthias Merzenich, 2011", Claim: oscillates(18),
			Cells: "3b2o$4bo$2bobob2o$bobobobo3b2o$bobo8bo$2obo8bob2o$3bob2o4b2obo$3bo10bo$2obobo5b3ob2o$o2bobobo2bo2bobo$2bo2bob4obo2bo$" +
				"3b2obo4b2obo$6bo2bo3bo$6bobob3o$7b2obo",
		},
		{
			Name: "Queen bee shuttle", Finder: "Bill Gosper, 1970", Claim: oscillates(30),
			Description: say.Text("the moving part of Gosper's gun, period 30"),
			Cells:       "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o",
		},
		{
			Name: "Eureka", Finder: "Dave Buckingham, 1980", Claim: oscillates(30),
			Cells: "bo14bo$obo4bo7bobo$bo3b2ob2o6bo$7bo4$7bo$bo3b2ob2o6bo$obo4bo7bobo$bo14bo",
		},
		{
			Name: "Gourmet", Finder: "Dave Buckingham, 1978", Claim: oscillates(32),
			Cells: "10b2o$10bo$4b2ob2obo4b2o$2bo2bobobo5bo$2b2o4bo8bo$16b2o2$16b2o$o9b3o2bobo$3o7bobo3bo$3bo6bobo4b3o$2bobo14bo$2b2o2$" +
				"2b2o$2bo8bo4b2o$4bo5bobobo2bo$3b2o4bob2ob2o$9bo$8b2o",
		},
		{
			Name: "Beluchenko's p37", Finder: "Nicolay Beluchenko, 2009", Claim: oscillates(37),
			Cells: "11b2o11b2o$11b2o11b2o3$6bo23bo$5bobo5bo9bo5bobo$4bo2bo5bob2o3b2obo5bo2bo$5b2o10bobo10b2o$15bobobobo$16bo3bo2$2o33b2o$" +
				"2o33b2o$5b2o23b2o2$6bobo19bobo$6bo2bo17bo2bo$7b2o19b2o2$7b2o19b2o$6bo2bo17bo2bo$6bobo19bobo2$5b2o23b2o$2o33b2o$" +
				"2o33b2o2$16bo3bo$15bobobobo$5b2o10bobo10b2o$4bo2bo5bob2o3b2obo5bo2bo$5bobo5bo9bo5bobo$6bo23bo3$11b2o11b2o$11b2o11b2o",
		},
		{
			Name: "Twin bees shuttle", Finder: "Bill Gosper, 1971", Claim: oscillates(46),
			Cells: "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o",
		},
		{
			Name: "Tanner's p46", Finder: "Tanner Jacobi, 2017", Claim: oscillates(46),
			Cells: "14bo$3b2o7b2ob2o$3b2o7b2ob2o5bob2o$22b2obo2$2b2o$3bo$3o$o13bo$13bobobob2o$12bob2ob2obo$12bo$11b2o",
		},
		{
			Name: "Beluchenko's p51", Finder: "Nicolay Beluchenko, 2009", Claim: oscillates(51),
			Cells: "15b2o3b2o3$6b2o21b2o$6b2o21b2o2$3b2o27b2o$3b2o9b2o5b2o9b2o$9b3ob2o7b2ob3o$8bobo15bobo$8b2o17b2o$8bo19bo2$8bo19bo$" +
				"7b2o19b2o$o6bo21bo6bo$o35bo4$o35bo$o6bo21bo6bo$7b2o19b2o$8bo19bo2$8bo19bo$8b2o17b2o$8bobo15bobo$9b3ob2o7b2ob3o$" +
				"3b2o9b2o5b2o9b2o$3b2o27b2o2$6b2o21b2o$6b2o21b2o3$15b2o3b2o",
		},
		{
			Name: "p54 shuttle", Finder: "Dave Buckingham, 1973", Claim: oscillates(54),
			Cells: "2o25b2o$bo25bo$bobo7bo13bobo$2b2o5bo2bo5bo6b2o$12bo5b2o$8bo10b2o$8bo3b2o4b2o$9b5o2$9b5o$8bo3b2o4b2o$8bo10b2o$12bo5b2o$" +
				"2b2o5bo2bo5bo6b2o$bobo7bo13bobo$bo25bo$2o25b2o",
		},
		{
			Name: "Glider relay", Aliases: []string{"relay"}, Claim: oscillates(60),
			Description: say.Text("a glider that bounces between two pentadecathlons, period 60"),
			Cells:       "27bo4bo$16b2o7b2ob4ob2o$17b2o8bo4bo$16bo$2bo4bo$2ob4ob2o$2bo4bo",
		},
		{
			Name: "Diuresis", Finder: "David Eppstein, 1998", Claim: oscillates(90),
			Cells: "5b2o16b2o$6bo16bo$6bobo12bobo$7b2o12b2o2$4b2o18b2o$4bobo10b2o4bobo$5bo10bobo5bo$2bo13b2o9bo$2b6o8bo5b6o$7bo14bo$" +
				"4b2o18b2o$4bo20bo$5bo18bo$2b3o2bo14bo2b3o$2bo2b3o8bo5b3o3bo$3bo12b2o7b3o$4b2o10bobo5bo$6bo10b2o4bo2b2o$4b2o18b2obo$" +
				"bo2bo20bo$obobo2b2o12b2o2bo$bo2bobobo12bobob2o$4bobo16bo2bo$5b2o16b2o",
		},
		{
			Name: "Centinal", Finder: "Bill Gosper", Claim: oscillates(100),
			Cells: "2o48b2o$bo48bo$bobo21b2o21bobo$2b2o8bo12b2o12b2o7b2o$11b2o26bobo$10b2o29bo$11b2o2b2o22b3o4$11b2o2b2o22b3o$10b2o29bo$" +
				"11b2o26bobo$2b2o8bo12b2o12b2o7b2o$bobo21b2o21bobo$bo48bo$2o48b2o",
		},
		{
			Name: "Gabriel's p138", Finder: "Gabriel Nivasch, 2002", Claim: oscillates(138),
			Cells: "7b3o$6bo2bo$7bo3bo$2bo5b3o$3bo5bo$2ob2o$o2bo9bo$obo9bobo$bo9bo2bo$10b2ob2o$5bo5bo$4b3o5bo$3bo3bo$5bo2bo$5b3o",
		},
		{
			Name: "Achim's p144", Finder: "Achim Flammenkamp and David Bell, 1994", Claim: oscillates(144),
			Cells: "2o24b2o$2o24b2o$18b2o$17bo2bo$18b2o$14bo$13bobo$12bo3bo$12bo2bo2$12bo2bo$11bo3bo$12bobo$13bo$8b2o$7bo2bo$8b2o$2o24b2o$" +
				"2o24b2o",
		},
		{
			Name: "60P312", Finder: "Dave Greene, 2004", Claim: oscillates(312),
			Cells: "20b2o$20b2o4$31b2o$22b2o6bo2bo$22bo8b2o$6bo15bo$5bobo15bo$5bobo$6bo7$32bo2bo$33b3o$2o38b2o$2o38b2o$6b3o$6bo2bo7$35bo$" +
				"34bobo$18bo15bobo$19bo15bo$9b2o8bo$8bo2bo6b2o$9b2o4$20b2o$20b2o",
		},
	}
}
