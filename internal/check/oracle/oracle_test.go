package oracle

import (
	"cmp"
	"context"
	"strings"
	"testing"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

func testSolution() Solution {
	rules := judge.Rules{Limits: judge.Limits{Time: time.Second}, Comparison: problem.Comparison{Mode: problem.Tokens}}
	return Solution{Command: fake.Command("a"), Rules: rules}
}

func testReference(fault *result.Fault) *Reference {
	return &Reference{
		Program: lang.Program{Command: fake.Command("ref")}, Path: "ref", Rules: testSolution().Rules,
		Auditor: auditor{fault},
	}
}

// auditor finds the same fault on every input, and its lenient build prints 3.
type auditor struct{ fault *result.Fault }

func (a auditor) Fault(context.Context, trial.Runner, []byte) *result.Fault { return a.fault }
func (auditor) Output(context.Context, trial.Runner, []byte) ([]byte, bool) {
	return []byte("3\n"), true
}

func readSums(text []byte) (shrink.Input, error) {
	sums, err := spec.Parse(fake.SumsSpec)
	if err != nil {
		return nil, err
	}
	return sums.Read(text)
}

func parseSums(text []byte) shrink.Input {
	input, _ := readSums(text)
	return input
}

func always(run judge.Result) fake.Program {
	return func(string) judge.Result { return run }
}

func ofLength(length int64) trial.Traits {
	return trial.Traits{Size: spec.Size{Length: length, Value: 10, Cases: 1}}
}

// rule judges as a search does, with a second look at a failure.
func rule(t *testing.T, o Oracle, machine fake.Machine, probe trial.Probe) (trial.Ruling, error) {
	t.Helper()
	ruling, err := o.Judge(t.Context(), machine, probe)
	if err != nil || !ruling.Verdict.Failed() {
		return ruling, err
	}
	return o.Confirm(t.Context(), machine, probe, ruling)
}

func TestWithAReference(t *testing.T) {
	wrong, crash := always(fake.Prints("0")), always(fake.Ends(judge.RuntimeError))
	slow, overflow := always(judge.Result{CPU: time.Hour}), &result.Fault{What: "overflow"}
	doubtful := trial.Traits{Doubtful: true}
	for name, c := range map[string]struct {
		solution, reference fake.Program
		fault               *result.Fault
		traits              trial.Traits
		want                judge.Verdict
		verified            bool
		// err is a part of the error.
		err     string
		warning result.Cause
	}{
		"agreement":             {solution: fake.Sum, reference: fake.Sum, want: judge.Accepted, verified: true},
		"a difference":          {solution: wrong, reference: fake.Sum, want: judge.WrongAnswer, verified: true},
		"a crash needs no help": {solution: crash, reference: crash, want: judge.RuntimeError},
		"a slow reference":      {solution: wrong, reference: slow, want: judge.Accepted},
		"its crash on a short input": {
			solution: fake.Sum, reference: crash, traits: ofLength(3), err: "cannot be trusted",
		},
		"its crash on a long input": {
			solution: wrong, reference: crash, traits: ofLength(40), want: judge.Accepted,
			warning: result.ReferenceCrashed{},
		},
		"its overflow on a short input": {
			solution: wrong, reference: fake.Sum, fault: overflow, traits: ofLength(3), err: "overflow",
		},
		"its bad read that changes nothing": {
			solution: wrong, reference: fake.Sum, fault: &result.Fault{What: "index", BadRead: true},
			traits: ofLength(3),
			want:   judge.WrongAnswer, verified: true, warning: result.ReferenceUndefined{},
		},
		"its overflow on a long input": {
			solution: wrong, reference: fake.Sum, fault: overflow, traits: ofLength(40),
			want: judge.Accepted, warning: result.ReferenceCrashed{},
		},
		"it rejects an input that may be illegal": {
			solution: crash, reference: crash, traits: doubtful, want: judge.Accepted,
			warning: result.ReferenceCrashed{},
		},
		"it accepts an input that may be illegal": {
			solution: crash, reference: fake.Sum, traits: doubtful, want: judge.RuntimeError,
		},
	} {
		reference := testReference(c.fault)
		o := Oracle{Solution: testSolution(), Answerers: []Answerer{reference}}
		probe := trial.Probe{Input: parseSums([]byte("1\n2\n1 2\n")), Traits: c.traits}
		got, err := rule(t, o, fake.Machine{"a": c.solution, "ref": c.reference}, probe)
		err = cmp.Or(err, reference.Distrust())
		if (err != nil) != (c.err != "") || err != nil && !strings.Contains(err.Error(), c.err) {
			t.Errorf("%s: the error is %v", name, err)
		}
		if err == nil && (got.Verdict != c.want || got.Verified != c.verified) {
			t.Errorf("%s: got %s, verified %v", name, got.Verdict, got.Verified)
		}
		warnings := append(reference.Diagnostics(), reference.Tolerated()...)
		if (warnings != nil) != (c.warning != nil) ||
			warnings != nil && !fake.Explains([]result.Cause{warnings[0].Cause}, c.warning) {
			t.Errorf("%s: the warnings are %v", name, warnings)
		}
	}
}

func TestATimeOutIsTriedAgainAloneAndPastTheLimit(t *testing.T) {
	for name, c := range map[string]struct {
		alone time.Duration
		exact bool
		want  judge.Verdict
	}{
		"it was only crowded":             {800 * time.Millisecond, false, judge.Accepted},
		"a little over":                   {1200 * time.Millisecond, false, judge.Undecided},
		"a little over a limit of choice": {1200 * time.Millisecond, true, judge.TimeLimit},
		"far over":                        {1600 * time.Millisecond, false, judge.TimeLimit},
	} {
		times := []time.Duration{2 * time.Second, c.alone}
		machine := fake.Machine{"a": func(string) (run judge.Result) {
			run.CPU, times = times[0], times[1:]
			return run
		}}
		o := Oracle{Solution: testSolution(), Clock: &Clock{Exact: c.exact}}
		got, err := rule(t, o, machine, trial.Probe{Input: trial.Opaque(nil, 1)})
		if err != nil || got.Verdict != c.want {
			t.Errorf("%s: got %s, %v", name, got.Verdict, err)
		}
	}
}

func TestOneSlowInputCostsOnlyItself(t *testing.T) {
	sized := func(length, value int64) load { return load{size: spec.Size{Length: length, Value: value, Cases: 1}} }
	var r reach
	r.ranOut(sized(5, 5))
	if r.patience(sized(4, 4), time.Second, 0) != time.Second || r.patience(sized(6, 6), time.Second, 0) == 0 {
		t.Error("one slow input turned a size off")
	}
	for range mostSlowInputs - 1 {
		r.ranOut(sized(5, 5))
	}
	if r.patience(sized(6, 6), time.Second, 0) != 0 || r.patience(sized(6, 4), time.Second, 0) == 0 {
		t.Error("several slow inputs should turn off what is harder, and only that")
	}
}

func TestSeveralReferences(t *testing.T) {
	for name, c := range map[string]struct {
		first, second fake.Program
		origin, err   string
	}{
		"they agree":        {first: fake.Sum, second: fake.Sum, origin: "ref"},
		"the first is slow": {first: always(judge.Result{CPU: time.Hour}), second: fake.Sum, origin: "other"},
		"they disagree":     {first: fake.Sum, second: always(fake.Prints("9")), err: "ref and other disagree"},
	} {
		first, second := testReference(nil), testReference(nil)
		second.Program.Command, second.Path = fake.Command("other"), "other"
		references := References{All: []*Reference{first, second}, Solution: testSolution()}
		q := Ask(trial.Probe{Input: parseSums([]byte("1\n2\n1 2\n")), Traits: ofLength(2)})
		got, err := references.Answer(t.Context(), fake.Machine{"ref": c.first, "other": c.second}, q)
		if got.Origin != c.origin || (err == nil) != (c.err == "") ||
			err != nil && !strings.Contains(err.Error(), c.err) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAnAnswerIsComputedOnce(t *testing.T) {
	runs, reference := 0, testReference(nil)
	machine := fake.Machine{"ref": func(input string) judge.Result {
		runs++
		return fake.Sum(input)
	}}
	for range 3 {
		got, err := reference.Answer(t.Context(), machine, Ask(trial.Probe{Input: parseSums([]byte("1\n1\n4\n"))}))
		if err != nil || string(got.Text) != "4\n" || runs != 1 {
			t.Fatalf("got %q, %v after %d runs", got.Text, err, runs)
		}
	}
}

func TestASuspectIsStoppedLaterOnceASlowRunHasPassed(t *testing.T) {
	const limit = 6 * time.Second
	var clock Clock
	for _, c := range []struct{ passed, want time.Duration }{
		{0, time.Second}, {1100 * time.Millisecond, 3300 * time.Millisecond}, {0, 3300 * time.Millisecond},
		{4 * time.Second, limit},
	} {
		clock.rule(trial.Ruling{Result: judge.Result{Verdict: judge.Accepted, CPU: c.passed}}, limit)
		if got := clock.first(limit); got != c.want {
			t.Errorf("after a run of %v: %v, want %v", c.passed, got, c.want)
		}
	}
}

func TestADefaultCheckWaitsLessForALargeAnswer(t *testing.T) {
	machine := fake.Machine{
		"a":   always(judge.Result{Output: []byte("1\n"), CPU: 10 * time.Millisecond}),
		"ref": always(judge.Result{Output: []byte("1\n"), CPU: 2 * time.Second}),
	}
	for _, allowed := range []budget.Budget{{Time: time.Hour}, {}} {
		hurried := allowed.IsDefault()
		reference := testReference(nil)
		reference.Rules.Time = 3 * time.Second
		o := Oracle{Solution: testSolution(), Answerers: []Answerer{reference}, Budget: allowed}
		got, err := rule(t, o, machine, trial.Probe{Input: trial.Opaque(nil, 1), Traits: trial.Traits{Large: true}})
		if err != nil || got.Verdict != judge.Accepted || got.Verified == hurried {
			t.Errorf("hurried %v: got %s, verified %v, %v", hurried, got.Verdict, got.Verified, err)
		}
	}
}

func TestABrokenReferenceIsShownWithWhatItsCompilerSaid(t *testing.T) {
	reference := testReference(nil)
	reference.Program.Warnings = []lang.Warning{
		{File: "ref", Line: 2, Message: "a detail"}, {File: "ref", Line: 9, Message: "no return", Telling: true},
	}
	said := reference.Failure(judge.Result{Verdict: judge.RuntimeError}, nil).Error()
	if !strings.HasSuffix(said, "ref:9: no return") || strings.Contains(said, "a detail") {
		t.Errorf("got %q", said)
	}
}
