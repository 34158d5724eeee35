package catalogue

import (
	"strings"

	"example.com/conway/internal/base/say"
)

// A Claim is what a pattern does. A test proves every one.
type Claim struct {
	Does Behaviour
	// Generations is a period or a lifespan.
	Population, Generations int64
	// Speed is spelt as identify prints it.
	Speed string
}

// A Behaviour is the kind of a Claim.
type Behaviour uint8

// The behaviours. A pattern that puffs may leave ships too, and one that settles may leave nothing.
const (
	Stays Behaviour = iota
	Oscillates
	Flies
	Shoots
	Puffs
	Settles
	Replicates
)

func still(population int64) Claim  { return Claim{Does: Stays, Population: population} }
func oscillates(period int64) Claim { return Claim{Does: Oscillates, Generations: period} }
func flies(speed string) Claim      { return Claim{Does: Flies, Speed: speed} }
func shoots(period int64) Claim     { return Claim{Does: Shoots, Generations: period} }
func puffs(speed string) Claim      { return Claim{Does: Puffs, Speed: speed} }
func replicates(period int64) Claim { return Claim{Does: Replicates, Generations: period} }

func settles(population, lifespan int64) Claim {
	return Claim{Does: Settles, Population: population, Generations: lifespan}
}

func (c Claim) describe() say.Message {
	speed, direction, _ := strings.Cut(c.Speed, " ")
	switch {
	case c.Does == Stays:
		return say.Text("{n, plural, one {still life of # cell} other {still life of # cells}}", "n", c.Population)
	case c.Does == Oscillates:
		return say.Text("oscillator, period {period}", "period", c.Generations)
	case c.Does == Flies && direction == "diagonal":
		return say.Text("spaceship, {speed} diagonal", "speed", speed)
	case c.Does == Flies:
		return say.Text("spaceship, {speed}", "speed", speed)
	case c.Does == Shoots:
		return say.Text("makes a glider every {period} generations", "period", c.Generations)
	case c.Does == Puffs:
		return say.Text("moves at {speed} and leaves smoke", "speed", speed)
	case c.Does == Settles:
		return say.Text("{cells} cells that settle after {lifespan, number} generations", "cells", c.Population, "lifespan", c.Generations)
	}
	return say.Message{}
}
