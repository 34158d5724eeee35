package main

import (
	"bytes"
	"io"
	"os"

	"github.com/dustin/go-humanize"
	"github.com/klauspost/compress/gzip"
	"github.com/spf13/cobra"

	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/pattern"
)

// macrocellLineBytes is the most memory that a line of a macrocell file takes beside its square, once it is read.
const macrocellLineBytes = 48

// A textMeter measures what is written to it.
type textMeter struct{ bytes, lines int64 }

func (m *textMeter) Write(text []byte) (int, error) {
	m.bytes += int64(len(text))
	m.lines += int64(bytes.Count(text, []byte("\n")))
	return len(text), nil
}

// memoryToReopen is enough to read a pattern back from the macrocell text that was measured.
func (m *textMeter) memoryToReopen(p *pattern.Pattern) int64 {
	tree := quad.Of(p.Cells)
	return max(limit.MemoryForText(m.bytes), tree.Bytes()+macrocellLineBytes*m.lines)
}

func (m *textMeter) warnIfHardToReopen(cmd *cobra.Command, p *pattern.Pattern, usualMemory int64) {
	if needed := m.memoryToReopen(p); needed > usualMemory {
		warn(cmd, "the macrocell is too large to be sure of opening in the default memory of %s; open it with --memory %dMiB",
			humanize.IBytes(uint64(usualMemory)), needed/limit.MinMemory+1)
	}
}

// measureFile gives nothing for what is not a plain file, or cannot be read.
func measureFile(path string) (m *textMeter) {
	m = &textMeter{}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return m
	}
	file, err := os.Open(path)
	if err != nil {
		return m
	}
	defer func() { _ = file.Close() }()
	var text io.Reader = file
	if extension(path) == ".gz" {
		if text, err = gzip.NewReader(file); err != nil {
			return m
		}
	}
	_, _ = io.Copy(m, text)
	return m
}
