package ruledef

import "example.com/conway/internal/base/say"

// A MissingFileError says that a name might be that of a rule file, but no folder has the file.
type MissingFileError struct {
	Name    string
	Folders []string
}

func (e *MissingFileError) Error() string { return e.Message().String() }

// Message implements [say.Speaker].
func (e *MissingFileError) Message() say.Message {
	file := e.Name + ".rule"
	if len(e.Folders) == 0 {
		return say.Text("no folder was given to look for {file}", "file", file)
	}
	// Quoting by %q would double each backslash of a Windows path.
	folders := say.Verbatim(`"` + e.Folders[0] + `"`)
	for _, next := range e.Folders[1:] {
		folders = say.Or(folders, say.Verbatim(`"`+next+`"`))
	}
	return say.Text("there is no {file} in the folder {folders}", "file", file, "folders", folders)
}
