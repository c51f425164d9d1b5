package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/result"
	"cfabs/internal/shell"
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
	case result.Row:
		p.row(e)
	}
}

// start names the problem, why it was chosen, and what is judged.
func (p *Printer) start(r result.Subject) {
	p.detailed = 0
	to := p.out
	if p.json {
		to = p.err
	}
	page := page{stream: to}
	reason := ""
	if r.Reason != "" {
		reason = " (" + plain(r.Reason) + ")"
	}
	page.line(page.paint(plain(r.Problem.ID.String()+" "+r.Problem.Title), color.Bold), reason)
	facts := []string{"the built-in solution", seconds(r.Problem.TimeLimit), r.Problem.MemoryLimit.String()}
	if r.Source != "" {
		facts[0] = fmt.Sprintf("%s (%s)", r.Source, r.Language)
	}
	if mode := r.Problem.Comparison.Mode; mode != problem.Tokens && mode != problem.Unknown {
		facts = append(facts, r.Problem.Comparison.String())
	}
	if r.Searching {
		facts = append(facts, fmt.Sprintf("seed %d", r.Seed))
	}
	page.line(plain(strings.Join(facts, " · ")))
	p.write(to, page.String())
}

// Finish closes a report with the verdict and the next step.
func (p *Printer) Finish(r *result.Report) {
	if p.json {
		for _, note := range r.Messages(result.Note) {
			p.Note(note)
		}
		p.document(trialJSON(r))
		return
	}
	page := page{stream: p.out}
	row := r.Decisive()
	if row != nil && row.Generated != nil {
		page.origin(*row.Generated)
	}
	for _, warning := range r.Messages(result.Warning) {
		page.labelled("warning:", warning, color.FgYellow, color.Bold)
	}
	_, tint := page.mark(r.Verdict())
	if row == nil {
		page.labelled(string(r.Verdict()), success(r), tint, color.Bold)
	} else {
		page.labelled(string(r.Verdict()), failure(r, *row), tint, color.Bold)
	}
	for _, note := range r.Messages(result.Note) {
		page.prose("", "", note)
	}
	page.prose("", "", nextStep(r, row))
	p.write(p.out, page.String())
}

const mayBeIllegal = "The input may be illegal. Check it against this:"

func (p *page) origin(g result.Generated) {
	if g.Final != g.Original {
		p.prose("", "", fmt.Sprintf("Shrunk from %s to %s.", extent(g.Original), extent(g.Final)))
	}
	if g.CutShort {
		p.prose("", "", "Shrinking was cut short, so a smaller input may fail too.")
	}
	if g.Unchecked != nil {
		p.prose("", "", mayBeIllegal)
		for _, sentence := range g.Unchecked {
			p.prose("  - ", "    ", sentence)
		}
	}
}

func extent(e result.Extent) string {
	return fmt.Sprintf("%s (%s)", count(e.Cases, "case", "cases"), count(e.Tokens, "token", "tokens"))
}

func success(r *result.Report) string {
	tried := count(len(r.Rows), "test", "tests")
	if r.Searching {
		tried = count(r.Cases, "case", "cases") + " in " + count(r.Launches, "run", "runs")
	}
	cpu, memory := r.Worst()
	return fmt.Sprintf("%s passed; at worst %s of %s, %s of %s.",
		tried, milliseconds(cpu), seconds(r.Problem.TimeLimit), memory, r.Problem.MemoryLimit)
}

func failure(r *result.Report, row result.Row) string {
	alike := 0
	for _, other := range r.Rows {
		if other.Verdict != judge.Accepted && other.Verdict.Failed() == row.Verdict.Failed() {
			alike++
		}
	}
	where := row.Name
	if alike > 1 {
		where += fmt.Sprintf(" and %d more", alike-1)
	}
	switch row.Verdict {
	case judge.CompileError:
		return r.Source + " does not compile."
	case judge.Undecided:
		return "Nothing surely failed, but cfabs cannot vouch for " + where + "."
	}
	words := row.Verdict.Words()
	return strings.ToUpper(words[:1]) + words[1:] + " on " + where + "."
}

func nextStep(r *result.Report, row *result.Row) string {
	again := func(command string) string {
		words := []string{"cfabs", command, r.Problem.ID.String(), shell.Path(r.Source)}
		for pair := range slices.Chunk(r.Flags, 2) {
			words = append(words, pair[0], shell.Path(pair[1]))
		}
		return "`" + strings.Join(words, " ") + "`"
	}
	switch {
	case r.Source == "":
		text := fmt.Sprintf("That was the built-in solution. Try your own: `cfabs check %s sol.cpp`.", r.Problem.ID)
		if row == nil {
			text += "\nSubmit `cfabs solution` at " + r.Problem.SubmitURL()
		}
		return text
	case row == nil && !r.Searching && r.Problem.Comparison.Mode == problem.Interactive:
		return "Next, " + again("check") + " adds generated cases, if you give it --spec FILE or --gen FILE."
	case row == nil && !r.Searching:
		return "Next, " + again("check") + " adds generated cases."
	case row == nil:
		return "Submit at " + r.Problem.SubmitURL()
	case row.Generated != nil && row.Generated.Kept && row.Generated.Path != "":
		return fmt.Sprintf("Saved as %s; %s now runs it.", row.Generated.Path, again("test"))
	case row.Generated != nil && row.Generated.Unchecked != nil:
		return fmt.Sprintf("The input is in %s. To be sure, correct the output of `cfabs spec %s` and save it as %s.",
			row.Generated.Path, r.Problem.ID, r.SpecPath)
	case row.Generated != nil && row.Generated.Path != "":
		return fmt.Sprintf("The input is in %s.", row.Generated.Path)
	case row.Verdict == judge.Undecided:
		return "The message above says what settles it."
	case r.Watching:
		return "Fix it and save."
	}
	return "Fix it and run this again; --watch does that on every save."
}
