package staging

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

func under(text, script string) *Settings {
	return Of([]string{"[[ " + script + " ]]"}, ruledef.Of(testkit.Must(rule.Parse(text))))
}

func of(script string) *Settings { return under("Life", script) }

func at(place float64) *float64 { return &place }

func TestScriptsWithNothingForThePage(t *testing.T) {
	for _, script := range []string{"", "THEME 6 GRID", "ZOOM 0 ZOOM 65 ZOOM -0.5 X east GPS 0", "STOP 5 STOP OFF", "zoom 4", "POI ZOOM 4 LOOP 9", `LABEL 1 2 "no zoom"`} {
		if s := of(script); s != nil {
			t.Errorf("%s gives %+v", script, s)
		}
	}
}

func TestViewsAndSpeeds(t *testing.T) {
	for script, want := range map[string][]Waypoint{
		"X -3 Y 1/2 Z -4":               {{X: at(-3), Y: at(0.5), Zoom: 0.25, Stride: 1}},
		"AUTOFIT GPS 5":                 {{Fit: true, Speed: 5, Stride: 1}},
		"X 5 XOFFSET 2 YOFFSET 1":       {{X: at(3), Stride: 1}},
		"GPS 300":                       {{Speed: 60, Stride: 5}},
		"GPS 10 STEP 4":                 {{Speed: 60, Stride: 4}},
		"AUTOSTART":                     {{Speed: 60, Stride: 1}},
		"Z 2 POI Z 3 POI INITIAL Z 5":   {{Zoom: 5, Stride: 1}},
		"T 0 Z 2 X 1 T 50 LINEAR X Z 8": {{X: at(1), Zoom: 2, Stride: 1}, {Generation: 50, X: at(1), Zoom: 8, Linear: true, Stride: 1}},
		"AUTOFIT T 9 PAUSE 2 Z 3":       {{Fit: true, Stride: 1}, {Generation: 9, Stride: 1}, {Generation: 9, Zoom: 3, Stride: 1}},
	} {
		if got := of(script).Waypoints; !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, want %+v", script, got, want)
		}
	}
}

func TestTimesAndTracks(t *testing.T) {
	s := of("AUTOSTART STARTFROM 7 STOP 20 TRACKLOOP 4 -1/4 0.5")
	if !s.Autostart || s.StartFrom != 7 || s.Stop != 20 || s.Loop != 4 || *s.Track != (Track{-0.25, 0.5, -0.25, 0.5}) {
		t.Errorf("got %+v", s)
	}
	if got := *of("TRACKBOX 1/2 1/4 0 -1").Track; got != (Track{East: 0.5, South: 0.25, North: -1}) {
		t.Errorf("the box is %+v", got)
	}
	if of("TRACK 1 0 T 10").Track != nil {
		t.Error("a script with waypoints tracks")
	}
}

func TestLabelsTakeTheStyleBeforeThem(t *testing.T) {
	got := of(`LABEL 1 2 8 "a <b>" COLOR LABEL 255 0 16 LABELSIZE 30 FIXED LABELT 10 20 5 LABELTRACK 1/2 0
		LABELZOOMRANGE -2 3 LABELALIGN LEFT LABELSHADOW OFF LABELALPHA 0.5 LABELANGLE 90 LABELVIEWDIST 40
		LABEL 9 0 -2 FIXED "two\nlines" TRACK 0 1/4`).Labels
	want := []Label{
		{Text: "a <b>", X: 1, Y: 2, DY: 0.25, Size: 18, Zoom: 8, MinZoom: 2, MaxZoom: 32, To: latest, Reach: -1, Alpha: 1, Shadow: true, Align: "center"},
		{
			Text: "two\nlines", X: 4, DX: 0.5, Size: 30, FixedSize: true, Zoom: 0.5, MinZoom: 0.5, MaxZoom: 3,
			From: 10, To: 20, Fade: 5, Reach: 40, Colour: "#ff0010", Alpha: 0.5, Angle: 90, Align: "left", fixed: true,
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAViewOfHexagonsMovesAlongTheScreen(t *testing.T) {
	s := under("B2/S34H", "X 3 Y 8 TRACK 0 1/2")
	if *s.Waypoints[0].X != 7 || *s.Track != (Track{0.25, 0.5, 0.25, 0.5}) {
		t.Errorf("X is %v, and the track %+v", *s.Waypoints[0].X, *s.Track)
	}
}

func TestLongScriptsAreCut(t *testing.T) {
	s := of(`LABEL 0 0 1 "` + strings.Repeat("é", 5000) + `" ` + strings.Repeat(`LABEL 0 0 1 "a" PAUSE 1 `, 11_000))
	if len(s.Labels) != maxLabels || len(s.Waypoints) != maxWaypoints || s.Labels[0].Text != strings.Repeat("é", maxLabelText) {
		t.Errorf("%d labels and %d waypoints", len(s.Labels), len(s.Waypoints))
	}
}

func FuzzSettingsCanBeSent(f *testing.F) {
	f.Add(`X 1e9 Z -32 T 5 GPS 1e9 POI INITIAL TRACKLOOP 4 1 1 LABELT 0 1e15 3 LABELTRACK 8 8 LABEL 1 1 1 "a" COLOR LABEL Red`)
	f.Fuzz(func(t *testing.T, script string) {
		if _, err := json.Marshal(of(script)); err != nil {
			t.Fatal(err)
		}
	})
}
