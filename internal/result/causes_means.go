package result

// The causes that lie in the problem's limits, tests and specs.
type (
	// NoLimits says that the usual limits were assumed.
	NoLimits struct{}
	// NoStatement says that, with no statement, several answers may be right.
	NoStatement struct{}
	// StrayFile quotes why a file among the tests is not used.
	StrayFile struct{ Text string }
	// Transcripts says that an interactor got the samples' transcripts as its inputs.
	Transcripts struct{}
	// MayBreakSpec is a failed test that a spec, which may be wrong, does not read.
	MayBreakSpec struct{ Fault error }
	// Unanswered is a test that passed with no answer to compare with.
	Unanswered struct {
		Test      string
		ByChecker bool
	}
	// UnquestionedAnswer is a computed answer that blames the solution, with no reference to ask about it. Its
	// Reference is empty where that is unknown, or where it was Accepted from a solution.
	UnquestionedAnswer struct {
		Reference string
		Accepted  bool
	}
	// OverruledAnswer is a computed answer that a reference contradicts.
	OverruledAnswer struct{ Reference string }
	// NotSaved is an input or a result that could not be written.
	NotSaved struct{ Err error }
	// FaultySpec is a spec of the user's that cannot be used.
	FaultySpec struct{ Err error }
	// SpecMissesSample is a spec of the user's that does not read a sample.
	SpecMissesSample struct {
		Sample string
		Fault  error
	}
	// PartialSpec says that the inputs may be illegal.
	PartialSpec struct{}
	// GuessedSpec quotes a guess that narrows the inputs.
	GuessedSpec struct{ Guess string }
)

func (NoLimits) kind() Kind           { return Kind{"limit-assumed", Warning, NoRemedy, Harmless} }
func (NoStatement) kind() Kind        { return Kind{"no-statement", Note, WriteChecker, Harmless} }
func (StrayFile) kind() Kind          { return Kind{"doubtful-test", Warning, MendTest, Harmless} }
func (Transcripts) kind() Kind        { return Kind{"doubtful-test", Note, MendTest, Harmless} }
func (MayBreakSpec) kind() Kind       { return Kind{"doubtful-test", Warning, MendTest, Harmless} }
func (Unanswered) kind() Kind         { return Kind{"unverified", Note, WriteAnswer, Harmless} }
func (UnquestionedAnswer) kind() Kind { return Kind{"saved-answer", Note, MendTest, Harmless} }
func (OverruledAnswer) kind() Kind    { return Kind{"saved-answer", Warning, MendTest, Harmless} }
func (NotSaved) kind() Kind           { return Kind{"not-saved", Warning, NoRemedy, Harmless} }
func (FaultySpec) kind() Kind         { return Kind{"doubtful-spec", Warning, WriteSpec, Harmless} }
func (SpecMissesSample) kind() Kind   { return Kind{"doubtful-spec", Warning, WriteSpec, Harmless} }
func (PartialSpec) kind() Kind        { return Kind{"doubtful-spec", Note, WriteSpec, Harmless} }
func (GuessedSpec) kind() Kind        { return Kind{"doubtful-spec", Note, WriteSpec, Harmless} }

// The causes that lie in a helper, which is the diagnostic's file.
type (
	// Unfilled is a written helper that still waits for its function.
	Unfilled struct{ Role Role }
	// GeneratorRepeats counts the repeats among a generator's first inputs.
	GeneratorRepeats struct{ Inputs, Repeats int }
	// GeneratorBreaksSpec is its first illegal input.
	GeneratorBreaksSpec struct {
		Seed  uint64
		Fault error
	}
	// ReferenceSlow ran out of time or memory on a sample.
	ReferenceSlow struct{ Sample string }
	// ReferenceCrashed quotes the latest crash. Rejected counts the inputs that were taken for illegal for one.
	ReferenceCrashed struct {
		How      string
		Rejected int
	}
	// ReferenceUndefined is undefined behaviour that does not seem to change the reference's output.
	ReferenceUndefined struct{ Fault Fault }
)

func (Unfilled) kind() Kind { return Kind{"unfilled-helper", Warning, MendHelper, Harmless} }
func (GeneratorRepeats) kind() Kind {
	return Kind{"doubtful-generator", Warning, MendGenerator, Harmless}
}
func (GeneratorBreaksSpec) kind() Kind {
	return Kind{"doubtful-generator", Warning, MendGenerator, Harmless}
}
func (ReferenceSlow) kind() Kind    { return Kind{"doubtful-reference", Warning, MendHelper, Harmless} }
func (ReferenceCrashed) kind() Kind { return Kind{"doubtful-reference", Warning, MendHelper, Harmless} }
func (ReferenceUndefined) kind() Kind {
	return Kind{"doubtful-reference", Warning, MendHelper, Harmless}
}
