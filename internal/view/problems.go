package view

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/round/catalog"
	"cfabs/problem"
)

type problemDocument struct {
	ID            string           `json:"id"`
	Index         string           `json:"index"`
	Title         string           `json:"title"`
	URL           string           `json:"url"`
	Source        catalog.Origin   `json:"source"`
	TimeLimitMs   *int64           `json:"time_limit_ms"`
	MemoryLimitMB *int64           `json:"memory_limit_mb"`
	InputFile     *string          `json:"input_file"`
	OutputFile    *string          `json:"output_file"`
	Interactive   bool             `json:"interactive"`
	Comparison    string           `json:"comparison"`
	Samples       []sampleDocument `json:"samples"`
}

type sampleDocument struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

func problemsJSON(entries []catalog.Entry) []problemDocument {
	docs := []problemDocument{}
	for _, e := range entries {
		doc := problemDocument{
			ID: e.ID.String(), Index: e.ID.Index, Title: e.Title, URL: e.URL(), Source: e.Origin,
			TimeLimitMs: orNull(e.TimeLimit.Milliseconds()), MemoryLimitMB: orNull(int64(e.MemoryLimit / problem.MB)),
			InputFile: orNull(e.InputFile), OutputFile: orNull(e.OutputFile),
			Interactive: e.Comparison.Mode == problem.Interactive, Comparison: e.Comparison.String(),
			Samples: []sampleDocument{},
		}
		for _, sample := range e.Samples {
			doc.Samples = append(doc.Samples, sampleDocument{sample.Input, sample.Output})
		}
		docs = append(docs, doc)
	}
	return docs
}

// Arrival shows one problem as it comes in; with JSON, on standard error.
func (p *Printer) Arrival(e catalog.Entry) {
	to := p.out
	if p.json {
		to = p.err
	}
	page := page{stream: to}
	origin := map[catalog.Origin]string{
		catalog.Network: "fetched", catalog.Cache: "from the cache", catalog.File: "from the saved page",
		catalog.Browser: "from the browser", catalog.BuiltIn: "the built-in copy",
	}[e.Origin]
	page.line(page.paint(plain(e.ID.String()+" "+e.Title), color.Bold), " ", page.paint("("+origin+")", color.Faint))
	page.prose("  ", "  ", strings.Join(problemFacts(e.Problem), " · "))
	if e.Evidence != "" {
		page.prose("  ", "  ", fmt.Sprintf("because it says “%s”", e.Evidence))
	}
	p.write(to, page.String())
}

func problemFacts(p problem.Problem) []string {
	facts := []string{"no time limit", "no memory limit", count(len(p.Samples), "sample", "samples")}
	if p.TimeLimit > 0 {
		facts[0] = seconds(p.TimeLimit)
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
	if !p.json {
		if len(entries) > 0 && fault == nil {
			next := fmt.Sprintf("`cfabs test %s sol.cpp`", entries[0].ID)
			if len(entries[0].Samples) == 0 {
				next = fmt.Sprintf("put a test in tests/%s/1.in and 1.ans, then %s", entries[0].ID, next)
			}
			p.write(p.out, "Next: "+next+"\n")
		}
		return
	}
	doc := struct {
		Problems []problemDocument `json:"problems"`
		Error    string            `json:"error,omitempty"`
	}{Problems: problemsJSON(entries)}
	if fault != nil {
		doc.Error = fault.Error()
	}
	if fault == nil || len(entries) > 0 {
		p.document(doc)
	}
}

// Problems shows what `fetch` brought.
func (p *Printer) Problems(entries []catalog.Entry, fault error) {
	for _, entry := range entries {
		if !p.json {
			p.Arrival(entry)
		}
	}
	p.Fetched(entries, fault)
}
