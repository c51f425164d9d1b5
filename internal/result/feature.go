package result

// Feature is one thing that stands out in an input. Name is a variable's, and empty for the shape of a tree.
type Feature struct {
	Pattern Pattern
	Name    string
	// Value is set for Single and AllEqual.
	Value string
}

// Pattern is what a variable's values are like, or a tree.
type Pattern int

// The patterns.
const (
	Single Pattern = iota
	AllEqual
	Rising
	Falling
	Alternating
	Star
	Path
)
