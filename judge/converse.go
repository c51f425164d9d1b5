package judge

import (
	"bytes"
	"context"
)

// converse is all of an interactive test: one interaction or two, and then a look at the interactor's output file.
func (r *Runner) converse(ctx context.Context, program Command, rules Rules, test Test) (Result, error) {
	result, err := r.interact(ctx, program, rules, test)
	if err == nil && result.Verdict == Accepted && rules.Twice && !isEmpty(result.Output) {
		second := test
		second.Input = result.Output
		result, err = r.secondRun(ctx, program, rules, second, result)
	}
	switch {
	case err != nil || result.Verdict != Accepted:
		return result, err
	case rules.Checker != nil:
		return r.Assess(ctx, result, rules, test)
	case !test.HasAnswer || isEmpty(result.Output):
		return result, nil
	}
	// An interactor that writes a file may leave the verdict to a checker, or may only keep a log.
	if _, where, mismatch := compare(rules, test.Answer, result.Output); mismatch != nil {
		result.Verdict, result.Mismatch, mismatch.Likeness = Undecided, mismatch, Different
		result.Message = "the interactor wrote an output file for a checker, and it is not the test's answer: " + where
	}
	return result, nil
}

// secondRun starts both programs afresh, so that the solution knows only what it is told again.
func (r *Runner) secondRun(ctx context.Context, program Command, rules Rules, test Test, first Result) (Result, error) {
	result, err := r.interact(ctx, program, rules, test)
	if result.Verdict != Accepted {
		result.Message = "in the second run, " + result.Message
	}
	result.CPU, result.Memory = max(result.CPU, first.CPU), max(result.Memory, first.Memory)
	result.Wall, result.Queries = result.Wall+first.Wall, result.Queries.Max(first.Queries)
	if len(first.Transcript) > 0 {
		for i := range result.Transcript {
			result.Transcript[i].Number += first.Transcript[len(first.Transcript)-1].Number
		}
	}
	if len(result.Transcript) < rules.transcript().lines {
		result.Transcript = append(first.Transcript, result.Transcript...)
	}
	return result, err
}

func isEmpty(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }
