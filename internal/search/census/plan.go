// Package census counts the objects that numbered soups leave. The count of a soup depends on nothing but the soup.
package census

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/engine/kernel"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/study/ash"
	"example.com/conway/rule"
)

const (
	// MaxSoups keeps every count exact in JSON.
	MaxSoups = 10_000_000_000_000
	maxSeed  = 100
)

// A Spec names a search.
type Spec struct {
	Rule     string `json:"rule"`
	Symmetry string `json:"symmetry"`
	Seed     string `json:"seed"`
	// Fingerprint tells apart rule files of one name, and the methods of counting.
	Fingerprint string `json:"fingerprint"`
}

// Soup returns the name of one of the search's soups.
func (s Spec) Soup(index int64) string { return soup.Name(s.Symmetry, s.Seed, index) }

// A Plan is a search that is ready to run. It is immutable.
type Plan struct {
	Spec
	rule     *ash.Rule
	symmetry soup.Symmetry
	set      *kernel.ISA
	// share is the bytes for each counter, or 0 for no limit but the fixed ones. Then spare is nil.
	share int64
	spare *spareRoom
}

// NewPlan checks and prepares a search. A soup has no marks, so a rule that has them is searched as its plain rule.
func NewPlan(r rule.Rule, symmetry, seed string) (*Plan, error) {
	r = r.Plain()
	def := ruledef.Of(r)
	switch {
	case def.Grid.Bounded():
		return nil, fmt.Errorf("%v has a bounded grid, and a search needs the infinite one", r)
	case def.FillsSpace():
		return nil, fmt.Errorf("%v fills empty space, so its soups never settle", r)
	case seed == "" || len(seed) > maxSeed:
		return nil, fmt.Errorf("a seed must have from 1 to %d bytes", maxSeed)
	case !utf8.ValidString(seed) || strings.ContainsFunc(seed, func(c rune) bool { return !unicode.IsPrint(c) }):
		return nil, errors.New("a seed must be printable text")
	}
	y, err := symmetryIn(def, symmetry)
	if err != nil {
		return nil, err
	}
	compiled, err := ash.Compile(def)
	if err != nil {
		return nil, err
	}
	compiled.CatagolueCodes = true
	set, err := kernel.Chosen()
	spec := Spec{r.String(), y.Name, seed, fingerprint(compiled) + methodSuffix}
	return &Plan{Spec: spec, rule: compiled, symmetry: y, set: set}, err
}

// symmetryIn returns only the name of one whose soups are fed to the search.
func symmetryIn(def *ruledef.Def, name string) (soup.Symmetry, error) {
	if soup.IsFed(name) {
		return soup.Symmetry{Name: name}, nil
	}
	y, err := soup.Named(name)
	if err != nil {
		return y, err
	}
	y = y.In(def)
	if err := y.Check(def); err != nil {
		return y, fmt.Errorf("in %s, %w", def.Text, err)
	}
	return y, nil
}

// fingerprint hashes the fate of each 3×3 block, which is all there is to a rule file of two states.
// One with more states is known by its text.
func fingerprint(r *ash.Rule) string {
	var blocks []shape.Cell
	for block := range 1 << 9 {
		for i := range 9 {
			if block>>i&1 == 1 {
				blocks = append(blocks, shape.Cell{Point: image.Pt(block%32*4+i%3, block/32*4+i/3), State: 1})
			}
		}
	}
	hash := sha256.New()
	for _, c := range r.NewStepper().Step(nil, shape.Sorted(blocks), 0) {
		fmt.Fprintln(hash, c.X, c.Y)
	}
	if r.States > 2 {
		fmt.Fprint(hash, r.File)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
