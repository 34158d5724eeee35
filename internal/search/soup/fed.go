package soup

import (
	"strconv"
	"strings"

	"example.com/conway/internal/base/lazy"
)

// Stdin is the symmetry of soups that are fed to a search. As in apgsearch, any name that holds it will do.
const Stdin = "stdin"

var catagolueSymmetry = lazy.Regexp(`^[\w+]{1,50}$`)

// IsFed reports whether a symmetry's soups come from a stream, and not from their ids.
func IsFed(symmetry string) bool {
	return strings.Contains(symmetry, Stdin) && catagolueSymmetry().MatchString(symmetry)
}

// A Fed is a soup that was fed to a search. Only the store has its cells.
type Fed struct {
	Symmetry, Seed string
	Index          int64
}

// ParseFed undoes [Name] for such a soup, as in soup:stdin/mine/12. It reports false for any other name.
func ParseFed(name string) (_ Fed, ok bool) {
	name, isSoup := strings.CutPrefix(name, Prefix)
	symmetry, id, _ := strings.Cut(name, "/")
	slash := strings.LastIndexByte(id, '/')
	index, err := strconv.ParseInt(id[slash+1:], 10, 64)
	return Fed{symmetry, id[:max(slash, 0)], index}, isSoup && IsFed(symmetry) && slash > 0 && err == nil
}
