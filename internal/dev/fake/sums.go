package fake

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"cfabs/judge"
	"cfabs/problem"
)

// SumsSpec is the input of Sums.
const SumsSpec = "cases t 1..100\n  n 1..50\n  a[n] 0..100\n"

// Sums is a problem that asks for the sum of each case's array.
func Sums() problem.Problem {
	return problem.Problem{
		ID: problem.ID{Contest: 9001, Index: "A"}, Title: "Sums",
		TimeLimit: time.Second, MemoryLimit: 256 * problem.MB,
		Comparison: problem.Comparison{Mode: problem.Tokens},
		Samples:    []problem.Sample{{Input: "2\n2\n1 2\n1\n5\n", Output: "3\n5\n"}},
		Statement: &problem.Statement{
			Input: "The first line contains $$$t$$$ ($$$1 \\le t \\le 100$$$), the number of test cases.\n" +
				"The first line of each test case contains one integer $$$n$$$ ($$$1 \\le n \\le 50$$$).\n" +
				"The second line contains $$$n$$$ integers $$$a_1, \\ldots, a_n$$$ ($$$0 \\le a_i \\le 100$$$).",
			Output: "For each test case, print the sum of the array.",
		},
	}
}

// Arrays reads an input of Sums.
func Arrays(input string) (arrays [][]int) {
	lines := strings.Split(strings.TrimSpace(input), "\n")
	for i := 2; i < len(lines); i += 2 {
		var array []int
		for field := range strings.FieldsSeq(lines[i]) {
			value, _ := strconv.Atoi(field)
			array = append(array, value)
		}
		arrays = append(arrays, array)
	}
	return arrays
}

// Sum solves Sums.
func Sum(input string) judge.Result {
	var output []byte
	for _, array := range Arrays(input) {
		sum := 0
		for _, value := range array {
			sum += value
		}
		output = fmt.Appendln(output, sum)
	}
	return judge.Result{Output: output}
}

// SumUnless solves Sums, but gives another result for an input with an array that bad holds for.
func SumUnless(bad func(array []int) bool, instead judge.Result) Program {
	return func(input string) judge.Result {
		for _, array := range Arrays(input) {
			if bad(array) {
				return instead
			}
		}
		return Sum(input)
	}
}

// SumWithLeak solves Sums, but adds one to an answer after a case that starts with 7.
func SumWithLeak(input string) judge.Result {
	var output []byte
	left := 0
	for _, array := range Arrays(input) {
		for _, value := range array {
			left += value
		}
		output, left = fmt.Appendln(output, left), 0
		if array[0] == 7 {
			left = 1
		}
	}
	return judge.Result{Output: output}
}
