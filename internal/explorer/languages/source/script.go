package source

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const quoted = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	comment = regexp.MustCompile(`(?m)^\s*(//|\* |/\*\* ).*`)
	// scriptCall has a group for the key, if that is a string or a sum of them.
	scriptCall = regexp.MustCompile(`(?:[^\w.$#]|\.\.\.)(?:t|rich)\(\s*(?:((?:(?:` + quoted + `)\s*\+?\s*)+)[,)])?`)
	piece      = regexp.MustCompile(quoted)
)

// inScript finds the calls of t and rich.
func inScript(file, text string) (found []Message, faults error) {
	text = comment.ReplaceAllStringFunc(text, withoutRemark)
	for _, at := range scriptCall.FindAllStringSubmatchIndex(text, -1) {
		line := strings.Count(text[:at[0]+1], "\n") + 1
		if at[2] < 0 {
			faults = errors.Join(faults, fmt.Errorf("%s:%d: the key is not a literal", file, line))
			continue
		}
		key, err := unquote(text[at[2]:at[3]])
		if err != nil {
			faults = errors.Join(faults, fmt.Errorf("%s:%d: %w", file, line, err))
		}
		found = append(found, newMessage(Page, key, file, line))
	}
	return found, faults
}

// withoutRemark keeps the line breaks of a match, and any code that follows a type's annotation.
func withoutRemark(lines string) string {
	_, code, _ := strings.Cut(lines, "*/")
	return strings.Repeat("\n", strings.Count(lines, "\n")) + code
}

func unquote(sum string) (string, error) {
	var key strings.Builder
	requote := strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`)
	for _, literal := range piece.FindAllString(sum, -1) {
		text, err := strconv.Unquote(`"` + requote.Replace(literal[1:len(literal)-1]) + `"`)
		if err != nil {
			return "", fmt.Errorf("%s: %w", literal, err)
		}
		key.WriteString(text)
	}
	return key.String(), nil
}
