package json

import (
	"cfabs/internal/program/bundle"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

type fileDocument struct {
	Problem string `json:"problem"`
	Path    string `json:"path"`
	Created bool   `json:"created"`
}

func (p *Printer) files(docs []fileDocument) {
	p.document(struct {
		Files []fileDocument `json:"files"`
	}{docs})
}

// Started lists the sources that `new` made or found.
func (p *Printer) Started(files []start.File) {
	docs := []fileDocument{}
	for _, file := range files {
		docs = append(docs, fileDocument{file.Problem.ID.String(), file.Path, file.Created})
	}
	p.files(docs)
}

// Helper names a new helper.
func (p *Printer) Helper(r scaffold.Request, path, _ string, created bool) {
	p.files([]fileDocument{{r.Problem.ID.String(), path, created}})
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
