package inputspec

import (
	"strings"
	"testing"
)

const (
	crates = `The first line contains $n$ ($1 \le n \le 50$) — the number of crates. The second line contains $n$ ` +
		`integers $a_i$ ($1 \le a_i \le 99$) — the weight of the $i$-th crate. `
	throws = size + `Each of the next $n$ lines contains an integer $d$ ($1 \le d \le 6$). `
)

func TestDifferentThingsMayHaveEqualValues(t *testing.T) {
	const sample = "3|2 1 3"
	runExamples(t, []example{
		{name: "a pair", story: `Each rope joins two different piers.`, input: array, sample: sample, want: arraySpec},
		{name: "a path", story: `There is a unique path to each pier.`, input: array, sample: sample, want: arraySpec},
		{name: "counted things", story: `Mira has $n$ different crates.`, input: crates, sample: sample,
			want: arraySpec},
		{name: "counted values", story: `Mira has $n$ different numbers.`, input: array, sample: sample,
			want: arraySpec + " distinct"},
		{name: "a measure", story: `Mira has $n$ crates with different weights.`, input: crates, sample: sample,
			want: arraySpec + " distinct"},
		{name: "too few values", story: `Each die has distinct numbers on its faces.`, input: throws, sample: "2|4|1",
			want: "n 1..50|repeat n|  d 1..6"},
		{name: "too few values for an array", story: `Marks from different days are added up.`, sample: "2|4 1",
			input: size + `The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 6$).`,
			want:  "n 1..50|a[n] 1..6"},
	})
}

func TestRestrictionsInTheStory(t *testing.T) {
	var examples []example
	for _, sentence := range []string{
		`The array satisfies the rule of being convex.`,
		`The given array is unimodal.`,
		`The sets of any two players are disjoint, and each has an owner.`,
		`Two crates cannot have the same weight.`,
		`The crates can be seen as points, and no three of them lie on the same line.`,
	} {
		examples = append(examples,
			example{name: sentence, story: sentence, input: crates, sample: "3|1 2 4", ignored: sentence})
	}
	runExamples(t, append(examples, example{name: "a rule of the task", input: crates, sample: "3|1 2 4",
		story: `Two shelves cannot have the same color.`, want: arraySpec}))
}

func TestShapesInADescription(t *testing.T) {
	const list = size + `The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$) — `
	runExamples(t, []example{
		{name: "a known word", input: list + `a bitonic sequence.`, sample: "3|1 3 2", ignored: "bitonic"},
		{name: "a defined word", story: `An array is called calm if its neighbours are close.`,
			input: list + `a calm array.`, sample: "3|1 3 2", ignored: "calm"},
		{name: "any other word", input: list + `the old array.`, sample: "3|1 3 2", want: arraySpec},
	})
}

func TestOrderFromTheStory(t *testing.T) {
	runExamples(t, []example{{name: "of a part", story: `Mira has written all increasing subsequences.`,
		input: array, sample: "3|1 2 3", want: arraySpec}})
	e := example{story: `Mira has an increasing list.`, input: array, sample: "3|1 2 3"}
	if got := Infer(e.problem()); !strings.Contains(strings.Join(got.Narrowed, ""), "in order") {
		t.Errorf("the guess in %q is not named: %q", got.Text, got.Narrowed)
	}
}

func TestEdgesAndOtherPairs(t *testing.T) {
	const sample, sizes = "3 2|1 2|2 3", "n 2..50, m 1..99|"
	runExamples(t, []example{
		{name: "allowed in words", sample: sample, want: sizes + "graph n m loops multi",
			input: edges + `A road can join a town to itself; there can be more than one road between two towns.`},
		{name: "perhaps forbidden", input: edges + `The graph may not contain loops.`, sample: sample,
			want: sizes + "graph n m"},
		{name: "a range of edges", sample: sample + "|1|1 2",
			want: sizes + "graph n m|k 1..9|repeat k|  l 1..m, r l..m",
			input: edges + `The next line contains $k$ ($1 \le k \le 9$). Each of the next $k$ lines contains ` +
				`two integers $l$ and $r$ ($1 \le l \le r \le m$) — the edges to cut.`},
	})
}

func TestBoundsThatLookAlike(t *testing.T) {
	runExamples(t, []example{
		{name: "bars open a chain", sample: "3|2 -5", want: "n 1..50|p 1..n, d -9..9",
			input: size + `The second line contains two integers $p$ and $d$ ($1 \le p \le n, |d| \le 9$).`},
		{name: "a bound with the list's name", sample: "2 9|5|3", want: "n 1..9, h 1..24|repeat n|  h_2 0..h-1",
			input: `The first line contains $n$ and $h$ ($1 \le n \le 9$, $1 \le h \le 24$). ` +
				`Each of the next $n$ lines contains an integer $h_i$ ($0 \le h_i < h$).`},
		{name: "one of several letters", sample: "1 3|.LR",
			want: `n 1..9, m 1..9|repeat n|  s[m] ".LR"|require count(s,"LR") >= 1`,
			input: `The first line contains $n$ and $m$ ($1 \le n, m \le 9$). Each of the next $n$ lines contains ` +
				`$m$ characters, where '.' is grass, 'L' is a left turn and 'R' is a right turn. ` +
				`There is at least one turn.`},
	})
}

func TestBarsAroundASetGiveItsSize(t *testing.T) {
	runExamples(t, []example{{
		name: "a number of the input", sample: "3 2", want: "n 1..50, size 1..99",
		input: `The first line contains two integers $n$ and $|A|$ ($1 \le n \le 50$, $1 \le |A| \le 99$) — ` +
			`the length of the word and the size of the set $A$.`,
	}})
}
