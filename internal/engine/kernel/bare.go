package kernel

// NewWindowStepper returns a function that advances a window of 64×64 two-state cells in place, for an engine that
// cuts its own windows. Each generation spoils one more ring of cells. Odd is the parity of the first.
// It serves one goroutine, and is nil if the rule has more states or a wider range, or depends on position.
func (k *Kernel) NewWindowStepper() func(cells *[64]uint64, generations int, odd bool) {
	stepper, ok := k.NewTileStepper().(interface{ bare() *window })
	if !ok || k.Tile.Planes > 1 || k.ReachLevel > 0 || k.ByPosition {
		return nil
	}
	w := stepper.bare()
	return func(cells *plane, generations int, odd bool) {
		w.planes[0] = *cells
		w.advance(generations, odd)
		*cells = w.planes[0]
	}
}

// bare gives the window of any stepper that embeds one.
func (w *window) bare() *window { return w }
