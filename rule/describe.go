package rule

// Describe returns the rule and its grid in plain words.
func (r Rule) Describe() string { return r.def().Description().String() }
