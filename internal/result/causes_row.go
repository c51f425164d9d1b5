package result

import (
	"time"

	"cfabs/judge"
	"cfabs/problem"
)

// The causes that explain a row's verdict.
type (
	// NoInteractor is why an interactive problem could not be run.
	NoInteractor struct{}
	// NoInputs is why a search could not be run.
	NoInputs struct{}
	// SampleSized says that the inputs only follow the samples.
	SampleSized struct{}
	// NoAnswer is a test with none. Foreign says that another tool keeps it.
	NoAnswer struct{ Foreign bool }
	// OtherAnswer differs from the known one where several are right.
	OtherAnswer struct{}
	// SlowChecker could not judge an output that differs from the answer.
	SlowChecker struct{}
	// OverTime is a run that took more than the limit here, but less than Codeforces' machines may make up for.
	OverTime struct{ Took, Limit time.Duration }
	// ManyCases points at a fixed cost in each case.
	ManyCases struct{}
	// DiffersAlone holds the output against that of each case alone.
	DiffersAlone struct{}
	// DiffersReversed has the output for the cases in reverse order.
	DiffersReversed struct{ Output string }
	// Unproven says that no sample shows the cases to be independent.
	Unproven struct{}
	// Unsteady is an output that changes from run to run, with another that it gave.
	Unsteady struct{ Output string }
	// Unrepeated is a failure that so many launches did not show again.
	Unrepeated struct {
		Verdict  judge.Verdict
		Launches int
	}
	// OnlySanitized is undefined behaviour that failed no other check.
	OnlySanitized struct{}
	// AsOnJudge marks a run that was made as Codeforces would make it.
	AsOnJudge struct{}
	// DiffersHere marks such a run whose answer is only the solution's own output on this machine.
	DiffersHere struct{}
)

func (NoInteractor) kind() Kind    { return Kind{Remedy: WriteInteractor} }
func (NoInputs) kind() Kind        { return Kind{Remedy: WriteSpec} }
func (SampleSized) kind() Kind     { return Kind{"small-inputs", Warning, WriteSpec, Gap} }
func (NoAnswer) kind() Kind        { return Kind{Remedy: WriteAnswer} }
func (OtherAnswer) kind() Kind     { return Kind{Remedy: WriteChecker} }
func (SlowChecker) kind() Kind     { return Kind{Remedy: MendTest} }
func (OverTime) kind() Kind        { return Kind{Remedy: SpeedUp} }
func (ManyCases) kind() Kind       { return Kind{Remedy: SpeedUp} }
func (DiffersAlone) kind() Kind    { return Kind{} }
func (DiffersReversed) kind() Kind { return Kind{} }
func (Unproven) kind() Kind        { return Kind{Remedy: WriteBrute} }
func (Unsteady) kind() Kind        { return Kind{Remedy: WriteBrute} }
func (Unrepeated) kind() Kind      { return Kind{Remedy: MendChance} }
func (OnlySanitized) kind() Kind   { return Kind{Remedy: MendLine} }
func (AsOnJudge) kind() Kind       { return Kind{Remedy: MendLine} }
func (DiffersHere) kind() Kind     { return Kind{Remedy: MendLine} }

// The causes for which a failure proves nothing. It still bars, unless the test is surely faulty.
type (
	// EmptyInput is a stored test with no input.
	EmptyInput struct{}
	// EmptyAnswer is a stored answer that cannot be right, as it is empty.
	EmptyAnswer struct{}
	// IllegalInput is a stored input that breaks a spec. Spec is the path of the user's, or empty for the statement's.
	IllegalInput struct {
		Spec  string
		Fault error
	}
	// WrongStoredAnswer is a stored answer that the built-in checker rejects.
	WrongStoredAnswer struct{ Fault error }
	// ForeignTest may be for another problem than this one, whose own tests are in the folder Home.
	ForeignTest struct {
		Problem problem.ID
		Home    string
	}
	// GuessedProblem says that nothing about the source points at the problem.
	GuessedProblem struct{}
	// TranscriptInput is a sample's transcript that an interactor got as its input.
	TranscriptInput struct{}
	// DoubtfulInput may break a rule that the spec lacks.
	DoubtfulInput struct{ Rules string }
	// GeneratedIllegal is an input of the user's generator that breaks the spec.
	GeneratedIllegal struct{}
	// RoughImitation is a run that is only near to the judge's.
	RoughImitation struct{}
	// LargeRand is a crash that the judge's smaller rand() does not have.
	LargeRand struct{}
)

func (EmptyInput) kind() Kind        { return Kind{Remedy: MendTest} }
func (EmptyAnswer) kind() Kind       { return Kind{Remedy: MendTest} }
func (IllegalInput) kind() Kind      { return Kind{Remedy: MendTest} }
func (WrongStoredAnswer) kind() Kind { return Kind{Remedy: MendTest} }
func (ForeignTest) kind() Kind       { return Kind{Remedy: MendTest, Weight: Barring} }
func (GuessedProblem) kind() Kind    { return Kind{Remedy: NameProblem, Weight: Barring} }
func (TranscriptInput) kind() Kind   { return Kind{Remedy: MendTest, Weight: Barring} }
func (DoubtfulInput) kind() Kind     { return Kind{Remedy: WriteSpec, Weight: Barring} }
func (GeneratedIllegal) kind() Kind  { return Kind{Remedy: MendGenerator, Weight: Barring} }
func (LargeRand) kind() Kind         { return Kind{Remedy: MendLine, Weight: Barring} }
func (RoughImitation) kind() Kind    { return Kind{Remedy: MendLine, Weight: Barring} }
