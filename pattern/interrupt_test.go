package pattern_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/conway/pattern"
)

func TestReadingEndsWithItsContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, text := range map[string]string{
		"RLE on one line": "x = 1, y = 1000\n" + strings.Repeat("o$", 999) + "o!",
		"macrocell":       "[M2]\n" + strings.Repeat("*$\n", 1000) + "4 0 0 0 1000\n",
		"plaintext":       strings.Repeat(".O\n", 1000),
		"Life 1.06":       "#Life 1.06\n" + strings.Repeat("1 2\n", 1000),
	} {
		if _, err := pattern.ReadContext(ended, strings.NewReader(text), pattern.ReadOptions{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", name, err)
		}
		if p, err := pattern.ReadContext(t.Context(), strings.NewReader(text), pattern.ReadOptions{}); err != nil || p.Cells.Population().Sign() == 0 {
			t.Errorf("%s: %v", name, err)
		}
	}
}
