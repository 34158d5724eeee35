package catalogue_test

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/conway/analysis"
	"example.com/conway/internal/cells/catalogue"
	"example.com/conway/internal/testkit"
	"example.com/conway/life"
	"example.com/conway/pattern"
)

func entries() (all []catalogue.Entry) {
	for _, group := range catalogue.Groups() {
		all = append(all, group.Entries...)
	}
	return all
}

func proved(t *testing.T, p *pattern.Pattern) catalogue.Claim {
	id := testkit.Must(analysis.Identify(t.Context(), p, analysis.Options{}))
	population := p.Cells.Population().Int64()
	return map[analysis.Kind]catalogue.Claim{
		analysis.StillLife:  {Does: catalogue.Stays, Population: population},
		analysis.Oscillator: {Does: catalogue.Oscillates, Generations: id.Period},
		analysis.Spaceship:  {Does: catalogue.Flies, Speed: id.Speed()},
		analysis.Gun:        {Does: catalogue.Shoots, Generations: id.Period},
		analysis.Puffer:     {Does: catalogue.Puffs, Speed: id.Speed()},
		analysis.Rake:       {Does: catalogue.Puffs, Speed: id.Speed()},
		analysis.Settles:    {Does: catalogue.Settles, Population: population, Generations: id.Lifespan},
		analysis.Dies:       {Does: catalogue.Settles, Population: population, Generations: id.Lifespan},
	}[id.Kind]
}

func doubles(t *testing.T, p *pattern.Pattern, generations int64) bool {
	universe := testkit.Must(life.New(p, life.Options{}))
	testkit.Must(0, universe.Advance(t.Context(), big.NewInt(generations)))
	later := universe.Snapshot().Cells
	return later.Population().Int64() == 2*p.Cells.Population().Int64()
}

func TestEveryClaimIsProved(t *testing.T) {
	for _, e := range entries() {
		p := testkit.Must(pattern.Builtin(e.ID, pattern.ReadOptions{}))
		if e.Claim.Does == catalogue.Replicates {
			if !doubles(t, p, e.Claim.Generations) {
				t.Errorf("%s does not double", e.ID)
			}
		} else if got := proved(t, p); got != e.Claim {
			t.Errorf("%s: identify proves %+v, and the catalogue claims %+v", e.ID, got, e.Claim)
		}
	}
}

func TestDescriptionsAgreeWithClaims(t *testing.T) {
	generations := regexp.MustCompile(`period (\d+)|(\d+) generations`)
	speed := regexp.MustCompile(`\S*c/\d+`)
	for _, e := range entries() {
		text := e.Description.String()
		if text == "" {
			t.Errorf("%s has no description", e.ID)
		}
		said := generations.FindStringSubmatch(strings.ReplaceAll(text, ",", ""))
		if said != nil && said[1]+said[2] != strconv.FormatInt(e.Claim.Generations, 10) {
			t.Errorf("%s: %q, against %+v", e.ID, text, e.Claim)
		}
		if e.Claim.Speed != "" && !strings.HasPrefix(e.Claim.Speed, speed.FindString(text)) {
			t.Errorf("%s: %q, against %+v", e.ID, text, e.Claim)
		}
	}
}

func TestEveryNameLeadsToItsOwnEntry(t *testing.T) {
	for _, e := range entries() {
		for _, name := range append([]string{e.ID, e.Name}, e.Aliases...) {
			if found, _ := catalogue.Find(name); found.ID != e.ID || found.Cells != e.Cells {
				t.Errorf("%q gives %q, want %s", name, found.ID, e.ID)
			}
		}
	}
}
