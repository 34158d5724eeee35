// Command tool helps a translator. Run it from the top of a checkout; docs/languages.md explains it.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/conway/internal/base/textfile"
	"example.com/conway/internal/explorer/languages/source"
)

const usage = `go run ./internal/explorer/languages/tool COMMAND LANGUAGE [FILE]

  missing he     lists the messages that lack a sound translation, each after its ID
  list he        lists all messages, each with its translation below it
  merge he FILE  takes translations from a file whose lines are an ID, a space and the text
  prune he       drops the translations of messages that are gone`

const maxFileBytes = 16 << 20

func main() {
	if err := run(".", os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(checkout string, args []string, out io.Writer) error {
	if len(args) < 2 {
		return errors.New(usage)
	}
	translation, err := source.Open(filepath.Join(checkout, "internal", "explorer", "languages", args[1]))
	if err != nil {
		return err
	}
	messages, err := source.Messages(os.DirFS(checkout))
	if err != nil {
		return err
	}
	switch command := args[0]; {
	case command == "missing" || command == "list":
		list(out, messages, translation, command == "list")
		return nil
	case command == "merge" && len(args) == 3:
		return merge(out, messages, translation, args[2])
	case command == "prune":
		fmt.Fprintln(out, "Dropped:", len(translation.Prune(messages)))
		return translation.Save()
	}
	return errors.New(usage)
}

func list(out io.Writer, messages []source.Message, translation *source.Translation, all bool) {
	file := ""
	for _, m := range messages {
		text := translation.Of(m)
		fault := m.Check(text, translation.Language)
		if fault == nil && !all {
			continue
		}
		if m.File != file {
			file = m.File
			fmt.Fprintln(out, "#", file)
		}
		fmt.Fprintln(out, m.ID(), strings.ReplaceAll(m.English, "\n", `\n`))
		if m.Note != "" {
			fmt.Fprintln(out, "#   note:", m.Note)
		}
		if text != "" {
			fmt.Fprintln(out, "#   now:", text)
		}
		if text != "" && fault != nil {
			fmt.Fprintln(out, "#   fault:", fault)
		}
	}
}

// merge keeps the sound lines of a file, and names the others in its error.
func merge(out io.Writer, messages []source.Message, translation *source.Translation, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	text, err := textfile.Read(file, maxFileBytes)
	if err != nil {
		return err
	}
	byID := map[string]source.Message{}
	for _, m := range messages {
		byID[m.ID()] = m
	}
	var faults error
	merged := 0
	for i, line := range strings.Split(textfile.Unix(string(text)), "\n") {
		id, words, _ := strings.Cut(strings.Replace(strings.TrimSpace(line), "\t", " ", 1), " ")
		if id == "" || id[0] == '#' {
			continue
		}
		err := errors.New("no message has this ID; its English may have changed")
		if m, known := byID[id]; known {
			err = translation.Set(m, strings.ReplaceAll(strings.TrimSpace(words), `\n`, "\n"))
		}
		if err != nil {
			faults = errors.Join(faults, fmt.Errorf("%s:%d: %.20s: %w", path, i+1, id, err))
		} else {
			merged++
		}
	}
	fmt.Fprintln(out, "Merged:", merged)
	return errors.Join(faults, translation.Save())
}
