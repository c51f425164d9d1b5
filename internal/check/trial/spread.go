package trial

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Spread does some tasks in order on several cores, each of which has a runner. The first error ends the rest.
func Spread(
	ctx context.Context, tasks int, newRunner func() Runner, do func(context.Context, Runner, int) error,
) error {
	// Each worker pays for a start of each program, which more of them would not earn back.
	const mostWorkers = 4
	var taken atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		workers.Go(func() (err error) {
			runner := newRunner()
			defer runner.Close()
			for task := int(taken.Add(1)) - 1; task < tasks && err == nil; task = int(taken.Add(1)) - 1 {
				err = do(ctx, runner, task)
			}
			return err
		})
	}
	return workers.Wait()
}
