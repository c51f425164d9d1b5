package diagnose

import (
	"context"
	"strconv"
	"testing"
	"time"

	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
)

// number is an input that shrinks by one at a time.
type number struct{ shrink.Input }

func numberOf(n uint64) number { return number{stress.Opaque(strconv.AppendUint(nil, n, 10), 1)} }

func (n number) Weight() []uint64 {
	value, _ := strconv.ParseUint(string(n.Text()), 10, 64)
	return []uint64{value}
}

func (n number) Reduce(gate *shrink.Gate) { gate.Try(numberOf(max(n.Weight()[0], 1) - 1)) }

// timed takes a millisecond for each unit of its input, and spins for ever from a size on.
type timed struct {
	stress.Oracle
	spinsFrom uint64
}

func (o timed) Judge(_ context.Context, _ stress.Runner, probe stress.Probe) (stress.Ruling, error) {
	size := probe.Input.Weight()[0]
	if size >= o.spinsFrom || probe.TimeLimit > 0 && time.Duration(size)*time.Millisecond > probe.TimeLimit {
		return stress.Ruling{Result: judge.Result{Verdict: judge.TimeLimit}}, nil
	}
	return stress.Ruling{Result: judge.Result{Verdict: judge.Accepted}}, nil
}

func TestShrinkingATimeOut(t *testing.T) {
	for name, c := range map[string]struct {
		spinsFrom uint64
		pace      Pace
		large     bool
		want      string
		cutShort  bool
	}{
		"an endless loop shrinks":                       {spinsFrom: 7, want: "7"},
		"what is slow only under the short limit stays": {spinsFrom: 500, want: "500"},
		"a large input stays":                           {spinsFrom: 7, large: true, want: "500"},
		"a slow program gets few tries on a tiny input": {7, Pace{Slow: true}, false, "420", true},
	} {
		found := stress.Finding{Probe: stress.Probe{Input: numberOf(500)}}
		found.Verdict, found.Large = judge.TimeLimit, c.large
		got := Shrink(t.Context(), timed{spinsFrom: c.spinsFrom}, nil, found, c.pace)
		if string(got.Input.Text()) != c.want || got.CutShort != c.cutShort {
			t.Errorf("%s: got %s, cut short %v", name, got.Input.Text(), got.CutShort)
		}
	}
}
