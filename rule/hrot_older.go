package rule

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
)

var (
	// Kellie Evans's notation: range, birth limits, survival limits.
	evansNotation = lazy.Regexp(`^(\d+),(\d+),(\d+),(\d+),(\d+)$`)
	// Catagolue's notations have the range, and then the limits or a bit for each count. The states come first or last.
	catagolueLimits = lazy.Regexp(`^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)(?:G(\d+))?$`)
	catagolueBits   = lazy.Regexp(`^(?:G(\d+))?R(\d+)B([\dA-F]+)S([\dA-F]+)(Z?)(?:G(\d+))?$`)
)

// inListNotation rewrites the notations of HROT rules that do not begin with R and C, and leaves any other text alone.
func inListNotation(text string) (string, error) {
	if m := catagolueLimits().FindStringSubmatch(text); m != nil {
		return fmt.Sprintf("R%s,C%s,M1,S%s..%s,B%s..%s", m[2], cmp.Or(m[1], m[7], "0"), m[5], m[6], m[3], m[4]), nil
	}
	m := catagolueBits().FindStringSubmatch(text)
	if m == nil {
		return evansNotation().ReplaceAllString(text, "R$1,C0,M1,S$4..$5,B$2..$3"), nil
	}
	radius := decimal(m[2])
	if err := checkRadius(radius, maxRange); err != nil {
		return "", err
	}
	if digits := radius * (radius + 1); len(m[3]) != digits || len(m[4]) != digits {
		return "", say.Errorf("at range %d, Catagolue's notation has %d hexadecimal digits after each of b and s", radius, digits)
	}
	birth, survival := countsOfBits(m[3]), countsOfBits(m[4])
	if m[5] == "Z" {
		survival = append(survival, "0")
	}
	return fmt.Sprintf("R%d,C%s,S%s,B%s", radius, cmp.Or(m[1], m[6], "0"), strings.Join(survival, ","), strings.Join(birth, ",")), nil
}

// countsOfBits reads a hexadecimal number whose lowest bit stands for the count 1.
func countsOfBits(digits string) (counts []string) {
	bits := bitsOf(digits)
	for i, bit := range bits {
		if bit != 0 {
			counts = append(counts, strconv.Itoa(len(bits)-i))
		}
	}
	return counts
}
