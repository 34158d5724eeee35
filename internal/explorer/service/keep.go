package service

import (
	"cmp"
	"io"

	"example.com/conway/internal/explorer/workbench"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
)

// The server stores nothing. These requests give the page what it needs to keep a board, and take it back.

// keep writes what Reset would return to. The result is its generation.
func (c *call) keep() error {
	start, _ := c.bench.Position().Kept()
	c.reply.Result = whole{start.Generation}
	return c.replyWithPattern(start)
}

// base writes the board as it was when its rule last changed, or nothing if keep gives the same.
func (c *call) base() error {
	_, base := c.bench.Position().Kept()
	if base == nil {
		return nil
	}
	return c.replyWithPattern(base)
}

func (c *call) replyWithPattern(p *pattern.Pattern) error {
	format := pattern.Macrocell
	if format.Check(p.Rule) != nil {
		format = pattern.RLE
	}
	return c.replyWithFile(true, func(w io.Writer) error { return p.Write(w, format) })
}

// resume takes back what base wrote.
func (c *call) resume(from source) error {
	p, _, err := c.openPattern(from)
	if err != nil {
		return err
	}
	return c.bench.Resume(p)
}

type sketchJSON struct {
	Population whole    `json:"population"`
	Generation whole    `json:"generation"`
	Rule       string   `json:"rule"`
	Picture    []string `json:"picture"`
	Lattice    string   `json:"lattice"`
}

// sketch describes, for a list, the file in the request's body or else what keep writes.
func (c *call) sketch(from source) (err error) {
	p, _ := c.bench.Position().Kept()
	if len(c.request.body) > 0 {
		p, _, err = c.openPattern(from)
	}
	if err != nil {
		return err
	}
	name := cmp.Or(p.Rule.Name(), p.Rule.String())
	picture, lattice := upright(workbench.Sketch(p.Cells), p), latticeNames[ruledef.Of(p.Rule).Lattice]
	c.reply.Result = sketchJSON{whole{p.Cells.Population()}, whole{p.Generation}, name, picture, lattice}
	return nil
}
