package lesson

import (
	"encoding/json"
	"fmt"
	"io"
	"path"
)

const packedExtension = ".json"

// A packed lesson has its facts filled in, and its Markdown made HTML. Each block's data is its text or its source.
type packed[Data any] struct {
	Header header
	Blocks []packedBlock[Data]
}

type packedBlock[Data any] struct {
	Kind string
	Data Data
}

// Pack returns the path and contents of the file from which the static site's engine reads the lesson.
func (l *Lesson) Pack() (name string, content []byte, err error) {
	file, fences := packed[any]{Header: l.header}, l.fences
	for _, block := range l.Blocks {
		if block.Kind != textKind {
			block.Data, fences = fences[0].source, fences[1:]
		}
		file.Blocks = append(file.Blocks, packedBlock[any](block))
	}
	if content, err = json.Marshal(file); err != nil {
		return "", nil, fmt.Errorf("%s: %w", l.path, err)
	}
	return path.Join(path.Dir(l.path), fmt.Sprintf("%d-%s%s", l.Number, l.ID, packedExtension)), content, nil
}

func unpack(r io.Reader) (*Lesson, error) {
	var file packed[json.RawMessage]
	if err := json.NewDecoder(r).Decode(&file); err != nil {
		return nil, err
	}
	lesson, err := newLesson(file.Header)
	if err != nil {
		return nil, err
	}
	for _, block := range file.Blocks {
		read := func(into any) error { return json.Unmarshal(block.Data, into) }
		if block.Kind == textKind {
			var text string
			err = read(&text)
			lesson.Blocks = append(lesson.Blocks, Block{textKind, text})
		} else {
			err = lesson.addFence(block.Kind, 0, read)
		}
		if err != nil {
			return nil, err
		}
	}
	return lesson, nil
}
