package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"cfabs/internal/program/proc"
	"cfabs/problem"
)

// testlib's exit codes.
const (
	exitAccepted      = 0
	exitWrongAnswer   = 1
	exitBadFormat     = 2
	exitHelperFault   = 3
	exitExtraOutput   = 4
	exitPartialPoints = 7
	exitEarlyEnd      = 8
)

// HelperTime is what a checker or an interactor gets. It may be slow, but not endless.
const HelperTime = 10 * time.Second

func helperLimits() Limits {
	return Limits{Time: HelperTime, Memory: 2048 * problem.MB}
}

// check gives a result the checker's verdict on its output.
func (r *Runner) check(ctx context.Context, rules Rules, test Test, result Result) (Result, error) {
	answer := test.Answer
	if !test.HasAnswer {
		// The output stands in, so that the checker can still reject an invalid one.
		answer = result.Output
	}
	limits := helperLimits()
	limits.Time = cmp.Or(rules.CheckerTime, limits.Time)
	job, err := r.helperJob(*rules.Checker, limits, test.Input, result.Output, answer)
	if err != nil {
		return result, err
	}
	run, err := r.helper.launch(ctx, job, r.helper.stdin.File, r.helper.stderr.File)
	if err != nil {
		return result, fmt.Errorf("the checker: %w", err)
	}
	if !test.HasAnswer && run.ExitCode == exitHelperFault {
		result.Verdict = Undecided
		result.Message = fmt.Sprintf("with no answer at hand the checker got the output as the answer too, "+
			"and said: %s; give --ref to settle it", run.reason())
		return result, nil
	}
	if result.Verdict, result.Message, err = run.helperVerdict("checker"); result.Verdict == WrongAnswer {
		// The checkers that cfabs writes start with the case.
		_, _ = fmt.Sscanf(run.reason(), "case %d:", &result.NamedCase)
	}
	return result, err
}

// helperJob writes the files that testlib's protocol names as arguments, in its order.
func (r *Runner) helperJob(program Command, limits Limits, files ...[]byte) (proc.Job, error) {
	if err := r.helper.reset(); err != nil {
		return proc.Job{}, err
	}
	program.Args = slices.Clone(program.Args)
	for i, content := range files {
		path := r.helper.path([...]string{"input", "output", "answer"}[i])
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return proc.Job{}, fmt.Errorf("cannot write a scratch file: %w", err)
		}
		program.Args = append(program.Args, path)
	}
	return r.helper.job(program, limits), nil
}

// helperVerdict reads the end of a checker or interactor as a verdict on the solution.
func (f facts) helperVerdict(role string) (Verdict, string, error) {
	if f.Killed == proc.NotKilled && !f.threadDied && (f.Succeeded() || !f.printedAny(f.program.Uncaught)) {
		code := f.ExitCode
		// testlib's _pc(N) exits with N, whatever else that code means.
		if code >= 0 && bytes.HasPrefix(f.stderr, []byte("partially correct (")) {
			code = exitPartialPoints
		}
		switch code {
		case exitAccepted:
			return Accepted, "", nil
		case exitWrongAnswer, exitBadFormat, exitExtraOutput, exitEarlyEnd:
			return WrongAnswer, fmt.Sprintf("the %s says: %s", role, f.reason()), nil
		case exitPartialPoints:
			return WrongAnswer, fmt.Sprintf("the %s gives only partial points: %s", role, f.reason()), nil
		}
	}
	verdict, cause := f.verdict(helperLimits())
	switch {
	case f.ExitCode == exitHelperFault:
		cause = "it blames the test, the answer or itself (exit code 3)"
	case f.printedAny(f.program.Uncaught):
		cause = "an uncaught exception"
	}
	err := errors.New("the " + role + " failed, so the solution was not judged; " +
		"fix it and run again. Cause: " + strings.TrimSpace(cause+"\n"+f.message()))
	if verdict == TimeLimit || verdict == IdleLimit {
		err = slowHelper{err}
	}
	return "", "", err
}

// Crashed tells a runtime error by a signal or an exception from one by an exit code.
func (r Result) Crashed() bool { return r.crash != "" }

// slowHelper is the error of a checker or interactor that ran out of time.
type slowHelper struct{ error }

// Timeout tells a caller that a smaller input may still be judged.
func (slowHelper) Timeout() bool { return true }

func (f facts) reason() string {
	// So many lines are debug output, and the reason is what comes last.
	const mostLines = 6
	if text := bytes.TrimSpace(f.stderr); bytes.Count(text, []byte("\n")) >= mostLines {
		f.stderr = text[bytes.LastIndexByte(text, '\n')+1:]
	}
	return cmp.Or(f.message(), fmt.Sprintf("(no message, exit code %d)", f.ExitCode))
}

// message is both ends of what a helper printed.
func (f facts) message() string {
	const longest = 600
	text := bytes.TrimSpace(f.stderr)
	if len(text) > longest {
		head, tail := text[:longest/2], text[len(text)-longest/2:]
		// Whole lines, where there are several, keep a traceback's paths whole.
		if end := bytes.LastIndexByte(head, '\n'); end > 0 {
			head = head[:end+1]
		}
		return string(head) + " … " + string(tail[max(bytes.IndexByte(tail, '\n'), 0):])
	}
	return string(text)
}
