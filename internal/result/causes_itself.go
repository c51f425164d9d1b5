package result

// The causes of setting the solution against itself.
type (
	// DiffersChanged says that the answer is the solution's own, after a change that should not matter.
	DiffersChanged struct{ Change Change }
	// UnprovedChange is such a difference where nothing shows that the unchanged solution is the one at fault.
	UnprovedChange struct{}
	// TooSmall is a source in which a value may be cut down to an Int, or an answer may pass an Infinity.
	TooSmall struct{ Int, Infinity bool }
	// DirtyHeap is memory from new or malloc that is read before it is set.
	DirtyHeap struct{}
)

// Change is a way to build or to feed the solution that gives a right one the same answers.
type Change int

// The changes.
const (
	WideIntegers Change = iota
	RaisedInfinity
	WideProducts
	LargerArrays
	WideAndLarger
	ZeroedMemory
	TurnedEdges
)

func (DiffersChanged) kind() Kind { return Kind{} }
func (UnprovedChange) kind() Kind { return Kind{Remedy: WriteBrute, Weight: Barring} }
func (TooSmall) kind() Kind       { return Kind{"too-small", Warning, MendLine, Barring} }
func (DirtyHeap) kind() Kind      { return notPortable(Warning) }
