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

// The rows of the screen that a report may take.
const (
	passRows = 6
	// Of 24, the command takes one and the next prompt another.
	failureRows = 22
	// A failure is shown at once, so it leaves room for what comes later: a warning and the next step.
	closingRows = 5
	// Any message gets this many, unless a pass has no room for them.
	messageRows = 3
)

// Show is the view of a run as it goes. Diagnostics wait for Finish, so that they stand by the next step.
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
	page := page{stream: p.out}
	title, reason := plain(r.Problem.ID.String()+" "+r.Problem.Title), ""
	if r.Reason != "" {
		reason = " (" + plain(r.Reason) + ")"
	}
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
	if rest := plain(strings.Join(facts, " · ")); columns(title+reason+" · "+rest) <= page.width {
		page.line(page.paint(title, color.Bold), reason, " · ", rest)
	} else {
		page.line(page.paint(cutEnd(title, max(page.width-columns(reason), leastWidth/2)), color.Bold), reason)
		page.line(cutStart(rest, page.width))
	}
	for _, helper := range r.Helpers {
		if p.Verbose && helper.Found && (r.Searching || helper.Role != result.Reference) {
			page.line(plain(fmt.Sprintf("with the %s %s", helper.Role, helper.Path)))
		}
	}
	p.subject, p.rows, p.failed = r, page.rows, false
	p.write(p.out, page.String())
}

// row shows the first failure as soon as it is judged, and any other row only if the user asked for them all.
func (p *Printer) row(row result.Row) {
	page := &page{stream: p.out}
	switch all := p.Verbose || row.Shown; {
	case all && row.Verdict == judge.Accepted:
		page.passed(p.subject, row)
	case all:
		page.failure(p.subject, row, true)
		p.failed = true
	case row.Verdict.Failed() && !p.failed:
		page = p.shortFailure(row)
		p.rows, p.failed = p.rows+page.rows, true
	default:
		return
	}
	p.write(p.out, page.String())
}

// shortFailure cuts the longest parts of a failure down until it fits the screen.
func (p *Printer) shortFailure(row result.Row) *page {
	for most := failureRows - closingRows; ; most-- {
		page := &page{stream: p.out, most: most, mostProse: max(most, messageRows)}
		if page.failure(p.subject, row, false); most == 1 || p.rows+page.rows <= failureRows-closingRows {
			return page
		}
	}
}

// Finish closes a report with the next step.
func (p *Printer) Finish(r *result.Report) { p.finish(r, nextStep(r, r.Decisive())) }

func (p *Printer) finish(r *result.Report, next string) {
	end := &page{stream: p.out}
	if r.Decisive() == nil {
		label, tint := standing(r)
		end.verdict(label, tint, next)
	} else {
		end.prose("", "", next)
	}
	p.write(p.out, p.closing(r, end.rows).String()+end.String())
}

// closing is what stands between the rows and a last message of so many rows.
func (p *Printer) closing(r *result.Report, last int) *page {
	body, room := &page{stream: p.out}, passRows-p.rows-last
	summary := coverage(body, r)
	if row := r.Decisive(); row != nil {
		if !p.failed {
			body = p.shortFailure(*row)
		}
		room, summary = failureRows-p.rows-last, alsoFailed(body, r, *row)
	}
	if p.Verbose {
		warnings, notes := p.diagnostics(r, 0)
		body.fill(math.MaxInt, summary, warnings, notes)
		return body
	}
	summary = append(comparison(body, r), summary...)
	for most := messageRows; ; most-- {
		filled := body.blank()
		warnings, notes := p.diagnostics(r, most)
		if filled.fill(room-body.rows, summary, warnings, notes); body.addWithin(room, filled) {
			return body
		} else if most == 1 {
			body.add(filled)
			return body
		}
	}
}

// comparison is the one line on another version of the solution, unless a row has shown their difference.
func comparison(like *page, r *result.Report) []*page {
	compared, found := result.Find[result.Compared](r)
	if row := r.Decisive(); !found || row != nil && row.Difference() != nil {
		return nil
	}
	// Long numbers may take it to a second row.
	p := &page{stream: like.stream, mostProse: 2}
	p.prose("", "  ", view.Sentence(r.Subject, compared))
	return []*page{p}
}

// fill gives the room to what matters most: the first warning, the summary, the other warnings, and then the notes.
func (p *page) fill(room int, summary, warnings, notes []*page) {
	kept := min(len(warnings), 2) // the first, and a row that counts the others
	if kept > 0 {
		kept += warnings[0].rows - 1
	}
	for _, line := range summary {
		p.addWithin(room-kept, line)
	}
	for i, warning := range warnings {
		if i == 0 {
			p.add(warning)
		} else if !p.addWithin(room-min(len(warnings)-i-1, 1), warning) {
			p.remark(view.Count(len(warnings)-i, "more warning", "more warnings") + ": --verbose")
			break
		}
	}
	for _, note := range notes {
		p.addWithin(room, note)
	}
}

// diagnostics has a page for each, with those that stand against submitting first.
func (p *Printer) diagnostics(r *result.Report, most int) (warnings, notes []*page) {
	row := r.Decisive()
	harmless := func(d result.Diagnostic) bool { return !d.Bars() }
	barring := lists.Filter(r.Diagnostics, result.Diagnostic.Bars)
	for _, d := range append(barring, lists.Filter(r.Diagnostics, harmless)...) {
		one := &page{stream: p.out, mostProse: most}
		text := view.Sentence(r.Subject, d)
		switch c := d.Cause.(type) {
		case result.Undefined:
			if row != nil && row.Fault != nil && d.Line == row.Fault.Line {
				continue
			}
		case result.Uncompiled, result.Crashed:
			continue // each stands with its row
		case result.Evidence:
			// The lines of the coverage have the gist of this, and of the next three.
			if !p.Verbose && c.Slowest == nil {
				continue
			} else if !p.Verbose {
				text = view.Slowest(*c.Slowest)
			}
		case result.Exhausted, result.Unanswered, result.Compared:
			if !p.Verbose {
				continue
			}
		}
		if severity := d.Kind().Severity; severity == result.Note {
			one.prose("", "", text)
			notes = append(notes, one)
		} else {
			one.placed(severity, d.File, d.Line, text)
			warnings = append(warnings, one)
		}
	}
	return warnings, notes
}

func (p *page) verdict(label string, tint color.Attribute, text string) {
	p.labelled(label+" ", text, tint, color.Bold)
}

// alsoFailed names the other rows that did not pass.
func alsoFailed(like *page, r *result.Report, shown result.Row) []*page {
	var others []string
	for _, row := range r.Rows {
		if row.Verdict != judge.Accepted && (row.Name != shown.Name || row.Verdict != shown.Verdict) {
			others = append(others, string(row.Verdict)+" on "+row.Name)
		}
	}
	if others == nil {
		return nil
	}
	p := like.blank()
	p.line(cutEnd(plain(fmt.Sprintf("%d more (--verbose): %s", len(others), strings.Join(others, ", "))), p.width))
	return []*page{p}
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
	wrapped := p.blank()
	wrapped.prose("", "  ", fmt.Sprintf("%s:%d: %s %s", file, line, label, text))
	p.text.WriteString(strings.Replace(wrapped.String(), " "+label, " "+p.paint(label, tint, color.Bold), 1))
	p.rows += wrapped.rows
}

func (p *page) origin(g result.Generated) {
	if power := int(math.Round(g.Growth)); power >= 2 {
		p.prose("", "", fmt.Sprintf("The time grows about as n%s.", []string{"²", "³", "⁴"}[min(power, 4)-2]))
	}
	if g.Features != nil {
		p.prose("", "", "The input has "+view.Described(g.Features)+".")
	}
	if g.CutShort {
		p.prose("", "", "Shrinking was cut short, so a smaller input may fail too.")
	}
	if g.Unchecked != nil {
		p.prose("", "", view.MayBeIllegal)
		p.prose("  ", "  ", "- "+strings.Join(g.Unchecked, "\n- "))
	}
}
