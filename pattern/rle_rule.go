package pattern

import (
	"bytes"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/base/say"
	"example.com/conway/rule"
)

var laterField = lazy.Regexp(`(?i)[,;]\s*[a-z]{1,12}\s*=.*$|[,;]\s*$`)

// takeRule finds where the header's rule ends and the cells begin, which pasting may have blurred.
func (d *decoder) takeRule(h *rleHeader) error {
	if h.rule == nil {
		return nil
	}
	d.ruleAt = d.offset(h.rule)
	mayBeWhole := !bytes.ContainsAny(h.rule, "$!") || d.library.Inline != "" // a rule file's name may hold those
	if len(h.rule) <= limit.MaxRuleLength && mayBeWhole {
		taken, err := d.takeWrappedRule(h)
		if taken {
			return err
		}
	}
	for length, r := range string(h.rule[:min(len(h.rule), maxHeaderBytes)]) {
		rest := h.rule[length:]
		if isBlank(r) && len(unquote(rest)) > 0 && looksLikeRLE(unquote(rest)) {
			d.endRule(h, length)
			return nil
		}
	}
	return d.takeGluedRule(h)
}

// endRule takes so many bytes for the rule, less any line breaks.
func (d *decoder) endRule(h *rleHeader, length int) {
	h.body = d.ruleAt + length
	var text []byte
	for l := range (&document{text: d.text[:h.body]}).lines(d.ruleAt) {
		text = append(text, l.text...)
	}
	d.ruleText = laterField().ReplaceAllString(line{text: text}.after(0), "")
}

// takeWrappedRule ends the rule with its own line or a later one, and reports whether any of those gives a rule.
func (d *decoder) takeWrappedRule(h *rleHeader) (taken bool, err error) {
	var lengths []int
	for l := range d.lines(d.ruleAt) {
		length := l.end - d.ruleAt
		if length > len(h.rule) && (length > maxFieldBytes || bytes.ContainsAny(l.text, "$!#")) {
			break
		}
		d.endRule(h, length)
		if len(l.text) > 0 && d.parses(d.ruleText) {
			lengths = append(lengths, length)
		}
	}
	if len(lengths) == 0 {
		return false, nil
	}
	chosen, filled := lengths[0], ""
	for i := 0; i < len(lengths) && len(lengths) > 1; i++ {
		d.endRule(h, lengths[i])
		if i > 0 && filled == "" {
			shorterEnd := d.lineAt(d.ruleAt + lengths[i-1])
			added := d.lineAt(shorterEnd.next)
			if !looksLikeRLE(added.text) {
				chosen = lengths[i]
			}
		}
		r, err := d.parseRule(d.ruleText)
		if err != nil || r.String() == filled {
			continue
		}
		if !d.fillsHeader(h, r) {
			continue
		}
		if filled != "" {
			return true, d.errorAt(d.ruleAt, say.Error("it is unclear whether the next line continues the rule or begins the cells: join it to one of them"))
		}
		chosen, filled = lengths[i], r.String()
	}
	d.endRule(h, chosen)
	return true, nil
}

// takeGluedRule is for cells that follow the rule without a space. Only the header's size can tell them apart.
func (d *decoder) takeGluedRule(h *rleHeader) error {
	var lengths, ofNamed []int
	for length := 1; length < min(len(h.rule), maxFieldBytes); length++ {
		d.endRule(h, length)
		r, err := rule.Parse(d.ruleText)
		if err == nil && looksLikeRLE(h.rule[length:]) && d.fillsHeader(h, r) {
			lengths = append(lengths, length)
			if r.Name() != "" {
				ofNamed = append(ofNamed, length)
			}
		}
	}
	switch {
	case len(lengths) == 1:
		d.endRule(h, lengths[0])
	case len(ofNamed) == 1:
		d.endRule(h, ofNamed[0])
		d.warnAt(d.ruleAt, say.Errorf("the rule runs into the cells; it was taken to be %s", d.ruleText))
	case len(h.rule) > maxHeaderBytes || bytes.ContainsAny(h.rule, "$!"):
		return d.errorAt(d.ruleAt, say.Error("the rule runs into the cells, and it is unclear where it ends: put a line break after it"))
	default:
		d.endRule(h, len(h.rule))
	}
	return nil
}

// fillsHeader reports whether the cells, read under a rule, have just the header's size.
func (d *decoder) fillsHeader(h *rleHeader, r rule.Rule) bool {
	trial := &decoder{Pattern: Pattern{Rule: r}, document: d.document, options: ReadOptions{Memory: d.options.Memory}}
	body := trial.newRLEBody(h)
	return body.read() == nil && body.width == h.width && body.height == h.height
}
