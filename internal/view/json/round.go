package json

import (
	"cfabs/internal/base/lists"
	"cfabs/internal/program/bundle"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

type fileDocument struct {
	Problem string `json:"problem"`
	Path    string `json:"path"`
	Created bool   `json:"created"`
	// Line is that of a helper's function to fill in.
	Line int `json:"line,omitempty"`
}

func sourcesJSON(files []start.File) []fileDocument {
	return list(lists.Map(files, func(file start.File) fileDocument {
		return fileDocument{Problem: file.Problem.ID.String(), Path: file.Path, Created: file.Created}
	}))
}

func (p *Printer) files(docs []fileDocument) {
	p.document(struct {
		Files []fileDocument `json:"files"`
	}{docs})
}

// Started lists the sources that `new` made or found.
func (p *Printer) Started(files []start.File) { p.files(sourcesJSON(files)) }

// Helper names a new helper.
func (p *Printer) Helper(r scaffold.Request, path string, line int, created bool) {
	p.files([]fileDocument{{r.Problem.ID.String(), path, created, line}})
}

// Listening gives the listener's address.
func (p *Printer) Listening(url string) {
	if !p.events {
		p.Printer.Listening(url)
		return
	}
	p.jsonLine(struct {
		kind
		URL string `json:"url"`
	}{kind{"listening"}, url})
}

// Received tells of a problem from the browser, with its source.
func (p *Printer) Received(arrival catalog.Arrival, files []start.File) {
	if !p.events {
		p.Printer.Received(arrival, files)
		return
	}
	p.jsonLine(struct {
		kind
		Problem string         `json:"problem"`
		First   bool           `json:"first"`
		Files   []fileDocument `json:"files"`
	}{kind{"received"}, arrival.ID.String(), arrival.First, sourcesJSON(files)})
}

// Added lists the tests given to `add`.
func (p *Printer) Added(id problem.ID, added []workspace.Added, warnings []string) {
	type test struct {
		Path      string `json:"path"`
		HasAnswer bool   `json:"has_answer"`
		Known     bool   `json:"known"`
	}
	tests := []test{}
	for _, one := range added {
		tests = append(tests, test{one.Path, one.HasAnswer, one.Known})
	}
	p.document(struct {
		Problem  string   `json:"problem"`
		Tests    []test   `json:"tests"`
		Warnings []string `json:"warnings"`
	}{id.String(), tests, list(warnings)})
}

// Bundle prints a bundle with what went into it.
func (p *Printer) Bundle(b bundle.Bundle, _ bool) error {
	p.document(struct {
		Source  string   `json:"source"`
		Inlined []string `json:"inlined"`
		Dropped []string `json:"dropped"`
	}{b.Text, list(b.Inlined), list(b.Dropped)})
	return nil
}
