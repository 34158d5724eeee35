package staging

import (
	"fmt"
	"slices"
	"strings"

	"example.com/conway/internal/cells/viewscript"
)

const (
	maxLabels    = 10_000
	maxLabelText = 2000
	// A label shows from a quarter of its zoom to four times it, unless it has a range of its own.
	zoomSpread = 4
	widestSpan = 2048
)

// A Label is a text on the board.
type Label struct {
	// Text may hold variables, such as #G for the generation.
	Text string `json:"text"`
	// X and Y are the cell under the middle of its first line at the start. DX and DY are added in each generation.
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
	DX float64 `json:"dx"`
	DY float64 `json:"dy"`
	// Size is the height of its letters in pixels at Zoom or, with FixedSize, at any zoom.
	Size      float64 `json:"size"`
	FixedSize bool    `json:"fixedSize"`
	Zoom      float64 `json:"zoom"`
	MinZoom   float64 `json:"minZoom"`
	MaxZoom   float64 `json:"maxZoom"`
	// From and To are the generations in which it shows, and Fade how many it takes to come and to go.
	From int64 `json:"from"`
	To   int64 `json:"to"`
	Fade int64 `json:"fade"`
	// Reach is how many cells from the middle of the view it shows, or -1 for any number.
	Reach float64 `json:"reach"`
	// Colour is "", "#rrggbb", or what may be the name of a colour in CSS.
	Colour string  `json:"colour"`
	Alpha  float64 `json:"alpha"`
	Shadow bool    `json:"shadow"`
	// Angle is in degrees, clockwise.
	Angle float64 `json:"angle"`
	// Align is "left", "center" or "right".
	Align string `json:"align"`

	// fixed keeps it with the cells while the view tracks.
	fixed bool
}

var plainLabel = Label{Size: 18, To: latest, Reach: -1, Alpha: 1, Shadow: true, Align: "center"}

func (r *reader) readLabel(c viewscript.Command) {
	style, first := &r.style, ""
	if len(c.Args) > 0 {
		first = c.Args[0]
	}
	switch c.Name {
	case "LABEL":
		r.addLabel(c)
	case "LABELSIZE":
		if set(&style.Size, c, 4, 128) {
			style.FixedSize = slices.Contains(c.Args, "FIXED")
		}
	case "LABELALPHA":
		set(&style.Alpha, c, 0, 1)
	case "LABELANGLE":
		set(&style.Angle, c, 0, 360)
	case "LABELSHADOW":
		style.Shadow = !c.Off()
	case "LABELALIGN":
		if slices.Contains([]string{"LEFT", "CENTER", "RIGHT"}, first) {
			style.Align = strings.ToLower(first)
		}
	case "LABELVIEWDIST":
		if !set(&style.Reach, c, 0, farthest) && c.Off() {
			style.Reach = -1
		}
	case "LABELTRACK":
		style.readTrack(c)
	case "LABELT":
		style.readTimes(c)
	case "LABELZOOMRANGE":
		least, most := zoomOf(c, 0, widestSpan, widestSpan), zoomOf(c, 1, widestSpan, widestSpan)
		if c.Off() || 0 < least && least <= most {
			style.MinZoom, style.MaxZoom = least, most
		}
	case "COLOR", "COLOUR":
		if first == "LABEL" {
			style.readColour(viewscript.Command{Args: c.Args[1:]})
		}
	}
}

func (l *Label) readTrack(c viewscript.Command) {
	if n := numbers(c, 2, -fastestTrack, fastestTrack); n != nil {
		l.DX, l.DY = n[0], n[1]
	} else if slices.Contains(c.Args, "FIXED") {
		l.DX, l.DY = 0, 0
	}
}

func (l *Label) readTimes(c viewscript.Command) {
	if n := numbers(c, 3, 0, latest); n != nil && 2*n[2] <= n[1]-n[0] {
		l.From, l.To, l.Fade = int64(n[0]), int64(n[1]), int64(n[2])
	} else if slices.Contains(c.Args, "ALL") {
		l.From, l.To, l.Fade = 0, latest, 0
	}
}

func (l *Label) readColour(c viewscript.Command) {
	const longestName = 20
	if n := numbers(c, 3, 0, 255); n != nil {
		l.Colour = fmt.Sprintf("#%02x%02x%02x", int(n[0]), int(n[1]), int(n[2]))
	} else if len(c.Args) > 0 && len(c.Args[0]) <= longestName {
		l.Colour = strings.ToLower(c.Args[0])
	}
}

func (r *reader) addLabel(c viewscript.Command) {
	place, zoom := numbers(c, 2, -farthest, farthest), zoomOf(c, 2, widestZoom, closestZoom)
	if place == nil || zoom == 0 || c.Text == "" || len(r.Labels) == maxLabels {
		return
	}
	l := r.style
	l.Text = fmt.Sprintf("%.*s", maxLabelText, c.Text)
	l.X, l.Y = place[0]-l.DX*float64(l.From), place[1]-l.DY*float64(l.From)
	l.Zoom, l.fixed = zoom, slices.Contains(c.Args, "FIXED")
	if l.MaxZoom == 0 {
		l.MinZoom, l.MaxZoom = zoom/zoomSpread, zoom*zoomSpread
	}
	r.Labels = append(r.Labels, l)
}

// goWith carries the label along with a view that tracks.
func (l *Label) goWith(track *Track) {
	if track != nil && !l.fixed {
		l.DX += (track.East + track.West) / 2
		l.DY += (track.North + track.South) / 2
	}
}
