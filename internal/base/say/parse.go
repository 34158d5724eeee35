package say

import "example.com/conway/internal/base/lazy"

// A Part is a piece of a message: plain text, or the place of a value.
type Part struct {
	Text string
	// Name is that of the value, and Kind is "", "number" or "plural".
	Name, Kind string
	// Forms has the wordings of a plural, by such names as "one" and "=0".
	Forms map[string][]Part
}

var (
	placeholder = lazy.Regexp(`^\{(\w+)(?:\}|, (number)\}|, (plural),)`)
	formOpening = lazy.Regexp(`^\s*(=\d+|[a-z]+) ?\{`)
)

// Parse cuts a message into its parts.
func Parse(message string) []Part {
	p := parser{message}
	return p.parts("")
}

type parser struct{ rest string }

// parts reads to the end of the text or, within the plural of a counted value, of the form.
func (p *parser) parts(counted string) (parts []Part) {
	plain, depth := 0, 0
	flush := func(skipped int) {
		if plain > 0 {
			parts = append(parts, Part{Text: p.rest[:plain]})
		}
		p.rest, plain = p.rest[plain+skipped:], 0
	}
	for plain < len(p.rest) {
		switch next := p.rest[plain]; {
		case next == '{':
			match := placeholder().FindStringSubmatch(p.rest[plain:])
			if match == nil {
				plain, depth = plain+1, depth+1
				continue
			}
			flush(len(match[0]))
			part := Part{Name: match[1], Kind: match[2] + match[3]}
			if part.Kind == "plural" {
				part.Forms = p.forms(part.Name)
			}
			parts = append(parts, part)
		case next == '}' && depth > 0:
			plain, depth = plain+1, depth-1
		case next == '}' && counted != "":
			flush(1)
			return parts
		case next == '#' && counted != "":
			flush(1)
			parts = append(parts, Part{Name: counted, Kind: "number"})
		default:
			plain++
		}
	}
	flush(0)
	return parts
}

// forms returns nil for a plural that is not closed.
func (p *parser) forms(counted string) map[string][]Part {
	forms := map[string][]Part{}
	for {
		match := formOpening().FindStringSubmatch(p.rest)
		if match == nil {
			break
		}
		p.rest = p.rest[len(match[0]):]
		forms[match[1]] = p.parts(counted)
	}
	if p.rest == "" || p.rest[0] != '}' {
		return nil
	}
	p.rest = p.rest[1:]
	return forms
}
