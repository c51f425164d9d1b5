package terminal

import (
	"bytes"
	"fmt"

	"github.com/fatih/color"

	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
)

const (
	nameWidth = 16
	// After so many failures with their evidence, more would only push the first off the screen.
	mostDetailed = 2
	// An input of so few cases is shown whole: shrinking kept them all for a reason.
	fewCases = 3
)

func (p *page) mark(verdict judge.Verdict) (string, color.Attribute) {
	switch {
	case verdict == judge.Accepted:
		return p.paint("✓", color.FgGreen), color.FgGreen
	case verdict.Failed():
		return p.paint("✗", color.FgRed), color.FgRed
	}
	return p.paint("?", color.FgYellow), color.FgYellow
}

// row shows one test or phase as soon as it is judged.
func (p *Printer) row(row result.Row) {
	page := page{stream: p.out}
	mark, tint := page.mark(row.Verdict)
	figures := ""
	if row.Wall > 0 {
		figures = fmt.Sprintf(" %7s %7s ", view.Milliseconds(row.CPU), row.Memory)
	}
	head := mark + " " + padded(plain(row.Name), nameWidth) + page.paint(figures, color.Faint) + " "
	switch {
	case row.Tally != nil:
		page.line(head, view.DescribeTally(*row.Tally))
	case row.Verdict == judge.Accepted:
		page.line(head, plain(view.Reason(p.subject, row)))
		if row.Shown {
			page.whole("output", row.Output)
			page.transcript(row.Transcript)
			page.whole("stderr", row.Stderr)
		}
	default:
		page.line(head, page.paint(row.Verdict.Words(), tint, color.Bold))
		// A transcript fills the screen by itself.
		hasRoom := p.detailed < mostDetailed && (p.detailed == 0 || row.Transcript == nil)
		if hasRoom || row.Generated != nil || row.Answer == nil && row.Verdict == judge.Undecided {
			p.detailed++
			page.line()
			page.evidence(p.subject, row)
			page.line()
		} else {
			page.prose("  ", "  ", view.Reason(p.subject, row))
		}
	}
	p.write(p.out, page.String())
}

func (p *page) evidence(s result.Subject, row result.Row) {
	if row.Verdict == judge.CompileError && row.Causes == nil {
		p.compilerText(row.Message)
		return
	}
	p.prose("  ", "  ", view.Reason(s, row))
	if row.Fault != nil {
		p.placed(result.Error, row.Fault.File, row.Fault.Line, row.Fault.What)
		if row.Fault.Code != "" {
			p.line(
				p.label(fmt.Sprintf("line %d", row.Fault.Line)), p.paint(p.fitted([]byte(row.Fault.Code)), color.Bold))
		}
	}
	if row.Wall == 0 && row.Generated == nil {
		return
	}
	context, inputLines := 2, 12
	if row.Transcript != nil {
		inputLines = 5
	}
	if row.Case != nil && row.Case.Of > 1 && (row.Generated == nil || row.Case.Of > fewCases) {
		p.block("input", row.Case.Input, inputLines, 0)
		context, row = 0, ownPart(row)
	} else {
		p.block("input", row.Input, inputLines, 0)
	}
	p.outputs(row, context)
	p.transcript(row.Transcript)
	// A sanitizer's own report says no more than its line above.
	if before, _, found := bytes.Cut(row.Stderr, []byte("\n====================")); found && row.Fault != nil {
		row.Stderr = before
	}
	if len(bytes.TrimSpace(row.Stderr)) > 0 {
		p.stderr(row.Stderr)
	}
	if row.Case != nil && row.Case.PassesAlone {
		p.prose("  ", "  ", view.PassesAlone)
	}
}

// ownPart leaves out of a row what belongs to the other cases.
func ownPart(row result.Row) result.Row {
	if row.Case.Output != nil {
		row.Output, row.Answer = row.Case.Output, row.Case.Answer
	}
	if alone := row.Case.Alone; alone != nil {
		row.Stderr = alone.Stderr
		if row.Verdict == judge.RuntimeError {
			row.Output = alone.Output
		}
	}
	return row
}

// whole shows a text that the user asked to see, if there is any.
func (p *page) whole(name string, text []byte) {
	for line := range bytes.Lines(text) {
		p.line(p.label(name), plain(string(bytes.TrimRight(line, "\r\n"))))
		name = ""
	}
}

func (p *page) outputs(row result.Row, context int) {
	judged := row.Verdict == judge.WrongAnswer || row.Verdict == judge.Undecided
	switch {
	case row.Mismatch != nil:
		p.diff(row.Answer, row.Output, *row.Mismatch, context)
	case row.Transcript != nil:
	case judged && row.Answer != nil:
		p.block("answer", row.Answer, 6, 0)
		p.block("output", row.Output, map[bool]int{true: 40, false: 8}[row.Remedy == result.WriteChecker], 0)
	case judged:
		p.block("output", row.Output, 30, 10)
	case len(row.Output) > 0:
		p.block("output", row.Output, 4, 0)
	}
}

// stderr keeps both ends, since Java names the fault first and Python last.
func (p *page) stderr(text []byte) {
	// An exception's text is worth a line that the terminal folds.
	wide := page{stream: p.stream}
	wide.width *= 3
	wide.block("stderr", text, 6, 8)
	p.text.WriteString(wide.String())
}

func (p *page) transcript(messages []judge.Message) {
	const shown = 8
	messages = messages[max(len(messages)-shown, 0):]
	if len(messages) > 0 && messages[0].Number > 1 {
		p.line(p.label(""), p.paint("… "+view.Count(messages[0].Number-1, "earlier line", "earlier lines"), color.Faint))
	}
	for _, message := range messages {
		if message.FromSolution {
			p.line(p.label("you >"), p.paint(p.fitted([]byte(message.Text)), color.FgCyan))
		} else {
			p.line(p.label("judge <"), p.fitted([]byte(message.Text)))
		}
	}
}
