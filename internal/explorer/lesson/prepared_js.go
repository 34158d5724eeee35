package lesson

import "io/fs"

// In a browser every lesson comes as [Lesson.Filled] wrote it, already worked out and checked.
// Package text/template stops the linker from dropping unused methods, and would make the engine a fifth larger.

func builtinFolders() []fs.FS { return nil }

func canonicalTag(tag string) (string, error) { return tag, nil }

func fillIn(body string, _ header) ([]byte, []string, error) { return []byte(body), nil, nil }

func checkTranslation(*Lesson, reader) error { return nil }
