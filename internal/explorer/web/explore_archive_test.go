package web_test

import (
	"encoding/base64"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit"
)

func TestOneOfAnArchivesPatternsIsChosen(t *testing.T) {
	archive := testkit.Zipped("set/<b>row.rle", "x = 3, y = 1\n3o!", "set/own.rle", "x = 2, y = 1, rule = Stay\nAB!",
		"wide.rle", "x = 9, y = 1, rule = B3/S23:T6,6\n9o!", "Stay.rule", "@RULE Stay"+stayTable)
	folder := folderOf(t, map[string]string{"all.zip": archive})
	p := explore(t, web.Options{Patterns: folder}, "x = 1, y = 1\no!")

	p.Run(`{ const dataTransfer = new DataTransfer();
		const bytes = Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString([]byte(archive)) + `"), (c) => c.charCodeAt(0));
		dataTransfer.items.add(new File([bytes], "dropped.zip"));
		window.drop = () => document.dispatchEvent(new DragEvent("drop", { dataTransfer })); drop(); }`)
	p.WaitText("dialog", "dropped.zip holds 3 patterns.")
	p.Screenshots("archive")
	p.Press("Close")
	p.Wait(`!document.querySelector("dialog, .toast") && board.population === 1n`)
	p.Run(`drop()`)
	p.Press("set/<b>row.rle")
	p.shows(0, 0, "3o!")
	p.WaitText("h1", "<b>row")

	p.Press("Open")
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{filepath.Join(folder, "all.zip")}))
	p.Press("wide.rle")
	p.WaitText(".toast.failure", "larger than the grid")
	p.Wait(`board.population === 6n`)

	p.Press("Open")
	p.Press("all.zip")
	p.Press("set/own.rle")
	p.shows(0, 0, "AB!")
	p.reload()
	p.Wait(`board.rule.name === "Stay" && board.population === 2n`)
}
