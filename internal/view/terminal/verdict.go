package terminal

import (
	"github.com/fatih/color"

	"cfabs/internal/base/shell"
	"cfabs/internal/check/budget"
	"cfabs/internal/result"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/view"
	"cfabs/problem"
)

// Cleared shows the end of the tests that `submit` ran, before the hand-over.
func (p *Printer) Cleared(r *result.Report) {
	const receiptAndVerdictRows = 3
	p.write(p.out, p.closing(r, receiptAndVerdictRows).String())
}

// Handed says where the source went.
func (p *Printer) Handed(s view.Submission) {
	page := &page{stream: p.out}
	page.prose("", "", s.Handed())
	p.write(p.out, page.String())
}

// Judging shows how far the judge has got.
func (p *Printer) Judging(s problem.Submission) { p.Progress(view.Judged(s)) }

// Submitted closes the report of `submit`.
func (p *Printer) Submitted(s view.Submission) {
	if s.Receipt == nil {
		p.finish(s.Report, "Nothing was handed over. Fix that, or add --force to send it anyway.")
	}
	if s.Judge == nil || s.Judge.IsPending() {
		return
	}
	rest := ". The browser has the details."
	if budget.LeadOf(s.Judge.Verdict) != budget.NoLead {
		rest = ". Next: `cfabs check " + shell.Path(s.Report.Source) + "`"
	} else if s.Judge.Verdict == problem.OK {
		rest = " · " + view.Count(int(s.Judge.TimeMS), "ms", "ms") + ", " + s.Judge.Memory.String()
	}
	page := &page{stream: p.out}
	page.line(page.paint(plain(view.Judged(*s.Judge)), tintOf(*s.Judge), color.Bold), plain(rest))
	p.write(p.out, page.String())
}

func tintOf(s problem.Submission) color.Attribute {
	switch {
	case s.Verdict == problem.OK:
		return color.FgGreen
	case s.IsRejected():
		return color.FgRed
	}
	return color.FgYellow
}

// afterRejection is the next step for a text that passes here and not on the site.
func (c commands) afterRejection(r *result.Report, verdict problem.SiteVerdict) string {
	switch lead := budget.LeadOf(verdict); {
	case lead == budget.NoLead:
		return "The browser has the details. Fix that, or submit with --force."
	case !r.Searching:
		return "Look for the input: " + c.again("check")
	case lead == budget.Limits:
		return "Make it leaner, or write its worst case: " + c.supply(r, scaffold.Generator)
	case lead == budget.Crashes:
		return "Look for a deep recursion, or an input that the spec leaves out."
	case r.AnswersVerified:
		return "Read the statement again: a helper may share the mistake."
	case r.Problem.Comparison.Mode == problem.MultipleAnswers:
		return c.reviewOr(r, scaffold.Checker)
	}
	return c.reviewOr(r, scaffold.Brute)
}
