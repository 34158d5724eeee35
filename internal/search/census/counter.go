package census

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"

	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/soupboard"
	"example.com/conway/internal/search/souptiles"
	"example.com/conway/internal/study/ash"
	"example.com/conway/pattern"
)

// boardGenerations is how long a soup may stay in the soup board. No known 16×16 soup in Life lives so long.
const boardGenerations = 1 << 16

// A Counter takes the census of soups. It serves one goroutine, but any may read Done.
type Counter struct {
	// Done is the number of soups so far.
	Done atomic.Int64

	*Plan
	board *soupboard.Board // nil if the rule does not suit one
	tiles *souptiles.Board
	room  *ash.Room
	// scale multiplies the limits for a large soup.
	scale int
	// seeded is the latest soup that came from the seed.
	seeded soup.Soup
	id     []byte
	codes  []string
}

// NewCounter returns a counter for the plan's soups.
func (p *Plan) NewCounter() *Counter {
	c := &Counter{Plan: p, scale: 1}
	c.reset(p.share)
	return c
}

// Count takes the census of a range. It fails only when ctx ends, or if a soup needs more memory than the search has.
func (c *Counter) Count(ctx context.Context, soups Range) (*Batch, error) {
	batch, index, err := c.count(ctx, soups, c.seed)
	return batch, c.inSoup(index, err)
}

// CountListed is Count for soups that no seed gives, which it numbers from 0. If it fails, it says at which.
func (c *Counter) CountListed(ctx context.Context, soups []soup.Soup) (_ *Batch, failed int64, err error) {
	return c.count(ctx, Range{0, int64(len(soups))}, func(index int64) *soup.Soup { return &soups[index] })
}

func (c *Counter) count(ctx context.Context, soups Range, soupAt func(int64) *soup.Soup) (_ *Batch, failed int64, err error) {
	batch := &Batch{Range: soups}
	// A few kinds are nearly all the objects, and are found here sooner than in the tally's map.
	var recent [64]struct {
		code string
		*Entry
	}
	for index := soups.Start; index < soups.Stop; index++ {
		codes, calm, err := c.judge(ctx, soupAt(index))
		if err != nil {
			return nil, index, err
		}
		for _, code := range codes {
			kind := &recent[(int(code[2])+3*int(code[len(code)-1]))%len(recent)]
			if kind.code != code {
				kind.code, kind.Entry = code, batch.entry(code)
			}
			kind.count(code, index)
		}
		if calm > 0 {
			batch.contend(Contender{index, calm})
		}
		c.Done.Add(1)
	}
	return batch, 0, nil
}

func (c *Counter) soup(index int64) soup.Soup {
	c.id = strconv.AppendInt(append(c.id[:0], c.Seed...), index, 10)
	return c.symmetry.Soup(c.id)
}

// seed is soup without allocation. The soup lasts until the next.
func (c *Counter) seed(index int64) *soup.Soup {
	c.seeded = c.soup(index)
	return &c.seeded
}

// inSoup names the soup that had too little memory.
func (c *Counter) inSoup(index int64, err error) error {
	if errors.Is(err, pattern.ErrMemory) {
		return fmt.Errorf("%s: %w", c.Soup(index), err)
	}
	return err
}

// judge is settle with enough memory. The codes last until the next soup.
func (c *Counter) judge(ctx context.Context, s *soup.Soup) (codes []string, calm int, err error) {
	settled, err := c.withRoom(s, func(c *Counter) { calm = c.settle(ctx, s) })
	if err != nil {
		return nil, 0, cmp.Or(ctx.Err(), err)
	}
	return settled.codes, calm, ctx.Err()
}

// settle sets the codes of a soup. It returns a generation by which the soup has settled, or 0 if it does not.
func (c *Counter) settle(ctx context.Context, s *soup.Soup) (calm int) {
	c.codes = c.codes[:0]
	calm = c.run(ctx, s)
	if len(c.codes) == 1 && c.codes[0] == Pathological {
		c.codes[0] = c.unprovedCode(ctx, s.Shape())
	}
	return calm
}

// run is settle, but for a last look at the soups of which nothing is proved.
func (c *Counter) run(ctx context.Context, s *soup.Soup) (calm int) {
	if !c.onBoard(s) {
		return c.runOnTiles(ctx, s.Shape())
	}
	c.board.Start(s)
	switch c.board.Run(boardGenerations) {
	case soupboard.Exploded:
		c.codes = append(c.codes, Explosive)
		return 0
	case soupboard.Overflowed:
		return c.follow(ctx, c.board.Cells(), c.board.Time())
	case soupboard.Settled:
		if codes, complete := c.board.Census(c.codes); complete {
			c.codes = codes
			return c.board.Calm()
		}
	}
	// It may have settled long ago, into oscillators whose common period is too long for the soup board.
	return c.prove(ctx, s.Shape(), 0, c.board.Time()+longLook)
}

func (c *Counter) onBoard(s *soup.Soup) bool { return c.board != nil && soupboard.Takes(s) }

// CheckSettles tries the first few soups, and fails if most of them explode or do not settle.
func (c *Counter) CheckSettles(ctx context.Context) error {
	const majority = 5
	settled, exploded := 0, 0
	for index := 0; settled < majority; index++ {
		codes, _, err := c.judge(ctx, c.seed(int64(index)))
		switch {
		case err != nil:
			return c.inSoup(int64(index), err)
		case len(codes) == 1 && codes[0] == Explosive:
			exploded++
		case len(codes) != 1 || codes[0] != Pathological:
			settled++
		}
		failed := index + 1 - settled
		if failed == majority {
			what := "does not settle"
			if 2*exploded > failed {
				what = "explodes"
			}
			return fmt.Errorf("%s %s in %d of its first %d soups", c.Rule, what, failed, index+1)
		}
	}
	return nil
}
