package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"cfabs/internal/proc"
)

// workdir is the place where one program runs: a launcher, a folder and three streams.
type workdir struct {
	launcher              proc.Launcher
	dir                   string
	stdin, stdout, stderr proc.Spool
}

func (w *workdir) open() (err error) {
	if w.dir != "" {
		return nil
	}
	if err := w.launcher.Prepare(); err != nil {
		return err
	}
	for _, spool := range []*proc.Spool{&w.stdin, &w.stdout, &w.stderr} {
		if *spool, err = proc.NewSpool(); err != nil {
			return err
		}
	}
	dir, err := os.MkdirTemp("", "cfabs-run-")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder; set TMPDIR to one you can write to: %w", err)
	}
	w.dir, err = filepath.Abs(dir)
	return err
}

func (w *workdir) close() {
	w.launcher.Close()
	w.stdin.Close()
	w.stdout.Close()
	w.stderr.Close()
	if w.dir != "" {
		_ = os.RemoveAll(w.dir)
	}
	*w = workdir{}
}

// reset leaves nothing of the previous run for the next one to find.
func (w *workdir) reset() error {
	if err := w.open(); err != nil {
		return err
	}
	if left, err := os.ReadDir(w.dir); err != nil || len(left) > 0 {
		if err := errors.Join(os.RemoveAll(w.dir), os.Mkdir(w.dir, 0o700)); err != nil {
			return fmt.Errorf("cannot empty the scratch folder: %w", err)
		}
	}
	return errors.Join(w.stdout.Fill(nil), w.stderr.Fill(nil))
}

// path keeps to the folder whatever name a page gave.
func (w *workdir) path(name string) string {
	return filepath.Join(w.dir, filepath.Base(filepath.Join("/", name)))
}

func (w *workdir) job(program Command, limits Limits) proc.Job {
	return proc.Job{Command: program, Dir: w.dir, Limits: limits.forProcess()}
}

// launch returns the facts so far along with the error of a cancelled run.
func (w *workdir) launch(ctx context.Context, job proc.Job, stdin, stdout *os.File) (facts, error) {
	outcome, runErr := w.launcher.Run(ctx, job, proc.Streams{Stdin: stdin, Stdout: stdout, Stderr: w.stderr.File})
	stderr, err := w.stderr.Ends(excerptSize)
	if runErr != nil {
		err = runErr
	}
	return facts{Outcome: outcome, program: job.Command, stderr: stderr}, err
}
