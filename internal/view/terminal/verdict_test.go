package terminal

import (
	"bytes"
	"strings"
	"testing"

	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

func TestStatusFitsTheWidthAndStaysText(t *testing.T) {
	late := &problem.Submission{Verdict: problem.IdlenessExceeded, Testset: problem.Pretests, PassedTests: 120}
	var out bytes.Buffer
	NewPrinter(&out, &out, Never).Status([]result.Standing{
		{
			ID: problem.ID{Index: "D10"}, Title: strings.Repeat("Title ", 20), Source: "D10_a_very_long_name.cpp",
			Others: []string{"D10.py"}, Last: &result.Ending{Verdict: judge.Undecided}, Changed: true,
			Sent: &result.Sent{Name: "D10_a_very_long_name.cpp", Judge: late},
		},
		{
			ID: problem.ID{Index: "E"}, Source: "E\x1b[2J.py",
			Last: &result.Ending{Verdict: judge.Accepted, Ready: true, Unchecked: true},
			Sent: &result.Sent{Current: true, Judge: &problem.Submission{Verdict: "\x1b[H\n"}},
		},
	})
	lines := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	for _, line := range lines {
		if columns(line) > usualWidth || strings.Contains(line, "\x1b") {
			t.Errorf("%q is too wide, or drives the terminal", line)
		}
	}
	if len(lines) != 3 || !strings.Contains(lines[1], "changed (UNDECIDED)  Older text: Idleness") ||
		!strings.Contains(lines[2], "UNCHECKED") {
		t.Errorf("got\n%s", &out)
	}
}

func TestTheStepAfterARejectionFollowsItsVerdict(t *testing.T) {
	for verdict, want := range map[problem.SiteVerdict]string{
		problem.WrongAnswer: "Read the statement again", problem.TimeExceeded: "cfabs new gen",
		problem.RuntimeError: "deep recursion", problem.CompilationError: "--force",
	} {
		r := &result.Report{Subject: result.Subject{Source: "A.cpp", Searching: true}}
		r.AnswersVerified = true
		r.Diagnostics = append(r.Diagnostics,
			result.Tell(result.SiteRejected{Submission: problem.Submission{Verdict: verdict}}))
		if got := nextStep(r, nil); !strings.Contains(got, want) || r.Ready() {
			t.Errorf("after %s: %s", verdict, got)
		}
	}
}
