package check

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
)

// spared is a reference that is not asked again about an input which it once ran out of time on. A saved time-out is
// beyond nearly every brute force, and would otherwise add seconds to each `test` and `submit`.
type spared struct {
	oracle.References
	builder Builder
}

// sparing leaves several references as they are, since what is kept goes with one build.
func (s *solution) sparing(answerers []oracle.Answerer) []oracle.Answerer {
	return lists.Map(answerers, func(answerer oracle.Answerer) oracle.Answerer {
		if references, ok := answerer.(oracle.References); ok && len(references.All) == 1 {
			return spared{references, s.tools.Builder}
		}
		return answerer
	})
}

// Answer keeps only a whole wait in vain, by CPU time, so that a busy machine cannot cost a test its answer.
func (s spared) Answer(ctx context.Context, runner trial.Runner, q oracle.Question) (answer oracle.Answer, err error) {
	asked, key := false, []string{"too slow for", fmt.Sprintf("%x", sha256.Sum256(q.Text))}
	_, notKept := s.builder.Recall(s.All[0].Program, key, func() ([]byte, error) {
		before := runner.Spent()
		asked = true
		answer, err = s.References.Answer(ctx, runner, q)
		if err != nil || answer.Standing != oracle.TooSlow || runner.Spent()-before < budget.LongAnswer {
			return nil, errors.New("no time-out to keep")
		}
		return nil, nil
	})
	if notKept != nil && !asked {
		return s.References.Answer(ctx, runner, q)
	}
	return answer, err
}
