package textfile

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"example.com/conway/internal/base/say"
)

// sampleBytes is how much of each end of a file tells its kind.
const sampleBytes = 4096

// checkHead says what a file is, if its first bytes are not those of a text.
func checkHead(head []byte) error {
	kind := mimetype.Detect(head)
	// A signature alone proves little: a chat may open with MZ, as programs do.
	isKnownBinary := kind.Parent() != nil && !isText(kind) && slices.ContainsFunc(unpadded(head), isControl)
	if isKnownBinary || isSpeltInText(kind) && !isQuoted(kind, head) {
		return notText(kind)
	}
	return checkControls(head)
}

// checkTail notices a file that only begins as text, as an installer that unpacks itself does.
func checkTail(text []byte) error {
	if len(text) <= sampleBytes {
		return nil
	}
	_, wholeLines, _ := bytes.Cut(text[len(text)-sampleBytes:], []byte("\n"))
	if len(bytes.Trim(wholeLines, padding)) == 0 {
		return nil
	}
	return checkControls(wholeLines)
}

func checkControls(sample []byte) error {
	controls := controlsOutsideComments(unpadded(sample))
	switch {
	case slices.Contains(controls, 0):
		return say.Error("this is a binary file, not text, or else UTF-16 without a byte order mark")
	case len(controls) > 1+len(sample)/32: // a tenth of random bytes are controls, and pasting adds only a stray few
		return say.Error("this is a binary file, not text")
	}
	return nil
}

// padding is what old systems filled a file's last block with.
const padding = "\x00\x1a"

// unpadded leaves a sample as it is if there is nothing else in it.
func unpadded(sample []byte) []byte {
	text := bytes.TrimRight(sample, padding)
	if len(text) > 0 {
		return text
	}
	return sample
}

// isControl reports a byte that no text needs.
func isControl(b byte) bool { return b < ' ' && strings.IndexByte("\t\n\v\f\r\x1b", b) < 0 }

// controlsOutsideComments leaves comments aside because they are saved as they came, whatever they hold.
func controlsOutsideComments(sample []byte) (controls []byte) {
	for line := range bytes.Lines(sample) {
		if isComment(line) {
			continue
		}
		for _, b := range line {
			if isControl(b) {
				controls = append(controls, b)
			}
		}
	}
	return controls
}

func isText(kind *mimetype.MIME) bool {
	return kind != nil && (kind.Is("text/plain") || isText(kind.Parent()))
}

// isSpeltInText reports the pictures, documents and archives that may begin with letters alone.
func isSpeltInText(kind *mimetype.MIME) bool {
	return slices.Contains([]string{".pdf", ".ps", ".svg", ".xpm", ".pbm", ".pgm", ".ppm", ".pam", ".a", ".deb"}, kind.Extension())
}

// isQuoted reports a signature that only a comment holds. That of a PDF is looked for anywhere near the start.
func isQuoted(kind *mimetype.MIME, head []byte) bool {
	if kind.Extension() != ".pdf" {
		return false
	}
	before, _, _ := bytes.Cut(head, []byte("%PDF"))
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return len(line) > 0 && isComment(line)
}

func isComment(line []byte) bool { return line[0] == '#' || line[0] == '!' }

// nouns says what kinds are, by the start of their media types.
var nouns = []struct {
	noun  say.Message
	types []string
}{
	{say.Text("a picture::a kind of file"), []string{"image/"}},
	{say.Text("a video::a kind of file"), []string{"video/"}},
	{say.Text("a sound recording::a kind of file"), []string{"audio/"}},
	{say.Text("a font::a kind of file"), []string{"font/"}},
	{say.Text("a database::a kind of file"), []string{"vnd.sqlite3", "x-msaccess", "x-dbf"}},
	{say.Text("a document::a kind of file"), []string{"pdf", "postscript", "msword", "vnd.ms-excel", "vnd.ms-powerpoint", "vnd.openxmlformats", "vnd.oasis", "epub"}},
	{program, []string{"x-elf", "x-executable", "x-sharedlib", "x-object", "x-mach-binary", "vnd.microsoft.portable-executable", "wasm", "x-java-applet", "x-bytecode"}},
	{archive, []string{"zip", "gzip", "x-tar", "x-xz", "x-bzip2", "zstd", "lzip", "x-7z", "vnd.rar", "x-cpio", "x-archive", "java-archive", "vnd.debian"}},
}

var (
	program = say.Text("a program::a kind of file")
	archive = say.Text("an archive::a kind of file")
)

func notText(kind *mimetype.MIME) error {
	noun, name := nounOf(kind), strings.ToUpper(strings.TrimPrefix(kind.Extension(), "."))
	switch {
	case name == "" || noun == program: // whose signatures do not tell programs from their libraries
		return say.Errorf("this is %s, not text", noun)
	case noun == archive:
		return say.Errorf("this is a %s archive, not text; unpack it first", kind.Extension())
	}
	return say.Errorf("this is %s (%s), not text", noun, name)
}

func nounOf(kind *mimetype.MIME) say.Message {
	mediaType := strings.TrimPrefix(kind.String(), "application/")
	for _, group := range nouns {
		for _, start := range group.types {
			if strings.HasPrefix(mediaType, start) {
				return group.noun
			}
		}
	}
	return say.Text("a binary file::a kind of file")
}
