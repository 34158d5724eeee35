// Package staging turns a pattern's LifeViewer script into the settings with which the page shows it.
//
// Generations count from the pattern's start, and zooms are pixels for a cell. A command whose arguments are
// wrong is passed over, as are those that the page has no use for.
package staging

import (
	"math"
	"slices"

	"example.com/conway/internal/cells/viewscript"
	"example.com/conway/internal/rules/ruledef"
)

const (
	maxWaypoints = 10_000
	// The page holds these in floating point.
	farthest = 1e9
	latest   = 1e15
	// These are LifeViewer's.
	fullSpeed    = 60
	fastestTrack = 8
	closestZoom  = 64
	widestZoom   = 32
	latestStart  = 1 << 30
)

// Settings are what a script asks of the page.
type Settings struct {
	// Waypoints has the opening view, and then any others in order of time.
	Waypoints []Waypoint `json:"waypoints"`
	Autostart bool       `json:"autostart"`
	// StartFrom, Stop and Loop are 0 unless the script sets them.
	StartFrom int64   `json:"startFrom"`
	Stop      int64   `json:"stop"`
	Loop      int64   `json:"loop"`
	Track     *Track  `json:"track"`
	Labels    []Label `json:"labels"`
}

// A Waypoint is the view at a generation, and the speed on the way there. What is nil or 0 is left to the page.
type Waypoint struct {
	Generation int64 `json:"generation"`
	// X and Y count from the middle of a bounded grid, or else from half the pattern's width and height.
	X    *float64 `json:"x"`
	Y    *float64 `json:"y"`
	Zoom float64  `json:"zoom"`
	// Fit keeps the whole pattern in view.
	Fit bool `json:"fit"`
	// Linear moves the view at an even pace, where it would gather speed and slow down.
	Linear bool `json:"linear"`
	// Speed is steps a second, and Stride the generations in each.
	Speed  int `json:"speed"`
	Stride int `json:"stride"`
}

// A Track gives the speeds of the view's edges, in cells a generation to the right or down.
type Track struct {
	East  float64 `json:"east"`
	South float64 `json:"south"`
	West  float64 `json:"west"`
	North float64 `json:"north"`
}

// Of returns the settings of the script among some comments, or nil if there are none for the page.
func Of(comments []string, def *ruledef.Def) *Settings {
	r := reader{Settings: Settings{Waypoints: []Waypoint{{}}, Labels: []Label{}}, style: plainLabel}
	r.view = &r.Waypoints[0]
	for _, c := range viewscript.Parse(comments) {
		r.readPart(c)
		r.readView(c)
		r.readTime(c)
		r.readTrack(c)
		r.readLabel(c)
		if !def.Grid.Bounded() {
			r.readOffset(c)
		}
	}
	if r.isEmpty() {
		return nil
	}
	if def.Lattice == ruledef.Hexagons {
		r.unslant()
	}
	r.finish()
	return &r.Settings
}

type reader struct {
	Settings
	// view is the waypoint that is being read.
	view *Waypoint
	// aside is set within a point of interest, which LifeViewer shows only when asked.
	aside bool
	// style is that of the next label.
	style Label
	// LifeViewer moves the cells by the offsets. Here they stay, so the view and the labels move the other way.
	offsetX, offsetY float64
}

func (s *Settings) isEmpty() bool {
	timed := s.Autostart || s.StartFrom > 0 || s.Stop > 0 || s.Loop > 0
	return !timed && s.Track == nil && len(s.Labels) == 0 && slices.Equal(s.Waypoints, []Waypoint{{}})
}

// numbers returns a command's first arguments, or nil unless all of them lie in a range.
func numbers(c viewscript.Command, count int, least, most float64) []float64 {
	list := make([]float64, count)
	for i := range list {
		var ok bool
		if list[i], ok = c.Number(i); !ok || list[i] < least || list[i] > most {
			return nil
		}
	}
	return list
}

// set takes a command's first argument if it lies in a range.
func set[T int | int64 | float64](to *T, c viewscript.Command, least, most float64) bool {
	n := numbers(c, 1, least, most)
	if n != nil {
		*to = T(n[0])
	}
	return n != nil
}

// zoomOf reads an argument in which -4 stands for 1/4. It returns 0 for one that is out of range.
func zoomOf(c viewscript.Command, i int, widest, closest float64) float64 {
	zoom, _ := c.Number(i)
	if zoom <= -1 {
		zoom = -1 / zoom
	}
	if zoom < 1/widest || zoom > closest {
		return 0
	}
	return zoom
}

// readPart takes the commands that begin another view.
func (r *reader) readPart(c viewscript.Command) {
	next := r.Waypoints[len(r.Waypoints)-1]
	next.Fit = false
	switch {
	case c.Name == "POI" && slices.Contains(c.Args, "INITIAL") && len(r.Waypoints) == 1:
		r.view, r.aside = &r.Waypoints[0], false
	case c.Name == "POI":
		r.view, r.aside = new(Waypoint), true
	case c.Name == "T" && set(&next.Generation, c, math.Max(1, float64(next.Generation)), latest), c.Name == "PAUSE":
		r.view, r.aside = new(Waypoint), false
		if len(r.Waypoints) < maxWaypoints {
			r.Waypoints = append(r.Waypoints, next)
			r.view = &r.Waypoints[len(r.Waypoints)-1]
		}
	}
}

func (r *reader) readView(c viewscript.Command) {
	var place float64
	switch c.Name {
	case "X":
		if set(&place, c, -farthest, farthest) {
			r.view.X = &place
		}
	case "Y":
		if set(&place, c, -farthest, farthest) {
			r.view.Y = &place
		}
	case "ZOOM", "Z":
		if zoom := zoomOf(c, 0, widestZoom, closestZoom); zoom > 0 {
			r.view.Zoom = zoom
		}
	case "AUTOFIT":
		r.view.Fit = !c.Off()
	case "LINEAR", "BEZIER":
		r.view.Linear = c.Name == "LINEAR"
	case "GPS":
		if set(&r.view.Speed, c, 1, farthest) && r.view.Speed >= 2*fullSpeed {
			r.view.Stride = r.view.Speed / fullSpeed
		}
	case "STEP":
		set(&r.view.Stride, c, 1, farthest)
	}
}

func (r *reader) readTime(c viewscript.Command) {
	switch {
	case c.Name == "AUTOSTART":
		r.Autostart = !c.Off()
	case c.Name == "STARTFROM":
		set(&r.StartFrom, c, 0, latestStart)
	case c.Name == "STOP" && !r.aside:
		setUnlessOff(&r.Stop, c)
	case c.Name == "LOOP" && !r.aside:
		setUnlessOff(&r.Loop, c)
	}
}

func setUnlessOff(generation *int64, c viewscript.Command) {
	if !set(generation, c, 1, latest) && c.Off() {
		*generation = 0
	}
}

func (r *reader) readTrack(c viewscript.Command) {
	if c.Name == "TRACKLOOP" && numbers(c, 1, 1, latest) != nil {
		speeds := viewscript.Command{Args: c.Args[1:]}
		if n := numbers(speeds, 2, -fastestTrack, fastestTrack); n != nil {
			set(&r.Loop, c, 1, latest)
			r.Track = &Track{n[0], n[1], n[0], n[1]}
		}
	}
	if c.Name == "TRACK" {
		if n := numbers(c, 2, -fastestTrack, fastestTrack); n != nil {
			r.Track = &Track{n[0], n[1], n[0], n[1]}
		}
	}
	if c.Name == "TRACKBOX" {
		if n := numbers(c, 4, -fastestTrack, fastestTrack); n != nil && n[2] <= n[0] && n[3] <= n[1] {
			r.Track = &Track{n[0], n[1], n[2], n[3]}
		}
	}
}

func (r *reader) readOffset(c viewscript.Command) {
	switch c.Name {
	case "XOFFSET":
		set(&r.offsetX, c, -farthest, farthest)
	case "YOFFSET":
		set(&r.offsetY, c, -farthest, farthest)
	}
}

func less(place *float64, offset float64) *float64 {
	if place == nil {
		return nil
	}
	moved := *place - offset
	return &moved
}

// unslant turns the view's places and speeds into cells. LifeViewer measures them along the screen, and there each
// row of hexagons lies half a cell to the left of the last.
func (r *reader) unslant() {
	for i, w := range r.Waypoints {
		if w.Y != nil {
			r.Waypoints[i].X = less(w.X, -*w.Y/2)
		}
	}
	if t := r.Track; t != nil {
		drift := (t.North + t.South) / 4
		t.East, t.West = t.East+drift, t.West+drift
	}
}

func (r *reader) finish() {
	if len(r.Waypoints) > 1 {
		r.Track = nil // as in LifeViewer
	}
	for i := range r.Waypoints {
		w := &r.Waypoints[i]
		w.X, w.Y = less(w.X, r.offsetX), less(w.Y, r.offsetY)
		w.settleSpeed(r.Autostart)
	}
	for i := range r.Labels {
		l := &r.Labels[i]
		l.X, l.Y = l.X-r.offsetX, l.Y-r.offsetY
		l.goWith(r.Track)
	}
}

// settleSpeed gives LifeViewer's own speed to a script that takes long strides, or plays by itself and names none.
func (w *Waypoint) settleSpeed(autostart bool) {
	if w.Stride > 1 || w.Speed > fullSpeed || w.Speed == 0 && (autostart || w.Stride == 1) {
		w.Speed = fullSpeed
	}
	w.Stride = max(w.Stride, 1)
}
