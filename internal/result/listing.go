package result

import "cfabs/problem"

// Listing is the stored tests of a problem, with none of them run.
type Listing struct {
	Problem problem.Problem
	// Reason says why this problem was chosen, and IsGuess that it may be another.
	Reason  string
	IsGuess bool
	Tests   []ListedTest
}

// ListedTest is a sample, or a test from the user's folder.
type ListedTest struct {
	Name string
	// Answer is nil if it has none.
	Input, Answer []byte
	// Files are all that it consists of, the input first. Only a test in the problem's own folder has them.
	Files []string
}
