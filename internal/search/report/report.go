// Package report writes a census for people, spreadsheets and other programs.
package report

import (
	"crypto/md5"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/search/census"
	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/store"
	"example.com/conway/rule"
)

// A Report is a census in the form of its JSON. Soups go by the names under which they can be opened.
type Report struct {
	Rule     string   `json:"rule"`
	Symmetry string   `json:"symmetry"`
	Seeds    []string `json:"seeds"`
	Soups    int64    `json:"soups"`
	// Objects is the sum of the census, in which a soup that does not settle counts as one.
	Objects int64            `json:"objects"`
	Census  map[string]int64 `json:"census"`
	// Kinds has the commonest first.
	Kinds   []Kind          `json:"kinds"`
	Longest []LongLivedSoup `json:"longest"`

	source *store.Census
}

// A Kind is one kind of object.
type Kind struct {
	Apgcode string   `json:"apgcode"`
	Name    string   `json:"name,omitempty"`
	Count   int64    `json:"count"`
	Samples []string `json:"samples"`
}

// A LongLivedSoup is a soup with the generation in which it settles.
type LongLivedSoup struct {
	Soup     string `json:"soup"`
	Lifespan int64  `json:"lifespan,string"`
}

// New prepares a census for writing.
func New(c *store.Census) *Report {
	r := &Report{Rule: c.Rule, Symmetry: c.Symmetry, Seeds: c.Seeds, Soups: c.Soups, Census: map[string]int64{}, Kinds: []Kind{}, Longest: []LongLivedSoup{}, source: c}
	name := Namer(c.Rule)
	for _, o := range c.Objects {
		kind := Kind{o.Code, name(o.Code), o.Count, []string{}}
		for _, s := range o.Samples {
			kind.Samples = append(kind.Samples, soup.Name(c.Symmetry, s.Seed, s.Index))
		}
		r.Objects, r.Census[o.Code], r.Kinds = r.Objects+o.Count, o.Count, append(r.Kinds, kind)
	}
	for _, l := range c.Longest {
		r.Longest = append(r.Longest, LongLivedSoup{soup.Name(c.Symmetry, l.Seed, l.Index), int64(l.Lifespan)})
	}
	return r
}

// Namer returns a function that says what a code is called in a rule, or gives "".
func Namer(ruleText string) func(code string) string {
	r, err := rule.Parse(ruleText) // a rule file may be gone, and its objects have no names anyway
	return func(code string) string {
		var name string
		if err == nil {
			name = apgcode.NameIn(ruledef.Of(r), code)
		}
		switch {
		case name != "" || !census.Unsettled(code):
			return name
		case code == census.Explosive:
			return "explodes"
		case code == census.Replicator:
			return "replicates"
		case code == census.Pathological:
			return "did not settle"
		}
		return "grows for ever"
	}
}

// CSV writes a row for each kind. No field begins with the user's own text, so none can be taken for a formula.
func (r *Report) CSV(w io.Writer) {
	rows := [][]string{{"apgcode", "name", "count", "samples"}}
	for _, k := range r.Kinds {
		rows = append(rows, []string{k.Apgcode, k.Name, strconv.FormatInt(k.Count, 10), strings.Join(k.Samples, " ")})
	}
	_ = csv.NewWriter(w).WriteAll(rows) // as in the other formats, w keeps its error
}

// Log writes a census of one seed as apgsearch logs a haul.
func (r *Report) Log(w io.Writer, version string) {
	fmt.Fprintf(w, "@VERSION conway-%s\n@MD5 %x\n@ROOT %s\n", version, md5.Sum([]byte(r.Seeds[0])), r.Seeds[0])
	fmt.Fprintf(w, "@RULE %s\n@SYMMETRY %s\n@NUM_SOUPS %d\n@NUM_OBJECTS %d\n\n@CENSUS TABLE\n", catagolueName(r.Rule), r.Symmetry, r.Soups, r.Objects)
	for _, k := range r.Kinds {
		fmt.Fprintln(w, k.Apgcode, k.Count)
	}
	fmt.Fprint(w, "\n@SAMPLE_SOUPIDS\n")
	for _, o := range r.source.Objects {
		fmt.Fprint(w, o.Code)
		for _, s := range o.Samples {
			fmt.Fprint(w, " ", s.Index)
		}
		fmt.Fprintln(w)
	}
}
