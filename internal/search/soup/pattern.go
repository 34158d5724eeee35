package soup

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// Prefix begins the name of a soup, such as soup:k_test12 or soup:D8_1/k_test12.
const Prefix = "soup:"

// Name returns the name under which a soup can be opened.
func Name(symmetry, seed string, index int64) string {
	if IsFed(symmetry) {
		seed += "/"
	}
	if symmetry != "C1" || strings.Contains(seed, "/") {
		seed = symmetry + "/" + seed
	}
	return Prefix + seed + strconv.FormatInt(index, 10)
}

// Open returns the soup that a name stands for.
func Open(name string, r rule.Rule) (*pattern.Pattern, error) {
	symmetry, id, given := strings.Cut(strings.TrimPrefix(name, Prefix), "/")
	if !given {
		symmetry, id = "C1", symmetry
	}
	if IsFed(symmetry) {
		return nil, say.Errorf("only its census has the cells of a soup from standard input, whose name is like %s", Name(symmetry, "mine", 12))
	}
	y, err := Named(symmetry)
	if err != nil {
		return nil, err
	}
	if id == "" {
		return nil, say.Errorf("%.40q lacks a soup's id, which is a seed and a number as in %sk_test12", name, Prefix)
	}
	cells := y.In(ruledef.Of(r.Plain())).Soup([]byte(id))
	p := &pattern.Pattern{Name: fmt.Sprintf("Soup %s, symmetry %s", id, y.Name), Rule: r, Cells: quad.Wrap[pattern.Cells](cells.Shape().Tree())}
	return p, p.Validate()
}
