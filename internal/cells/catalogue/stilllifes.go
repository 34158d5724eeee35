package catalogue

import "example.com/conway/internal/base/say"

func stillLifes() []Entry {
	return []Entry{
		{
			Name: "Block", Finder: "John Conway, 1969", Claim: still(4),
			Description: say.Text("the commonest still life"),
			Cells:       "2o$2o",
		},
		{Name: "Beehive", Finder: "John Conway's group, 1970", Claim: still(6), Cells: "b2o$o2bo$b2o"},
		{Name: "Loaf", Finder: "John Conway's group, 1970", Claim: still(7), Cells: "b2o$o2bo$bobo$2bo"},
		{
			Name: "Boat", Finder: "John Conway's group, 1970", Claim: still(5),
			Description: say.Text("the only still life of 5 cells"),
			Cells:       "2o$obo$bo",
		},
		{Name: "Ship", Finder: "John Conway's group, 1970", Claim: still(6), Cells: "2o$obo$b2o"},
		{Name: "Tub", Finder: "John Conway's group, 1970", Claim: still(4), Cells: "bo$obo$bo"},
		{Name: "Pond", Finder: "John Conway's group, 1970", Claim: still(8), Cells: "b2o$o2bo$o2bo$b2o"},
		{
			Name: "Eater 1", ID: "eater", Aliases: []string{"fishhook"}, Finder: "Bill Gosper's group, 1971", Claim: still(7),
			Description: say.Text("still life that swallows gliders"),
			Cells:       "2o$obo$2bo$2b2o",
		},
		{Name: "Barge", Claim: still(6), Cells: "bo$obo$bobo$2bo"},
		{Name: "Snake", Claim: still(6), Cells: "2obo$ob2o"},
		{Name: "Aircraft carrier", Aliases: []string{"carrier"}, Claim: still(6), Cells: "2o$o2bo$2b2o"},
		{Name: "Long boat", Claim: still(7), Cells: "bo$obo$bobo$2b2o"},
		{Name: "Long ship", Claim: still(8), Cells: "2o$obo$bobo$2b2o"},
		{Name: "Long barge", Claim: still(8), Cells: "bo$obo$bobo$2bobo$3bo"},
		{Name: "Long snake", Claim: still(7), Cells: "2o$obobo$3b2o"},
		{Name: "Mango", Claim: still(8), Cells: "b2o$o2bo$bo2bo$2b2o"},
		{Name: "Shillelagh", Claim: still(8), Cells: "2o$o2b2o$b2obo"},
		{Name: "Canoe", Claim: still(8), Cells: "3b2o$4bo$3bo$obo$2o"},
		{Name: "Tub with tail", Claim: still(8), Cells: "bo$obo$bobo$3bo$3b2o"},
		{Name: "Hook with tail", Claim: still(8), Cells: "obo$2obo$3bo$3b2o"},
		{Name: "Integral sign", Claim: still(9), Cells: "3b2o$2bobo$2bo$obo$2o"},
		{Name: "Hat", Claim: still(9), Cells: "2bo$bobo$bobo$2ob2o"},
		{Name: "Boat-tie", Claim: still(10), Cells: "bo$obo$b2o$3b2o$3bobo$4bo"},
		{Name: "Ship-tie", Claim: still(12), Cells: "2o$obo$b2o$3b2o$3bobo$4b2o"},
		{Name: "Loop", Claim: still(10), Cells: "b2o$o2bo$bobo$2ob2o"},
		{Name: "Block on table", Claim: still(10), Cells: "2b2o$2b2o2$4o$o2bo"},
		{Name: "Beehive with tail", Claim: still(10), Cells: "b2o$o2bo$b2obo$4bo$4b2o"},
		{Name: "Elevener", Claim: still(11), Cells: "2o$obo$2bo$2b3o$5bo$4b2o"},
		{Name: "Table on table", Claim: still(12), Cells: "o2bo$4o2$4o$o2bo"},
		{Name: "Honeycomb", Claim: still(12), Cells: "2b2o$bo2bo$ob2obo$bo2bo$2b2o"},
		{Name: "Paperclip", Claim: still(14), Cells: "2b2o$bo2bo$bob2o$2obo$o2bo$b2o"},
		{Name: "Big S", Claim: still(14), Cells: "4b2o$3bo2bo$3bob2o$2obo$o2bo$b2o"},
		{Name: "Half-bakery", Aliases: []string{"bi-loaf"}, Claim: still(14), Cells: "bo$obo$o2bo$b2obo$3bobo$3bo2bo$4b2o"},
		{Name: "Moose antlers", Claim: still(15), Cells: "2o5b2o$o7bo$b3ob3o$3bobo$4bo"},
		{Name: "Bi-pond", Claim: still(16), Cells: "b2o$o2bo$o2bo$b2ob2o$3bo2bo$3bo2bo$4b2o"},
		{Name: "Scorpion", Claim: still(16), Cells: "3bo$b3o$o3b2o$obobobo$b2obobo$5bo"},
		{Name: "Dead spark coil", Claim: still(18), Cells: "2o3b2o$obobobo$2bobo$obobobo$2o3b2o"},
		{Name: "Spiral", Finder: "Robert Wainwright, 1971", Claim: still(20), Cells: "2o4bo$bo2b3o$bobo$2bobo$3bobo$3o2bo$o4b2o"},
		{Name: "Small lake", Claim: still(20), Cells: "4bo$3bobo$3bobo$b2o3b2o$o7bo$b2o3b2o$3bobo$3bobo$4bo"},
		{Name: "Eater 2", Finder: "Dave Buckingham", Claim: still(19), Cells: "2obo$2ob3o$6bo$2ob3o$bobo$bobo$2bo"},
		{
			Name: "Eater 3", Finder: "Dave Buckingham", Claim: still(31),
			Cells: "9b2o$4b2o2bo2bo$bo2bo4bobo$obobo5bo$bo2bob2o$4bo2bo$5bo4bo$6b5o2$8bo$7bobo$8bo",
		},
		{
			Name: "Bi-block", Claim: still(8),
			Description: say.Text("two blocks that nearly touch"),
			Cells:       "2ob2o$2ob2o",
		},
		{
			Name: "Honey farm", Claim: still(24),
			Description: say.Text("four beehives that often appear together"),
			Cells:       "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo",
		},
		{
			Name: "Blockade", Claim: still(16),
			Description: say.Text("four blocks that often appear together"),
			Cells:       "2o$2o3$b2o17b2o$b2o17b2o3$21b2o$21b2o",
		},
		{
			Name: "Bakery", Claim: still(28),
			Description: say.Text("four loaves that often appear together"),
			Cells:       "4b2o$3bo2bo$3bobo$b2obo3bo$o2bo3bobo$obo3bo2bo$bo3bob2o$4bobo$3bo2bo$4b2o",
		},
		{
			Name: "Fleet", Claim: still(24),
			Description: say.Text("four ships that often appear together"),
			Cells:       "4b2o$4bobo$5b2o$7b2o$2o5bobo$obo5b2o$b2o$3b2o$3bobo$4b2o",
		},
	}
}
