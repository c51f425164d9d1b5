package review

import (
	"context"
	"time"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/judge"
)

// Run is what the solution did on a candidate. Its Verdict is empty if there was no time for it.
type Run struct {
	Candidate
	Verdict judge.Verdict
	Output  []byte
	Trace   lang.Trace
}

// Watcher runs a solution, traced or not, and warm if its runners can.
type Watcher struct {
	Command   judge.Command
	Rules     judge.Rules
	NewRunner func() trial.Runner
	// Patience, if not zero, is for how long it starts runs.
	Patience time.Duration
}

// Watch goes through the candidates in order, on all cores.
func (w Watcher) Watch(ctx context.Context, candidates []Candidate) ([]Run, error) {
	runs, began := lists.Map(candidates, func(c Candidate) Run { return Run{Candidate: c} }), time.Now()
	return runs, trial.Spread(ctx, len(runs), w.NewRunner, func(ctx context.Context, runner trial.Runner, i int) error {
		if w.isOver(began, runner) {
			return nil
		}
		run, err := warm.Quick(runner).Run(ctx, w.Command, w.Rules, runs[i].Text())
		runs[i].Verdict = run.Verdict
		runs[i].Output, runs[i].Trace = lang.CutTrace(run.Output)
		return err
	})
}

// isOver goes on for a while if the machine is too busy to have given the runs their time.
func (w Watcher) isOver(began time.Time, runner trial.Runner) bool {
	const stretch = 4
	waited := time.Since(began)
	return w.Patience > 0 && waited > w.Patience && (runner.Spent() > w.Patience/2 || waited > stretch*w.Patience)
}
