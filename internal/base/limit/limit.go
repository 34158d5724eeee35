// Package limit holds the limits on memory, threads and rules that the library, the commands and the explorer share.
package limit

const (
	// MinMemory is the least that the user may give.
	MinMemory = 1 << 20
	// MaxThreads is the most threads that one job may have.
	MaxThreads = 1024
	// MaxRuleLength is the most characters in a rule string. It is ten times Golly's, and holds the weights of range 49.
	MaxRuleLength = 20_000
)
