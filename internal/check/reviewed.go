package check

import (
	"context"
	"slices"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
)

// isReviewed holds for a test whose outputs the user has looked at, unless its answer has been changed since.
func (s storedTest) isReviewed() bool { return s.Marks != nil }

// isByReview holds for a row that fails on the user's own word.
func isByReview(row result.Row) bool {
	return slices.ContainsFunc(row.Causes, func(cause result.Cause) bool {
		return cause == result.Rejected{} || cause == result.TypedAnswer{}
	})
}

// judgeReviewed goes by the user's word only where no helper can decide, since that was a quick look.
func (s *solution) judgeReviewed(ctx context.Context, test storedTest) (trial.Ruling, error) {
	o, err := s.withReferences(ctx, s.built.References)
	if err != nil {
		return trial.Ruling{}, err
	}
	run, err := o.Judge(ctx, s.runner, s.probeOf(test))
	if err != nil || run.Verdict.Failed() || run.Verdict == judge.Undecided && run.Answer == nil {
		return run, err
	}
	said, err := s.byMarks(ctx, test, run.Result)
	switch {
	case err != nil:
		return run, err
	case run.Verified:
		if said.Verdict.Failed() {
			s.Emit(result.Tell(result.OverruledReview{By: run.Origin}).At(test.Name, 0))
		}
		return run, nil
	case o.Rules.Checker == nil:
		if slices.Contains(said.Causes, result.Cause(result.NoAnswer{})) {
			s.Emit(result.Tell(result.Unanswered{Test: test.Name}))
		}
		return said, nil
	case said.Verdict.Failed():
		// A checker with no answer may not know of a better output, which the user has seen.
		said.Verdict, said.Remedy = judge.Undecided, result.MendTest
		said.Causes = append(said.Causes, result.CheckerAccepts{})
		return said, nil
	}
	return run, nil
}

// byMarks fails an output that was rejected or is unlike the user's answer, and doubts one unlike the confirmed.
func (s *solution) byMarks(ctx context.Context, test storedTest, run judge.Result) (trial.Ruling, error) {
	plain, q := s.oracle.Solution, oracle.Ask(s.probeOf(test))
	plain.Rules.Checker = nil
	against := func(text []byte) (trial.Ruling, error) {
		answer := oracle.Answer{Standing: oracle.Answered, Text: text}
		ruling, err := plain.Assess(ctx, s.runner, q, run, answer)
		ruling.Verified = false
		return ruling, err
	}
	passed := trial.Ruling{Result: run}
	passed.Verdict, passed.Message, passed.Mismatch = judge.Accepted, "", nil
	// differs is the ruling against the latest output that is known to be right.
	var differs *trial.Ruling
	// An answer that breaks the output spec was a slip, and refutes nothing.
	typed := judge.Result{Verdict: judge.Accepted, Output: test.Answer}
	fit, _ := plain.Assess(ctx, s.runner, q, typed, oracle.Answer{})
	if test.HasAnswer && fit.Verdict != judge.WrongAnswer {
		ruling, err := against(test.Answer)
		if ruling.Verdict.Failed() {
			ruling.Causes = append(ruling.Causes, result.TypedAnswer{})
		}
		if err != nil || ruling.Verdict != judge.Undecided {
			return ruling, err
		}
	}
	for _, mark := range slices.Backward(test.Marks) {
		ruling, err := against([]byte(mark.Output))
		switch same := ruling.Verdict == judge.Accepted; {
		case err != nil, same && mark.Right && differs == nil:
			return passed, err
		case same && !mark.Right:
			passed.Verdict, passed.Answer = judge.WrongAnswer, test.Answer
			passed.Causes = []result.Cause{result.Rejected{}}
			return passed, nil
		case mark.Right && differs == nil && ruling.Verdict.Failed():
			differs = &ruling
		}
	}
	if differs != nil {
		differs.Verdict, differs.Remedy = judge.Undecided, result.ReviewAgain
		differs.Causes = append(differs.Causes, result.Unconfirmed{})
		return *differs, nil
	}
	passed.Causes = []result.Cause{result.NoAnswer{}}
	return passed, nil
}
