package judge

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"cfabs/internal/program/proc"
	"cfabs/internal/program/proc/scratch"
)

// workdir is the place where one program runs: a launcher, a folder and three streams.
type workdir struct {
	launcher              proc.Launcher
	dir                   scratch.Folder
	stdin, stdout, stderr proc.Spool
	ceiling               proc.Ceiling
	// idled is set if the last run was killed for doing nothing.
	idled bool
	// patience is the least time that a run may do nothing for.
	patience time.Duration
	spent    time.Duration
}

func (w *workdir) open() (err error) {
	if w.dir.Path != "" {
		return nil
	}
	if err := w.launcher.Prepare(); err != nil {
		return err
	}
	w.ceiling = proc.Inherited()
	for _, spool := range []*proc.Spool{&w.stdin, &w.stdout, &w.stderr} {
		if *spool, err = proc.NewSpool(); err != nil {
			return err
		}
	}
	w.dir, err = scratch.New()
	return err
}

func (w *workdir) close() {
	w.launcher.Close()
	w.stdin.Close()
	w.stdout.Close()
	w.stderr.Close()
	w.dir.Remove()
	*w = workdir{}
}

// reset leaves nothing of the previous run for the next one to find.
func (w *workdir) reset() error {
	if err := w.open(); err != nil {
		return err
	}
	if left, err := os.ReadDir(w.dir.Path); err != nil || len(left) > 0 {
		w.dir.Remove()
		if w.dir, err = scratch.New(); err != nil {
			return err
		}
	}
	return errors.Join(w.stdout.Fill(nil), w.stderr.Fill(nil))
}

// path keeps to the folder whatever name a page gave.
func (w *workdir) path(name string) string {
	return filepath.Join(w.dir.Path, filepath.Base(filepath.Join("/", name)))
}

func (w *workdir) job(program Command, limits Limits) proc.Job {
	job := proc.Job{Command: program, Dir: w.dir.Path, Limits: limits.forProcess()}
	job.Limits.Idle = max(job.Limits.Idle, w.patience)
	return job
}

// launch returns the facts so far along with the error of a cancelled run.
func (w *workdir) launch(ctx context.Context, job proc.Job, stdin, stdout *os.File) (facts, error) {
	outcome, runErr := w.launcher.Run(ctx, job, proc.Streams{Stdin: stdin, Stdout: stdout, Stderr: w.stderr.File})
	w.spent += outcome.CPU
	stderr, err := w.stderr.Ends(excerptSize)
	stderrSize := w.stderr.Size()
	whole := stderr
	if err == nil && outcome.Succeeded() && stderrSize > excerptSize {
		whole, err = w.stderr.Read(0, stderrSize)
	}
	run := facts{Outcome: outcome, program: job.Command, stderr: stderr, threadDied: threadDied(whole)}
	if w.ceiling.FileSize > 0 {
		run.largestStream = max(stderrSize, w.stdout.Size())
	}
	w.idled = outcome.Killed == proc.OverIdle || outcome.Killed == proc.OverWall
	if err = cmp.Or(runErr, err, run.machineFault(w.ceiling, job.Limits)); err != nil {
		return run, err
	}
	switch {
	case outcome.Killed == proc.OverOutput: // it may have filled the disk itself
	case job.OutputPath != "":
		err = proc.CheckRoom(w.dir.Path)
	default:
		err = w.stdout.CheckRoom()
	}
	return run, err
}

// strayFile names a file that the last run made, other than a JVM's crash log and the given one.
func (w *workdir) strayFile(input string) string {
	files, _ := os.ReadDir(w.dir.Path)
	for _, file := range files {
		if name := file.Name(); file.Type().IsRegular() && name != input && !strings.HasPrefix(name, "hs_err") {
			return name
		}
	}
	return ""
}
