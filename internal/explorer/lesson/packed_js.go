package lesson

import (
	"io"
	"io/fs"
)

// In a browser every lesson comes as [Lesson.Pack] wrote it, already worked out and checked. That keeps Markdown, YAML
// and text/template out of the engine. The last would also stop the linker from dropping unused methods.

const fileExtension = packedExtension

func builtinFolders() []fs.FS { return nil }

func readIn(_ string, r io.Reader) (*Lesson, error) { return unpack(r) }

func checkTranslation(*Lesson, reader) error { return nil }
