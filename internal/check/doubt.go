package check

import (
	"bytes"
	"context"
	"strings"

	"cfabs/internal/check/inputs"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/result"
	"cfabs/judge"
)

// doubtOf is why failing a stored test may prove nothing; nil if it does prove something.
func (s *solution) doubtOf(test storedTest, row result.Row) result.Cause {
	switch {
	case test.doubt != nil:
		return test.doubt
	case test.sample != nil && s.clue.IsGuess() && !resembles(row.Output, test.Answer):
		return result.GuessedProblem{}
	case test.sample != nil:
		return nil
	case isBlank(test.Input):
		return result.EmptyInput{}
	case row.Verdict == judge.WrongAnswer && test.HasAnswer && isBlank(test.Answer) && s.oracle.AlwaysPrints:
		return result.EmptyAnswer{}
	}
	if refusal := s.refusal(test.Input); refusal != nil {
		return *refusal
	}
	return s.doubtBySpec(test, row)
}

// doubtBySpec is why the input of one of the user's tests may be illegal.
func (s *solution) doubtBySpec(test storedTest, row result.Row) result.Cause {
	model := s.model()
	// Nobody has vouched for such an input, unless by calling this output on it wrong.
	if doubts := s.unchecked(model); doubts != nil && test.isReviewed() && !isByReview(row) {
		return result.DoubtfulInput{Rules: strings.Join(doubts, " ")}
	}
	if model.Basis == inputs.Written && (test.Found || test.isReviewed()) {
		if _, err := model.Read(test.Input); err != nil {
			return result.IllegalInput{Spec: model.Path, Fault: err}
		}
		return nil
	}
	// The user's spec may be narrower than the problem on purpose.
	if model.Basis == inputs.Written {
		model = s.known.Model(s.Problem.Problem)
	}
	if model.Basis == inputs.Coded { // its authority has seen to the input
		return nil
	}
	fault, doubts := model.Validate(test.Input)
	if fault != nil && doubts == nil && model.Status == inputspec.Exact {
		return result.IllegalInput{Fault: fault}
	} else if fault != nil {
		s.Emit(result.Tell(result.MayBreakSpec{Fault: fault}).At(test.Name, 0))
	}
	return nil
}

// doubtByLines lets off a solution that reads by lines, if it fails only because a test's are not the statement's.
func (s *solution) doubtByLines(ctx context.Context, test storedTest, verdict judge.Verdict) result.Cause {
	// Other lines nearly always end in a crash, so a long test is not read again for a wrong answer.
	const typed = 1 << 16
	mayBe := verdict == judge.RuntimeError || verdict == judge.WrongAnswer && len(test.Input) < typed
	if !mayBe || test.sample != nil || s.interactive() {
		return nil
	}
	stray := s.model().Untidy(test.Input, s.Samples)
	if stray == nil {
		return nil
	}
	input, _ := s.model().Spec.Read(test.Input) // Untidy has read it
	test.Input = input.Text()
	if ruling, err := s.judgeStored(ctx, test); err != nil || ruling.Verdict.Failed() {
		return nil
	}
	return result.IllegalInput{Fault: stray}
}

// resembles holds for an output that is too like an answer to be for another problem.
func resembles(output, answer []byte) bool {
	const leastValues = 3
	want := bytes.Fields(answer)
	compared, same, values := 0, 0, map[string]bool{}
	// The output may be a flood, so it is read only as far as the answer goes.
	for got := range bytes.FieldsSeq(output) {
		if compared == len(want) {
			break
		}
		if bytes.Equal(got, want[compared]) {
			same, values[string(got)] = same+1, true
		}
		compared++
	}
	return len(values) >= leastValues && 2*same >= compared
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }
