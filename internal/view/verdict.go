package view

import (
	"fmt"
	"path/filepath"
	"strings"

	"cfabs/internal/check/budget"
	"cfabs/internal/result"
	"cfabs/internal/round/submit"
	"cfabs/problem"
)

// Submission is how `submit` ended.
type Submission struct {
	Report   *result.Report
	Language submit.Language
	// Receipt is nil if the source was held back, and Judge if the site did not show it.
	Receipt *submit.Receipt
	Judge   *problem.Submission
}

// Handed says where the source is, and what the user has to do there.
func (s Submission) Handed() string {
	r := s.Report
	what := fmt.Sprintf("%s for %s %s, as %s", r.Source, r.Problem.ID, r.Problem.Title, s.Language.Name)
	if s.Receipt.ToExtension {
		return "Handed " + what + ", to the browser. Look there for a captcha."
	}
	text := "Copied " + what + ". Paste it at " + s.Receipt.Page
	if s.Receipt.Why != "" {
		return "The browser did not get it: " + s.Receipt.Why + ".\n" + text
	}
	return text
}

// Judged words a verdict as the site does.
func Judged(s problem.Submission) string {
	where := fmt.Sprintf(" on test %d", s.PassedTests+1)
	if s.Testset == problem.Pretests {
		where = fmt.Sprintf(" on pretest %d", s.PassedTests+1)
	}
	switch s.Verdict {
	case problem.NoVerdict, problem.Submitted:
		return "In queue"
	case problem.Testing:
		return "Running" + where
	case problem.OK:
		if s.IsProvisional() {
			return sentenceCase(string(s.Testset)) + " passed"
		}
		return "Accepted"
	case problem.Hacked:
		return "Hacked"
	case problem.Partial:
		return "Partial result"
	case "FAILED", "CRASHED", "INPUT_PREPARATION_CRASHED":
		return "Judgement failed"
	}
	if !s.IsRejected() || s.Verdict == problem.CompilationError {
		where = ""
	}
	return sentenceCase(string(s.Verdict)) + where
}

func sentenceCase(constant string) string {
	words := fmt.Sprintf("%.32s", strings.ToLower(strings.ReplaceAll(constant, "_", " ")))
	first := fmt.Sprintf("%.1s", words)
	return strings.ToUpper(first) + words[len(first):]
}

// Sent words the last hand-over of a problem, and marks one of another text than the source has now.
func Sent(s result.Standing) string {
	text := "Handed over"
	if s.Sent.Judge != nil {
		text = Judged(*s.Sent.Judge)
	}
	switch {
	case s.Sent.Current:
		return text
	case s.Sent.Name == filepath.Base(s.Source):
		return "Older text: " + text
	}
	return s.Sent.Name + ": " + text
}

func ofVerdict(cause result.Cause) string {
	switch c := cause.(type) {
	case result.SiteRejected:
		return "Codeforces rejected this text: " + ofRejection(c)
	case result.SiteRejectedOther:
		return "The submitted text got " + ofRejection(result.SiteRejected(c))
	}
	return ""
}

func ofRejection(c result.SiteRejected) string {
	longer := map[budget.Lead]string{
		budget.Answers: "Small and medium inputs", budget.Limits: "Large and slow inputs", budget.Crashes: "Crashes",
	}[budget.LeadOf(c.Submission.Verdict)]
	if c.Followed && longer != "" {
		return Judged(c.Submission) + ". " + longer + " got a longer search."
	}
	return Judged(c.Submission) + "."
}
