package terminal

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/bundle"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
	"cfabs/internal/view"
	"cfabs/problem"
)

// Started shows the sources that `new` made or found.
func (p *Printer) Started(files []start.File) {
	p.sources(files)
	p.write(p.out, fmt.Sprintf("Next: write %s, then `cfabs test`.\n", plain(files[0].Path)))
}

// Listening says how to send problems to the listener.
func (p *Printer) Listening(url string) {
	p.Note("Listening on " + url + "\nOpen a problem or a round and click Competitive Companion, " +
		"or the bookmarklet from that page. Ctrl-C stops.")
}

// Received shows a problem from the browser, and its source if that is new.
func (p *Printer) Received(arrival catalog.Arrival, files []start.File) {
	p.arrival(arrival.Entry)
	p.sources(lists.Filter(files, func(file start.File) bool { return file.Created }))
}

func (p *Printer) sources(files []start.File) {
	page := page{stream: p.out}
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
			page.paint(strings.Join(append([]string{"· " + view.Seconds(file.Problem.TimeLimit)}, remarks...), " · "),
				color.Faint))
	}
	p.write(p.out, page.String())
}

// Helper shows where a new helper is, with the function to fill in.
func (p *Printer) Helper(r scaffold.Request, path string, line int, created bool) {
	id, kind := r.Problem.ID, r.Kind
	page := page{stream: p.out}
	if !created {
		page.prose("", "", path+" is there already, and was left as it is. Delete it to start afresh.")
		p.write(p.out, page.String())
		return
	}
	page.prose("", "", fmt.Sprintf("%s:%d: fill in %s. `cfabs test` and `cfabs check` then use it.",
		path, line, kind.Function()))
	if kind == scaffold.Interactor && r.Input == nil {
		page.prose("", "", fmt.Sprintf("The statement gives no format for the input that it hides. "+
			"First add that to the file that `cfabs spec %s --save` writes, and run this again.", id))
	}
	p.write(p.out, page.String())
}

// Added shows what became of the tests given to `add`. warnings are about single ones.
func (p *Printer) Added(_ problem.ID, added []workspace.Added, warnings []string) {
	const most = 8
	page := page{stream: p.out}
	for _, one := range added[:min(len(added), most)] {
		if one.Deed != workspace.Stored {
			page.prose("", "", map[workspace.Deed]string{
				workspace.Replaced: "Replaced ", workspace.Reviewed: "Recorded with ",
				workspace.Retracted: "Took back the reply about ",
			}[one.Deed]+one.Path+".")
			continue
		}
		page.prose("", "", map[bool]string{true: "It is already in ", false: "Added "}[one.Known]+one.Path+
			map[bool]string{true: ", with an answer.", false: ", with no answer."}[one.HasAnswer])
	}
	if len(added) > most {
		page.line("… and " + view.Count(len(added)-most, "more test", "more tests") + ".")
	}
	for _, warning := range warnings[:min(len(warnings), most)] {
		page.labelled("warning:", warning, color.FgYellow, color.Bold)
	}
	if len(added) != 1 {
		page.line("`cfabs test` runs them from now on.")
	} else if added[0].Deed == workspace.Stored {
		page.line("`cfabs test` runs it from now on.")
	}
	p.write(p.out, page.String())
}

// Bundle prints a bundle, or says that it is on the clipboard.
func (p *Printer) Bundle(b bundle.Bundle, copied bool) error {
	if !copied {
		return p.Data([]byte(b.Text))
	}
	p.write(p.out, fmt.Sprintf("Copied, with %s in it. Paste it on the submit page.\n",
		view.Count(len(b.Inlined), "header", "headers")))
	return nil
}
