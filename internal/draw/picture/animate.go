package picture

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"slices"

	"example.com/conway/internal/draw/render"
	"example.com/conway/pattern"
)

const (
	// endPause, in hundredths of a second, marks where an animation that does not repeat starts again.
	endPause = 100
	// surveyShare is roughly the part of the work that comes before the first frame.
	surveyShare = 0.25
)

func animate(ctx context.Context, w io.Writer, p *pattern.Pattern, o Options) (Report, error) {
	f, err := plan(ctx, p, o)
	if err != nil {
		return Report{}, err
	}
	report := Report{View: o.view(GIF, p, f.region), Frames: f.frames, Step: f.step}
	// A loop's first frame has the trail of earlier ones, which are run but not shown.
	run, unseen := f, 0
	if f.loops {
		report.Period, unseen = f.period, o.Trail
		run.frames, run.first = f.frames+unseen, new(big.Int).Sub(f.first, f.steps(unseen))
	}
	gif, painter := render.NewGIF(w), o.painter(p)
	var recent []pattern.Cells
	err = run.play(ctx, func(i int, time *big.Int, cells pattern.Cells) error {
		recent = slices.Insert(recent[:min(len(recent), o.Trail)], 0, cells)
		i -= unseen
		if i < 0 {
			return nil
		}
		generation := new(big.Int).Add(time, cmp.Or(p.Generation, new(big.Int)))
		frame, err := painter.Paint(ctx, report.Moved(f.travel(time)).At(generation), recent[0], recent[1:]...)
		if err != nil {
			return err
		}
		o.progress(surveyShare + (1-surveyShare)*float64(i)/float64(f.frames))
		return gif.Add(frame.Image(), f.delay(i, o.FPS))
	})
	if err != nil {
		return Report{}, err
	}
	return report, gif.Close()
}

// delay is how long a frame lasts, in hundredths of a second. Rounding errors do not add up.
func (f film) delay(frame, fps int) int {
	fps = cmp.Or(fps, min(2+(f.frames+1)/2, 20)) // a short loop would flicker at full speed
	delay := (frame+1)*100/fps - frame*100/fps
	if frame == f.frames-1 && !f.loops {
		return max(delay, endPause)
	}
	return delay
}
