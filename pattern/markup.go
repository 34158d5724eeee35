package pattern

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"example.com/conway/internal/base/lazy"
)

// These control characters stand where markup was. They end a line, but line numbers do not count them.
const (
	fence    = '\x1e' // an end of a code block
	codeEdge = '\x1f' // an end of code within a sentence
)

var (
	remark = lazy.Regexp(`^(!|#+[CcNOD|]?\s|#\|\+)`)
	markup = []struct {
		find    func() *regexp.Regexp
		replace string
	}{
		{lazy.Regexp("(?i)```+|^[\\s>]*~~~+|</?pre( [^<>]*)?>|\\[/?code(=[^][]*)?]"), string(fence)},
		{lazy.Regexp("(?i)</?code( [^<>]*)?>"), "`"},
		{lazy.Regexp(`(?i)(<br ?/?>|\\)\s*$`), ""},
		{lazy.Regexp(`(?i)<br ?/?>|[\x{85}\x{2028}\x{2029}]`), "\n"},
		{lazy.Regexp(`\\([[:punct:]])`), "$1"},
		{lazy.Regexp(`[−–](\d)|(\d)[−–]`), "$2-$1"},
		{lazy.Regexp(`…`), "..."},
	}
)

// markupBytes has a byte of each kind of markup, and none that cells are written with.
const markupBytes = "`~<[\\&\xc2\xe2"

func isMarkupByte(b byte) bool { return strings.IndexByte(markupBytes, b) >= 0 }

// stripMarkup undoes what Markdown, HTML, forums and word processors do to a text, except within its comments.
func stripMarkup(text []byte) []byte {
	end := markupEnd(text)
	if !bytes.HasPrefix(text, []byte("#CXRLE")) {
		return stripLines(text, end)
	}
	// This may be a file as it was saved. If its pattern has no markup, then what looks like it in its rule file is not.
	ruleAt := (&document{text: text[:end]}).findAtLineStart(0, ruleHeading)
	beforeRule := text[:ruleAt]
	if ruleAt < end && bytes.Equal(stripLines(beforeRule, markupEnd(beforeRule)), beforeRule) {
		return text
	}
	return stripLines(text, end)
}

// markupEnd is an offset past any markup. A large file has none past its comments, and is then neither scanned slowly nor copied.
func markupEnd(text []byte) (end int) {
	const piece = 16 << 10 // stays in the cache for all the searches
	for start := 0; start < len(text); start += piece {
		stop := min(start+piece, len(text))
		for _, b := range []byte(markupBytes) {
			if bytes.IndexByte(text[start:stop], b) >= 0 {
				end = stop
			}
		}
	}
	return end
}

func stripLines(text []byte, end int) []byte {
	var plain []byte
	d, copied, inIcons := document{text: text}, 0, false
	for l := range d.lines(0) {
		if l.start >= end {
			break
		}
		raw := text[l.start:l.end]
		inIcons = inIcons || l.startsWith("@ICONS")
		if !slices.ContainsFunc(raw, isMarkupByte) || remark().Match(l.text) || inIcons && l.startsWith(`"`) || hasOwnTag(string(l.text)) {
			continue
		}
		stripped := stripLine(raw)
		if !bytes.Equal(stripped, raw) {
			plain, copied = append(append(plain, text[copied:l.start]...), stripped...), l.end
		}
	}
	if copied == 0 {
		return text
	}
	return append(plain, text[copied:]...)
}

func stripLine(text []byte) []byte {
	for _, m := range markup {
		text = m.find().ReplaceAll(text, []byte(m.replace))
	}
	var plain []byte
	for part := range bytes.SplitSeq([]byte(html.UnescapeString(string(text))), []byte("`")) {
		if len(unquote(part)) > 0 || bytes.IndexByte(part, fence) >= 0 {
			plain = append(append(plain, codeEdge), part...)
		}
	}
	return bytes.TrimPrefix(plain, []byte{codeEdge})
}
