package ruletable

import (
	"slices"
	"strings"
)

// WithLooks returns a rule file with the colours, names and icons of another added, where it has none of its own.
func WithLooks(text, other []byte) []byte {
	if len(other) == 0 {
		return text
	}
	own, lender := splitSections(string(text)), splitSections(string(other))
	if own.description.heading == 0 {
		return text // a bare table has no sections
	}
	text = slices.Clip(text)
	borrow := func(heading string, own, lent section) {
		if own.heading == 0 && lent.heading != 0 {
			text = append(text, "\n"+heading+"\n"+lent.text...)
		}
	}
	borrow("@COLORS", own.colours, lender.colours)
	borrow("@NAMES", own.names, lender.names)
	borrow("@ICONS", own.icons, lender.icons)
	return text
}

// SharedName is the name of the rule file from which related rules take their looks: Worm-shared for Worm-1042015.
// It is "" if the name has no hyphen.
func SharedName(name string) string {
	hyphen := strings.LastIndexByte(name, '-')
	if hyphen <= 0 {
		return ""
	}
	return name[:hyphen] + "-shared"
}

// FromColoursFile turns the .colors file that goes with an old .table or .tree into a section.
func FromColoursFile(text []byte) []byte {
	lines := []string{"@COLORS"}
	for _, line := range (section{text: string(text)}).lines() {
		if key, value := setting(line); key == "color" || key == "gradient" {
			lines = append(lines, value)
		}
	}
	if len(lines) == 1 {
		return nil
	}
	return []byte(joinSections(lines...))
}
