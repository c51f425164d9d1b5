package proc

import "context"

// Launcher runs jobs one after another. Its zero value is ready; Close it after use.
// Windows needs no helper: a job object measures its processes and dies with cfabs.
type Launcher struct{}

// Prepare does the launcher's own start-up ahead of the first Run.
func (*Launcher) Prepare() error { return nil }

// Run runs a job to its end. When ctx ends first, it kills the job and returns ctx's error.
func (*Launcher) Run(ctx context.Context, job Job, streams Streams) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	outcome, err := supervise(job, streams, func() bool { return ctx.Err() != nil })
	if ctx.Err() != nil {
		return outcome, ctx.Err()
	}
	return outcome, err
}

// Close frees the launcher.
func (*Launcher) Close() {}

// Inherited returns no ceiling: Windows has none of these limits.
func Inherited() Ceiling { return Ceiling{} }
