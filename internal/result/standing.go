package result

import (
	"cfabs/judge"
	"cfabs/problem"
)

// The causes that lie in the judge's verdict.
type (
	// SiteRejected is a rejection of this very text. Followed says that the search was longer for it.
	SiteRejected struct {
		Submission problem.Submission
		Followed   bool
	}
	// SiteRejectedOther is that of the text that was judged last, which a check follows up too.
	SiteRejectedOther SiteRejected
)

func (SiteRejected) kind() Kind      { return Kind{"rejected", Warning, CheckAgain, Barring} }
func (SiteRejectedOther) kind() Kind { return Kind{"rejected-before", Note, NoRemedy, Harmless} }

// Ending is how a run ended. It is stored, as JSON.
type Ending struct {
	Verdict judge.Verdict `json:"verdict"`
	Ready   bool          `json:"ready"`
	// Searched marks that of a `check`, and Unchecked a pass with no right answer at hand.
	Searched  bool `json:"searched"`
	Unchecked bool `json:"unchecked"`
}

// Ending sums the report up.
func (r *Report) Ending() Ending {
	o := Ending{Verdict: r.Verdict(), Ready: r.Ready(), Searched: r.Searching, Unchecked: !r.AnswersVerified}
	if !r.Searching {
		o.Unchecked = r.Unanswered() == len(r.Rows)
	}
	return o
}

// Unanswered counts the tests that passed with no answer to compare with.
func (r *Report) Unanswered() (count int) {
	for _, d := range r.Diagnostics {
		if _, is := d.Cause.(Unanswered); is {
			count++
		}
	}
	return count
}

// Standing is how far one problem of a round has got.
type Standing struct {
	ID    problem.ID
	Title string
	// Source is empty if there is none. Others are the problem's other written sources, which were saved earlier.
	Source string
	Others []string
	// Untouched says that the source is still the template.
	Untouched bool
	// Last is nil for a source that was never run. Changed says that it or a header is no longer as it was then.
	Last    *Ending
	Changed bool
	// Sent is nil if nothing was handed over.
	Sent *Sent
}

// Ready says that the last run was of the present text, and that nothing known stands against that.
func (s Standing) Ready() bool { return s.Last != nil && s.Last.Ready && !s.Changed }

// Sent is a hand-over.
type Sent struct {
	// Name is that of the source's file. Current says that the text is the one that it has now.
	Name    string
	Current bool
	// Judge is nil if its submission was not seen.
	Judge *problem.Submission
}
