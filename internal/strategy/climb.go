package strategy

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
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
	length int64
	steps  uint64

	mu sync.Mutex
	// tried has the slowest first.
	tried []climbed
}

type climbed struct {
	choices spec.Choices
	cpu     time.Duration
}

func newClimb(s *Source) *climb {
	length, _ := s.spec.Greatest()
	return &climb{Source: s, length: min(climbLength, length/2)}
}

func (c *climb) Next() (stress.Step, bool) {
	const leastLength = 50
	if c.steps++; c.steps > climbSteps || c.length < leastLength {
		return stress.Step{}, false
	}
	step := c.step(slowPhase, size(c.length, 0, 1), nil)
	choices := c.spec.Choices(spec.StyleOf(c.steps))
	isChange := c.steps > spec.Styles
	step.RunOnly = true
	step.Make = func(ctx context.Context, _ stress.Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
		if tried := c.ranking(); isChange && len(tried) > 0 {
			// Where no input stands out yet, any is as good a start as the slowest.
			parent := tried[0]
			if !standsOut(parent, tried) {
				parent = tried[seed%uint64(len(tried))]
			}
			choices = parent.choices.Changed(seed)
		}
		return c.scaled(choices)(ctx, seed, c.length), ctx.Err()
	}
	step.Timed = func(cpu time.Duration) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.tried = append(c.tried, climbed{choices, cpu})
	}
	return step, true
}

func (*climb) Observe(stress.Finding) {}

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
func (c *climb) summit() stress.Strategy {
	var steps []stress.Step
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
	return stress.List(steps...)
}
