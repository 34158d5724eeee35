package pattern

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/base/textfile"
	"example.com/conway/internal/rules/ruletable"
)

// A pattern carries the rule file that it needs. In RLE that follows the cells, as in Golly. The other formats have no
// place for it, so there each of its lines is a comment with one of these marks after the # or !.
const (
	ruleLineMark = "| "
	// ruleLineRest continues a line that is too long for Golly.
	ruleLineRest = "|+"
)

const ruleHeading = "@RULE"

// ruleLines returns the lines of the rule file, or none if the rule needs no file.
func (p *Pattern) ruleLines() []string {
	file := cmp.Or(p.def().Source, p.def().FileWithIcons())
	if file == "" {
		return nil
	}
	return strings.Split(lineEnds.Replace(strings.TrimSpace(file)), "\n")
}

func (p *Pattern) writeRuleFile(out *bufio.Writer) {
	if lines := p.ruleLines(); lines != nil {
		fmt.Fprintf(out, "\n%s\n", strings.Join(lines, "\n"))
	}
}

func (p *Pattern) writeRuleFileAsComments(out *bufio.Writer, commentMark string) {
	for _, line := range p.ruleLines() {
		mark := ruleLineMark
		if len(line) > maxLineBytes {
			line = strings.Join(strings.Fields(line), " ")
		}
		for len(line) > maxLineBytes {
			part := strings.TrimSuffix(line[:maxLineBytes], " ") // a space at the end would be lost
			fmt.Fprintln(out, commentMark+mark+part)
			mark, line = ruleLineRest, line[len(part):]
		}
		fmt.Fprintln(out, strings.TrimRight(commentMark+mark+line, " "))
	}
}

// readRuleComment reports whether a comment is a line of a rule file, and keeps it if so.
func (d *decoder) readRuleComment(l line) bool {
	text, started := l.text[1:], len(d.commentedRule) > 0
	switch {
	case !started && !bytes.HasPrefix(text, []byte(ruleLineMark+ruleHeading)), !bytes.HasPrefix(text, []byte("|")):
		return false
	case started && !bytes.HasPrefix(text, []byte(ruleLineRest)):
		d.commentedRule = append(d.commentedRule, '\n')
	}
	d.commentedRule = append(d.commentedRule, text[min(len(ruleLineMark), len(text)):]...)
	return true
}

// decodeBesideRuleFile splits off a rule file, which runs to the end of its code block, and decodes the rest.
func (d *decoder) decodeBesideRuleFile() error {
	from := d.findAtLineStart(0, ruleHeading)
	if from == len(d.text) {
		return d.decode()
	}
	to := d.blockEnd(from)
	d.ruleFile = extent{from: from, to: to}
	d.text, d.library.Inline = d.whole[:from], d.textOf(d.ruleFile)
	err := d.decode()
	if !errors.Is(err, errNoPattern) {
		return err
	}
	d.text, d.start = d.whole, min(to+1, len(d.whole))
	err = d.decode()
	if !errors.Is(err, errNoPattern) {
		return err
	}
	return d.decodeWithinRuleFile(from, to)
}

// textOf leaves out what pasting has added to each line.
func (d *decoder) textOf(e extent) string {
	var text strings.Builder
	for l := range (&document{text: d.whole[:e.to]}).lines(e.from) {
		text.Write(l.text)
		if l.end < e.to && d.whole[l.end] != codeEdge {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// decodeWithinRuleFile reads the first RLE in a rule file, with the comments right above it. People put an example in
// the description, or paste a pattern below the rule.
func (d *decoder) decodeWithinRuleFile(from, to int) error {
	d.text, d.start = d.whole[:to], from
	for l := range d.lines(from) {
		if l.startsWith("#") {
			continue
		}
		h := d.findHeader(l)
		if h == nil {
			d.start = l.next
			continue
		}
		end := d.endOfExample(h.body)
		d.text, d.ruleFile.to = d.whole[:end], d.start
		d.library.Inline = d.textOf(d.ruleFile) + d.textOf(extent{from: end, to: to})
		if h.rule == nil {
			d.ruleText, d.ruleAt = strings.TrimSpace(d.lineAt(from).after(len(ruleHeading))), from
		}
		err := d.readRLE(h)
		d.ruleRest = extent{from: end, to: to}
		return err
	}
	d.text = d.whole
	return errNoPattern
}

// endOfExample is the offset of the first line after the closing mark of RLE that is neither a comment nor a script.
func (d *decoder) endOfExample(body int) int {
	closed := false
	for l := range d.lines(body) {
		if l.startsWith("@") || closed && len(l.text) > 0 && !l.startsWith("#C") && !l.startsWith("[[") {
			return l.start
		}
		closed = closed || !l.startsWith("#") && l.holds("!")
	}
	return len(d.text)
}

// warnOfOtherRuleFile tells whoever has edited a rule since saving a pattern that the pattern still runs the old one.
func (d *decoder) warnOfOtherRuleFile() {
	def := d.def()
	if def.Source == "" || def.Source != d.library.Inline || !d.options.wantsWarnings() {
		return
	}
	for _, folder := range d.options.RuleFolders {
		other := ruleFileIn(folder, def.Name)
		if other == "" {
			continue
		}
		// The carried file may have borrowed looks that the other lacks.
		other = ruletable.Standalone(def.Name, ruletable.WithLooks([]byte(other), []byte(def.File)))
		if !slices.Equal(wordsOf(other), wordsOf(def.File)) {
			d.options.warn(say.Errorf("the rule file within the pattern is used, and it differs from %s; delete its lines, from %s on, to use that one",
				filepath.Join(folder, def.Name+".rule"), ruleHeading))
		}
		return
	}
}

// ruleFileIn returns "" if the folder has no rule of that name that can be read.
func ruleFileIn(folder, name string) string {
	file, err := os.OpenInRoot(folder, name+".rule")
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	text, err := textfile.Read(file, ruletable.MaxFileSize)
	if err != nil {
		return ""
	}
	return ruletable.Standalone(name, text)
}

// wordsOf leaves out what pasting may add or take away.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '>' || isBlank(r) })
}
