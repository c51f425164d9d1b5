package check

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/base/stamp"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
)

// charge is a row or a gap that stood against submitting a text. Its Input is an absolute path. It is dropped in one
// of three ways: it becomes outdated, a run refutes it, or a finished search retries it.
type charge struct {
	result.LastCheck
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Stamp is that of the input and its answer, if `test` runs them.
	Stamp string `json:"stamp,omitempty"`
	// Judges are the helpers whose word it rests on.
	Judges judges `json:"judges,omitempty"`
	// Terms are the user's choices that it was judged by.
	Terms []string `json:"terms,omitempty"`
}

// judges has the digest of each helper that judges outputs, by its absolute path.
type judges map[string]string

func judgesOf(s result.Subject) judges {
	all := judges{}
	for _, helper := range s.Helpers {
		if path, err := filepath.Abs(helper.Path); err == nil && helper.Role != result.Generator {
			all[path] = digestOf(path)
		}
	}
	return all
}

// chargeOf is that of a row that bars.
func chargeOf(s result.Subject, row result.Row) (c charge) {
	c.Test, c.Verdict, c.Remedy = row.Name, row.Suspected, row.Remedy
	if row.Verdict.Failed() {
		c.Verdict, c.Remedy = row.Verdict, result.NoRemedy
	}
	if row.Fault != nil {
		c.Fault, c.File, c.Line = row.Fault.What, row.Fault.File, row.Fault.Line
	} else if c.Verdict == judge.WrongAnswer || row.Transcript != nil {
		c.Judges = judgesOf(s)
	}
	path, isTest := testPath(s, row.Name), true
	if row.Generated != nil {
		path, isTest = row.Generated.Path, row.Generated.Kept
	}
	if stamp.Of(path) != "" {
		c.Input, _ = filepath.Abs(path)
	}
	if c.Input != "" && isTest {
		c.Stamp = testStamp(c.Input)
	}
	c.Terms = c.termsOf(s)
	return c
}

// chargesOfPass are what stands against a text that no input failed: a run at the time limit, or a gap.
func chargesOfPass(report *result.Report) []charge {
	if cpu, _ := report.Worst(); result.Tell(result.NearTime{Took: cpu, Limit: report.Problem.TimeLimit}).Bars() {
		c := charge{LastCheck: result.LastCheck{Remedy: result.SpeedUp}}
		c.Terms = c.termsOf(report.Subject)
		return []charge{c}
	}
	if report.Gaps() != nil {
		return []charge{{}}
	}
	return nil
}

// testPath is the absolute one of a stored test.
func testPath(s result.Subject, name string) string {
	path, _ := filepath.Abs(filepath.Join(filepath.Dir(s.Source), name))
	return path
}

// testStamp changes when a test is saved, reviewed or deleted. It reads no file, as a test may be large.
func testStamp(input string) string {
	return stamp.Of(input) + stamp.Of(workspace.AnswerPath(input)) + stamp.Of(workspace.OriginPath(input))
}

// termsOf lists the choices of a run that bear on a charge: the limits, or else how outputs are judged.
func (c charge) termsOf(s result.Subject) (terms []string) {
	flags := []string{"--compare"}
	switch {
	case c.Fault != "" || c.Verdict == judge.RuntimeError:
		return nil
	case c.Verdict == judge.TimeLimit || c.Verdict == judge.MemoryLimit || c.Remedy == result.SpeedUp:
		flags = []string{"--time-limit", "--memory-limit"}
	default:
		for _, path := range slices.Concat(s.Paths(result.Checker), s.Paths(result.Interactor)) {
			terms = append(terms, digestOf(path))
		}
	}
	for pair := range slices.Chunk(s.Flags, 2) {
		if slices.Contains(flags, pair[0]) {
			terms = append(terms, strings.Join(pair, " "))
		}
	}
	return terms
}

// repeats holds for two charges on one input.
func (c charge) repeats(other charge) bool {
	return other.Input == c.Input && (c.Input != "" || other.Test == c.Test)
}

// isOutdated holds once its test or one of its judges has been changed.
func (c charge) isOutdated() bool {
	for path, digest := range c.Judges {
		if digestOf(path) != digest {
			return true
		}
	}
	return c.Stamp != "" && c.Stamp != testStamp(c.Input)
}

// isRefutedBy holds for a test that a run has found fault with, or that it shows anyway, and for a verdict whose terms
// the user has since replaced, as with a checker.
func (c charge) isRefutedBy(now *result.Report) bool {
	isNew := func(term string) bool { return !slices.Contains(c.Terms, term) }
	isOfTest := func(row result.Row) bool {
		return row.Verdict == judge.Undecided &&
			(testPath(now.Subject, row.Name) == c.Input || row.Bars() && row.Name == c.Test)
	}
	overrules := func(d result.Diagnostic) bool {
		switch d.Cause.(type) {
		case result.OverruledAnswer, result.OverruledReview:
			return testPath(now.Subject, d.File) == c.Input
		}
		return false
	}
	return slices.ContainsFunc(c.termsOf(now.Subject), isNew) || slices.ContainsFunc(now.Rows, isOfTest) ||
		slices.ContainsFunc(now.Diagnostics, overrules)
}

// isRetriedBy holds for a search that had all its judges, or copies of them.
func (c charge) isRetriedBy(present judges) bool {
	digests := slices.Collect(maps.Values(present))
	for _, digest := range c.Judges {
		if !slices.Contains(digests, digest) {
			return false
		}
	}
	return true
}
