package strategy

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

const (
	// At this length a quadratic solution takes tens of milliseconds, and a linear one about one.
	climbLength = 6000
	climbSteps  = 96
	// A time under this is mostly noise.
	leastTelling = 4 * time.Millisecond
)

// climb looks for slow inputs. At a moderate size it changes the style or the range of a variable of the
// slowest input so far. It goes by the clock, so it judges no output.
type climb struct {
	*Source
	starts  []spec.Choices
	longest int64
	steps   uint64

	mu sync.Mutex
	// made counts the inputs of the present length.
	length int64
	made   int
	// running counts the inputs that have not been timed yet.
	running int
	// tried has the slowest first.
	tried []climbed
}

type climbed struct {
	choices spec.Choices
	cpu     time.Duration
}

func newClimb(s *Source) *climb {
	greatest, _ := s.spec.Greatest()
	return &climb{Source: s, starts: s.spec.Starts(), length: min(climbLength, greatest/2), longest: greatest / 2}
}

func (c *climb) Next() (search.Step, bool) {
	const leastLength = 50
	if c.steps++; c.steps > climbSteps || c.longest < leastLength {
		return search.Step{}, false
	}
	step := c.step(slowPhase, size(min(climbLength, c.longest), 0, 1), nil)
	var choices spec.Choices
	var length int64
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running++
	step.RunOnly = true
	step.Make = func(ctx context.Context, _ trial.Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
		choices, length = c.choose(seed)
		return c.scaled(choices)(ctx, seed, length), ctx.Err()
	}
	step.Timed = func(cpu time.Duration) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.running--; length == c.length {
			c.tried = append(c.tried, climbed{choices, cpu})
		}
	}
	return step, true
}

// choose goes through the starts, and then changes the slowest input. Where even that is too quick
// to tell one from another, it starts again with longer ones.
func (c *climb) choose(seed uint64) (spec.Choices, int64) {
	const growth = 3
	tried := c.ranking()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.made == len(c.starts)+1 && len(tried) > 0 && tried[0].cpu < 2*leastTelling && c.length*growth <= c.longest {
		c.length, c.made, c.tried, tried = c.length*growth, 0, nil, nil
	}
	if c.made++; c.made <= len(c.starts) || len(tried) == 0 {
		return c.starts[c.made%len(c.starts)], c.length
	}
	parent := tried[0]
	if choices, ok := parent.choices.Ordered(c.made - len(c.starts) - 1); ok {
		return choices, c.length
	}
	// Where no input stands out yet, any is as good a start as the slowest.
	if !standsOut(parent, tried) {
		parent = tried[seed%uint64(len(tried))]
	}
	return parent.choices.Changed(seed), c.length
}

func (*climb) Observe(trial.Finding) {}

func (c *climb) ranking() []climbed {
	c.mu.Lock()
	defer c.mu.Unlock()
	slices.SortStableFunc(c.tried, func(a, b climbed) int { return cmp.Compare(b.cpu, a.cpu) })
	return slices.Clone(c.tried)
}

// standsOut compares with the faster quarter, since most inputs are slow once the climb has found a way.
func standsOut(one climbed, tried []climbed) bool {
	usual := tried[len(tried)*3/4].cpu
	return one.cpu > usual*3/2 && one.cpu > usual+leastTelling
}

// summit tries the two slowest kinds of input at full size, if they stand out.
func (c *climb) summit() search.Strategy {
	var steps []search.Step
	for rank := range 2 {
		var choices spec.Choices
		step := c.step(slowPhase, size(0, 0, 1),
			func(ctx context.Context, seed uint64, size spec.Size) (*spec.Input, error) {
				tried := c.ranking()
				if rank >= len(tried) || !standsOut(tried[rank], tried) {
					return nil, nil
				}
				choices = tried[rank].choices
				return c.spec.Chosen(ctx, seed, size, choices)
			})
		step.RunOnly = true
		step.Scaled = func(ctx context.Context, seed uint64, length int64) shrink.Input {
			return c.scaled(choices)(ctx, seed, length)
		}
		steps = append(steps, step)
	}
	// The input that is still running when the climb ends is often the slowest.
	return search.Following(search.List(steps...), func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.running > 0
	})
}
