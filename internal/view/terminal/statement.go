package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/statement/readable"
	"cfabs/problem"
)

// Statement shows a problem for reading.
func (p *Printer) Statement(shown problem.Problem) {
	var s problem.Statement
	if shown.Statement != nil {
		s = shown.Statement.WithBullets()
	}
	page := page{stream: p.out}
	// A statement is for reading, in a pager too.
	page.terminal = true
	page.line(page.paint(plain(shown.ID.String()+" "+shown.Title), color.Bold))
	page.prose("", "", strings.Join(problemFacts(shown)[:2], " · ")+" · "+shown.URL())
	if shown.Statement == nil {
		page.prose("", "", "cfabs has only the samples. For the statement, send the page with `cfabs fetch --listen`.")
	}
	page.section("", s.Story)
	page.section("Input", s.Input)
	page.section("Output", s.Output)
	page.section("Interaction", s.Interaction)
	for i, sample := range shown.Samples {
		page.heading(fmt.Sprintf("Sample %d", i+1))
		page.whole("input", []byte(sample.Input))
		page.whole("output", []byte(sample.Output))
	}
	page.section("Note", s.Note)
	p.write(p.out, page.String())
}

func (p *page) heading(title string) {
	p.line()
	p.line(p.paint(title, color.Bold))
}

func (p *page) section(title, text string) {
	for i, paragraph := range slices.Collect(strings.Lines(readable.Text(text))) {
		if i == 0 && title != "" {
			p.heading(title)
		} else {
			p.line()
		}
		if bullet, item, isItem := strings.Cut(paragraph, "\t"); isItem {
			p.labelled(plain(bullet), item)
		} else {
			p.prose("", "", paragraph)
		}
	}
}
