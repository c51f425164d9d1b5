package budget

import (
	"time"

	"cfabs/problem"
)

// Lead is where a rejection by the judge points.
type Lead int

// The leads.
const (
	NoLead Lead = iota
	Answers
	Limits
	Crashes
)

// LeadOf is NoLead for a verdict that no search can explain, such as a compilation error.
func LeadOf(verdict problem.SiteVerdict) Lead {
	switch verdict {
	case problem.WrongAnswer, problem.PresentationError, problem.Partial, problem.Hacked:
		return Answers
	case problem.TimeExceeded, problem.MemoryExceeded:
		return Limits
	case problem.RuntimeError:
		return Crashes
	}
	return NoLead
}

// work is what a stage gets in place of its usual work; zero where the lead points elsewhere. A fault is then known
// to be there, and has cost ten minutes of penalty, so a few seconds more are cheap.
func (l Lead) work(stage Stage, verifies bool) time.Duration {
	if l == Answers && stage == Loop && verifies {
		return 5 * second
	}
	type row struct {
		Lead
		Stage
	}
	return map[row]time.Duration{
		{Answers, Ladder}: 3 * second, {Answers, Grow}: second, {Answers, Loop}: second,
		{Answers, Rivals}: 4 * second, {Answers, Turned}: second,
		{Limits, Uneven}: 3 * second, {Limits, Climb}: 3 * second, {Limits, Summit}: 4 * second,
		{Crashes, VariantFirst}: 2 * second, {Crashes, VariantSmall}: 3 * second, {Crashes, VariantLarge}: 4 * second,
		{Crashes, Uneven}: second, {Crashes, Loop}: 2 * second,
	}[row{l, stage}]
}
