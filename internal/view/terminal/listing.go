package terminal

import (
	"bytes"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/problem"
)

// Heading names the problem of a listing, and gives its limits with the reason for choosing it.
func Heading(l result.Listing) (title, facts string) {
	all := []string{view.Seconds(l.Problem.TimeLimit), l.Problem.MemoryLimit.String()}
	if mode := l.Problem.Comparison.Mode; mode != problem.Tokens && mode != problem.Unknown {
		all = append(all, l.Problem.Comparison.String())
	}
	if l.IsGuess {
		all = append(all, "a guess: "+l.Reason)
	}
	return l.Problem.ID.String() + " " + l.Problem.Title, strings.Join(all, " · ")
}

// Listed has a line for each stored test, with the start of its input. With nil, it says that the file is no solution.
func (p *Printer) Listed(l *result.Listing) {
	if l == nil {
		p.Note("That file is no solution, so it has no tests. Name the source, or the problem.")
		return
	}
	const nameWidth = 26
	page := page{stream: p.out}
	title, facts := Heading(*l)
	page.line(page.paint(plain(title), color.Bold), " · ", plain(facts))
	for _, test := range l.Tests {
		start := bytes.Join(bytes.Fields(test.Input[:min(len(test.Input), 2*page.width)]), []byte(" "))
		page.line(cutEnd(padded(plain(test.Name), nameWidth)+" "+plain(string(start)), page.width))
	}
	p.write(p.out, page.String())
}
