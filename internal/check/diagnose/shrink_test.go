package diagnose

import (
	"context"
	"math"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// number is an input that shrinks by one at a time.
type number struct{ shrink.Input }

func numberOf(n uint64) number { return number{trial.Opaque(strconv.AppendUint(nil, n, 10), 1)} }

func (n number) Weight() []uint64 {
	value, _ := strconv.ParseUint(string(n.Text()), 10, 64)
	return []uint64{value}
}

func (n number) Reduce(gate *shrink.Gate) { gate.Try(numberOf(max(n.Weight()[0], 1) - 1)) }

// timed takes a millisecond for each unit of its input, and spins for ever from a size on.
type timed struct{ spinsFrom uint64 }

func (o timed) Confirm(
	ctx context.Context, _ trial.Runner, probe trial.Probe, _ trial.Ruling,
) (trial.Ruling, error) {
	return o.Judge(ctx, nil, probe)
}

func (o timed) Judge(_ context.Context, _ trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	size := probe.Input.Weight()[0]
	if size >= o.spinsFrom || probe.TimeLimit > 0 && time.Duration(size)*time.Millisecond > probe.TimeLimit {
		return trial.Ruling{Result: judge.Result{Verdict: judge.TimeLimit}}, nil
	}
	return trial.Ruling{Result: judge.Result{Verdict: judge.Accepted}}, nil
}

func TestShrinkingATimeOut(t *testing.T) {
	for name, c := range map[string]struct {
		spinsFrom uint64
		slow      bool
		large     bool
		want      string
	}{
		"an endless loop shrinks":                       {spinsFrom: 7, want: "7"},
		"what is slow only under the short limit stays": {spinsFrom: 500, want: "500"},
		"a large input stays":                           {spinsFrom: 7, large: true, want: "500"},
		"a slow program gets few tries on a tiny input": {7, true, false, "420"},
	} {
		found := trial.Finding{Probe: trial.Probe{Input: numberOf(500)}}
		found.Verdict, found.Large = judge.TimeLimit, c.large
		limit := budget.Budget{Cases: 1}.Shrinking(c.slow, false)
		got := Shrinker{Runner: fake.Machine{}, Oracle: timed{c.spinsFrom}, Limit: limit}.Shrink(t.Context(), found)
		if string(got.Input.Text()) != c.want || got.CutShort {
			t.Errorf("%s: got %s, cut short %v", name, got.Input.Text(), got.CutShort)
		}
	}
}

func TestADefaultCheckKeepsAReadableTimeOut(t *testing.T) {
	found := trial.Finding{Probe: trial.Probe{Input: numberOf(500)}}
	found.Verdict = judge.TimeLimit
	for patient, want := range map[bool]string{false: "500", true: "7"} {
		got := Shrinker{Runner: fake.Machine{},
			Oracle: timed{7}, Limit: budget.Budget{}.Shrinking(false, patient)}.Shrink(t.Context(), found)
		if string(got.Input.Text()) != want {
			t.Errorf("patient %v: got %s, want %s", patient, got.Input.Text(), want)
		}
	}
}

func TestAReadableInputIsPolishedByWorkOnABusyMachineToo(t *testing.T) {
	for _, wall := range []time.Duration{time.Second, 3 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			var spent time.Duration
			limit := budget.Shrinking{Time: time.Hour, Polish: 10 * time.Second}
			got, cutShort := minimize(t.Context(), numberOf(900), limit, func() time.Duration { return spent },
				func(context.Context, shrink.Input) bool {
					time.Sleep(wall)
					spent += time.Second
					return true
				})
			if string(got.Text()) != "890" || !cutShort {
				t.Errorf("got %s, cut short %v", got.Text(), cutShort)
			}
		})
	}
}

// polynomial takes a nanosecond for each unit of a power of its input.
type polynomial struct {
	trial.Oracle
	power float64
}

func (o polynomial) Judge(_ context.Context, _ trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	cpu := time.Duration(math.Pow(float64(probe.Input.Weight()[0]), o.power))
	return trial.Ruling{Result: judge.Result{Verdict: judge.Accepted, CPU: cpu}}, nil
}

func TestGrowth(t *testing.T) {
	for power, length := range map[float64]int64{2: 200_000, 3: 5000} {
		found := trial.Finding{Bound: result.Bound{Name: "n", Value: length}}
		found.Scaled = func(_ context.Context, length int64) shrink.Input { return numberOf(uint64(length)) }
		if got := (Shrinker{Oracle: polynomial{power: power}}).Growth(t.Context(), found); math.Abs(got-power) > 0.01 {
			t.Errorf("got %v, want %v", got, power)
		}
	}
}

// hasty takes every input for a wrong answer when it is quick, though only those from a size on are.
type hasty struct{ wrongFrom uint64 }

func (hasty) Confirm(_ context.Context, _ trial.Runner, _ trial.Probe, r trial.Ruling) (trial.Ruling, error) {
	return r, nil
}

func (o hasty) Judge(_ context.Context, _ trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	ruling := trial.Ruling{Result: judge.Result{Verdict: judge.WrongAnswer}, Tentative: probe.Quick}
	if !probe.Quick && probe.Input.Weight()[0] < o.wrongFrom {
		ruling.Verdict = judge.Accepted
	}
	return ruling, nil
}

func TestATentativeFailureIsNeverTheResult(t *testing.T) {
	for _, wrongFrom := range []uint64{0, 2, 20} {
		found := trial.Finding{Probe: trial.Probe{Input: numberOf(20)}}
		found.Verdict = judge.WrongAnswer
		got := Shrinker{Runner: fake.Machine{},
			Oracle: hasty{wrongFrom}, Limit: budget.Shrinking{Time: time.Hour}}.Shrink(t.Context(), found)
		if got.Tentative || got.Input.Weight()[0] != wrongFrom {
			t.Errorf("wrong from %d: got %s, tentative %v", wrongFrom, got.Input.Text(), got.Tentative)
		}
	}
}
