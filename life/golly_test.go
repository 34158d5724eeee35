package life

import (
	"math/big"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
)

// The naive stepper shares our reading of Golly's manual, so Golly itself has the last word on what rules and grids mean.
func TestRulesAndGridsMeanWhatTheyDoInGolly(t *testing.T) {
	bgolly, folder, random := testkit.Bgolly(t), t.TempDir(), rand.New(rand.NewPCG(11, 12))
	const anisotropic = "MAPDl9oZWxsbyB0aGVyZSwgYW55IDY0IGJ5dGVzIG1ha2UgYSBydWxlLCBhbmQgdGhlc2Ugd2lsbCBkbyB3ZWxsLg"
	for algorithm, rules := range map[string][]string{
		"QuickLife": {
			"B2cek3-ajy4iqtw5nr6a7c/S1e2-in3cqy4aejnz5-ek6cin7e", "B2ain3ck4cky5aeij6e/S2a3eir4r5q6k", "B013568/S01", "AntiLife", "B02/S1H", "B014/S4V",
			"W110", anisotropic, "MAPLmlzIDE2IGJ5dGVzIHRvbw", "MAPNCBieQ", "B03/S23:P20,17", "B03/S23:T20,17",
			anisotropic + ":T21+4,18", anisotropic + ":T21,18-5", anisotropic + ":K20*,17", anisotropic + ":K20*+1,17", anisotropic + ":K17,20*+1",
			anisotropic + ":C19,16", anisotropic + ":S19", anisotropic + ":T0,17", anisotropic + ":P17,0",
		},
		"Generations":      {"345/2/4", "12/2/9H", "2-a/2e3/40:K20,17*", anisotropic + "/5", "MAPLmlzIDE2IGJ5dGVzIHRvbw/2", "MAPLmlzIDE2IGJ5dGVzIHRvbw/3"},
		"Larger than Life": {"R3,C0,M1,S12..24,B12..17,NC", "R4,C5,M0,S6..22,B9..14,NN:T40,30", "R2,C3,M1,S2..9,B0..4,NM:P20,35", "R3,C0,M1,S14..36,B14..29,NM:T0,25"},
	} {
		for _, text := range rules {
			const generations = 21
			p, start, end := randomPattern(random, text, 14, 1000), filepath.Join(folder, "start.rle"), filepath.Join(folder, "end.rle")
			p.Generation = nil
			testkit.Must(0, p.Save(start))
			if out, err := exec.Command(bgolly, "-a", algorithm, "-m", strconv.Itoa(generations), "-q", "-q", "-o", end, start).CombinedOutput(); err != nil {
				t.Fatalf("%s: %s", text, out)
			}
			if got, want := atOrigin(run(t, p, Options{}, generations)), atOrigin(testkit.Must(pattern.Load(end, pattern.ReadOptions{}))); !got.Equal(want) {
				t.Errorf("%s: %v cells, and %v in Golly", text, got.Population(), want.Population())
			}
		}
	}
}

// atOrigin drops the position, which bgolly does not write.
func atOrigin(p *pattern.Pattern) pattern.Cells {
	box, occupied := p.Cells.Bounds()
	if !occupied {
		return p.Cells
	}
	return p.Cells.Moved(new(big.Int).Neg(box.X), new(big.Int).Neg(box.Y))
}
