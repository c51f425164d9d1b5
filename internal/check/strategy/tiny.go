package strategy

import (
	"context"
	"slices"

	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/enumerate"
)

// tiny tries every case within some limits, in order, and then does so within wider ones.
type tiny struct {
	*Source
	// widths are the most cases of each round still to come.
	widths  []int
	current *spec.Enumeration
	// seen spares the launches of inputs that an earlier round had.
	seen map[string]bool
	// made counts the cases so far, and rounds has the complete ones.
	made   int
	rounds []round
}

type round struct {
	enumerate.Survey
	// made is how many cases had been made by its end.
	made int
}

const tinyCasesAtOnce = 500

func newTiny(s *Source) *tiny {
	// Where each case costs a launch, a few thousand are the most that a check gets through.
	t := &tiny{Source: s, widths: []int{40, 250, 1500, 10_000}, seen: map[string]bool{}}
	if s.spec.MostCases() >= 100 {
		t.widths = []int{500, 5000, 40_000}
	}
	return t
}

func (t *tiny) Next() (search.Step, bool) {
	for {
		if t.current == nil && !t.beginRound() {
			return search.Step{}, false
		}
		input, more := t.current.Next(tinyCasesAtOnce)
		if !more {
			t.rounds, t.current = append(t.rounds, round{t.current.Survey, t.made}), nil
			continue
		}
		if input.Cases() == 1 {
			text := string(input.Text())
			if t.seen[text] {
				continue
			}
			t.seen[text] = true
		}
		t.made += input.Cases()
		return t.given(tinyPhase, input), true
	}
}

func (t *tiny) beginRound() bool {
	for len(t.widths) > 0 {
		next := t.spec.EnumerateMost(context.Background(), t.widths[0])
		t.widths = t.widths[1:]
		if last := len(t.rounds) - 1; next.Complete && next.Count > 0 &&
			(last < 0 || next.Count > t.rounds[last].Count) {
			t.current = next
			return true
		}
	}
	return false
}

func (*tiny) Observe(trial.Finding) {}

// notes tells of the widest round that ran to its end.
func (t *tiny) notes(summary search.Summary) []result.Diagnostic {
	ran := summary.Tally(tinyPhase)
	for _, r := range slices.Backward(t.rounds) {
		if r.made > ran.Cases || summary.Failure != nil || t.doubtful {
			continue
		}
		return []result.Diagnostic{result.Tell(result.Exhausted{Inputs: r.Count, Limits: r.Description, Ran: ran})}
	}
	return nil
}
