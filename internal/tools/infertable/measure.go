package main

import (
	"fmt"
	"strings"
	"time"

	"cfabs/fetch"
	"cfabs/internal/corpus"
	"cfabs/internal/infer"
	"cfabs/internal/outputs/derive"
	"cfabs/problem"
)

// part splits the corpus: rules are written from one part and judged on the others.
type part string

const (
	tuning part = "tuning"
	// fresh1 and fresh2 are the fresh contests of each file. The first release was audited on some of fresh1.
	fresh1 part = "fresh-1"
	fresh2 part = "fresh-2"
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

type group struct {
	part part
	era  era
}

// entry is one statement with what was inferred from it.
type entry struct {
	group
	id      string
	problem problem.Problem
	result  infer.Result
	output  derive.Result
	took    time.Duration
}

// measure infers a spec for each statement that has samples and is not interactive: those of the
// fresh contests, or else those of the others.
func measure(corpusDir string, fresh bool) ([]entry, error) {
	first, err := corpus.Read(corpusDir)
	if err != nil {
		return nil, err
	}
	statements, err := corpus.ReadAll(corpusDir)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for i, s := range statements {
		if len(s.Expected.Samples) == 0 || corpus.IsFresh(s.Contest) != fresh {
			continue
		}
		problems, err := fetch.ParsePage(strings.NewReader(s.HTML))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.ID, err)
		}
		e := entry{group: group{tuning, eraOf(s.Contest)}, id: s.ID, problem: problems[0]}
		switch {
		case e.problem.Comparison.Mode == problem.Interactive:
			continue
		case fresh && i < len(first):
			e.part = fresh1
		case fresh:
			e.part = fresh2
		}
		start := time.Now()
		e.result = infer.Infer(e.problem)
		e.took = time.Since(start)
		e.output = derive.Spec(e.problem, e.result)
		entries = append(entries, e)
	}
	return entries, nil
}

// tally counts the outcomes in one group.
type tally struct{ exact, narrowed, partial, fromSamples, none int }

func tallyOf(entries []entry, g group) tally {
	var t tally
	for _, e := range entries {
		switch {
		case e.group != g:
		case e.result.Status == infer.Exact:
			t.exact++
			t.narrowed += min(1, len(e.result.Narrowed))
		case e.result.Status == infer.None:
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
