package legal

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/spec/spectest"
	"cfabs/judge"
)

const heaps = "cases t 1..50;  n 1..5000;  a[n] 0..99;sum n <= 5000"

// standIn is a runner whose one program is a validator that allows what a second spec does.
type standIn struct {
	trial.Runner
	whole *spec.Spec
	// slowFrom, if not zero, is the length of a text on which it runs out of time.
	slowFrom int
	long     int
}

func (*standIn) Spent() time.Duration { return 0 }
func (*standIn) Charge(time.Duration) {}
func (*standIn) Close()               {}

func (s *standIn) allows(text string) bool {
	_, err := s.whole.Read([]byte(text))
	return err == nil
}

func (s *standIn) Run(_ context.Context, _ judge.Command, _ judge.Rules, input []byte) (judge.Result, error) {
	switch {
	case s.isTooSlow(input):
		return judge.Result{Verdict: judge.TimeLimit}, nil
	case !s.allows(string(input)):
		return judge.Result{Verdict: judge.RuntimeError}, nil
	}
	return judge.Result{Verdict: judge.Accepted}, nil
}

func (s *standIn) isTooSlow(input []byte) bool { return s.slowFrom > 0 && len(input) > s.slowFrom }

func (s *standIn) several(_ context.Context, texts [][]byte) (got replies) {
	for _, text := range texts {
		if len(text) > 9000 {
			s.long++
		}
		if got.outOfTime = s.isTooSlow(text); got.outOfTime {
			break
		}
		got.standings = append(got.standings, standingOf(s.allows(string(text))))
	}
	return got
}

// judging fails the inputs that it is told to.
type judging func(shrink.Input) bool

func (fails judging) Judge(_ context.Context, _ trial.Runner, p trial.Probe) (trial.Ruling, error) {
	verdict := map[bool]judge.Verdict{true: judge.RuntimeError, false: judge.Accepted}[fails(p.Input)]
	return trial.Ruling{Result: judge.Result{Verdict: verdict}, Launches: 1}, nil
}

func (judging) Confirm(_ context.Context, _ trial.Runner, _ trial.Probe, r trial.Ruling) (trial.Ruling, error) {
	return r, nil
}

func texts(lines ...string) (all [][]byte) {
	for _, line := range lines {
		all = append(all, []byte(strings.ReplaceAll(line, ";", "\n")+"\n"))
	}
	return all
}

func sieveOf(t *testing.T, promise string, isWritten bool) (*Sieve, *standIn) {
	runner := &standIn{whole: spectest.Parse(t, strings.Replace(heaps, ";sum", ";  require "+promise+";sum", 1))}
	validator := &Validator{Path: "v.py"}
	if isWritten {
		validator.several = runner.several
	}
	return NewSieve(validator, spectest.Parse(t, heaps), texts("2;3;1 2 6;2;4 4")), runner
}

func searchWith(t *testing.T, sieve *Sieve, runner *standIn, fails judging) (search.Summary, []result.Diagnostic) {
	plan := sieve.Plan(strategy.NewSource(sieve.spec, false).Plan(strategy.Options{Skip: strategy.Names()}))
	summary, err := search.Run(t.Context(), search.Config{
		Plan: plan.Stages, Oracle: fails, NewRunner: func() trial.Runner { return runner }, Seed: 1, Jobs: 1,
		Budget: budget.Budget{Cases: 1500}, Watch: plan.Watch,
	})
	if err != nil {
		t.Fatal(err)
	}
	return summary, plan.Gaps()
}

func TestAnInputKeepsItsLegalCases(t *testing.T) {
	for _, isWritten := range []bool{true, false} {
		sieve, runner := sieveOf(t, "sum(a) % n == 0", isWritten)
		input, _ := sieve.spec.Read(texts("4;2;1 2;1;7;2;0 1;2;3 5")[0])
		kept, standing, err := sieve.Sift(t.Context(), runner, input)
		if got := string(kept.Text()); err != nil || standing != Legal || got != "2\n1\n7\n2\n3 5\n" {
			t.Errorf("written %v: %q is %v: %v", isWritten, got, standing, err)
		}
	}
}

// The solution crashes on every illegal input. Large random ones are nearly all illegal by the first promise, and
// nearly all legal by the second.
func TestNoIllegalInputFailsAndLargeOnesAreReached(t *testing.T) {
	for _, promise := range []string{"sum(a) % n == 0", "max(a) > 0"} {
		sieve, runner := sieveOf(t, promise, true)
		isIllegal := func(in shrink.Input) bool { return !runner.allows(string(in.Text())) }
		summary, gaps := searchWith(t, sieve, runner, isIllegal)
		if total := summary.Total(); summary.Failure != nil || gaps != nil || total.Largest.Value < 2500 {
			t.Errorf("%s: failure %v, gaps %v, %+v", promise, summary.Failure, gaps, total)
		}
	}
}

func TestLargeInputsAreAskedAboutOnlyWhenTheyMatter(t *testing.T) {
	sieve, runner := sieveOf(t, "n > 0", true)
	ran := 0
	summary, _ := searchWith(t, sieve, runner, func(in shrink.Input) bool {
		if in.Cases() == 1 && trial.Measure(in).Value > 4000 {
			ran++
		}
		return ran == 6
	})
	if summary.Failure == nil || runner.long > 4 || summary.Tally(strategy.LargePhase).Launches > 3 {
		t.Errorf("%d long questions, failure %v, %+v", runner.long, summary.Failure != nil, summary.Tallies)
	}
}

func TestWhatIsTurnedDownOrNeverJudgedIsNotCounted(t *testing.T) {
	for promise, slowFrom := range map[string]int{"n < 10": 0, "n > 0": 3000} {
		sieve, runner := sieveOf(t, promise, true)
		runner.slowFrom = slowFrom
		summary, gaps := searchWith(t, sieve, runner, func(shrink.Input) bool { return false })
		isNamed := slices.ContainsFunc(gaps, func(d result.Diagnostic) bool {
			gap, is := d.Cause.(result.NoLargeLegal)
			return is && gap.Slow == (slowFrom > 0)
		})
		if largest := summary.Total().Largest.Value; !isNamed || largest > max(9, int64(slowFrom)/2) {
			t.Errorf("%s: up to %d, with the gaps %v", promise, largest, gaps)
		}
	}
}

func TestRefusingTurnsDownAnInputWithSuchACase(t *testing.T) {
	s, validator := spectest.Parse(t, heaps), Refusing(texts("1;2;1  2"))
	for text, want := range map[string]Standing{"1;2;1 2": Illegal, "2;1;5;2;1 2": Illegal, "2;1;5;2;2 1": Legal} {
		input, _ := s.Read(texts(text)[0])
		if got, err := validator.Ask(t.Context(), nil, input); got != want || err != nil {
			t.Errorf("%s is %v: %v", text, got, err)
		}
	}
}

// Each solution fails on all illegal inputs, and on the legal ones that a third spec allows.
func TestAFailureMovesTowardsTheSamples(t *testing.T) {
	const queries = `q 1..9;repeat q;  either;    "1", x 1..9;  or;    "2"`
	for _, test := range []struct {
		partial, start string
		samples        []string
		isLegal, isBug func(text string) bool
	}{
		{
			queries, "1;1 7", []string{"3;1 4;2;1 9", "4;2;1 2;1 3;2", "2;1 6;2"},
			func(text string) bool { return strings.Contains(text, "\n2\n") },
			func(text string) bool { return strings.Contains(text, "1 7") },
		},
		{
			`n 1..5;repeat n;  s[n] "#."`, "1;#", []string{"2;.#;#.", "3;..#;###;.##", "3;.#.;...;##."},
			func(text string) bool { return text[2] == '.' },
			func(text string) bool { return strings.Count(text, "#") > 3 },
		},
	} {
		s := spectest.Parse(t, test.partial)
		start, _ := s.Read(texts(test.start)[0])
		likeness := NewLikeness(t.Context(), s, texts(test.samples...), nil)
		best := likeness.Improve(t.Context(), 1, start, func(input *spec.Input) bool {
			return !test.isLegal(string(input.Text())) || test.isBug(string(input.Text()))
		})
		if best == nil || !test.isLegal(string(best.Text())) || likeness.Keeping(best)(start) {
			t.Errorf("%s: no legal failure, or one that may shrink to %q again", test.partial, test.start)
		}
	}
}
