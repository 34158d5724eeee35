package census

import (
	"context"
	"strings"

	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/search/soup"
)

// methodSuffix ends a fingerprint, and names the way of counting. It must change whenever some soup's codes do,
// so that no store or coordinator adds up tallies that were made in different ways.
//
// The first method has no suffix. It turned hexagonal objects only as squares turn, took all cells within range of
// each other for one object, and missed the replicators whose population it always sampled in the same phase.
const methodSuffix = "-2"

// Method names the way in which a search is counted. It is "" for the first.
func (s Spec) Method() string {
	_, method, _ := strings.Cut(s.Fingerprint, "-")
	return method
}

// OutdatedFingerprint is the fingerprint that the first method gave the plan's rule.
func (p *Plan) OutdatedFingerprint() string { return strings.TrimSuffix(p.Fingerprint, methodSuffix) }

// RecodesObjects reports whether the first method gave some objects of a rule other codes.
func RecodesObjects(def *ruledef.Def) bool { return def.Lattice != ruledef.Squares || def.Range > 1 }

// Revise returns the objects of an outdated search in the plan's rule, as the present method counts them.
// No soup is counted again: an old object is one new one or several, and every soup that did not settle is on record.
func (p *Plan) Revise(ctx context.Context, old Spec, objects map[string]*Entry) (map[string]*Entry, error) {
	symmetry, err := soup.Named(old.Symmetry)
	if err != nil {
		return nil, err
	}
	// The old search may have a symmetry that a new one is refused.
	earlier := *p
	earlier.Spec, earlier.symmetry = old, symmetry
	counter := earlier.NewCounter()

	var revised Tally
	for code, entry := range objects {
		if code != Pathological {
			for _, part := range p.recode(code) {
				revised.merge(part, entry)
			}
			continue
		}
		for _, index := range entry.Samples {
			s := counter.soup(index)
			_, err := counter.withRoom(&s, func(c *Counter) { code = c.unprovedCode(ctx, s.Shape()) })
			if err != nil {
				return nil, counter.inSoup(index, err)
			}
			revised.merge(code, &Entry{Count: 1, Samples: []int64{index}})
		}
	}
	return revised.Objects, ctx.Err()
}

// recode returns the codes of the objects that an old code stands for.
func (p *Plan) recode(code string) (codes []string) {
	cells, err := apgcode.Decode(code)
	if err != nil || !RecodesObjects(p.rule.Def) { // a code without cells stays too
		return []string{code}
	}
	objects, ok := p.rule.NewSeparator().Objects(nil, cells, 0, apgcode.ClaimOf(code).Period())
	if !ok {
		return []string{code}
	}
	for _, o := range objects {
		codes = append(codes, o.Code)
	}
	return codes
}
