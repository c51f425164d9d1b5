// Package solution is the built-in problem, Codeforces 2195D: its sample, a solver,
// a generator that plants the hidden array, and a checker that is independent of both.
package solution

import (
	_ "embed"
	"strings"
	"time"

	"cfabs/problem"
)

// Problem returns the built-in copy of 2195D.
func Problem() problem.Problem {
	return problem.Problem{
		ID:          problem.ID{Contest: 2195, Index: "D"},
		Title:       "Absolute Cinema",
		TimeLimit:   2 * time.Second,
		MemoryLimit: 256 * problem.MB,
		Comparison:  problem.Comparison{Mode: problem.Tokens},
		Samples: []problem.Sample{{
			Input:       "4\n4\n17 9 9 13\n6\n-37 -32 -15 4 27 42\n5\n-26 -32 -24 -4 2\n2\n420 -69\n",
			Output:      "1 4 2 3\n3 6 1 2 -4 -7\n-6 7 6 -7 -6\n-69 420\n",
			InputCases:  []int{2, 4, 6, 8},
			OutputCases: []int{1, 2, 3, 4},
		}},
	}
}

//go:embed solver.go
var solverSource string

const mainFunction = `
func main() {
	if err := Solve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
`

// Source returns the file that holds Solve as a program, ready to submit as Go 1.22.
func Source() string {
	// A checkout on Windows may have changed the line ends.
	source := strings.ReplaceAll(solverSource, "\r\n", "\n")
	source = strings.Replace(source, "package solution\n", "package main\n", 1)
	return strings.Replace(source, "\t\"io\"\n", "\t\"io\"\n\t\"os\"\n", 1) + mainFunction
}
