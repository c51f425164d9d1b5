package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"cfabs/internal/proc"
)

// booth is the place where one program runs: a launcher, a folder and three streams.
type booth struct {
	launcher              proc.Launcher
	dir                   string
	stdin, stdout, stderr proc.Spool
}

func (b *booth) open() (err error) {
	if b.dir != "" {
		return nil
	}
	if err := b.launcher.Prepare(); err != nil {
		return err
	}
	for _, spool := range []*proc.Spool{&b.stdin, &b.stdout, &b.stderr} {
		if *spool, err = proc.NewSpool(); err != nil {
			return err
		}
	}
	dir, err := os.MkdirTemp("", "cfabs-run-")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder; set TMPDIR to one you can write to: %w", err)
	}
	b.dir, err = filepath.Abs(dir)
	return err
}

func (b *booth) close() {
	b.launcher.Close()
	b.stdin.Close()
	b.stdout.Close()
	b.stderr.Close()
	if b.dir != "" {
		_ = os.RemoveAll(b.dir)
	}
	*b = booth{}
}

// reset leaves nothing of the previous run for the next one to find.
func (b *booth) reset() error {
	if err := b.open(); err != nil {
		return err
	}
	if left, err := os.ReadDir(b.dir); err != nil || len(left) > 0 {
		if err := errors.Join(os.RemoveAll(b.dir), os.Mkdir(b.dir, 0o700)); err != nil {
			return fmt.Errorf("cannot empty the scratch folder: %w", err)
		}
	}
	return errors.Join(b.stdout.Fill(nil), b.stderr.Fill(nil))
}

// path keeps to the folder whatever name a page gave.
func (b *booth) path(name string) string {
	return filepath.Join(b.dir, filepath.Base(filepath.Join("/", name)))
}

func (b *booth) job(program Command, limits Limits) proc.Job {
	return proc.Job{Command: program, Dir: b.dir, Limits: limits.forProcess()}
}

// launch returns the facts so far along with the error of a cancelled run.
func (b *booth) launch(ctx context.Context, job proc.Job, stdin, stdout *os.File) (facts, error) {
	outcome, runErr := b.launcher.Run(ctx, job, proc.Streams{Stdin: stdin, Stdout: stdout, Stderr: b.stderr.File})
	stderr, err := b.stderr.Ends(excerptSize)
	if runErr != nil {
		err = runErr
	}
	return facts{Outcome: outcome, program: job.Command, stderr: stderr}, err
}
