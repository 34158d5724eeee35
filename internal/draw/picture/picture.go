// Package picture makes a still picture or a looping animation of a pattern.
package picture

import (
	"cmp"
	"context"
	"fmt"
	"image/png"
	"io"
	"math/big"
	"path/filepath"
	"strings"

	"example.com/conway/analysis"
	"example.com/conway/internal/base/count"
	"example.com/conway/internal/draw/render"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/life"
	"example.com/conway/pattern"
)

// A Format is a kind of picture file.
type Format string

// The formats. Only a GIF moves.
const (
	PNG Format = "png"
	SVG Format = "svg"
	GIF Format = "gif"
)

// FormatOf returns the format that a file name asks for, and false if that is no picture.
func FormatOf(path string) (Format, bool) {
	format := Format(strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), "."))
	return format, format.MaxSide() > 0
}

// MaxSide is the most pixels that a picture may have each way.
func (f Format) MaxSide() int { return map[Format]int{PNG: 8192, SVG: 4096, GIF: 2048}[f] }

// The limits of Options.
const (
	MinSide   = 16
	MaxScale  = 256
	MaxFrames = 5000
	MaxFPS    = 50 // browsers slow anything faster down to 10
	MaxTrail  = 16
)

const (
	stillSide     = 1024
	animationSide = 640
	defaultScale  = 20
)

// Options say how a picture looks. The zero value of each is the usual choice.
type Options struct {
	// Width and Height are the most pixels, or with Exact the very number.
	Width, Height int
	Exact         bool
	// Scale is the pixels for a cell. It is lowered if the picture would be too large.
	Scale int
	// Region is the part of the board to show. By default that is a finite grid, or else the pattern with a margin.
	Region *pattern.Box
	Theme  render.Theme

	// The rest is for animations. Frames are Step generations apart, and FPS of them take a second.
	Frames, FPS int
	Step        *big.Int
	// Trail is the number of frames over which dead cells fade.
	Trail  int
	Engine life.Options
	// Identity, if the caller has it, saves a brief attempt to find it.
	Identity *analysis.Identity
	// Progress, if set, is told the fraction that is done.
	Progress func(float64)
}

// Check reports options that are out of range for a format.
func (o Options) Check(format Format) error {
	if format.MaxSide() == 0 {
		return fmt.Errorf("unknown picture format %.40q", string(format))
	}
	for _, limit := range []struct {
		name               string
		value, least, most int
	}{
		{"width", o.Width, MinSide, format.MaxSide()}, {"height", o.Height, MinSide, format.MaxSide()},
		{"scale", o.Scale, 1, MaxScale}, {"number of frames", o.Frames, 1, MaxFrames},
		{"number of frames a second", o.FPS, 1, MaxFPS}, {"trail", o.Trail, 0, MaxTrail},
	} {
		if limit.value != 0 && (limit.value < limit.least || limit.value > limit.most) {
			return fmt.Errorf("the %s of a picture in %s must be from %d to %d", limit.name, strings.ToUpper(string(format)), limit.least, limit.most)
		}
	}
	switch {
	case o.Step != nil && o.Step.Sign() <= 0:
		return fmt.Errorf("a step of %s generations goes nowhere", count.Format(o.Step))
	case o.Region != nil && (o.Region.Width.Sign() <= 0 || o.Region.Height.Sign() <= 0):
		return fmt.Errorf("a region of %s × %s cells is empty", count.Format(o.Region.Width), count.Format(o.Region.Height))
	}
	return o.Theme.Check()
}

// A Report says what was drawn.
type Report struct {
	render.View
	// Frames is 0 for a still picture.
	Frames int
	Step   *big.Int
	// Period is that of the pattern if the animation's last frame leads back to its first, and otherwise 0.
	Period int64
}

// Write draws a pattern, or for a GIF its future.
func Write(ctx context.Context, w io.Writer, format Format, p *pattern.Pattern, o Options) (Report, error) {
	if err := o.Check(format); err != nil {
		return Report{}, err
	}
	if format == GIF {
		return animate(ctx, w, p, o)
	}
	region, fixed := o.fixedRegion(p)
	if !fixed {
		var all extent
		all.include(p.Cells)
		region = all.withMargin()
	}
	frame, err := o.painter(p).Paint(ctx, o.view(format, p, region).At(p.Generation), p.Cells)
	if err != nil {
		return Report{}, err
	}
	w = (cancellable{ctx, w})
	if format == SVG {
		return Report{View: frame.View}, frame.WriteSVG(w, title(p))
	}
	return Report{View: frame.View}, png.Encode(w, frame.Image())
}

func (o Options) painter(p *pattern.Pattern) *render.Painter {
	return render.NewPainter(p.Rule, o.Theme, o.Trail)
}

func (o Options) progress(done float64) {
	if o.Progress != nil {
		o.Progress(done)
	}
}

// fixedRegion returns what to show if that does not depend on the cells.
func (o Options) fixedRegion(p *pattern.Pattern) (pattern.Box, bool) {
	if o.Region != nil {
		return *o.Region, true
	}
	return render.GridBox(p.Rule.Grid())
}

func (o Options) view(format Format, p *pattern.Pattern, region pattern.Box) render.View {
	side, scale := stillSide, defaultScale
	if format == GIF {
		side = animationSide
	}
	if o.Scale != 0 {
		side, scale = format.MaxSide(), o.Scale
	} else if o.Width != 0 || o.Height != 0 {
		scale = MaxScale
	}
	width, height := cmp.Or(o.Width, side), cmp.Or(o.Height, side)
	view := render.FitLattice(ruledef.Of(p.Rule).Lattice, region, width, height, scale)
	if o.Exact {
		return view.Widened(width, height)
	}
	return view
}

func title(p *pattern.Pattern) string {
	generation := cmp.Or(p.Generation, new(big.Int))
	return fmt.Sprintf("%s at generation %s in %v", cmp.Or(p.Name, "A pattern"), count.Format(generation), p.Rule)
}

// A cancellable writer stops an encoder that knows nothing of contexts.
type cancellable struct {
	ctx context.Context
	io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := context.Cause(c.ctx); err != nil {
		return 0, err
	}
	return c.Writer.Write(data)
}
