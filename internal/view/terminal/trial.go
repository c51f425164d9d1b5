package terminal

import (
	"bytes"
	"fmt"
	"math"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
	"cfabs/problem"
)

// Show is the view of a run as it goes. Diagnostics wait for Finish, so that they stand by the verdict.
func (p *Printer) Show(event result.Event) {
	switch e := event.(type) {
	case result.Subject:
		p.start(e)
	case result.Progress:
		p.Progress(string(e))
	case result.Shrinking:
		start := e.Input[:min(len(e.Input), 200)]
		p.Progress(fmt.Sprintf("%s, shrinking (Ctrl-C stops): %s: %s",
			e.Verdict.Words(), view.Count(e.Tokens, "token", "tokens"), bytes.Join(bytes.Fields(start), []byte(" "))))
	case result.Row:
		p.row(e)
	}
}

// start names the problem, why it was chosen, and what is judged.
func (p *Printer) start(r result.Subject) {
	p.subject, p.detailed = r, 0
	page := page{stream: p.out}
	reason := ""
	if r.Reason != "" {
		reason = " (" + plain(r.Reason) + ")"
	}
	page.line(page.paint(plain(r.Problem.ID.String()+" "+r.Problem.Title), color.Bold), reason)
	facts := []string{"the built-in solution", view.Seconds(r.Problem.TimeLimit), r.Problem.MemoryLimit.String()}
	if r.Source != "" {
		facts[0] = fmt.Sprintf("%s (%s)", r.Source, r.Language)
	}
	if mode := r.Problem.Comparison.Mode; mode != problem.Tokens && mode != problem.Unknown {
		facts = append(facts, r.Problem.Comparison.String())
	}
	if r.Searching {
		facts = append(facts, fmt.Sprintf("seed %d", r.Seed))
	}
	if r.Debug {
		facts = append(facts, "debug build")
	}
	page.line(plain(strings.Join(facts, " · ")))
	for _, helper := range r.Helpers {
		if helper.Found && (r.Searching || helper.Role != result.Reference) {
			page.line(plain(fmt.Sprintf("with the %s %s", helper.Role, helper.Path)))
		}
	}
	p.write(p.out, page.String())
}

// Finish closes a report with the verdict and the next step.
func (p *Printer) Finish(r *result.Report) {
	page := p.closing(r)
	page.prose("", "", nextStep(r, r.Decisive()))
	p.write(p.out, page.String())
}

// closing is all of a report's end but the next step.
func (p *Printer) closing(r *result.Report) *page {
	page := &page{stream: p.out}
	row := r.Decisive()
	if row != nil && row.Generated != nil {
		page.origin(*row.Generated)
	}
	for _, d := range r.Diagnostics {
		_, undefined := d.Cause.(result.Undefined)
		isShown := undefined && row != nil && row.Fault != nil && d.Line == row.Fault.Line
		if severity := d.Kind().Severity; severity != result.Note && !isShown {
			page.placed(severity, d.File, d.Line, view.Sentence(r.Subject, d))
		}
	}
	_, tint := page.mark(r.Verdict())
	if row == nil {
		page.labelled(string(r.Verdict()), success(r), tint, color.Bold)
	} else {
		page.labelled(string(r.Verdict()), failure(r, *row), tint, color.Bold)
	}
	for _, d := range r.Diagnostics {
		// What did pass would only push a failure off the screen.
		if _, passed := d.Cause.(result.Exhausted); d.Kind().Severity == result.Note && (row == nil || !passed) {
			page.prose("", "", view.Sentence(r.Subject, d))
		}
	}
	return page
}

// placed starts with its place as a compiler's message does, so that an editor can go there.
func (p *page) placed(severity result.Severity, file string, line int, text string) {
	label, tint := string(severity)+":", color.FgYellow
	if severity == result.Error {
		tint = color.FgRed
	}
	if line == 0 {
		p.labelled(label, text, tint, color.Bold)
		return
	}
	wrapped := page{stream: p.stream}
	wrapped.prose("", "  ", fmt.Sprintf("%s:%d: %s %s", file, line, label, text))
	p.text.WriteString(strings.Replace(wrapped.String(), " "+label, " "+p.paint(label, tint, color.Bold), 1))
}

func (p *page) origin(g result.Generated) {
	if g.Final != g.Original {
		p.prose("", "", fmt.Sprintf("Shrunk from %s to %s.", extent(g.Original), extent(g.Final)))
	}
	if g.Features != nil {
		p.prose("", "", "The input has "+view.Described(g.Features)+".")
	}
	if power := int(math.Round(g.Growth)); power >= 2 {
		p.prose("", "", fmt.Sprintf("The time grows about as n%s.", []string{"²", "³", "⁴"}[min(power, 4)-2]))
	}
	if g.CutShort {
		p.prose("", "", "Shrinking was cut short, so a smaller input may fail too.")
	}
	if g.Unchecked != nil {
		p.prose("", "", view.MayBeIllegal)
		for _, sentence := range g.Unchecked {
			p.prose("  - ", "    ", sentence)
		}
	}
}

func extent(e result.Extent) string {
	return fmt.Sprintf("%s (%s)", view.Count(e.Cases, "case", "cases"), view.Count(e.Tokens, "token", "tokens"))
}

func success(r *result.Report) string {
	tried := view.Count(len(r.Rows), "test", "tests") + " passed"
	if r.Searching {
		tried = view.Count(r.Cases, "case", "cases") + " in " + view.Count(r.Launches, "run", "runs")
		tried += map[bool]string{true: " passed", false: " showed no failure"}[r.AnswersVerified]
	}
	if r.Debug {
		return tried + ", with no limit on time or memory."
	}
	cpu, memory := r.Worst()
	return fmt.Sprintf("%s; at worst %s of %s, %s of %s.",
		tried, view.Milliseconds(cpu), view.Seconds(r.Problem.TimeLimit), memory, r.Problem.MemoryLimit)
}

// failure repeats the gist of the reason, whose row may have scrolled away.
func failure(r *result.Report, row result.Row) string {
	if row.Verdict == judge.CompileError && row.Causes == nil {
		return r.Source + " does not compile."
	}
	if row.Verdict == judge.Undecided {
		return "Nothing surely failed, but " + openQuestion(row) + "."
	}
	where := row.Name
	if more := len(lists.Filter(r.Rows, func(o result.Row) bool { return o.Verdict.Failed() })) - 1; more > 0 {
		where += fmt.Sprintf(" and %d more", more)
	}
	words, reason := row.Verdict.Words(), view.Reason(r.Subject, row)
	if row.Fault != nil {
		reason = view.DescribeFault(*row.Fault)
	}
	for _, d := range r.Diagnostics {
		// A program that has written over its own data may well hang with no sleep in it.
		if _, undefined := d.Cause.(result.Undefined); row.Verdict == judge.IdleLimit && undefined && d.Line > 0 {
			reason = fmt.Sprintf("see to %s:%d first", d.File, d.Line)
		}
	}
	reason, _, _ = strings.Cut(reason, "\n")
	reason, _, _ = strings.Cut(reason, ". ")
	const longestReason = 130
	return fmt.Sprintf("%s%s on %s: %s.", strings.ToUpper(words[:1]), words[1:], where,
		strings.TrimSuffix(cutEnd(reason, longestReason), "."))
}

func openQuestion(row result.Row) string {
	switch row.Remedy {
	case result.WriteChecker:
		return "an output that differs from the known answer may be right or wrong"
	case result.WriteInteractor:
		return "nothing was run"
	case result.WriteSpec, result.MendGenerator:
		if row.Input == nil {
			return "only the stored tests were run"
		}
		return "the solution fails on an input that may be illegal"
	case result.NameProblem:
		return "the source fails a sample of a problem that was only guessed"
	case result.MendLine:
		if row.Fault == nil {
			return "the solution may behave otherwise on Codeforces"
		}
		return "the solution has undefined behaviour"
	case result.MendChance:
		return "the result changes from run to run"
	case result.SpeedUp:
		return "the solution is over the time limit on this machine"
	}
	return "the output on " + row.Name + " may be wrong"
}
