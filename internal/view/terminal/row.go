package terminal

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/program/blame"
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
)

// An input of so few cases is shown whole: shrinking kept them all for a reason.
const fewCases = 3

// passed is the line of a test or a phase that passed, with its output if the user asked for that.
func (p *page) passed(s result.Subject, row result.Row) {
	const nameWidth = 16
	figures, text := "", view.Reason(s, row)
	if row.Wall > 0 {
		figures = fmt.Sprintf(" %7s %7s ", view.Milliseconds(row.CPU), row.Memory)
	}
	if row.Tally != nil {
		text = view.DescribeTally(*row.Tally)
	}
	if used := queries(row.Queries); used != "" {
		text = strings.TrimPrefix(text+" · "+used, " · ")
	}
	p.line(p.paint("✓", color.FgGreen), " ", padded(plain(row.Name), nameWidth), p.paint(figures, color.Faint), " ",
		plain(text))
	if row.Shown {
		if row.Transcript != nil {
			p.whole("hidden", row.Input)
		}
		p.whole("output", row.Output)
		p.transcript(row)
		p.whole("stderr", row.Stderr)
	}
}

// headline says what failed where.
func headline(s result.Subject, row result.Row, verbose bool) string {
	if row.Verdict == judge.CompileError && row.Causes == nil {
		return s.Source + " does not compile"
	}
	text, where := "No sure verdict", row.Name
	if words := row.Verdict.Words(); row.Verdict.Failed() {
		text = strings.ToUpper(words[:1]) + words[1:]
	}
	if row.Generated != nil && !verbose {
		where = "a generated input"
	} else if row.Verdict == judge.CompileError {
		where = "Codeforces"
	}
	if g := row.Generated; g != nil && g.Final.Tokens < g.Original.Tokens {
		where += ", shrunk from " + view.Count(g.Original.Tokens, "token", "tokens")
	}
	return text + " on " + where
}

// failure is a row that did not pass, under its verdict.
func (p *page) failure(s result.Subject, row result.Row, verbose bool) {
	tint := map[bool]color.Attribute{true: color.FgRed, false: color.FgYellow}[row.Verdict.Failed()]
	p.verdict(string(row.Verdict), tint, headline(s, row, verbose))
	if row.Verdict == judge.CompileError && row.Causes == nil {
		p.compilerText(blame.Restate(s.Source, row.Message))
		return
	}
	p.prose("  ", "  ", view.Reason(s, row))
	if row.Fault != nil {
		p.placed(result.Error, row.Fault.File, row.Fault.Line, row.Fault.What)
		if row.Fault.Code != "" {
			p.line(
				p.label(fmt.Sprintf("line %d", row.Fault.Line)), p.paint(p.fitted([]byte(row.Fault.Code)), color.Bold))
		}
	} else {
		for _, d := range row.Errors {
			p.placed(d.Kind().Severity, d.File, d.Line, view.Sentence(s, d))
		}
	}
	if row.Wall > 0 || row.Generated != nil {
		p.evidence(row)
	}
	if row.Generated != nil {
		p.origin(*row.Generated)
	}
}

func (p *page) evidence(row result.Row) {
	context, input := min(2, p.limit(8)/4), row.Input
	if row.Case != nil && row.Case.Of > 1 && (row.Generated == nil || row.Case.Of > fewCases) {
		context, input, row = 0, row.Case.Input, ownPart(row)
	}
	p.input(input, row.Values, map[bool]int{true: 12, false: 5}[row.Transcript == nil])
	p.outputs(row, context)
	p.transcript(row)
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

// input shows the values by name, unless they are unknown or too many for the page.
func (p *page) input(text []byte, cases [][]result.Value, lines int) {
	names := len(slices.Concat(cases...))
	if names == 0 || len(cases) > fewCases || names > 2*p.limit(names) {
		p.block("input", text, lines, 0)
		return
	}
	for i, values := range cases {
		if len(cases) > 1 {
			p.line("  ", p.paint(fmt.Sprintf("case %d", i+1), color.Faint))
		}
		for _, value := range values {
			p.block(cutEnd(plain(value.Name), p.width/3), []byte(value.Text), lines, 0)
		}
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
	if len(row.Values) > 1 {
		row.Values = row.Values[row.Case.Number-1:][:1]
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
	judged, origin := row.Verdict == judge.WrongAnswer || row.Verdict == judge.Undecided, ""
	if row.Origin != "" {
		origin = "from " + filepath.Base(row.Origin)
	}
	switch d := row.Difference(); {
	case d != nil && d.Mismatch != nil:
		p.diff([2]string{"before", "now"}, d.Before.Output, d.Now.Output, *d.Mismatch, context, "")
	case d != nil:
		p.block("before", d.Before.Output, 6, 0)
		p.block("now", d.Now.Output, 6, 0)
	case row.Mismatch != nil:
		p.diff([2]string{"expected", "got"}, row.Answer, row.Output, *row.Mismatch, context, origin)
	case row.Transcript != nil:
	case judged && row.Answer != nil:
		p.block("answer", row.Answer, 6, 0)
		p.remark(origin)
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
	wide := p.blank()
	wide.width *= p.limit(3)
	wide.block("stderr", text, 6, 8)
	for line := range strings.Lines(wide.String()) {
		p.line(strings.TrimSuffix(line, "\n"))
	}
}

// transcript is whole if the user asked for that, and else the start of its last lines.
func (p *page) transcript(row result.Row) {
	messages, fitted := row.Transcript, plain
	if !row.Shown {
		messages = messages[max(len(messages)-p.limit(8), 0):]
		fitted = func(text string) string { return p.fitted([]byte(text)) }
	}
	if len(messages) > 0 && messages[0].Number > 1 {
		earlier := view.Count(messages[0].Number-1, "earlier line", "earlier lines")
		p.line(p.label(""), p.paint("… "+earlier, color.Faint))
	}
	for _, message := range messages {
		if message.FromSolution {
			p.line(p.label("you >"), p.paint(fitted(message.Text), color.FgCyan))
		} else {
			p.line(p.label("judge <"), fitted(message.Text))
		}
	}
}
