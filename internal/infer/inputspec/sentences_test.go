package inputspec

import "testing"

const (
	maze = `The first line contains $n$ and $m$ ($1 \le n, m \le 9$). Each of the next $n$ lines contains $m$ ` +
		`characters, where '.' is an empty cell, '#' is a wall and 'D' is a door. `
	mazeSample = "2 3|.#.|D.."
	mazeSpec   = `n 1..9, m 1..9|repeat n|  s[m] "#.D"`
	arraySpec  = "n 1..50|a[n] 1..99"
	binarySpec = `n 1..50|s[n] "01"`
	pairSpec   = "x 1..99, y 1..99"
)

func TestHarmlessSentences(t *testing.T) {
	var examples []example
	for _, sentence := range []string{
		`The $i$-th box is sealed if $a_i = 1$.`,
		`The numbers are separated by exactly one space.`,
		`Note that $a_0$ is not given in the input.`,
		`The boxes are opened in the order they appear in the input.`,
		`It is possible that no box is heavy.`,
		`You should output the answers at the end.`,
		`Under these constraints, there is always a heaviest box.`,
		`The $i$-th point has the abscissa $x_i = a_i / n$.`,
		`Mira lives in house $1$.`,
	} {
		examples = append(examples,
			example{name: sentence, input: array + sentence, sample: "3|1 2 2", want: arraySpec})
	}
	runExamples(t, examples)
}

func TestSentencesThatOnlyLookHarmless(t *testing.T) {
	var examples []example
	for _, sentence := range []string{
		`Mira chose the numbers so that their XOR is zero.`,
		`Note that the array is unimodal.`,
		`The array can be split into two parts of equal weight.`,
		`It is possible to give everyone the same weight.`,
		`They are the prefix maxima of some array.`,
		`It is guaranteed that the number of distinct elements is at most $9$.`,
		`It is guaranteed that in each prefix at least one element is greater than $1$.`,
		`It is guaranteed that an answer exists.`,
		`It is guaranteed that the first element has a unique value.`,
	} {
		examples = append(examples,
			example{name: sentence, input: array + sentence, sample: "3|2 1 3", ignored: sentence[:20]})
	}
	runExamples(t, append(examples, example{
		name: "an item under a promise", input: array + "It is guaranteed that:\nMira lives in house $1$.",
		sample: "2|1 1", ignored: "Mira",
	}))
}

func TestPermissionsAddNothing(t *testing.T) {
	runExamples(t, []example{
		{name: "a formula", input: pair + `It is possible that $x = y$.`, sample: "3 3", want: pairSpec},
		{name: "not required", input: pair + `It is not required that $x \le y$.`, sample: "3 5", want: pairSpec},
		{name: "a first letter", input: binStr + `The code can start with 0.`, sample: "2|01", want: binarySpec},
		{name: "edges", input: edges + `Self-loops and multiple edges are allowed.`, sample: "3 2|1 2|2 3",
			want: "n 2..50, m 1..99|graph n m loops multi"},
	})
}

func TestCountsOfOneValue(t *testing.T) {
	runExamples(t, []example{
		{name: "by the legend", input: maze + `There is exactly one door.`, sample: mazeSample,
			want: mazeSpec + `|require count(s,"D") == 1`},
		{name: "at most, by the legend", input: maze + `There are at most $5$ wall cells.`, sample: mazeSample,
			want: mazeSpec + `|require count(s,"#") <= 5`},
		{name: "of each part", input: maze + `Each room has at least one door.`, sample: mazeSample, ignored: "room"},
		{name: "with a condition", input: maze + `At least one wall is next to a door.`, sample: mazeSample,
			ignored: "next to"},
		{name: "by the letter", input: maze + `The letter 'D' occurs at most twice.`, sample: mazeSample,
			want: mazeSpec + `|require count(s,"D") <= 2`},
		{name: "a number", input: array + `Exactly one of these integers is $1$.`, sample: "3|1 2 2",
			want: arraySpec + "|require count(a,1) == 1"},
		{name: "absent", input: array + `The array does not contain the digit $7$.`, sample: "1|1", ignored: "digit"},
	})
}

func TestSomeElement(t *testing.T) {
	runExamples(t, []example{
		{name: "two conditions on one", input: array + `There exists $i$ such that $a_i > 1$ and $a_i < 5$.`,
			sample: "2|2 3", ignored: "exists"},
	})
}

func TestWordsOnAString(t *testing.T) {
	const word = size + `The second line contains a string $s$ of length $n$. `
	runExamples(t, []example{
		{name: "two digits", input: word + `It can contain only the digits 0 and 1.`, sample: "2|01", want: binarySpec},
		{name: "no others", input: word + `It has no other characters except "0" and "1".`, sample: "2|01",
			want: binarySpec},
		{name: "ends", input: binStr + `It starts with '1' and ends with '0'.`, sample: "2|10",
			want: binarySpec + `|require s[1] == "1"|require s[len(s)] == "0"`},
		{name: "ends of parts", input: binStr + `No block starts with '0'.`, sample: "2|10", ignored: "block"},
		{name: "not empty later", input: binStr + `The string is not empty after the moves.`, sample: "2|10",
			ignored: "after"},
	})
}

func TestClauses(t *testing.T) {
	runExamples(t, []example{
		{name: "a consequence", input: pair + `Note that $x > y$, so a win is worth more than a draw.`, sample: "5 3",
			want: "x 2..99, y 1..x-1"},
		{name: "a permission among promises", sample: "3 2|1 2|2 3",
			input: edges + `The graph is connected, has no loops, but it can contain multiple edges.`,
			want:  "n 2..50, m 1..99|graph n m multi connected"},
		{name: "a promise joined to the story", input: pair, sample: "5 3", want: "x 1..99 odd, y 1..99",
			story: `Mira walks home, and it is guaranteed that $x$ is odd.`},
	})
}

func TestStoryAndOutput(t *testing.T) {
	const exists = `It is guaranteed that an answer exists.`
	runExamples(t, []example{
		{name: "one number", input: size, output: exists, sample: "3", ignored: "exists"},
		{name: "two numbers", input: pair, output: exists, sample: "3 4", ignored: "exists"},
		{name: "a short answer", input: array, sample: "1|3", want: arraySpec,
			output: `It is guaranteed that if there is a plan, then there is one with at most $n$ moves.`},
		{name: "demands on the output", input: array, sample: "2|3 4", want: arraySpec,
			story: "You have to form teams in such a way that:\nNo two teams have equal weights."},
		{name: "one edge is no connected graph", story: `The head is connected with $k$ vertices.`, input: edges,
			sample: "3 2|1 2|2 3", want: "n 2..50, m 1..99|graph n m"},
		{name: "all are connected", story: `All the towns are connected by roads.`, input: edges,
			sample: "3 2|1 2|2 3", want: "n 2..50, m 1..99|graph n m connected"},
		{name: "distinct, said twice", story: `No two towers have the same height.`, sample: "2|3 4",
			input: size + `The second line contains $n$ integers $h_i$ ($1 \le h_i \le 99$) — the heights. ` +
				`All $h_i$ are distinct.`, want: "n 1..50|h[n] 1..99 distinct"},
	})
}
