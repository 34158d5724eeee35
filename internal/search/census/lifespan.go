package census

import (
	"cmp"
	"context"

	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/soupboard"
	"example.com/conway/internal/study/fate"
)

// Lifespan returns the generation in which a contender settles, or 0 if that is too hard to prove.
func (c *Counter) Lifespan(ctx context.Context, contender Contender) (lifespan int, err error) {
	s := c.soup(contender.Soup)
	return c.LifespanOf(ctx, contender, &s)
}

// LifespanOf is Lifespan for a contender whose soup no seed gives.
func (c *Counter) LifespanOf(ctx context.Context, contender Contender, s *soup.Soup) (lifespan int, err error) {
	_, err = c.withRoom(s, func(c *Counter) { lifespan = c.lifespan(ctx, contender, s) })
	return lifespan, cmp.Or(ctx.Err(), c.inSoup(contender.Soup, err))
}

func (c *Counter) lifespan(ctx context.Context, contender Contender, s *soup.Soup) int {
	if c.onBoard(s) {
		if lifespan, ok := c.board.Lifespan(s, contender.Calm); ok {
			return lifespan
		}
	}
	// Most of the soup's life is quicker in the soup board. If it turns out to have settled already, start earlier.
	for lead := max(contender.Calm-c.lastStir(s, contender.Calm), 8); ; lead *= 32 {
		cells, start := s.Shape(), 0
		if c.onBoard(s) && lead < contender.Calm {
			c.board.Start(s)
			c.board.Run(contender.Calm - lead)
			cells, start = c.board.Cells(), c.board.Time()
		}
		outcome := c.find(ctx, cells, 2*(contender.Calm-start)+longLook)
		if outcome.Class == fate.Unknown || outcome.Class == fate.Grows {
			return 0
		}
		if outcome.Lifespan > 0 || start == 0 {
			return start + outcome.Lifespan
		}
	}
}

// lastStir guesses a generation shortly before a soup settles, from the last change in its population.
// Calm can be far later, as ships take long to leave a large soup.
func (c *Counter) lastStir(s *soup.Soup, calm int) (stir int) {
	const beat, samples = 120, 32 // the common periods divide the beat
	if !c.onBoard(s) {
		return 0
	}
	c.board.Start(s)
	for t, before := max(calm/beat-samples, 0)*beat, -1; t <= calm+beat; t += beat {
		for c.board.Time() < t {
			state := c.board.Run(t)
			if state == soupboard.Overflowed || state == soupboard.Exploded {
				return calm
			}
		}
		population := c.board.Population()
		if population != before {
			stir, before = t-beat, population
		}
	}
	return stir
}
