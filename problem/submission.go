package problem

import "time"

// Submission is one on the site, as its API tells of it. It is stored, as JSON.
type Submission struct {
	// ID rises with each submission to the site.
	ID      int64 `json:"id"`
	Problem ID    `json:"-"`
	// Created is by the site's clock, in whole seconds.
	Created     time.Time   `json:"-"`
	Verdict     SiteVerdict `json:"verdict"`
	Testset     Testset     `json:"testset"`
	PassedTests int         `json:"passed_tests"`
	TimeMS      int64       `json:"time_ms"`
	Memory      Size        `json:"memory_bytes"`
}

// SiteVerdict is the API's word, and may be one that is not listed here.
type SiteVerdict string

// The verdicts that cfabs acts on. A submission has none at first.
const (
	NoVerdict         SiteVerdict = ""
	Submitted         SiteVerdict = "SUBMITTED"
	Testing           SiteVerdict = "TESTING"
	OK                SiteVerdict = "OK"
	WrongAnswer       SiteVerdict = "WRONG_ANSWER"
	PresentationError SiteVerdict = "PRESENTATION_ERROR"
	Partial           SiteVerdict = "PARTIAL"
	Hacked            SiteVerdict = "CHALLENGED"
	TimeExceeded      SiteVerdict = "TIME_LIMIT_EXCEEDED"
	MemoryExceeded    SiteVerdict = "MEMORY_LIMIT_EXCEEDED"
	IdlenessExceeded  SiteVerdict = "IDLENESS_LIMIT_EXCEEDED"
	RuntimeError      SiteVerdict = "RUNTIME_ERROR"
	SecurityViolated  SiteVerdict = "SECURITY_VIOLATED"
	CompilationError  SiteVerdict = "COMPILATION_ERROR"
)

// Testset is the API's word for the tests that a submission was run on.
type Testset string

// The usual testsets.
const (
	Samples  Testset = "SAMPLES"
	Pretests Testset = "PRETESTS"
	Tests    Testset = "TESTS"
)

// IsPending holds while the judge has not finished.
func (s Submission) IsPending() bool {
	return s.Verdict == NoVerdict || s.Verdict == Submitted || s.Verdict == Testing
}

// IsProvisional holds for a pass that the full tests may yet overturn.
func (s Submission) IsProvisional() bool {
	return s.Verdict == OK && (s.Testset == Pretests || s.Testset == Samples)
}

// IsRejected holds for a verdict that blames the source. One that tells of the judge's own fault does not.
func (s Submission) IsRejected() bool {
	switch s.Verdict {
	case WrongAnswer, PresentationError, Partial, Hacked, TimeExceeded, MemoryExceeded, IdlenessExceeded,
		RuntimeError, SecurityViolated, CompilationError:
		return true
	}
	return false
}
