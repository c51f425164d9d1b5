package result

// The causes that come of trying other answers against the user's checker.
type (
	// Beaten is an output that a valid answer refutes. Own and Rival are their scores, or empty where the output
	// says that there is no answer.
	Beaten struct{ Own, Rival string }
	// Witnessed says that the answer shown is one that the checker accepts, and so keeps the promise that there is one.
	Witnessed struct{}
	// LaxChecker accepts a Rival that would beat a sample's Answer. With no Rival, it has accepted every output.
	LaxChecker struct{ Input, Answer, Rival string }
)

func (Beaten) kind() Kind     { return Kind{} }
func (Witnessed) kind() Kind  { return Kind{} }
func (LaxChecker) kind() Kind { return Kind{"doubtful-checker", Warning, MendHelper, Harmless} }
