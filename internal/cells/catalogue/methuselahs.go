package catalogue

import "example.com/conway/internal/base/say"

func methuselahs() []Entry {
	return []Entry{
		{Name: "R-pentomino", Aliases: []string{"f-pentomino"}, Finder: "John Conway, 1969", Claim: settles(5, 1103), Cells: "b2o$2o$bo"},
		{
			Name: "Diehard", Claim: settles(7, 130),
			Description: say.Text("7 cells that vanish after 130 generations"),
			Cells:       "6bo$2o$bo3b3o",
		},
		{Name: "Acorn", Finder: "Charles Corderman, 1971", Claim: settles(7, 5206), Cells: "bo$3bo$2o2b3o"},
		{Name: "Rabbits", Finder: "Andrew Trevorrow, 1986", Claim: settles(9, 17331), Cells: "o3b3o$3o2bo$bo"},
		{
			Name: "T-tetromino", Claim: settles(4, 9),
			Description: say.Text("becomes a traffic light in 9 generations"),
			Cells:       "3o$bo",
		},
		{
			Name: "Pre-pulsar", Claim: settles(16, 20),
			Description: say.Text("becomes a pulsar in 20 generations"),
			Cells:       "3o3b3o$obo3bobo$3o3b3o",
		},
		{
			Name: "Stairstep hexomino", Aliases: []string{"lumps-of-muck"}, Claim: settles(6, 63),
			Description: say.Text("becomes a blockade in 63 generations"),
			Cells:       "2b2o$b2o$2o",
		},
		{
			Name: "Cheshire cat", Finder: "C. R. Tompkins", Claim: settles(18, 7),
			Description: say.Text("fades to a grin, and leaves a paw print after 7 generations"),
			Cells:       "bo2bo$b4o$o4bo$ob2obo$o4bo$b4o",
		},
		{Name: "Century", Claim: settles(6, 103), Cells: "2b2o$3o$bo"},
		{Name: "Wing", Claim: settles(8, 104), Cells: "b2o$o2bo$bobo$2b2o"},
		{
			Name: "Herschel", Claim: settles(7, 128),
			Description: say.Text("the signal that many circuits carry, which settles alone after 128 generations"),
			Cells:       "o$obo$3o$2bo",
		},
		{Name: "B-heptomino", Claim: settles(7, 148), Cells: "ob2o$3o$bo"},
		{Name: "Pi-heptomino", Aliases: []string{"pi"}, Claim: settles(7, 173), Cells: "3o$obo$obo"},
		{Name: "Gliders by the dozen", Claim: settles(8, 184), Cells: "2o2bo$o3bo$o2b2o"},
		{Name: "Dove", Claim: settles(9, 200), Cells: "b2o$o2bo$bo2bo$2b3o"},
		{Name: "Thunderbird", Claim: settles(6, 243), Cells: "3o2$bo$bo$bo"},
		{
			Name: "Switch engine", Finder: "Charles Corderman, 1971", Claim: settles(8, 3911),
			Description: say.Text("travels until its own smoke destroys it, and settles after 3,911 generations"),
			Cells:       "bobo$o$bo2bo$3b3o",
		},
		{Name: "Multum in parvo", Finder: "Charles Corderman", Claim: settles(7, 3933), Cells: "3b3o$2bo2bo$bo$o"},
		{Name: "Bunnies", Finder: "Robert Wainwright and Andrew Trevorrow", Claim: settles(9, 17332), Cells: "o5bo$2bo3bo$2bo2bobo$bobo"},
		{Name: "Blom", Finder: "Dean Hickerson, 2002", Claim: settles(13, 23314), Cells: "o10bo$b4o6bo$2b2o7bo$10bo$8bobo"},
		{
			Name: "Justyna", Finder: "Andrzej Okrasinski, 2004", Claim: settles(20, 26458),
			Cells: "17bo$16bo2bo$17b3o$17bo2bo2$2o16bo$bo16bo$18bo8$19b3o$11b3o",
		},
		{
			Name: "Iwona", Finder: "Andrzej Okrasinski, 2004", Claim: settles(19, 28786),
			Cells: "14b3o6$2bo$3b2o$3bo14bo$18bo$18bo$19bo$18b2o$7b2o$8bo5$2o$bo",
		},
		{Name: "Lidka", Finder: "Andrzej Okrasinski, 2005", Claim: settles(15, 29053), Cells: "10b3o$10bo$10bo3bo$11bo2bo$12b3o2$bo$obo$bo"},
	}
}
