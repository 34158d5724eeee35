package pattern

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/conway/internal/base/lazy"
)

// An rleHeader is the line "x = 3, y = 3, rule = B3/S23", or stands in for a missing one.
type rleHeader struct {
	line
	// start is where it begins within its line, and body where the cells may begin.
	start, body   int
	width, height int64
	// rule is the rest of the line after "rule =". If a line break was lost, the cells are in it too.
	rule []byte
}

// gap is the space between a header's words, where pasting may have put a line break and its quotation mark.
const gap = `[\s\x{a0}\x{200b}>]*`

var (
	headerStart = lazy.Regexp(`(?i)x` + gap + `=`)
	headerSize  = lazy.Regexp(`(?i)^x` + gap + `=` + gap + `(-?\d+)` + gap + `[,;]?` + gap + `y` + gap + `=` + gap + `(-?\d+)`)
	// LifeViewer and older programs add fields of their own.
	headerField = lazy.Regexp(`(?i)^` + gap + `[,;]?` + gap + `(?:(r` + gap + `u` + gap + `l` + gap + `e)` + gap + `[=:]` + gap + `|[a-wz][a-z]{0,11} ?= ?[\w.-]+)`)
)

const (
	maxHeaderBytes = 1000
	// maxFieldBytes is the most that comes before a header's rule, and the most that a wrapped rule takes.
	maxFieldBytes = 200
)

func (d *document) findHeader(l line) *rleHeader {
	if bytes.IndexByte(l.text, '=') < 0 {
		return nil
	}
	ahead := func(at int) []byte { return d.text[at:min(at+maxHeaderBytes, len(d.text))] }
	for _, candidate := range headerStart().FindAllIndex(l.text, 10) {
		h := &rleHeader{line: l, start: d.offset(l.text) + candidate[0]}
		size := headerSize().FindSubmatch(ahead(h.start))
		if size == nil {
			continue
		}
		h.width, _ = strconv.ParseInt(string(size[1]), 10, 64) // too large a size is clamped
		h.height, _ = strconv.ParseInt(string(size[2]), 10, 64)
		h.width, h.height = min(max(h.width, 0), maxCoordinate), min(max(h.height, 0), maxCoordinate)
		for h.body = h.start + len(size[0]); h.rule == nil && h.body-h.start < maxFieldBytes; {
			field := headerField().FindSubmatch(ahead(h.body))
			if field == nil {
				break
			}
			h.body += len(field[0])
			if field[1] != nil {
				h.rule = d.text[h.body:d.lineAt(h.body).end]
				h.body += len(h.rule)
			}
		}
		if h.body < len(d.text) && d.text[h.body] == ',' {
			h.body++
		}
		// A sentence may mention coordinates, but then no rule or cells follow them.
		if h.rule != nil || candidate[0] == 0 && looksLikeRLE(d.lineAt(h.body).text) || d.cellsFollow(h.body) {
			return h
		}
	}
	return nil
}

func (d *document) cellsFollow(at int) bool {
	for l := range d.lines(at) {
		if len(l.text) > 0 {
			cells, _, _ := bytes.Cut(l.text, []byte("!"))
			return looksLikeRLE(cells) && bytes.ContainsAny(cells, "bo$")
		}
	}
	return false
}

// looksLikeRLE reports whether a text has only the characters of RLE up to its closing mark.
func looksLikeRLE(text []byte) bool {
	for len(text) > 0 && text[0] != '!' {
		r, size := utf8.DecodeRune(text)
		known := '0' <= r && r <= '9' || 'A' <= r && r <= 'X' || 'o' <= r && r <= 'z' || strings.ContainsRune("b.$*", r)
		if !known && !isBlank(r) {
			return false
		}
		text = text[size:]
	}
	return true
}
