package site

import (
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/languages"
)

// diskNotices says in each language why the page is empty when it is opened as a file. It cannot fetch a catalogue then.
func diskNotices() map[string]any {
	notice := say.Text("Browsers cannot run this page straight from a disk. Copy its folder to a web host, and open it from there.")
	notices := map[string]any{}
	for _, l := range languages.All() {
		notices[l.Tag] = map[string]string{"lang": l.Tag, "dir": l.Direction, "textContent": l.Say(notice)}
	}
	return notices
}
