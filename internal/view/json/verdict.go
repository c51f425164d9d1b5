package json

import (
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
	"cfabs/problem"
)

type judgeDocument struct {
	Verdict     *problem.SiteVerdict `json:"verdict"`
	Testset     problem.Testset      `json:"testset"`
	PassedTests int                  `json:"passed_tests"`
	TimeMS      int64                `json:"time_ms"`
	MemoryKB    int64                `json:"memory_kb"`
	Message     string               `json:"message"`
	Tone        string               `json:"tone"`
	// Current is set by `status` alone.
	Current *bool `json:"current,omitempty"`
}

func judgeJSON(s *problem.Submission) *judgeDocument {
	if s == nil {
		return nil
	}
	return &judgeDocument{
		Verdict: orNull(s.Verdict), Testset: s.Testset, PassedTests: s.PassedTests, TimeMS: s.TimeMS,
		MemoryKB: int64(s.Memory / problem.KB), Message: view.Judged(*s),
		Tone: toneOf(s.Verdict == problem.OK, s.IsRejected()),
	}
}

type handoverDocument struct {
	HandedTo   *string `json:"handed_to"`
	LanguageID *int    `json:"language_id"`
}

func handoverJSON(s view.Submission) handoverDocument {
	doc := handoverDocument{LanguageID: orNull(s.Language.ID)}
	if s.Receipt != nil {
		doc.HandedTo = new(map[bool]string{true: "extension", false: "clipboard"}[s.Receipt.ToExtension])
	}
	return doc
}

// Cleared prints no document, which waits for the hand-over.
func (p *Printer) Cleared(r *result.Report) { p.summarize(r, nil) }

// Handed is an event.
func (p *Printer) Handed(s view.Submission) {
	if p.events {
		p.jsonLine(struct {
			kind
			handoverDocument
			Message string `json:"message"`
		}{kind{"handed"}, handoverJSON(s), s.Handed()})
	}
}

// Judging is an event.
func (p *Printer) Judging(s problem.Submission) {
	if !p.events {
		p.Printer.Judging(s)
		return
	}
	p.jsonLine(struct {
		kind
		*judgeDocument
	}{kind{"judge"}, judgeJSON(&s)})
}

// Submitted closes the report of `submit`.
func (p *Printer) Submitted(s view.Submission) {
	if s.Receipt == nil {
		p.summarize(s.Report, append(view.NextSteps(s.Report), view.Forced(s.Report.Subject)))
	}
	p.document(struct {
		trialDocument
		handoverDocument
		Judge *judgeDocument `json:"judge"`
	}{trialJSON(s.Report), handoverJSON(s), judgeJSON(s.Judge)})
}

type standingDocument struct {
	ID           string         `json:"id"`
	Index        string         `json:"index"`
	Title        string         `json:"title"`
	Source       *string        `json:"source"`
	OtherSources []string       `json:"other_sources"`
	Untouched    bool           `json:"untouched"`
	Verdict      *judge.Verdict `json:"verdict"`
	Unchecked    bool           `json:"unchecked"`
	Changed      bool           `json:"changed"`
	Ready        bool           `json:"ready"`
	Judge        *judgeDocument `json:"judge"`
}

// Status lists the problems of the round.
func (p *Printer) Status(all []result.Standing) {
	docs := []standingDocument{}
	for _, s := range all {
		doc := standingDocument{
			ID: s.ID.String(), Index: s.ID.Index, Title: s.Title, Source: orNull(s.Source),
			OtherSources: list(s.Others), Untouched: s.Untouched, Changed: s.Changed, Ready: s.Ready(),
		}
		if s.Last != nil {
			doc.Verdict = &s.Last.Verdict
			doc.Unchecked = s.Last.Verdict == judge.Accepted && s.Last.Unchecked
		}
		if s.Sent != nil && s.Sent.Judge != nil {
			doc.Judge = judgeJSON(s.Sent.Judge)
			doc.Judge.Message, doc.Judge.Current = view.Sent(s), &s.Sent.Current
		}
		docs = append(docs, doc)
	}
	p.document(struct {
		Problems []standingDocument `json:"problems"`
	}{docs})
}
