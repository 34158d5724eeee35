//go:build !js

package lesson

import (
	"embed"
	"io/fs"
)

//go:embed lessons
var builtin embed.FS

func builtinFolders() []fs.FS {
	lessons, _ := fs.Sub(builtin, "lessons") // the name is valid
	return []fs.FS{lessons}
}
