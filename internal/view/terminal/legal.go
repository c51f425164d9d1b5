package terminal

import (
	"context"
	"fmt"

	"github.com/fatih/color"

	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/view"
	"cfabs/judge"
)

// doubted shows a failure on an input that may be illegal.
func (p *page) doubted(q result.Question) {
	p.verdict(string(judge.Undecided), color.FgYellow, q.Failure.Verdict.Words()+", if this input is legal")
	p.questionInput(q)
	if q.Failure.Verdict == judge.WrongAnswer {
		if q.Failure.Answer != nil {
			p.block("expected", q.Failure.Answer, mostLines, 0)
		}
		p.block("got", q.Output, mostLines, 0)
	}
}

func (p *page) promise(sentence string) { p.prose("  “", "   ", sentence+"”") }

// AskLegal asks whether the input of the first question keeps to some of its sentences, and to all the others.
func (d *Dialogue) AskLegal(ctx context.Context, doubts []string, showsInput bool) (Key, error) {
	page := &page{stream: d.printer.out}
	if showsInput {
		page.doubted(d.review.Questions[0])
	}
	for _, sentence := range doubts {
		page.promise(sentence)
	}
	page.line("Does it keep to that, and to the rest of the statement?")
	d.printer.Print(page.String())
	return d.choose(ctx, "[y]es, [n]o, [a]lways (every input does), [s]kip, [q]uit",
		map[Key]string{Yes: "yes", No: "no", Ever: "always", Skip: "skip", Quit: "quit"})
}

// AskHarmless asks whether no generated input can break a sentence.
func (d *Dialogue) AskHarmless(ctx context.Context, sentence string) (bool, error) {
	page := &page{stream: d.printer.out}
	page.promise(sentence)
	d.printer.Print(page.String())
	key, err := d.choose(ctx, "Does every input keep to this one? [y]es, [n]o",
		map[Key]string{Yes: "yes", No: "no", Quit: "no"})
	return key == Yes, err
}

// TellHarmless follows a sentence that was saved as such.
func (d *Dialogue) TellHarmless() {
	d.printer.Note("To take that back, delete its line in " +
		workspace.HarmlessPath(d.review.Source, d.review.Problem.ID) + ".")
}

// Admitted closes a review whose first question's input has become the test at path.
func (p *Printer) Admitted(r *result.Review, path string) {
	page := &page{stream: p.out}
	page.verdict(string(r.Questions[0].Failure.Verdict), color.FgRed, fmt.Sprintf(
		"Saved as %s. Fix it, and run %s.\nIf that was a slip, %s", path, commands{r.Subject}.again("test"),
		view.Forget(path)))
	p.write(p.out, page.String())
}

// Refused says where an illegal input went.
func (p *Printer) Refused(path string) {
	page := &page{stream: p.out}
	page.prose("", "", "Moved to "+path+". Looking for another failure…")
	p.write(p.out, page.String())
}

// NoOtherFailure follows that if the search found none.
func (p *Printer) NoOtherFailure(r *result.Review) {
	page := &page{stream: p.out}
	page.prose("", "", "No other input was found to fail. To try only legal ones: "+
		commands{r.Subject}.line("new validator"))
	p.write(p.out, page.String())
}

// settleInput is the next step after a failure on an input that may be illegal.
func (c commands) settleInput() string {
	if validator := c.Paths(result.Validator); validator != nil {
		return "Mend or speed up " + validator[0] + ", and run this again."
	}
	return "Is it legal? One key: " + c.again("review") + ". For every input: " + c.line("new validator")
}
