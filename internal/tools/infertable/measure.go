package main

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"cfabs/fetch"
	"cfabs/internal/corpus"
	"cfabs/internal/infer"
	"cfabs/problem"
)

// half splits the corpus: rules are written from one half and judged on the other.
type half string

const (
	tuning  half = "tuning"
	heldOut half = "held-out"
)

// halfOf hashes the contest, so that the easy and hard versions of a problem stay together.
func halfOf(contest int) half {
	if sha256.Sum256([]byte(strconv.Itoa(contest)))[0]%2 == 0 {
		return tuning
	}
	return heldOut
}

type era string

const (
	recent era = "recent"
	older  era = "older"

	firstContestOf2022 = 1621
)

type group struct {
	half half
	era  era
}

// entry is one statement with what was inferred from it.
type entry struct {
	group
	id      string
	problem problem.Problem
	result  infer.Result
}

// measure infers a spec for each statement that has samples and is not interactive.
func measure(corpusDir string) ([]entry, error) {
	statements, err := corpus.Read(corpusDir)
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
		p := problems[0]
		if p.Comparison.Mode == problem.Interactive {
			continue
		}
		g := group{halfOf(s.Contest), older}
		if s.Contest >= firstContestOf2022 {
			g.era = recent
		}
		entries = append(entries, entry{g, s.ID, p, infer.Infer(p)})
	}
	return entries, nil
}

// tally counts the outcomes in one group.
type tally struct{ exact, partial, fromSamples, none int }

func tallyOf(entries []entry, g group) tally {
	var t tally
	for _, e := range entries {
		switch {
		case e.group != g:
		case e.result.Status == infer.Exact:
			t.exact++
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
