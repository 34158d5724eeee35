package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
)

const (
	maxRange           = 500
	maxTriangularRange = 250
	maxGaussianRange   = 50
	// maxSpeltRange is the greatest at which a custom neighbourhood leaves room in Golly's 2,000 characters.
	maxSpeltRange = 43

	namedShapes = "MNC2BD+X*#HA3LG"
	hexDigits   = "0123456789ABCDEF"
)

var (
	customShape   = lazy.Regexp(`^@([\dA-F]*)([HL]?)$`)
	weightedShape = lazy.Regexp(`^W([\dA-F]*)(?:,([\dA-F]+))?([HL]?)$`)
	// farShape is LifeViewer's: four corners and four middles of edges, each at a distance of their own.
	farShape = lazy.Regexp(`^F(?:C(\d*))?(?:E(\d*))?(?:C(\d*))?$`)
)

func checkRadius(radius, most int) error {
	if radius < 1 || radius > most {
		return say.Errorf("the range R must be from 1 to %d", most)
	}
	return nil
}

// readNeighbourhood gives a rule the neighbourhood that follows its N, if anything does, and returns its spelling.
func readNeighbourhood(rule *ruledef.HROT, radius int, text string) (spelling string, err error) {
	text = cmp.Or(text, "M")
	most := map[string]int{"L": maxTriangularRange, "G": maxGaussianRange}[text]
	if err := checkRadius(radius, cmp.Or(most, maxRange)); err != nil {
		return "", err
	}
	if len(text) == 1 && strings.Contains(namedShapes, text) {
		rule.Neighbourhood = ruledef.NamedNeighbourhood(ruledef.Shape(text[0]), radius)
		return text, nil
	}
	if m := customShape().FindStringSubmatch(text); m != nil {
		rule.Neighbourhood, err = readCustom(radius, m[1], m[2])
		return text, err
	}
	if m := weightedShape().FindStringSubmatch(text); m != nil {
		if rule.Neighbourhood, err = readWeights(radius, m[1], m[3]); err != nil {
			return "", err
		}
		rule.StateWeights, err = readStateWeights(rule.States, m[2])
		return text, err
	}
	if m := farShape().FindStringSubmatch(text); m != nil {
		distance := func(digits string) int { return decimal(cmp.Or(digits, fmt.Sprint(radius))) }
		rule.Neighbourhood, spelling, err = farNeighbourhood(distance(cmp.Or(m[1], m[3])), distance(m[2]))
		return spelling, err
	}
	return "", say.Error("N must be followed by one of M N C 2 B D + X * # H A 3 L G F, or by @ or W and hexadecimal digits")
}

func latticeOf(letter string) ruledef.Lattice {
	return map[string]ruledef.Lattice{"H": ruledef.Hexagons, "L": ruledef.Triangles}[letter]
}

// bitsOf gives four bits for each hexadecimal digit, the highest first.
func bitsOf(digits string) (bits []int8) {
	for _, digit := range digits {
		value := int8(strings.IndexRune(hexDigits, digit))
		bits = append(bits, value>>3&1, value>>2&1, value>>1&1, value&1)
	}
	return bits
}

// readCustom takes a bit for each cell but the centre, row by row.
func readCustom(radius int, digits, lattice string) (*ruledef.Neighbourhood, error) {
	if want := radius * (radius + 1); len(digits) != want {
		return nil, say.Errorf("at range %d, N@ must have %d hexadecimal digits, and it has %d", radius, want, len(digits))
	}
	bits := bitsOf(digits)
	middle := len(bits) / 2
	// The rule does not count the centre. With its neighbour's weight it leaves a row unbroken, which is quicker to add up.
	listed := slices.Insert(bits, middle, bits[middle])
	return &ruledef.Neighbourhood{Shape: ruledef.Custom, Radius: radius, Lattice: latticeOf(lattice), Listed: listed}, nil
}

// readWeights takes one digit for each cell, or two. A weight's highest bit is its sign.
func readWeights(radius int, digits, lattice string) (*ruledef.Neighbourhood, error) {
	cells := (2*radius + 1) * (2*radius + 1)
	if len(digits) != cells && len(digits) != 2*cells {
		return nil, say.Errorf("at range %d, NW must have %d or %d hexadecimal digits, and it has %d", radius, cells, 2*cells, len(digits))
	}
	n := &ruledef.Neighbourhood{Shape: ruledef.Weighted, Radius: radius, Lattice: latticeOf(lattice)}
	for bits := range slices.Chunk(bitsOf(digits), 4*len(digits)/cells) {
		var weight int8
		for _, bit := range bits[1:] {
			weight = 2*weight + bit
		}
		if bits[0] == 1 {
			weight = -weight
		}
		n.Listed = append(n.Listed, weight)
	}
	return n, nil
}

func readStateWeights(states int, digits string) (weights []int, err error) {
	if digits != "" && len(digits) != states {
		return nil, say.Errorf("the rule has %d states, so it needs as many digits for their weights, and it has %d", states, len(digits))
	}
	for _, digit := range digits {
		weights = append(weights, strings.IndexRune(hexDigits, digit))
	}
	return weights, nil
}

// farNeighbourhood spells its result as a custom one, which Golly reads too, if that is short enough.
func farNeighbourhood(corner, edge int) (n *ruledef.Neighbourhood, spelling string, err error) {
	radius := max(corner, edge)
	if min(corner, edge) < 1 || radius > maxRange {
		return nil, "", say.Errorf("the distances after NF must be from 1 to %d", maxRange)
	}
	side := 2*radius + 1
	centre, digits := side*side/2, make([]byte, radius*(radius+1))
	for _, offset := range []int{edge, edge * side, corner * (side - 1), corner * (side + 1)} {
		for _, bit := range []int{centre - offset, centre + offset - 1} {
			digits[bit/4] |= 8 >> (bit % 4)
		}
	}
	for i, value := range digits {
		digits[i] = hexDigits[value]
	}
	spelling = "@" + string(digits)
	if radius > maxSpeltRange {
		spelling = fmt.Sprintf("FC%dE%d", corner, edge)
	}
	n, err = readCustom(radius, string(digits), "")
	return n, spelling, err
}
