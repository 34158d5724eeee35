//go:build linux

package main

// A workload is a soup of the given side and rule, or else one of Golly's own patterns.
type workload struct {
	name, algorithm string
	log2Generations uint
	side            int
	rule, file      string
}

var workloads = []workload{
	{"torus-2048", "QuickLife", 8, 2048, "B3/S23:T2048,2048", ""},
	{"torus-4096", "QuickLife", 7, 4096, "B3/S23:T4096,4096", ""},
	{"soup-4096", "QuickLife", 10, 4096, "B3/S23", ""},
	{"ash-2048", "QuickLife", 16, 2048, "B3/S23", ""},
	{"ark2", "HashLife", 19, 0, "", "Life/Methuselahs/ark2.rle"},
	{"catacryst", "HashLife", 25, 0, "", "HashLife/catacryst.mc"},
	{"turing-machine", "HashLife", 256, 0, "", "Life/Signal-Circuitry/Turing-Machine-3-state.rle"},
	{"metapixel-parity", "HashLife", 20, 0, "", "HashLife/metapixel-parity64.mc.gz"},
	{"metapixel-galaxy", "HashLife", 128, 0, "", "HashLife/metapixel-galaxy.mc.gz"},
	{"propagator", "HashLife", 22, 0, "", "HashLife/linear-propagator-p237228340.mc.gz"},
	{"brians-brain", "Generations", 10, 256, "/2/3", ""},
	{"tlife", "QuickLife", 18, 1024, "B3/S2-i34q", ""},
	{"bugs", "Larger than Life", 9, 1024, "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", ""},
	{"life-history", "RuleLoader", 10, 512, "LifeHistory", ""},
	{"wireworld-primes", "RuleLoader", 21, 0, "", "WireWorld/primes.mc"},
	{"von-neumann", "JvN", 15, 0, "", "Self-Rep/JvN/small-JvN-self-replicator.rle"},
}
