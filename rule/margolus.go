package rule

import (
	"strconv"
	"strings"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
)

var margolusRule = lazy.Regexp(`^(?i:MS\s*,\s*D|M\s*\d+\s*[,;])`)

// parseMargolus reads LifeViewer's M0,2,8,… and MCell's MS,D0;2;8;…
func parseMargolus(text string) (*ruledef.Def, error) {
	list := strings.TrimLeft(strings.ToUpper(text), "MS,D \t")
	fields := strings.Split(strings.ReplaceAll(list, ";", ","), ",")
	var table ruledef.Replacement
	if len(fields) != len(table) {
		return nil, say.Errorf("a Margolus rule lists what each of the 16 blocks becomes, and this list has %d", len(fields))
	}
	for block, field := range fields {
		field = strings.TrimSpace(field)
		next, err := strconv.ParseUint(field, 10, 4)
		if err != nil {
			return nil, say.Errorf("a Margolus block must be a number from 0 to 15, not %.20q", field)
		}
		table[block], fields[block] = ruledef.Quartet(next), strconv.FormatUint(next, 10)
	}
	return ruledef.New("M"+strings.Join(fields, ","), ruledef.Margolus(table)), nil
}

// Reversible reports whether the rule can run backwards, as a Margolus rule can if no two blocks become the same one.
// None can on a bounded plane.
func (r Rule) Reversible() bool {
	_, err := r.def().Reversed()
	return err == nil
}
