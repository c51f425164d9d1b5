package legal

import (
	"context"
	"slices"
	"sync"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

// A large input takes a validator longer than it takes the solution. So once the legal ones among those of longReach
// lead by enoughCredit, it is run on trust.
const longReach, enoughCredit = 100, 2

// Plan is the same plan with only legal inputs. It names the gaps that this leaves.
func (s *Sieve) Plan(plan strategy.Plan) strategy.Plan {
	p := &sifting{Sieve: s}
	sifted := strategy.Plan{Watch: plan.Watch}
	for _, stage := range plan.Stages {
		var strategies []search.Strategy
		for _, inner := range stage.Strategies {
			var outer search.Strategy = siftedStrategy{inner, p}
			if follower, follows := inner.(search.Follower); follows {
				outer = search.Following(outer, follower.IsNeeded)
			}
			strategies = append(strategies, outer)
		}
		sifted.Stages = append(sifted.Stages, search.StageOf(stage.Kind, strategies...))
	}
	sifted.Notes = func(summary search.Summary) []result.Diagnostic {
		if plan.Notes == nil {
			return nil
		}
		// Its count includes the inputs that were turned down.
		return slices.DeleteFunc(plan.Notes(summary), func(d result.Diagnostic) bool {
			_, is := d.Cause.(result.Exhausted)
			return is && p.refused > 0
		})
	}
	sifted.Gaps = func() []result.Diagnostic {
		if gaps := p.gaps(); gaps != nil || plan.Gaps == nil {
			return gaps
		}
		return plan.Gaps()
	}
	return sifted
}

type siftedStrategy struct {
	search.Strategy
	*sifting
}

func (s siftedStrategy) Next() (search.Step, bool) {
	step, ok := s.Strategy.Next()
	if !ok {
		return step, false
	}
	one := &siftedStep{sifting: s.sifting, inner: step, isFirstLarge: step.Large && !s.hadLarge}
	s.hadLarge = s.hadLarge || step.Large
	step.Make, step.Counts = one.make, one.counts
	return step, true
}

// sifting is what one search has learnt of the validator.
type sifting struct {
	*Sieve
	hadLarge bool

	mu sync.Mutex
	// passed counts the legal cases, and refused the inputs that had others.
	passed, refused int
	// offered is the reach of the inputs that it was asked about, and reached that of the legal ones, with its size.
	offered, reached int64
	bound            result.Bound

	// asking has the runs on trust ask in turn, as one answer may spare the next. cpu and memory are the worst of the
	// large inputs that were legal.
	asking sync.Mutex
	cpu    time.Duration
	memory problem.Size
}

func (p *sifting) sift(
	ctx context.Context, runner trial.Runner, input shrink.Input, large bool,
) (shrink.Input, Standing, error) {
	kept, standing, err := p.Sift(ctx, runner, input)
	if err != nil {
		return nil, standing, err
	}
	if standing == Legal {
		p.notePassed(kept)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.offered = max(p.offered, p.reach(input))
	isWhole := standing == Legal && kept.Cases() == input.Cases()
	if !isWhole {
		p.refused++
	}
	if large && input.Cases() == 1 || p.reach(input) >= longReach && p.hasLengths() {
		p.credit.Add(map[bool]int64{true: 1, false: -1}[isWhole])
	}
	return kept, standing, nil
}

func (p *sifting) notePassed(input shrink.Input) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.passed += input.Cases()
	p.reached, p.bound = max(p.reached, p.reach(input)), p.bound.Max(trial.Measure(input))
}

// isNews reports an input or a run that the report would be wrong without.
func (p *sifting) isNews(run trial.Finding, notable bool) bool {
	const noise = 50 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	return run.Verdict != judge.Accepted || p.reach(run.Input) > 2*p.reached ||
		trial.Measure(run.Input).Value > p.bound.Value || run.Memory > p.memory+p.memory/4 ||
		run.CPU > 2*p.cpu+noise || notable && run.CPU > p.cpu
}

func (p *sifting) gaps() []result.Diagnostic {
	const share = 4
	slow := p.slowFrom.Load() > 0
	switch {
	case p.refused == 0 || p.Path == "":
	case p.passed < budget.VerifiedCases && p.refused > share*p.passed:
		return []result.Diagnostic{result.Tell(result.FewLegal{Cases: p.passed, Slow: slow}).At(p.Path, 0)}
	case p.reached < p.offered/share:
		return []result.Diagnostic{result.Tell(result.NoLargeLegal{Reached: p.bound, Slow: slow}).At(p.Path, 0)}
	}
	return nil
}

// siftedStep is one step, with what is known of its input.
type siftedStep struct {
	*sifting
	inner        search.Step
	isFirstLarge bool
	// standing is Unknown too while isUnasked.
	standing  Standing
	isUnasked bool
}

func (s *siftedStep) make(ctx context.Context, runner trial.Runner, seed uint64, size spec.Size) (shrink.Input, error) {
	input, err := s.inner.Make(ctx, runner, seed, size)
	if err != nil || input == nil {
		return nil, err
	}
	large := s.inner.Large
	s.isUnasked = large && input.Cases() == 1 && s.credit.Load() >= enoughCredit
	if s.isUnasked {
		return input, nil
	}
	input, s.standing, err = s.sift(ctx, runner, input, large)
	// A large input that the validator is too slow for may still show a failure, if an undecided one.
	if err != nil || s.standing == Legal || s.standing == Unknown && (large || s.inner.Unsized) {
		return input, err
	}
	var near *spec.Input
	switch {
	case s.isFirstLarge:
		near, err = s.largestLegal(ctx, runner)
	case s.inner.Phase == strategy.SmallPhase || s.inner.Phase == strategy.MediumPhase:
		near, err = s.walk(ctx, runner, seed, size)
	}
	if near == nil || err != nil {
		return nil, err
	}
	s.standing = Legal
	s.notePassed(near)
	return near, nil
}

// counts asks about an input that was run on trust only if its run would change the report.
func (s *siftedStep) counts(
	ctx context.Context, runner trial.Runner, found trial.Finding, notable bool,
) (_ bool, err error) {
	if s.inner.Large {
		s.asking.Lock()
		defer s.asking.Unlock()
		if s.isUnasked && s.isNews(found, notable) {
			_, s.standing, err = s.sift(ctx, runner, found.Input, true)
		}
		if s.standing == Legal {
			s.cpu, s.memory = max(s.cpu, found.CPU), max(s.memory, found.Memory)
		}
	}
	return s.standing == Legal || s.standing == Unknown && found.Verdict != judge.Accepted, err
}
