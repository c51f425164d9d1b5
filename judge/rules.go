package judge

import (
	"time"

	"cfabs/internal/program/proc"
	"cfabs/problem"
)

// Command says how to start a program.
type Command = proc.Command

// Limits bound one run.
type Limits struct {
	// Time is CPU time, which a busy machine does not stretch as it does wall time.
	Time   time.Duration
	Memory problem.Size
	// answerSize raises the output limit for a test whose answer is huge.
	answerSize problem.Size
}

// Rules are how a problem is judged.
type Rules struct {
	Limits
	// InputFile and OutputFile replace the standard streams where they are set.
	InputFile, OutputFile string
	Comparison            problem.Comparison
	// Certain says that Comparison was chosen, not worked out, so it leaves no doubt.
	Certain bool
	// MayHaveOthers says that there is no statement, and that the samples do not show only one answer to be right.
	MayHaveOthers bool
	// Spaced says that the samples are laid out with spaces, which may be part of the answer.
	Spaced bool
	// AbsoluteOnly says that the statement gives its tolerance with no word of relative error.
	AbsoluteOnly bool
	// OutputSection is the statement's, which tells the words that may be in any case.
	OutputSection string
	// Checker and Interactor follow testlib's protocol; either may be nil.
	Checker, Interactor *Command
	// CheckerTime, if not zero, takes the place of HelperTime for the checker.
	CheckerTime time.Duration
	// Twice says that the solution runs a second time, if the interactor's first run writes an input for that.
	Twice bool
	// WholeTranscript keeps all of an interaction, and not only its end.
	WholeTranscript bool
}

// AllowsOthers reports that an output which differs from the answer may be right too.
func (r Rules) AllowsOthers() bool {
	return r.Comparison.Mode == problem.MultipleAnswers || r.MayHaveOthers
}

// Test is an input and, if known, its answer.
type Test struct {
	Input, Answer []byte
	HasAnswer     bool
}

// The largest answers on Codeforces are a few tens of megabytes.
const usualOutputLimit = 64 * problem.MB

func (l Limits) output() problem.Size {
	return max(usualOutputLimit, 2*l.answerSize)
}

func (l Limits) forProcess() proc.Limits {
	return proc.Limits{
		CPU:    l.Time,
		Idle:   l.Time + time.Second,      // the second is for a slow start
		Wall:   5*l.Time + 10*time.Second, // only for a program that sleeps and works by turns
		Memory: l.Memory,
		Output: l.output(),
	}
}
