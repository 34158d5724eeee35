package webtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Violations lists what axe-core finds wrong with the page in either theme, by WCAG 2.2 AA and its own best practices.
// Without `npm --prefix tools ci` the test is skipped, or fails if the variable CI is set.
func (p *Page) Violations() []string {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		// Under -trimpath a program does not know where its source lies.
		goMod, err := exec.CommandContext(p.t.Context(), "go", "env", "GOMOD").Output()
		need(p.t, err)
		script, err := os.ReadFile(filepath.Join(filepath.Dir(string(goMod)), "tools/node_modules/axe-core/axe.min.js"))
		need(p.t, err)
		p.must("loading axe-core", p.tab.run(string(script)))
	}
	light := p.runAxe("light", `rules: { "target-size": { enabled: true } }`)
	dark := p.runAxe("dark", `runOnly: ["color-contrast", "link-in-text-block"]`) // only the colours differ
	return append(light, dark...)
}

func (p *Page) runAxe(theme, options string) []string {
	p.t.Helper()
	p.Prefer("prefers-color-scheme", theme)
	// A colour that is still fading in has less contrast than it will have.
	p.Wait(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	return Eval[[]string](p, fmt.Sprintf(`axe.run({ resultTypes: ["violations"], preload: false, %s })
		.then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) =>
			[id, %q, node.target, node.failureSummary.replaceAll(/\s+/g, " ")].join(": "))))`, options, theme))
}

// CheckAccessibility fails the test if there are Violations.
func (p *Page) CheckAccessibility() {
	p.t.Helper()
	p.report(p.Violations())
}
