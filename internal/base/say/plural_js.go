package say

import "syscall/js"

// pluralIn asks the browser, which saves the static site from downloading the tables of all languages.
func pluralIn(tag string, n int) string {
	return js.Global().Get("Intl").Get("PluralRules").New([]any{tag, "en"}).Call("select", n).String()
}
