// Package judge runs a program on a test and gives the verdict that Codeforces would.
// A verdict is a value; an error means that the judging itself failed.
package judge

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"cfabs/internal/program/proc"
	"cfabs/problem"
)

// Verdict is the outcome of judging, in Codeforces' abbreviations.
type Verdict string

// The verdicts. Undecided is for what can be called neither right nor wrong.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	IdleLimit    Verdict = "ILE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
	Undecided    Verdict = "UNDECIDED"
)

// Failed reports that the solution is surely at fault.
func (v Verdict) Failed() bool {
	return v != Accepted && v != Undecided
}

// Words spells the verdict out.
func (v Verdict) Words() string {
	return map[Verdict]string{
		Accepted: "passed", WrongAnswer: "wrong answer", TimeLimit: "time limit exceeded",
		IdleLimit: "idleness limit exceeded", MemoryLimit: "memory limit exceeded",
		OutputLimit: "output limit exceeded", RuntimeError: "runtime error",
		CompileError: "compilation error", Undecided: "undecided",
	}[v]
}

// Result is a verdict with its evidence.
type Result struct {
	Verdict Verdict
	// Message gives the cause. It is for people only: the fields below have what code may go by.
	Message string
	// NamedCase is the test case that the message speaks of, from 1; zero if it names none.
	NamedCase int
	CPU, Wall time.Duration
	Memory    problem.Size
	// Output is cut short after a run that did not end well; Stderr always may be.
	Output, Stderr []byte
	// Mismatch is where Output first departs from the answer, if they were compared.
	Mismatch *Mismatch
	// Transcript holds the last messages of an interaction.
	Transcript []Message
	// Queries is what an interactor that accepts says of the longest game.
	Queries Queries

	// exitCode and crash are how a runtime error ended the run.
	exitCode int
	crash    string
	// strayFile is a file that the program wrote while it left standard output empty.
	strayFile string
}

// facts is what a run did, before any look at its output.
type facts struct {
	proc.Outcome
	program    Command
	stderr     []byte
	outputSize problem.Size
	// largestStream is the size of the longest file that it had as an output.
	largestStream problem.Size
	threadDied    bool
}

// Succeeded reports that the run ended by itself, with exit code 0 and no thread lost to an exception.
func (f facts) Succeeded() bool {
	return f.Outcome.Succeeded() && !f.threadDied
}

// verdict picks from one ordered list, since a run can break several rules at once.
func (f facts) verdict(limits Limits) (Verdict, string) {
	switch {
	case f.Killed == proc.OverCPU:
		return TimeLimit, fmt.Sprintf("still running after %s of CPU time; the limit is %s",
			milliseconds(f.CPU), milliseconds(limits.Time))
	case f.CPU > limits.Time:
		return TimeLimit, fmt.Sprintf("took %s of CPU time; the limit is %s",
			milliseconds(f.CPU), milliseconds(limits.Time))
	case f.Killed == proc.OverMemory || f.Memory > limits.Memory:
		return MemoryLimit, fmt.Sprintf("reached %s; the limit is %s. "+
			"Look for too large a container, or recursion without end", f.Memory, limits.Memory)
	case f.Killed == proc.OverOutput || f.outputSize > limits.output():
		return OutputLimit, fmt.Sprintf("printed more than %s; look for an endless loop that prints", limits.output())
	case f.Killed == proc.OverIdle || f.Killed == proc.OverWall:
		return IdleLimit, fmt.Sprintf("used only %s of CPU time in %s; "+
			"look for a sleep, a deadlock or a wait for input", milliseconds(f.CPU), milliseconds(f.Wall))
	case f.Succeeded():
		return Accepted, ""
	case f.printedAny(f.program.OutOfMemory):
		return MemoryLimit, fmt.Sprintf("ran out of memory; the limit is %s", limits.Memory)
	case f.Crash != "":
		return RuntimeError, f.Crash
	case f.ExitCode == 0:
		return RuntimeError, "a thread ended in an uncaught exception"
	}
	return RuntimeError, fmt.Sprintf("ended with exit code %d instead of 0", f.ExitCode)
}

func (f facts) printedAny(signs []string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(f.stderr, []byte(sign)) })
}

func (f facts) result(limits Limits) Result {
	verdict, message := f.verdict(limits)
	result := Result{Verdict: verdict, Message: message, CPU: f.CPU, Wall: f.Wall, Memory: f.Memory, Stderr: f.stderr}
	if verdict == RuntimeError {
		result.exitCode, result.crash = f.ExitCode, f.Crash
	}
	return result
}

// EndsLike holds for runs with one verdict and, after a runtime error, one signal or exit code.
func (r Result) EndsLike(other Result) bool {
	return r.Verdict == other.Verdict && r.exitCode == other.exitCode && r.crash == other.crash
}

func milliseconds(d time.Duration) string {
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

// Hint is the likely reason for an empty output, to follow a message; empty if none is known.
func (r Result) Hint() string {
	if r.strayFile == "" {
		return ""
	}
	return fmt.Sprintf(". The program wrote the file %q instead of standard output: "+
		"remove the freopen or open that sends the output there", r.strayFile)
}

func (r Result) withStrayFile() Result {
	if r.Verdict != Accepted {
		r.Message += r.Hint()
	}
	return r
}
