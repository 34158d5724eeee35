package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/conway/internal/base/count"
	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/term/progress"
	"example.com/conway/pattern"
)

// checkSavable finds the faults of saving a pattern after so many generations that need not wait for them.
func checkSavable(p *pattern.Pattern, generations *big.Int, path string) error {
	format, err := pattern.FormatOf(path)
	if path == standardStream {
		format = pattern.RLE
	} else if err != nil {
		return nil //nolint:nilerr // it is a picture, or nothing is saved
	}
	if err := format.Check(p.Rule); err != nil {
		return usageErrorf("-o: %w", err)
	}
	if p.Generation != nil && new(big.Int).Add(p.Generation, generations).BitLen() > count.MaxBits {
		return usageErrorf("-o: the generation would reach 2^%d, which no file may hold", count.MaxBits)
	}
	return nil
}

// printPattern writes RLE to standard output, or macrocell if the pattern is too large for that.
func printPattern(cmd *cobra.Command, p *pattern.Pattern) error {
	err := p.Write(cmd.OutOrStdout(), pattern.RLE)
	if errors.Is(err, pattern.ErrTooLarge) {
		warn(cmd, "the result is too large for RLE, so it is printed as macrocell")
		var meter textMeter
		defer meter.warnIfHardToReopen(cmd, p, limit.DefaultMemory())
		return p.Write(io.MultiWriter(cmd.OutOrStdout(), &meter), pattern.Macrocell)
	}
	if err == nil {
		warnIfFarForGolly(cmd, p)
	}
	return err
}

// savePattern returns the file that it wrote. That is a new one beside path if the pattern is too large for path's format.
func savePattern(cmd *cobra.Command, p *pattern.Pattern, path string) (string, error) {
	written, err := saveSomehow(cmd, p, path)
	if err != nil {
		return "", err
	}
	format, err := pattern.FormatOf(written)
	if written != path {
		warn(cmd, "the result is too large for %s, which was not written, so it is saved as %s in %s", path, formatNames[format], written)
	}
	if format == pattern.RLE {
		warnIfFarForGolly(cmd, p)
	}
	if format == pattern.Macrocell {
		measureFile(written).warnIfHardToReopen(cmd, p, limit.DefaultMemory())
	}
	return written, err
}

func saveSomehow(cmd *cobra.Command, p *pattern.Pattern, path string) (string, error) {
	defer progress.Show(cmd.ErrOrStderr(), func() (float64, string) {
		if cmd.Context().Err() != nil {
			return 1, "saving first; Ctrl-C again leaves the file as it was"
		}
		return 1, "saving"
	})()
	written, err := path, p.Save(path)
	if errors.Is(err, pattern.ErrTooLarge) && pattern.Macrocell.Check(p.Rule) != nil {
		written, err = saveBeside(p, path, pattern.RLE) // for such a rule, macrocell is the last resort
	}
	if errors.Is(err, pattern.ErrTooLarge) {
		return saveBeside(p, path, pattern.Macrocell)
	}
	return written, err
}

var formatNames = map[pattern.Format]string{pattern.RLE: "RLE", pattern.Macrocell: "macrocell"}

// saveBeside saves far.rle.gz as far.mc.gz, say, or as far-2.mc.gz if that name is taken.
func saveBeside(p *pattern.Pattern, path string, format pattern.Format) (string, error) {
	stem, ending := strings.TrimSuffix(path, filepath.Ext(path)), "."+string(format)
	if extension(path) == ".gz" {
		stem, ending = strings.TrimSuffix(stem, filepath.Ext(stem)), ending+".gz"
	}
	name, err := claimName(stem, ending)
	if err != nil {
		return "", err
	}
	if err := p.Save(name); err != nil {
		_ = os.Remove(name) // it is the empty file that held the name
		return "", err
	}
	return name, nil
}

// claimName makes an empty file under a name that was free, so that not even another run can be written over.
func claimName(stem, ending string) (string, error) {
	name := stem + ending
	for number := 2; ; number++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s-%d%s", stem, number, ending)
	}
}

// warnIfFarForGolly is for RLE, whose coordinates Golly reads as 32-bit numbers.
func warnIfFarForGolly(cmd *cobra.Command, p *pattern.Pattern) {
	box, _ := p.Cells.Bounds()
	fits := func(start, length *big.Int) bool {
		end := new(big.Int).Add(start, length)
		return start.Cmp(big.NewInt(math.MinInt32)) >= 0 && end.Cmp(big.NewInt(math.MaxInt32+1)) <= 0
	}
	if fits(box.X, box.Width) && fits(box.Y, box.Height) {
		return
	}
	advice := "; macrocell (.mc) keeps the position"
	if pattern.Macrocell.Check(p.Rule) != nil {
		advice = ""
	}
	warn(cmd, "Golly will misplace this RLE: its cells, from (%s, %s), reach past the 32 bits that Golly holds a position in%s",
		count.Format(box.X), count.Format(box.Y), advice)
}
