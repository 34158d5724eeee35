package pattern

import (
	"bytes"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/conway/internal/testkit"
)

const fuzzMemory = 4 << 20

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func sameBoard(a, b *Pattern) bool {
	return a.Rule.String() == b.Rule.String() && a.generation().Cmp(b.generation()) == 0 && a.Cells.Equal(b.Cells)
}

// checkRoundTrips writes a pattern in each format that can hold it, and reads it back.
func checkRoundTrips(t *testing.T, p *Pattern) {
	t.Helper()
	for _, format := range []Format{Macrocell, RLE, Plaintext} {
		var out bytes.Buffer
		if format != Macrocell && p.Cells.Population().BitLen() > 16 || p.Write(&out, format) != nil {
			continue
		}
		again, err := Read(bytes.NewReader(out.Bytes()), ReadOptions{Warn: func(doubt string) {
			if !strings.HasPrefix(doubt, "LifeViewer") { // a script's warning lasts as long as the script
				t.Errorf("%s: %s", format, doubt)
			}
		}})
		if err != nil || !sameBoard(again, p) {
			t.Errorf("it does not read back from %.300q: %v", &out, err)
		}
	}
}

// fuzzFormat checks that whatever follows a format's heading is read within the memory allowed,
// means the same when saved on Windows, and can be written and read again.
func fuzzFormat(f *testing.F, heading string) {
	f.Helper()
	for _, text := range pasted {
		f.Add(strings.TrimPrefix(text, heading))
	}
	for text := range damaged {
		f.Add(strings.TrimPrefix(text, heading))
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = heading + text
		before := allocated()
		p, err := Read(strings.NewReader(text), ReadOptions{Memory: fuzzMemory})
		if spent := allocated() - before; spent > 64*fuzzMemory {
			t.Errorf("reading allocated %d bytes", spent)
		}
		if err != nil {
			return
		}
		checkRoundTrips(t, p)
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\ufeff") {
			return
		}
		onWindows, err := read("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil || !sameBoard(onWindows, p) {
			t.Errorf("a byte order mark and CRLF change it: %v", err)
		}
	})
}

func FuzzAnyText(f *testing.F)   { fuzzFormat(f, "") }
func FuzzRLE(f *testing.F)       { fuzzFormat(f, "x = 3, y = ") }
func FuzzMacrocell(f *testing.F) { fuzzFormat(f, "[M2]\n") }
func FuzzPlaintext(f *testing.F) { fuzzFormat(f, "!Name: ") }
func FuzzLife105(f *testing.F)   { fuzzFormat(f, "#Life 1.05\n") }
func FuzzLife106(f *testing.F)   { fuzzFormat(f, "#Life 1.06\n") }
func FuzzMCell(f *testing.F)     { fuzzFormat(f, "#MCell 4\n") }

// FuzzRemarks checks that no name, author or comment can be mistaken for cells, a rule or a position.
func FuzzRemarks(f *testing.F) {
	for _, seed := range []string{"x = 1, y = 1, rule = B2/S\no!", "#CXRLE Pos=1,1", "@RULE Life", "Rule: B2/S", "[M2]", "```", "<br>OO", "a\x1eo!",
		"Generation: 5", "#GEN 5", "#RULE B2/S", "#CA<br>OO", "#LIFE 1.06", "#| @RULE A", "\x00\x01"} {
		f.Add(seed, seed)
	}
	f.Fuzz(func(t *testing.T, name, comment string) {
		p := testkit.Must(read(cleanRLE))
		p.Name, p.Author, p.Comments = name, name, []string{comment}
		checkRoundTrips(t, p)
	})
}

// FuzzCutOff checks that RLE which has lost its end, as a link in a chat may, is never taken for a smaller pattern without a word.
func FuzzCutOff(f *testing.F) {
	for cut := range uint16(70) {
		f.Add(cleanRLE, cut)
	}
	f.Fuzz(func(t *testing.T, text string, cut uint16) {
		p, err := Read(strings.NewReader(text), ReadOptions{Memory: fuzzMemory})
		if err != nil || p.Cells.Population().BitLen() > 16 {
			return
		}
		var whole strings.Builder
		if (&Pattern{Rule: p.Rule, Generation: p.Generation, Cells: p.Cells}).Write(&whole, RLE) != nil {
			return
		}
		part, warned := whole.String()[:int(cut)%whole.Len()], false
		got, err := Read(strings.NewReader(part), ReadOptions{Warn: func(string) { warned = true }})
		if err == nil && !warned && !got.Cells.Equal(p.Cells) && part != "#" { // that is a diagram of one cell
			t.Errorf("%q passes for a whole pattern", part)
		}
	})
}
