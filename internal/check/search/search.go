// Package search runs generated inputs on all cores until one fails or the budget ends.
//
// Strategies make one sequence of inputs. Workers take them in order and finish in any order,
// but results count strictly in order, and a strategy hears of results only at fixed points of
// the sequence. So the seed decides the sequence and its first failure for any number of
// workers. A budget of time only decides how far along its own inputs each strategy gets.
package search

import (
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
)

// Config is one run.
type Config struct {
	Plan      Plan
	Oracle    trial.Oracle
	NewRunner func() trial.Runner
	Seed      uint64
	Budget    budget.Budget
	Jobs      int
	// Verifies says that the oracle can catch a wrong answer, so that the floor of verified cases holds.
	Verifies bool
	// Watch, if set, sees each input that did not fail, with its output, from any goroutine.
	Watch func(trial.Finding)
	// Notable, if not zero, is the CPU time from which the slowest input is kept.
	Notable time.Duration
	// Progress, if set, hears of each result that counts, from one goroutine at a time.
	Progress func(phase string, cases int)
}
