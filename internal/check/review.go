package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/review"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Review finds so many questions about the source of the options. It asks none of them.
func Review(ctx context.Context, options Options, tools Tools, count int) (*result.Review, error) {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	p, err := Open(ctx, options, tools)
	if err != nil {
		return nil, err
	}
	if p.interactive() {
		return nil, fmt.Errorf("%s is interactive, so it has no output to review; write its judge with "+
			"`cfabs new interactor %[1]s`", p.ID)
	}
	if model, err := p.Model(); err != nil || model.Spec == nil {
		return nil, cmp.Or(err, fmt.Errorf("there are no inputs to review, as this problem's input could not be "+
			"worked out; edit the spec that `cfabs spec %s --save` writes", p.ID))
	}
	s := &solution{Problem: p, Log: result.NewLog(tools.View), Source: Source{Path: options.Source}, abandon: abandon}
	s.rebuild = s.rebuilds(ctx)
	questions, err := s.review(ctx, count)
	if s.tellCompileError(err) {
		err = nil
	}
	return &result.Review{
		Report: withoutAsked(s.Report(), questions), Questions: questions, Several: p.Rules.AllowsOthers(),
	}, err
}

func (s *solution) review(ctx context.Context, count int) ([]result.Question, error) {
	tests, err := s.storedTests(func(result.Event) {})
	if err != nil {
		return nil, err
	}
	var traced lang.Program
	var untraced error
	var ahead sync.WaitGroup
	defer ahead.Wait()
	defer s.abandon()
	ahead.Go(func() { traced, untraced = s.rebuild(lang.Options{Trace: true})() })
	if err := s.build(ctx); err != nil {
		return nil, err
	}
	s.equip(ctx, s.tools.NewRunner())
	defer s.runner.Close()
	questions, err := s.askAgain(ctx, tests)
	if err != nil {
		return nil, err
	}
	// The user has come for the input that a check showed, so no new failure may take its place.
	pending := s.askLegal(ctx)
	s.Emit(result.Progress("choosing inputs"))
	known := lists.Map(tests, func(test storedTest) []byte { return test.Input })
	known = append(known, s.illegal()...)
	candidates, err := onlyLegal(ctx, s.Problem, review.Candidates(ctx, s.model(), s.strategyOptions(), known))
	if err != nil {
		return nil, err
	}
	if ahead.Wait(); untraced != nil {
		traced = s.program
	}
	fresh, suspect, err := s.askAbout(ctx, traced, candidates, max(count-len(questions), 0))
	if err == nil && suspect != nil && pending == nil {
		err = s.pursue(ctx, suspect.Input)
		pending = s.askLegal(ctx)
	}
	err = cmp.Or(err, ctx.Err())
	return slices.Concat(pending, questions[:min(len(questions), count)], fresh), s.built.tidy(err)
}

// askAgain reports the outputs that the user has rejected, and asks about those that have changed since.
func (s *solution) askAgain(ctx context.Context, tests []storedTest) (questions []result.Question, err error) {
	for _, test := range lists.Filter(tests, storedTest.isReviewed) {
		ruling, err := s.judgeReviewed(ctx, test)
		isOfOutput := func(mark result.Mark) bool { return mark.IsOf(ruling.Output) }
		if err == nil && ruling.Verdict.Failed() {
			_, err = s.runOne(ctx, test)
		} else if !ruling.Verified && !test.HasAnswer && !slices.ContainsFunc(test.Marks, isOfOutput) {
			question := s.question(test.Input, ruling.Output)
			question.Earlier = &test.Marks[len(test.Marks)-1]
			questions = append(questions, question)
		}
		if err != nil {
			return nil, err
		}
	}
	return questions, nil
}

// askAbout shows only outputs of ordinary launches of the plain build: a traced or a warm run only guides the choice.
// suspect is the shortest run that failed, if any did.
func (s *solution) askAbout(
	ctx context.Context, traced lang.Program, candidates []review.Candidate, count int,
) (questions []result.Question, suspect *review.Run, err error) {
	pool := warm.NewPool(s.tools.Builder, traced)
	scout := review.Watcher{
		Command: traced.Command, Rules: s.oracle.Rules, Patience: budget.Review,
		NewRunner: func() trial.Runner { return pool.Wrap(s.tools.NewRunner()) },
	}
	scout.Rules.Time = min(scout.Rules.Time, budget.Glance)
	runs, err := scout.Watch(ctx, candidates)
	if err != nil {
		return nil, nil, err
	}
	plain := review.Watcher{Command: s.program.Command, Rules: s.oracle.Rules, NewRunner: s.tools.NewRunner}
	chosen, err := plain.Watch(ctx, review.Choose(runs, count))
	if err != nil {
		return nil, nil, err
	}
	for _, run := range chosen {
		if run.Verdict == judge.Accepted {
			questions = append(questions, s.question(run.Text(), run.Output))
		}
	}
	return questions, cmp.Or(review.ShortestFailure(chosen), review.ShortestFailure(runs)), nil
}

// pursue deals with a crash or a time-out as a check does, unless a failure has been reported already.
func (s *solution) pursue(ctx context.Context, input shrink.Input) (err error) {
	if s.Report().Decisive() != nil {
		return nil
	}
	plain := oracle.Oracle{Solution: s.oracle.Solution, Clock: s.newClock()}
	e := s.examiner(search.Config{Oracle: &warm.Oracle{Oracle: plain}})
	found := trial.Finding{Phase: inputs.GeneratedPhase}
	found.Input, found.Unsized = input, true
	if found.Ruling, err = e.confirmed(ctx, found.Probe); err == nil && found.Verdict != judge.Accepted {
		e.examine(ctx, found)
	}
	return err
}

func (s *solution) question(input, output []byte) result.Question {
	q := result.Question{Kind: result.OutputQuestion, Input: input, Output: output, Doubts: s.unchecked(s.model())}
	q.Values = slices.Concat(s.values(result.Row{Input: input})...)
	if structured, err := s.model().Spec.Read(input); err == nil {
		q.Tree = review.TreeOf(structured)
	}
	return q
}
