package main

import (
	"fmt"
	"strings"
	"time"

	"cfabs/fetch"
	"cfabs/internal/base/lists"
	"cfabs/internal/dev/corpus"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/infer/outputspec"
	"cfabs/problem"
)

// part splits the corpus: rules are written from one part and judged on the others.
type part string

const (
	tuning part = "tuning"
	fresh  part = "fresh"
	// newest are all later than the other statements.
	newest part = "newest"
)

type era string

const (
	recent era = "recent"
	middle era = "1000-1620"
	older  era = "older"
)

func eraOf(contest int) era {
	const firstContestOf2022, firstMiddleContest = 1621, 1000
	switch {
	case contest >= firstContestOf2022:
		return recent
	case contest >= firstMiddleContest:
		return middle
	}
	return older
}

// entry is one statement with what was inferred from it.
type entry struct {
	era     era
	id      string
	problem problem.Problem
	result  inputspec.Result
	output  outputspec.Result
	took    time.Duration
}

// statements lists those of the part, with or without samples.
func (p part) statements(corpusDir string) ([]corpus.Statement, error) {
	if p == newest {
		return corpus.ReadNewest(corpusDir)
	}
	all, err := corpus.ReadAll(corpusDir)
	return lists.Filter(all, func(s corpus.Statement) bool { return corpus.IsFresh(s.Contest) == (p == fresh) }), err
}

// measure infers a spec for each statement of a part that has samples and is not interactive.
func measure(corpusDir string, side part) ([]entry, error) {
	statements, err := side.statements(corpusDir)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for _, s := range statements {
		if len(s.Expected.Samples) == 0 {
			continue
		}
		problems, err := fetch.ParsePage(strings.NewReader(s.HTML))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.ID, err)
		}
		e := entry{era: eraOf(s.Contest), id: s.ID, problem: problems[0]}
		if e.problem.Comparison.Mode == problem.Interactive {
			continue
		}
		start := time.Now()
		e.result = inputspec.Infer(e.problem)
		e.took = time.Since(start)
		e.output = outputspec.Spec(e.problem, e.result)
		entries = append(entries, e)
	}
	return entries, nil
}

// tally counts the outcomes in one era.
type tally struct{ exact, narrowed, partial, fromSamples, none int }

func tallyOf(entries []entry, age era) tally {
	var t tally
	for _, e := range entries {
		switch {
		case e.era != age:
		case e.result.Status == inputspec.Exact:
			t.exact++
			t.narrowed += min(1, len(e.result.Narrowed))
		case e.result.Status == inputspec.None:
			t.none++
		case e.result.FromSamples:
			t.fromSamples++
		default:
			t.partial++
		}
	}
	return t
}

func (t tally) total() int { return t.exact + t.partial + t.fromSamples + t.none }

func (t tally) percent(n int) float64 { return 100 * float64(n) / float64(max(1, t.total())) }
