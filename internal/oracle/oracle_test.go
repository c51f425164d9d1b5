package oracle

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"cfabs/internal/fake"
	"cfabs/internal/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

func testSolution() Solution {
	rules := judge.Rules{Limits: judge.Limits{Time: time.Second}, Comparison: problem.Comparison{Mode: problem.Tokens}}
	return Solution{fake.Command("a"), rules}
}

func testReference(fault *result.Fault) *Reference {
	return &Reference{
		Program: lang.Program{Command: fake.Command("ref")}, Path: "ref", Rules: testSolution().Rules,
		Audit: func(context.Context, stress.Runner, []byte) *result.Fault { return fault },
	}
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

func ofLength(length int64) stress.Traits {
	return stress.Traits{Size: spec.Size{Length: length, Value: 10, Cases: 1}}
}

// rule judges as a search does, with a second look at a failure.
func rule(t *testing.T, o Oracle, machine fake.Machine, probe stress.Probe) (stress.Ruling, error) {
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
	doubtful := stress.Traits{Doubtful: true}
	for name, c := range map[string]struct {
		solution, reference fake.Program
		fault               *result.Fault
		traits              stress.Traits
		want                judge.Verdict
		verified            bool
		// err is a part of the error, and warning of the reference's warning.
		err, warning string
	}{
		"agreement":             {solution: fake.Sum, reference: fake.Sum, want: judge.Accepted, verified: true},
		"a difference":          {solution: wrong, reference: fake.Sum, want: judge.WrongAnswer, verified: true},
		"a crash needs no help": {solution: crash, reference: crash, want: judge.RuntimeError},
		"a slow reference":      {solution: wrong, reference: slow, want: judge.Accepted},
		"its crash on a short input": {
			solution: fake.Sum, reference: crash, traits: ofLength(3), err: "cannot be trusted",
		},
		"its crash on a long input": {
			solution: wrong, reference: crash, traits: ofLength(40), want: judge.Accepted, warning: "larger arrays",
		},
		"its overflow on a short input": {
			solution: wrong, reference: fake.Sum, fault: overflow, traits: ofLength(3), err: "overflow",
		},
		"its overflow on a long input": {
			solution: wrong, reference: fake.Sum, fault: overflow, traits: ofLength(40),
			want: judge.Accepted, warning: "overflow",
		},
		"it rejects an input that may be illegal": {
			solution: crash, reference: crash, traits: doubtful, want: judge.Accepted, warning: "taken for illegal",
		},
		"it accepts an input that may be illegal": {
			solution: crash, reference: fake.Sum, traits: doubtful, want: judge.RuntimeError,
		},
	} {
		reference := testReference(c.fault)
		o := Oracle{Solution: testSolution(), Answerers: []Answerer{reference}}
		probe := stress.Probe{Input: parseSums([]byte("1\n2\n1 2\n")), Traits: c.traits}
		got, err := rule(t, o, fake.Machine{"a": c.solution, "ref": c.reference}, probe)
		if (err != nil) != (c.err != "") || err != nil && !strings.Contains(err.Error(), c.err) {
			t.Errorf("%s: the error is %v", name, err)
		}
		if err == nil && (got.Verdict != c.want || got.Verified != c.verified) {
			t.Errorf("%s: got %s, verified %v", name, got.Verdict, got.Verified)
		}
		warnings := reference.Diagnostics()
		if (warnings != nil) != (c.warning != "") ||
			warnings != nil && !strings.Contains(warnings[0].Message, c.warning) {
			t.Errorf("%s: the warnings are %v", name, warnings)
		}
	}
}

func TestATimeOutAmongOtherRunsIsTriedAlone(t *testing.T) {
	for parallel, want := range map[bool]judge.Verdict{true: judge.Accepted, false: judge.TimeLimit} {
		times := []time.Duration{2 * time.Second, 0}
		machine := fake.Machine{"a": func(string) (run judge.Result) {
			run.CPU, times = times[0], times[1:]
			return run
		}}
		o := Oracle{Solution: testSolution(), Parallel: parallel}
		got, err := rule(t, o, machine, stress.Probe{Input: stress.Opaque(nil, 1)})
		if err != nil || got.Verdict != want {
			t.Errorf("parallel %v: got %s, %v", parallel, got.Verdict, err)
		}
	}
}

func TestReachLeavesOutOnlyWhatIsHarder(t *testing.T) {
	sized := func(length, value int64, cases int) Question {
		size := spec.Size{Length: length, Value: value, Cases: cases}
		return Question{Probe: stress.Probe{Traits: stress.Traits{Size: size}}}
	}
	text := func(length int) Question {
		return Question{stress.Probe{Traits: stress.Traits{Unsized: true}}, make([]byte, length)}
	}
	var r reach
	r.exclude(sized(20, 100, 10))
	r.exclude(text(50))
	covered := []Question{sized(19, 0, 0), sized(20, 99, 10), sized(20, 100, 9), text(49)}
	beyond := []Question{sized(20, 100, 10), sized(21, 0, 10), sized(40, 1, 1), sized(0, 0, 1), text(50)}
	for i, q := range slices.Concat(covered, beyond) {
		if r.covers(q) != (i < len(covered)) {
			t.Errorf("%+v with %d bytes is on the wrong side", q.Size, len(q.Text))
		}
	}
}
