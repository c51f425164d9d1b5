package view

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/program/bundle"
	"cfabs/internal/result"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/start"
	"cfabs/internal/round/submit"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

type fileDocument struct {
	Problem string `json:"problem"`
	Path    string `json:"path"`
	Created bool   `json:"created"`
}

// Started shows the sources that `new` made or found.
func (p *Printer) Started(files []start.File) {
	if p.json {
		docs := []fileDocument{}
		for _, file := range files {
			docs = append(docs, fileDocument{file.Problem.ID.String(), file.Path, file.Created})
		}
		p.files(docs)
		return
	}
	p.write(p.out, p.sources(p.out, files)+fmt.Sprintf("Next: write %s, then `cfabs test`.\n", plain(files[0].Path)))
}

// Created shows sources as the listener makes them; with JSON, on standard error.
func (p *Printer) Created(files []start.File) {
	to := map[bool]stream{true: p.err, false: p.out}[p.json]
	p.write(to, p.sources(to, files))
}

func (p *Printer) sources(to stream, files []start.File) string {
	page := page{stream: to}
	for _, file := range files {
		var remarks []string
		if mode := file.Problem.Comparison.Mode; mode == problem.Interactive || mode == problem.MultipleAnswers {
			remarks = append(remarks, string(mode))
		}
		if !file.Created {
			remarks = append(remarks, "kept as it was")
		}
		if file.NoReading {
			remarks = append(remarks, "no reading code")
		}
		page.line(page.paint(padded(plain(file.Path), 8), color.Bold), " ", plain(file.Problem.Title), " ",
			page.paint(strings.Join(append([]string{"· " + seconds(file.Problem.TimeLimit)}, remarks...), " · "),
				color.Faint))
	}
	return page.String()
}

func (p *Printer) files(docs []fileDocument) {
	p.document(struct {
		Files []fileDocument `json:"files"`
	}{docs})
}

// Helper shows where a new helper is, with the function to fill in.
func (p *Printer) Helper(r scaffold.Request, path, text string, created bool) {
	id, kind := r.Problem.ID, r.Kind
	if p.json {
		p.files([]fileDocument{{id.String(), path, created}})
		return
	}
	page := page{stream: p.out}
	if !created {
		page.prose("", "", path+" is there already, and was left as it is. Delete it to start afresh.")
		p.write(p.out, page.String())
		return
	}
	before, _, _ := strings.Cut(text, " "+kind.Function()+"(")
	page.prose("", "", fmt.Sprintf("%s:%d: fill in %s. `cfabs test` and `cfabs check` then use it.",
		path, strings.Count(before, "\n")+1, kind.Function()))
	if kind == scaffold.Interactor && r.Input == nil {
		page.prose("", "", fmt.Sprintf("The statement gives no format for the input that it hides. "+
			"Describe one too: `cfabs spec %s --save` writes an example to edit.", id))
	}
	p.write(p.out, page.String())
}

// Added shows what became of the tests given to `add`. warnings are about single ones.
func (p *Printer) Added(id problem.ID, added []workspace.Added, warnings []string) {
	if p.json {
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
		return
	}
	const most = 8
	page := page{stream: p.out}
	for _, one := range added[:min(len(added), most)] {
		page.prose("", "", map[bool]string{true: "It is already in ", false: "Added "}[one.Known]+one.Path+
			map[bool]string{true: ", with an answer.", false: ", with no answer."}[one.HasAnswer])
	}
	if len(added) > most {
		page.line("… and " + count(len(added)-most, "more test", "more tests") + ".")
	}
	for _, warning := range warnings[:min(len(warnings), most)] {
		page.labelled("warning:", warning, color.FgYellow, color.Bold)
	}
	page.prose("", "", "`cfabs test` runs "+map[bool]string{true: "it", false: "them"}[len(added) == 1]+" from now on.")
	p.write(p.out, page.String())
}

// Submitted closes the report of `submit`. receipt is nil if the source was held back.
func (p *Printer) Submitted(r *result.Report, language submit.Language, receipt *submit.Receipt) {
	if p.json {
		doc := struct {
			trialDocument
			HandedTo   *string `json:"handed_to"`
			LanguageID *int    `json:"language_id"`
		}{trialDocument: trialJSON(r), LanguageID: orNull(language.ID)}
		if receipt != nil {
			doc.HandedTo = new(map[bool]string{true: "extension", false: "clipboard"}[receipt.ToExtension])
		}
		p.document(doc)
		return
	}
	page := &page{stream: p.out}
	what := fmt.Sprintf("%s for %s %s, as %s", r.Source, r.Problem.ID, r.Problem.Title, language.Name)
	switch {
	case receipt == nil:
		page = p.closing(r)
		page.prose("", "", "Nothing was handed over. Fix that, or add --force to send it as it is.")
	case receipt.ToExtension:
		page.prose("", "", "Handed "+what+", to the browser. Look there for a captcha and for the verdict.")
	default:
		if receipt.Why != "" {
			page.prose("", "", "The browser did not get it: "+receipt.Why+".")
		}
		page.prose("", "", "Copied "+what+". Paste it at "+receipt.Page)
	}
	p.write(p.out, page.String())
}

// Cleared shows the end of the tests that `submit` ran, before the hand-over.
func (p *Printer) Cleared(r *result.Report) {
	if !p.json {
		p.write(p.out, p.closing(r).String())
	}
}

// Bundle prints a bundle, or says that it is on the clipboard.
func (p *Printer) Bundle(b bundle.Bundle, copied bool) error {
	switch {
	case p.json:
		p.document(struct {
			Source  string   `json:"source"`
			Inlined []string `json:"inlined"`
			Dropped []string `json:"dropped"`
		}{b.Text, list(b.Inlined), list(b.Dropped)})
	case copied:
		p.write(p.out, fmt.Sprintf("Copied, with %s in it. Paste it on the submit page.\n",
			count(len(b.Inlined), "header", "headers")))
	default:
		return p.Data([]byte(b.Text))
	}
	return nil
}
