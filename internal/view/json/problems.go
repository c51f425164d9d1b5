package json

import (
	"strings"

	"cfabs/internal/round/catalog"
	"cfabs/internal/statement/readable"
	"cfabs/internal/view"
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

// Fetched lists what `fetch` brought. fault is what went wrong besides, if anything.
func (p *Printer) Fetched(entries []catalog.Entry, fault error) {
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

// Problems is Fetched, for problems that came all at once.
func (p *Printer) Problems(entries []catalog.Entry, fault error) { p.Fetched(entries, fault) }

// Statement prints a problem with its text.
func (p *Printer) Statement(shown problem.Problem) {
	var s problem.Statement
	if shown.Statement != nil {
		s = shown.Statement.WithBullets()
	}
	text := func(section string) string {
		return strings.NewReplacer(readable.Glue, " ", "\t", " ").Replace(readable.Text(section))
	}
	p.document(struct {
		problemDocument
		Story       string `json:"story"`
		Input       string `json:"input"`
		Output      string `json:"output"`
		Interaction string `json:"interaction"`
		Note        string `json:"note"`
	}{problemsJSON([]catalog.Entry{{Problem: shown, Origin: catalog.Cache}})[0],
		text(s.Story), text(s.Input), text(s.Output), text(s.Interaction), text(s.Note)})
}

// CacheList prints what the cache holds.
func (p *Printer) CacheList(c view.CacheContents) {
	entries := make([]catalog.Entry, len(c.Problems))
	for i, cached := range c.Problems {
		entries[i] = catalog.Entry{Problem: cached, Origin: catalog.Cache}
	}
	p.document(struct {
		Path     string            `json:"path"`
		Problems []problemDocument `json:"problems"`
		Builds   int               `json:"builds"`
		BuildsKB int64             `json:"builds_kb"`
	}{c.Path, problemsJSON(entries), c.Builds, int64(c.BuildsSize / problem.KB)})
}

// CacheCleaned prints what the cache held.
func (p *Printer) CacheCleaned(c view.CacheContents) { p.CacheList(c) }

// CachePath prints where the cache is.
func (p *Printer) CachePath(path string) error {
	p.document(struct {
		Path string `json:"path"`
	}{path})
	return nil
}
