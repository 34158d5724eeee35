package apgcode

import "example.com/conway/internal/base/say"

// Called translates the names of the commonest objects. The rest are proper names, by which they can be looked up.
func Called(name string) say.Message {
	switch name {
	case "block":
		return say.Text("block::a still life")
	case "beehive":
		return say.Text("beehive::a still life")
	case "loaf":
		return say.Text("loaf::a still life")
	case "boat":
		return say.Text("boat::a still life")
	case "ship":
		return say.Text("ship::a still life")
	case "tub":
		return say.Text("tub::a still life")
	case "pond":
		return say.Text("pond::a still life")
	case "barge":
		return say.Text("barge::a still life")
	case "long boat":
		return say.Text("long boat::a still life")
	case "snake":
		return say.Text("snake::a still life")
	case "blinker":
		return say.Text("blinker::an oscillator")
	case "toad":
		return say.Text("toad::an oscillator")
	case "beacon":
		return say.Text("beacon::an oscillator")
	case "pulsar":
		return say.Text("pulsar::an oscillator")
	case "pentadecathlon":
		return say.Text("pentadecathlon::an oscillator")
	case "glider":
		return say.Text("glider::a spaceship")
	case "lightweight spaceship":
		return say.Text("lightweight spaceship")
	case "middleweight spaceship":
		return say.Text("middleweight spaceship")
	case "heavyweight spaceship":
		return say.Text("heavyweight spaceship")
	case "Gosper glider gun":
		return say.Text("Gosper glider gun")
	case "Simkin glider gun":
		return say.Text("Simkin glider gun")
	}
	return say.Verbatim(name)
}
