package terminal

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/round/catalog"
	"cfabs/internal/view"
	"cfabs/problem"
)

// arrival shows one problem as it comes in.
func (p *Printer) arrival(e catalog.Entry) {
	page := page{stream: p.out}
	origin := map[catalog.Origin]string{
		catalog.Network: "fetched", catalog.Cache: "from the cache", catalog.File: "from the saved page",
		catalog.Browser: "from the browser", catalog.BuiltIn: "the built-in copy",
	}[e.Origin]
	page.line(page.paint(plain(e.ID.String()+" "+e.Title), color.Bold), " ", page.paint("("+origin+")", color.Faint))
	page.prose("  ", "  ", strings.Join(problemFacts(e.Problem), " · "))
	if e.Evidence != "" {
		page.prose("  ", "  ", fmt.Sprintf("because it says “%s”", e.Evidence))
	}
	p.write(p.out, page.String())
}

func problemFacts(p problem.Problem) []string {
	facts := []string{"no time limit", "no memory limit", view.Count(len(p.Samples), "sample", "samples")}
	if p.TimeLimit > 0 {
		facts[0] = view.Seconds(p.TimeLimit)
	}
	if p.MemoryLimit > 0 {
		facts[1] = p.MemoryLimit.String()
	}
	if files := strings.TrimSpace(p.InputFile + " " + p.OutputFile); files != "" {
		facts = append(facts, "files "+files)
	}
	return append(facts, "comparison: "+p.Comparison.String()+map[problem.Mode]string{
		problem.Unknown:         " (no statement)",
		problem.MultipleAnswers: " (`cfabs new checker` judges them all)",
		problem.Interactive:     " (needs `cfabs new interactor`)",
	}[p.Comparison.Mode])
}

// Fetched closes the report of `fetch`. fault is what went wrong besides, if anything.
func (p *Printer) Fetched(entries []catalog.Entry, fault error) {
	if len(entries) == 0 || fault != nil {
		return
	}
	next := fmt.Sprintf("`cfabs test %s sol.cpp`", entries[0].ID)
	if len(entries[0].Samples) == 0 {
		next = fmt.Sprintf("put a test in tests/%s/1.in and 1.ans, then %s", entries[0].ID, next)
	}
	p.write(p.out, "Next: "+next+"\n")
}

// Problems shows what `fetch` brought.
func (p *Printer) Problems(entries []catalog.Entry, fault error) {
	for _, entry := range entries {
		p.arrival(entry)
	}
	p.Fetched(entries, fault)
}
