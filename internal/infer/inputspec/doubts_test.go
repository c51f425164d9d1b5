package inputspec

import "testing"

func TestDistinctInDoubt(t *testing.T) {
	const (
		spots = `The first line contains two integers $S_x$ and $S_y$ ($-9 \le S_x, S_y \le 9$). ` +
			`The second line contains two integers $T_x$ and $T_y$ ($-9 \le T_x, T_y \le 9$). `
		triples = `The first line contains integers $n$ and $m$ ($3 \le n \le 50$, $1 \le m \le 20$). ` +
			`Each of the next $m$ lines contains three integers $a_i$, $b_i$, $c_i$ ($1 \le a_i, b_i, c_i \le n$). `
		ages   = size + `The second line contains $n$ distinct integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$). `
		scores = `The third line contains $n$ integers $b_1, \ldots, b_n$ ($1 \le b_i \le 99$). `
	)
	runExamples(t, []example{
		{name: "points by name", input: spots + `The points $S$ and $T$ are different.`,
			sample: "1 2|3 4", ignored: "are different"},
		{name: "a point outside the input", input: pair + `The points $O$, $x$ and $y$ are different.`,
			sample: "1 2", ignored: "are different"},
		{name: "points on a line", input: pair + `The points $x$ and $y$ are different.`, sample: "1 2"},
		{name: "a row or its columns", story: `A rule consists of $3$ distinct integers, $a$, $b$, and $c$.`,
			input: triples, sample: "5 2|1 2 3|2 4 5", ignored: "A rule consists"},
		{name: "a row, as the columns have ties", story: `A rule consists of $3$ distinct integers, $a$, $b$, and $c$.`,
			input: triples, sample: "5 3|1 2 3|1 2 4|2 1 4", ignored: "A rule consists"},
		{name: "a tree's definition gives no graph", story: `A tree is a connected graph without cycles.`,
			input: triples, sample: "5 2|1 2 3|2 4 5",
			want: "n 3..50, m 1..20|repeat m|  a 1..n, b 1..n, c 1..n"},
		{name: "one list is distinct already", story: `All $n$ ages in the club are different.`,
			input: ages + scores, sample: "3|1 2 3|4 6 5", ignored: "ages in the club"},
		{name: "the other list has ties", story: `All $n$ ages in the club are different.`,
			input: ages + scores, sample: "3|1 2 3|4 4 5"},
		{name: "an order with ties", story: `There are $n$ unique toys.`,
			input: size + `The second line contains $n$ integers $c_1, \ldots, c_n$ ` +
				`($1 \le c_1 \le c_2 \le \ldots \le c_n \le 99$).`,
			sample: "3|1 2 5", ignored: "unique toys"},
	})
}

func TestRulesKeepToWhatIsSaid(t *testing.T) {
	const (
		words = `The first line contains a string $s$ of lowercase letters ($1 \le |s| \le 9$). ` +
			`The second line contains a string $t$ of lowercase letters ($1 \le |t| \le 9$). ` +
			`The third line contains a string $p$ of lowercase letters ($1 \le |p| \le 9$). `
		table = size + `Each of the next $n$ lines contains $n$ integers $a_{i,j}$ ($1 \le a_{i,j} \le 9999$). `
		free  = `s "a-z" length 1..9|t "a-z" length 1..9|p "a-z" length 1..9`
		two   = "x 1..99, y 1..99"
	)
	runExamples(t, []example{
		{name: "two of three strings", input: words + `The strings $s$ and $t$ have the same length.`,
			sample: "ab|cd|ef", want: `s "a-z" length 1..9|t[len(s)] "a-z"|p "a-z" length 1..9`},
		{name: "not the same length", input: words + `The strings are not necessarily of the same length.`,
			sample: "ab|cd|ef", want: free},
		{name: "other things of one length", story: `You are given a fence with boards of the same length.`,
			input: words, sample: "ab|cd|ef", want: free},
		{name: "within rows", input: table + `The numbers in each row are distinct.`,
			sample: "2|1 2|3 4", want: "n 1..50|repeat n|  a[n] 1..9999 distinct"},
		{name: "between rows", input: table + `All rows are distinct.`,
			sample: "2|1 2|3 4", want: "n 1..50|repeat n distinct|  a[n] 1..9999"},
		{name: "across rows", input: points + `All $x_i$ and $y_i$ are distinct.`,
			sample: "2|1 2|3 4", want: "n 1..50|repeat n|  xy[2] 0..99 all-distinct"},
		{name: "both", input: pair + `Both $x$ and $y$ are even.`, sample: "2 4", want: "x 1..99 even, y 1..99 even"},
		{name: "a sum", input: pair + `The sum of $x$ and $y$ is even.`, sample: "2 4", want: two, ignored: "sum"},
		{name: "one of two", input: pair + `At least one of $x$ and $y$ is even.`,
			sample: "2 4", want: two, ignored: "one of"},
		{name: "either", input: pair + `It is guaranteed that $x$ or $y$ is odd.`,
			sample: "3 5", want: two, ignored: "odd"},
		{name: "a difference", input: pair + `The difference between $x$ and $y$ is prime.`,
			sample: "2 5", want: two, ignored: "prime"},
		{name: "a way to say no", story: `Your task is to reconstruct the row.`, input: array,
			output: `Print the row, or $-1$ if no such row exists.`, sample: "2|1 2"},
		{name: "another way to say no", story: `Your task is to reconstruct the row.`, input: array,
			output: `If there's no way to do it, print -1.`, sample: "2|1 2"},
		{name: "no way to say no", story: `Your task is to reconstruct the row.`, input: array,
			output: `Print the row.`, sample: "2|1 2", ignored: "reconstruct"},
	})
}

func TestATreeThatOnlyTheStoryTellsOf(t *testing.T) {
	const (
		paths = size + `Each of the next $n-1$ lines contains two integers $a$ and $b$.`
		few   = `The first line contains integers $n$ and $m$ ($2 \le n \le 50$, $0 \le m < n$). ` +
			`Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$) — an edge. `
	)
	runExamples(t, []example{
		{name: "pairs with no bounds", input: paths, sample: "4|1 2|4 2|3 1", want: "n 1..50|tree n"},
		{name: "pairs that make no tree", input: paths, sample: "4|1 2|2 3|3 1", ignored: "No range was found"},
		{name: "numbered from 0", story: `Ann has a large tree.`,
			input:  size + `Each of the next $n-1$ lines contains two integers $u$ and $v$ ($0 \le u, v < n$).`,
			sample: "3|0 1|2 1", ignored: "The pairs u v are the edges of a tree."},
		{name: "fewer edges than vertices", input: few, sample: "5 2|1 2|2 3",
			want: "n 2..50, m 0..n-1|graph n m acyclic"},
		{name: "a cycle among few edges", input: few, sample: "5 3|1 2|2 3|3 1", want: "n 2..50, m 0..n-1|graph n m"},
		{name: "a letter is no length", sample: "3|101",
			input: size + `The second line contains a string $s$ of characters 0 and 1. The string starts with '1'.`,
			want:  `n 1..50|s[n] "01"|require s[1] == "1"`},
	})
}

func TestOnlyABarePromiseOfAnAnswerIsMarked(t *testing.T) {
	for promise, want := range map[string]bool{
		"It is guaranteed that the answer always exists.":                    true,
		"It is guaranteed that for each test case there is a solution.":      true,
		"It is guaranteed that the answer exists and is unique.":             false,
		"It is guaranteed that there is a solution with at most five moves.": false,
		"It is guaranteed that a cycle exists.":                              false,
	} {
		doubts := Infer(example{input: array + promise, sample: "2|1 2"}.problem()).Doubts
		if len(doubts) != 1 || doubts[0].OfAnswer != want {
			t.Errorf("%s: got %+v", promise, doubts)
		}
	}
}
