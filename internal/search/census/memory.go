package census

import (
	"fmt"
	"sync"

	"github.com/dustin/go-humanize"

	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/soupboard"
	"example.com/conway/internal/search/souptiles"
	"example.com/conway/internal/study/ash"
	"example.com/conway/pattern"
)

// MinThreadMemory is the least that a search needs for each of its threads.
const MinThreadMemory = 8 << 20

// A spareRoom is half of a search's memory. A soup that outgrows its counter's share starts again there, one at a time.
// So the memory changes how long a census takes, and never what it says.
type spareRoom struct {
	sync.Mutex
	bytes int64
}

// Within returns the plan for so many threads that share so many bytes.
func (p *Plan) Within(memory int64, threads int) *Plan {
	limited := *p
	limited.spare = &spareRoom{bytes: memory / 2}
	// Beside each thread that counts, one may be working out lifespans.
	limited.share = memory / 2 / int64(2*threads)
	return &limited
}

// withRoom does work for a soup, again in the spare room if the counter's own was too small.
// It returns the counter whose work stands.
func (c *Counter) withRoom(s *soup.Soup, work func(*Counter)) (*Counter, error) {
	c.scale = max(len(s.Listed)/largeSoup, 1)
	work(c)
	if !c.room.Cramped {
		return c, nil
	}
	c.reset(c.room.Bytes) // its board may remember a failure

	c.spare.Lock()
	defer c.spare.Unlock()
	roomy := &Counter{Plan: c.Plan, scale: c.scale}
	roomy.reset(c.spare.bytes)
	work(roomy)
	if roomy.room.Cramped {
		return nil, fmt.Errorf("it needs more than %s, which is half of the search's memory: %w",
			humanize.IBytes(uint64(c.spare.bytes)), pattern.ErrMemory)
	}
	return roomy, nil
}

// reset gives the counter an empty room and new boards.
func (c *Counter) reset(bytes int64) {
	c.room = &ash.Room{Bytes: bytes}
	c.board = soupboard.New(c.rule, c.set, c.room)
	c.tiles = souptiles.New(c.rule, c.room, maxBytes)
}
