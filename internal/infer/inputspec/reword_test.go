package inputspec

import "testing"

func TestOtherWords(t *testing.T) {
	const two = array + `The third line contains $n$ integers $b_1, \ldots, b_n$ ($1 \le b_i \le 99$). `
	runExamples(t, []example{
		{name: "no repeats of something else", input: array + `The prefix sums of $a$ do not repeat.`,
			sample: "2|2 1", ignored: "prefix"},
		{name: "the list comes last", input: two + `There are no repeated elements in $a$.`, sample: "2|2 1|3 4",
			want: "n 1..50|a[n] 1..99 distinct|b[n] 1..99"},
		{name: "only some values", input: array + `The largest elements of $a$ do not repeat.`, sample: "2|2 1",
			ignored: "largest"},
		{name: "a limit on the answer", input: pair + `It is guaranteed that the answer stays within $500$.`,
			sample: "2 3", ignored: "answer"},
		{name: "no promise", input: array + `The $a_i$ are not guaranteed to be distinct.`, sample: "2|2 1",
			want: "n 1..50|a[n] 1..99"},
	})
}

func TestWhatHoldsOfAll(t *testing.T) {
	runExamples(t, []example{
		{name: "cases", sample: "2|2|3", want: "cases t 1..9 distinct|  n 1..50",
			input: cases + `Each test case contains an integer $n$ ($1 \le n \le 50$). All test cases are different.`},
		{name: "points", input: points + `No three points lie on one line.`, sample: "3|0 0|1 0|0 1",
			want: "n 1..50|repeat n noncollinear x y|  x 0..99, y 0..99"},
		{name: "a circle", input: points + `No three points lie on one small circle.`, sample: "3|0 0|1 0|0 1",
			ignored: "circle"},
	})
}
