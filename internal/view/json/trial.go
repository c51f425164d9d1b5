package json

import (
	"slices"
	"strings"

	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
	"cfabs/problem"
)

// Finish prints the report of `test` or `check`.
func (p *Printer) Finish(r *result.Report) {
	for _, note := range messages(r, result.Note) {
		p.Printer.Note(note)
	}
	p.summarize(r, view.NextSteps(r))
	p.document(trialJSON(r))
}

// Restart begins another report.
func (p *Printer) Restart() { p.reported = false }

// messages are the sentences of the diagnostics of some severities.
func messages(r *result.Report, severities ...result.Severity) (texts []string) {
	for _, d := range r.Diagnostics {
		if slices.Contains(severities, d.Kind().Severity) {
			texts = append(texts, view.Sentence(r.Subject, d))
		}
	}
	return texts
}

type trialDocument struct {
	Problem     string               `json:"problem"`
	Verdict     judge.Verdict        `json:"verdict"`
	Ready       bool                 `json:"ready"`
	Tests       []testDocument       `json:"tests"`
	Warnings    []string             `json:"warnings"`
	Notes       []string             `json:"notes"`
	Diagnostics []diagnosticDocument `json:"diagnostics"`
	Queries     *queriesDocument     `json:"queries,omitempty"`
	*checkDocument
}

type queriesDocument struct {
	Used  int  `json:"used"`
	Limit *int `json:"limit"`
}

func queriesJSON(q judge.Queries) *queriesDocument {
	if q.Used == 0 {
		return nil
	}
	return &queriesDocument{q.Used, orNull(q.Limit)}
}

type diagnosticDocument struct {
	Code     result.Code     `json:"code"`
	Severity result.Severity `json:"severity"`
	File     *string         `json:"file"`
	Line     *int            `json:"line"`
	Message  string          `json:"message"`
	Fixes    []view.Action   `json:"fixes,omitempty"`
}

func diagnosticJSON(s result.Subject, d result.Diagnostic) diagnosticDocument {
	return diagnosticDocument{
		Code: d.Kind().Code, Severity: d.Kind().Severity, File: orNull(d.File), Line: orNull(d.Line),
		Message: view.Sentence(s, d), Fixes: view.Fixes(s, d.Kind().Remedy),
	}
}

type testDocument struct {
	Name     string           `json:"name"`
	Verdict  judge.Verdict    `json:"verdict"`
	CPUMs    int64            `json:"cpu_ms"`
	WallMs   int64            `json:"wall_ms"`
	MemoryKB int64            `json:"memory_kb"`
	Message  string           `json:"message"`
	Queries  *queriesDocument `json:"queries,omitempty"`
	// These are set, and may be cut short, for a test that did not pass.
	Output     string   `json:"output,omitempty"`
	Stderr     string   `json:"stderr,omitempty"`
	Transcript []string `json:"transcript,omitempty"`
}

type checkDocument struct {
	Seed            uint64                  `json:"seed"`
	Cases           int                     `json:"cases"`
	Runs            int                     `json:"runs"`
	AnswersVerified bool                    `json:"answers_verified"`
	Evidence        evidenceDocument        `json:"evidence"`
	Counterexample  *counterexampleDocument `json:"counterexample,omitempty"`
	Difference      *differenceDocument     `json:"difference"`
}

type differenceDocument struct {
	Input         string        `json:"input"`
	Before        string        `json:"before"`
	Now           string        `json:"now"`
	BeforeVerdict judge.Verdict `json:"before_verdict"`
	NowVerdict    judge.Verdict `json:"now_verdict"`
}

type evidenceDocument struct {
	VerifiedCases int           `json:"verified_cases"`
	VerifiedSize  *int64        `json:"verified_size"`
	LargestSize   *int64        `json:"largest_size"`
	SanitizedRuns int           `json:"sanitized_runs"`
	Gaps          []result.Code `json:"gaps"`
}

func sizeJSON(b result.Bound) *int64 {
	if b.Name == "" {
		return nil
	}
	return &b.Value
}

type counterexampleDocument struct {
	Input    string  `json:"input"`
	Expected *string `json:"expected"`
	Output   string  `json:"output"`
	Path     *string `json:"path"`
}

func trialJSON(r *result.Report) trialDocument {
	doc := trialDocument{
		Problem: r.Problem.ID.String(), Verdict: r.Verdict(), Ready: r.Ready(),
		Warnings: list(messages(r, result.Error, result.Warning)), Notes: list(messages(r, result.Note)),
		Queries: queriesJSON(r.MostQueries()),
	}
	doc.Diagnostics = make([]diagnosticDocument, len(r.Diagnostics))
	for i, diagnostic := range r.Diagnostics {
		doc.Diagnostics[i] = diagnosticJSON(r.Subject, diagnostic)
	}
	for _, row := range r.Rows {
		doc.Tests = append(doc.Tests, testJSON(r.Subject, row))
	}
	if !r.Searching {
		return doc
	}
	doc.checkDocument = &checkDocument{
		Seed: r.Seed, Cases: r.Cases, Runs: r.Launches, AnswersVerified: r.AnswersVerified,
		Evidence: evidenceDocument{
			VerifiedCases: r.Evidence.Different, VerifiedSize: sizeJSON(r.Evidence.Total.LargestVerified),
			LargestSize: sizeJSON(r.Evidence.Total.Largest), SanitizedRuns: r.Evidence.Sanitized.Launches,
			Gaps: list(r.Gaps()),
		},
	}
	if d := r.Compared().Difference; d != nil {
		doc.Difference = &differenceDocument{
			string(d.Input), string(d.Before.Output), string(d.Now.Output), d.Before.Verdict, d.Now.Verdict,
		}
	}
	if row := r.Decisive(); row != nil && row.Input != nil && (row.Verdict.Failed() || row.Generated != nil) {
		doc.Counterexample = &counterexampleDocument{Input: string(row.Input), Output: string(row.Output)}
		if row.Answer != nil {
			doc.Counterexample.Expected = new(string(row.Answer))
		}
		if row.Generated != nil {
			doc.Counterexample.Path = orNull(row.Generated.Path)
		}
	}
	return doc
}

func testJSON(s result.Subject, row result.Row) testDocument {
	const longestOutput = 32 * problem.KB
	message := []string{view.Reason(s, row)}
	if row.Tally != nil {
		message[0] = view.DescribeTally(*row.Tally)
	}
	if row.Fault != nil {
		message = append(message, view.DescribeFault(*row.Fault))
	}
	if row.Case != nil && row.Case.PassesAlone {
		message = append(message, view.PassesAlone)
	}
	if row.Generated != nil && row.Generated.Unchecked != nil {
		message = append(append(message, view.MayBeIllegal), row.Generated.Unchecked...)
	}
	doc := testDocument{
		Name: row.Name, Verdict: row.Verdict, Message: strings.Join(message, "\n"),
		CPUMs: row.CPU.Milliseconds(), WallMs: row.Wall.Milliseconds(), MemoryKB: int64(row.Memory / problem.KB),
		Output: string(row.Output[:min(len(row.Output), int(longestOutput))]), Stderr: string(row.Stderr),
		Queries: queriesJSON(row.Queries),
	}
	for _, line := range row.Transcript {
		direction := "< "
		if line.FromSolution {
			direction = "> "
		}
		doc.Transcript = append(doc.Transcript, direction+line.Text)
	}
	return doc
}
