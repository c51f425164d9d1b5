package review

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/judge"
)

// Run is what the solution did on a candidate. It only guides the choice: a traced or a warm run proves nothing.
type Run struct {
	Candidate
	Verdict judge.Verdict
	Output  []byte
	Trace   lang.Trace
}

// Watcher runs a solution, traced or not.
type Watcher struct {
	Command   judge.Command
	Rules     judge.Rules
	NewRunner func() trial.Runner
}

// Watch goes through the candidates in order, for as long as the user may be kept waiting, and until at least so many
// have run.
func (w Watcher) Watch(ctx context.Context, candidates []Candidate, least int) ([]Run, error) {
	runs, began := make([]Run, len(candidates)), time.Now()
	var taken atomic.Int64
	var workers errgroup.Group
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			runner := w.NewRunner()
			defer runner.Close()
			for {
				i := int(taken.Add(1)) - 1
				if i >= len(runs) || i >= least && time.Since(began) > budget.Review {
					return nil
				}
				run, err := warm.Quick(runner).Run(ctx, w.Command, w.Rules, candidates[i].Text())
				if err != nil {
					return err
				}
				runs[i] = Run{Candidate: candidates[i], Verdict: run.Verdict}
				runs[i].Output, runs[i].Trace = lang.CutTrace(run.Output)
			}
		})
	}
	err := workers.Wait()
	return lists.Filter(runs, func(run Run) bool { return run.Input != nil }), err
}
