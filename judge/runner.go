package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"cfabs/internal/program/proc"
	"cfabs/problem"
)

// What is kept to show of standard error, and of the output of a run that failed.
const excerptSize = 32 * problem.KB

// Runner judges one test at a time in scratch folders of its own. Its zero value is
// ready; Close it after use.
type Runner struct {
	// Checkers and interactors get a folder apart, where no solution finds an answer.
	solution, helper workdir
	// idler is the last command that was idle twice in a row.
	idler []string
}

// Prepare does the runner's own start-up ahead of the first run.
func (r *Runner) Prepare() error {
	return r.solution.open()
}

// Spent is the CPU time of all that the runner has run since it was last closed.
func (r *Runner) Spent() time.Duration { return r.solution.spent + r.helper.spent }

// Charge adds to that the CPU time of a helper that ran elsewhere on this runner's behalf.
func (r *Runner) Charge(cpu time.Duration) { r.helper.spent += cpu }

// Close ends the runner's processes and removes its folders.
func (r *Runner) Close() {
	r.solution.close()
	r.helper.close()
}

// Judge runs a program on a test. With no answer to compare, a run that ends well
// and that no checker or interactor rejects is Accepted.
func (r *Runner) Judge(ctx context.Context, program Command, rules Rules, test Test) (Result, error) {
	rules.answerSize = problem.Size(len(test.Answer))
	if rules.Interactor != nil {
		return r.repeatIfIdle(program, func() (Result, error) { return r.converse(ctx, program, rules, test) })
	}
	result, err := r.Run(ctx, program, rules, test.Input)
	if err != nil || result.Verdict != Accepted {
		return result, err
	}
	return r.Assess(ctx, result, rules, test)
}

// Assess judges the output of a run that ended well.
func (r *Runner) Assess(ctx context.Context, run Result, rules Rules, test Test) (Result, error) {
	var err error
	run.Verdict, run.Message, run.Mismatch, run.NamedCase = Accepted, "", nil, 0
	switch {
	case rules.Checker != nil:
		run.Verdict = "" // until the checker has given one
		run, err = r.check(ctx, rules, test, run)
	case test.HasAnswer:
		run.Verdict, run.Message, run.Mismatch = compare(rules, test.Answer, run.Output)
	}
	return run.withStrayFile(), err
}

// Run runs a program under the rules' limits and files, and does not look at its output.
func (r *Runner) Run(ctx context.Context, program Command, rules Rules, input []byte) (Result, error) {
	return r.repeatIfIdle(program, func() (Result, error) { return r.runOnce(ctx, program, rules, input) })
}

// repeatPatience lets a repeated run outlast a virus scanner.
const repeatPatience = 3 * time.Second

// repeatIfIdle gives an idle run a second chance: a virus scanner may have held the program's
// first start, or Ctrl-Z the interaction. A program that has failed its second chance gets no more.
func (r *Runner) repeatIfIdle(program Command, run func() (Result, error)) (Result, error) {
	r.solution.idled = false
	result, err := run()
	if !r.solution.idled || slices.Equal(r.idler, program.Args) {
		return result, err
	}
	r.solution.patience = repeatPatience
	result, err = run()
	r.solution.patience = 0
	if r.solution.idled {
		r.idler = program.Args
	}
	return result, err
}

func (r *Runner) runOnce(ctx context.Context, program Command, rules Rules, input []byte) (Result, error) {
	dir := &r.solution
	if err := dir.reset(); err != nil {
		return Result{}, err
	}
	var err error
	if rules.InputFile == "" {
		err = dir.stdin.Fill(input)
	} else {
		err = errors.Join(dir.stdin.Fill(nil), os.WriteFile(dir.path(rules.InputFile), input, 0o600))
	}
	if err != nil {
		return Result{}, fmt.Errorf("cannot write the input: %w", err)
	}
	job := dir.job(program, rules.Limits)
	if rules.OutputFile != "" {
		job.OutputPath = dir.path(rules.OutputFile)
	}
	run, err := dir.launch(ctx, job, dir.stdin.File, dir.stdout.File)
	if err != nil {
		return Result{}, err
	}
	output := dir.stdout
	if rules.OutputFile != "" {
		file, err := openRegular(job.OutputPath)
		if err != nil {
			return withoutOutputFile(run, rules), nil
		}
		output = proc.Spool{File: file}
		defer output.Close()
	}
	run.outputSize = output.Size()
	result := run.result(rules.Limits)
	if result.Verdict == Accepted {
		result.Output, err = output.Read(0, run.outputSize)
	} else {
		result.Output, err = output.Read(0, min(run.outputSize, excerptSize))
	}
	if rules.OutputFile == "" && run.outputSize == 0 {
		result.strayFile = dir.strayFile(rules.InputFile)
	}
	return result.withStrayFile(), err
}

func withoutOutputFile(run facts, rules Rules) Result {
	result := run.result(rules.Limits)
	hint := "this problem wants its answer in the file " + rules.OutputFile
	if rules.InputFile != "" {
		hint += " and gives its input in " + rules.InputFile
	}
	if result.Verdict == Accepted {
		result.Verdict, result.Message = WrongAnswer, "wrote no output file"
	}
	result.Message += "; " + hint
	return result
}

// openRegular refuses a pipe or device that a program left under the name, which could block.
func openRegular(path string) (*os.File, error) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil, os.ErrNotExist
	}
	return os.Open(path)
}
