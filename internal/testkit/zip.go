package testkit

import (
	"archive/zip"
	"bytes"
	"slices"
)

// Zipped returns an archive. It takes each file's name and then its text.
func Zipped(files ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		Must(Must(w.Create(file[0])).Write([]byte(file[1])))
	}
	Must(0, w.Close())
	return out.String()
}
