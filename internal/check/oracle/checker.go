package oracle

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/judge"
)

const (
	// A checker that cannot manage a stored test of fewer bytes is endless, not slow.
	shortTest = 1000
	// An input of fewer bytes than largeText is one of many, so it is worth a short wait.
	largeText      = 100_000
	checkerStartup = 500 * time.Millisecond
)

// SlowChecker learns which inputs a checker is too slow for. It is true once there is one.
type SlowChecker struct {
	atomic.Bool
	reach reach
}

// assess has the runner judge an output, unless the checker is too slow for the input.
func (c *SlowChecker) assess(
	ctx context.Context, runner trial.Runner, q Question, run judge.Result, rules judge.Rules, test judge.Test,
) (assessed judge.Result, inTime bool, err error) {
	isStored := q.Input == nil
	if c == nil || rules.Checker == nil || isStored && len(q.Text) < shortTest {
		assessed, err = runner.Assess(ctx, run, rules, test)
		return assessed, true, err
	}
	full := budget.Checker
	if isStored || q.Large || len(q.Text) >= largeText {
		full = judge.HelperTime
	}
	if rules.CheckerTime = c.reach.patience(loadOf(q), full, checkerStartup); rules.CheckerTime == 0 {
		return run, false, nil
	}
	if assessed, err = runner.Assess(ctx, run, rules, test); isTimeout(err) {
		c.reach.ranOut(loadOf(q))
		c.Store(true)
		return run, false, nil
	}
	return assessed, true, err
}

func isTimeout(err error) bool {
	slow, ok := errors.AsType[interface {
		error
		Timeout() bool
	}](err)
	return ok && slow.Timeout() && !errors.Is(err, context.DeadlineExceeded)
}
