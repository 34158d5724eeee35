package pattern

import "example.com/conway/internal/cells/viewscript"

// keepScriptsView makes a script's X and Y count from the box of the live cells, which is all that a Pattern keeps.
// LifeViewer counts them from the middle of the RLE, with its blank margins and without what is pasted.
func (d *decoder) keepScriptsView(pasted bool) {
	box, occupied := d.Cells.Bounds()
	// A file with a position may be conway's own, whose script must open unchanged.
	if d.rleSize == nil || !occupied || d.def().Grid.Bounded() || d.placed && !pasted || !box.Width.IsInt64() || !box.Height.IsInt64() {
		return
	}
	d.Comments = viewscript.ShiftView(d.Comments, d.rleSize.X/2-box.Width.Int64()/2, d.rleSize.Y/2-box.Height.Int64()/2)
}
