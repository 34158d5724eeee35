package rule

import (
	"regexp"
	"sync"

	"example.com/conway/internal/base/say"
)

// An absentFamily is one that people post and conway does not run. Its rules are refused by its name, so that
// nobody looks for a mistake in their typing.
type absentFamily struct {
	spelling *regexp.Regexp
	refusal  error
}

var absentFamilies = sync.OnceValue(func() []absentFamily {
	family := func(spelling string, refusal error) absentFamily {
		return absentFamily{regexp.MustCompile(`^(?i:` + spelling + `)$`), refusal}
	}
	return []absentFamily{
		family(`2PCA4,.*|(PCA|Model)_\d+`, say.Error("it is a partitioned cellular automaton (PCA), a family that conway does not run")),
		family(`3D\d*[\d,]*/.*`, say.Error("it is a three-dimensional rule, a family that conway does not run")),
		family(`B\d*[/_]?S\d*[/_]?F\d*[/_]?K\d*[/_]?L\d*`, say.Error("it is a BSFKL rule, a family that conway runs only from a rule file")),
		family(`(d\d)?B\d[\w-]*[/_]S[\w-]*[/_]D[01]?|d\db\d[\w-]*s[\w-]*|B\d[\w-]*[/_]S[\w-]*_deficient\w*`,
			say.Error("it is a deficient rule, a family that conway runs only from a rule file")),
		family(`B?\d*/S?\d*/D?\d+(-\d+)+[HV]?|x[\dx]+b\d*s\d*`,
			say.Error("it is an extended Generations rule, a family that conway runs only from a rule file")),
		family(`[BS]?\d*/[BS]?\d*((/[CG]?\d+)?HT|HT/[CG]?\d+)`, say.Error("it is a hexagonal tripod rule, which conway reads only in HROT form, as in R1,C2,S1,B2,N3")),
		family(`none`, say.Error("it is LifeViewer's word for a picture that has no rule")),
	}
})

// refuseAbsentFamily returns nil unless the text is a rule of an absent family.
func refuseAbsentFamily(text string) error {
	for _, family := range absentFamilies() {
		if family.spelling.MatchString(text) {
			return family.refusal
		}
	}
	return nil
}
