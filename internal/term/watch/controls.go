package watch

import (
	"cmp"
	"math/big"

	"github.com/gdamore/tcell/v2"
)

// Keys lists each control beside what it does.
var Keys = [][2]string{
	{"space", "pause or play"},
	{"n  .", "step one generation on"},
	{"b  ,", "step one generation back"},
	{"v", "reverse play, in a reversible rule"},
	{"+  -", "double or halve the speed"},
	{"arrows  h j k l", "pan; or drag with the mouse"},
	{"i  o", "zoom in or out; or turn the wheel"},
	{"f", "fit the pattern and keep it in view"},
	{"r", "return to the start"},
	{"?", "show or hide the keys"},
	{"q  esc  ctrl-c", "quit"},
}

type outcome bool

const (
	carryOn outcome = false
	quit    outcome = true
)

// synonyms are the letters that special keys stand for.
var synonyms = map[tcell.Key]rune{
	tcell.KeyLeft: 'h', tcell.KeyDown: 'j', tcell.KeyUp: 'k', tcell.KeyRight: 'l', tcell.KeyPgUp: 'i', tcell.KeyPgDn: 'o',
	tcell.KeyEnter: ' ', tcell.KeyTab: 'n', tcell.KeyHome: 'r', tcell.KeyF1: '?', tcell.KeyEscape: 'q', tcell.KeyCtrlC: 'q',
}

var directions = map[rune][2]int{'h': {-1, 0}, 'j': {0, 1}, 'k': {0, -1}, 'l': {1, 0}}

func (v *Viewer) handle(event tcell.Event) outcome {
	switch event := event.(type) {
	case *tcell.EventResize:
		v.resize()
		v.screen.Sync()
	case *tcell.EventMouse:
		v.point(event)
	case *tcell.EventKey:
		switch key := event.Key(); {
		case key == tcell.KeyEscape && v.help:
			v.help = false
		case key == tcell.KeyCtrlL:
			v.screen.Sync()
		case key == tcell.KeyRune:
			return v.press(event.Rune())
		default:
			return v.press(synonyms[key])
		}
	}
	return carryOn
}

func (v *Viewer) press(key rune) outcome {
	v.refusal = nil
	switch key {
	case 'q', 'Q':
		return quit
	case ' ', 'p':
		v.Paused = !v.Paused
		v.seek(nil)
	case 'n', '.':
		v.step(1)
	case 'b', ',':
		v.step(-1)
	case 'v':
		v.reverse()
	case 'r':
		v.seek(v.first.generation)
		v.shown = v.first
		v.fit()
	case '+', '=':
		doubled := new(big.Int).Lsh(v.Speed, 1)
		if doubled.Cmp(MaxSpeed()) <= 0 {
			v.setSpeed(doubled)
		}
	case '-', '_':
		halved := new(big.Int).Rsh(v.Speed, 1)
		if halved.Sign() > 0 {
			v.setSpeed(halved)
		}
	case 'h', 'j', 'k', 'l':
		v.steer().pan(directions[key][0], directions[key][1])
	case 'i', ']':
		v.steer().zoomOut(-1)
	case 'o', '[':
		v.steer().zoomOut(1)
	case 'f':
		v.fit()
	case '?':
		v.help = !v.help
	}
	return carryOn
}

func (v *Viewer) point(event *tcell.EventMouse) {
	switch column, row := event.Position(); {
	case event.Buttons()&tcell.WheelUp != 0:
		v.steer().zoomOutAt(-1, column, row)
	case event.Buttons()&tcell.WheelDown != 0:
		v.steer().zoomOutAt(1, column, row)
	case event.Buttons()&tcell.ButtonPrimary == 0:
		v.grabbedX, v.grabbedY = nil, nil
	case v.grabbedX == nil:
		v.grabbedX, v.grabbedY = v.camera.cellAt(column, row)
	default:
		v.steer().place(v.grabbedX, v.grabbedY, column, row)
	}
}

// steer gives the user the camera.
func (v *Viewer) steer() *camera {
	v.following = false
	return &v.camera
}

// seek drops the work in hand for another generation, or for none.
func (v *Viewer) seek(generation *big.Int) {
	v.wanted, v.pending = generation, 0
	if v.job != nil {
		v.job.dropped = true
		v.job.cancel()
	}
}

// step counts from the last step, even if that is not shown yet, so that no key press is lost.
func (v *Viewer) step(generations int64) {
	v.Paused = true
	if v.job != nil && v.wanted == nil {
		// The engine may be past the screen, and going back is slow, so count from where it stops.
		v.pending += generations
		v.job.cancel()
		return
	}
	to := new(big.Int).Add(cmp.Or(v.wanted, v.shown.generation), big.NewInt(generations))
	if to.Cmp(v.first.generation) >= 0 || v.runner.reversible {
		v.wanted = to
	}
}

func (v *Viewer) reverse() {
	_, v.refusal = v.def.Reversed()
	if v.refusal == nil {
		v.backward = !v.backward
		v.seek(nil)
	}
}

func (v *Viewer) setSpeed(speed *big.Int) {
	v.Speed = speed
	if v.job != nil && v.wanted == nil {
		v.job.cancel()
	}
}
