package trial

import (
	"context"

	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
	"cfabs/solution"
)

// oracle judges the solution on an input that came without an answer, by the best means
// at hand: the planted answer, the reference, or the solution's own answers case by case.
type oracle struct {
	program   judge.Command
	rules     judge.Rules
	reference *reference
	// planted says that every valid input is one of 2195D.
	planted         bool
	casesStandAlone bool
	crowded         bool
	shape           *Shape
}

func (t *trial) oracle() oracle {
	return oracle{
		program: t.solution.Command, rules: t.rules, reference: t.reference,
		planted: t.builtInProblem() && t.rules.Interactor == nil, casesStandAlone: t.casesStandAlone, crowded: t.Jobs > 1,
		shape: t.shape,
	}
}

// Confirm tries again a time-out among other runs, and a wrong answer that the reference
// may be to blame for. It lets off an input that the reference takes for illegal.
func (o oracle) Confirm(ctx context.Context, runner *judge.Runner, probe stress.Probe, first stress.Ruling) (stress.Ruling, error) {
	again := first.Verdict == judge.TimeLimit && o.crowded
	switch {
	case o.reference == nil || o.planted:
	case first.Verdict == judge.WrongAnswer && first.Verified:
		if err := o.reference.audit(ctx, runner, probe); err != nil {
			return first, err
		}
		again = !o.reference.manages(probe)
	case o.reference.mayReject:
		before := o.reference.rejected
		if _, err := o.reference.answer(ctx, runner, probe, probe.Input.Text()); err != nil || o.reference.rejected > before {
			return stress.Ruling{Result: judge.Result{Verdict: judge.Accepted}, Launches: first.Launches}, err
		}
	}
	if !again {
		return first, nil
	}
	second, err := o.Judge(ctx, runner, probe)
	second.Launches += first.Launches
	return second, err
}

// A quick launch is charged at least the size of its launcher, which is well below this.
const surelyOwnMemory = 12 * problem.MB

func (o oracle) Judge(ctx context.Context, runner *judge.Runner, probe stress.Probe) (stress.Ruling, error) {
	o.program.Unmeasured = probe.Quick && o.rules.Memory > surelyOwnMemory
	ruling, err := o.judge(ctx, runner, probe)
	if o.program.Unmeasured && ruling.Memory < surelyOwnMemory {
		ruling.Memory = 0
	}
	return ruling, err
}

func (o oracle) judge(ctx context.Context, runner *judge.Runner, probe stress.Probe) (ruling stress.Ruling, err error) {
	rules, test := o.rules, judge.Test{Input: probe.Input.Text()}
	if probe.Hurry > 0 {
		rules.Time = min(rules.Time, probe.Hurry)
	}
	ruling.Launches = 1
	if rules.Interactor != nil {
		ruling.Result, err = runner.Judge(ctx, o.program, rules, test)
		ruling.Verified = true
		return ruling, err
	}
	if ruling.Result, err = runner.Run(ctx, o.program, rules, test.Input); err != nil || ruling.Verdict != judge.Accepted || probe.RunOnly {
		return ruling, err
	}
	if test.Answer, err = o.answer(ctx, runner, probe, test.Input); err != nil {
		return ruling, err
	}
	test.HasAnswer = test.Answer != nil
	if !test.HasAnswer && o.casesStandAlone && probe.Input.Cases() > 1 && !probe.Large {
		return o.againstItself(ctx, runner, probe.Input, ruling)
	}
	ruling.Result, err = runner.Assess(ctx, ruling.Result, rules, test)
	ruling.Answer, ruling.Verified = test.Answer, test.HasAnswer && ruling.Verdict != judge.Undecided
	return ruling, err
}

// answer returns a trusted answer, or nil.
func (o oracle) answer(ctx context.Context, runner *judge.Runner, probe stress.Probe, text []byte) (answer []byte, err error) {
	if o.reference != nil && (!o.planted || !probe.Large) {
		if answer, err = o.reference.answer(ctx, runner, probe, text); err != nil {
			return nil, err
		}
	}
	if !o.planted {
		return answer, nil
	}
	if answer != nil {
		if fault := solution.Check(text, answer); fault != nil {
			return nil, &referenceFailure{o.reference.path, judge.Result{Verdict: judge.WrongAnswer, Message: fault.Error()}, text}
		}
		return answer, nil
	}
	input, ok := probe.Input.(solution.Input)
	if !ok {
		if input, err = solution.Read(text); err != nil {
			return nil, err
		}
	}
	return input.Answer(), nil
}
