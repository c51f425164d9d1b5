package outputspec

import (
	"reflect"
	"strings"
	"testing"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec/outputs"
	"cfabs/internal/spec/spectest"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// derived is the spec for cases of a number n, an array a and a string s. A semicolon stands for a line break.
func derived(t *testing.T, section, answer string, mode problem.Mode) Result {
	t.Helper()
	p := problem.Problem{
		Comparison: problem.Comparison{Mode: mode},
		Statement:  &problem.Statement{Output: strings.ReplaceAll(section, "$", statement.MathMark)},
		Samples: []problem.Sample{{
			Input:  "3\n4\n5 7 5 9\nabcb\n2\n1 2\nca\n5\n3 1 4 1 5\nccbaa\n",
			Output: strings.ReplaceAll(answer, ";", "\n") + "\n",
		}},
	}
	input := spectest.Parse(t, `cases t 1..9;  n 1..9;  a[n] 0..9;  s[n] "a-c"`)
	return Spec(p, inputspec.Result{Status: inputspec.Exact, Spec: input})
}

func TestExactSpecs(t *testing.T) {
	for _, c := range []struct{ section, answer, want string }{
		{`Print "YES" if it can be done, followed by $n$ integers $b_1, \ldots, b_n$ ($0 \le b_i < n$). ` +
			`Otherwise print "NO".`,
			"YES;0 1 1 3;NO;YES;4 4 0 1 2", `either;  "NO" same;or;  "YES" same;  b[n] 0..n-1;`},
		{`Print a permutation of length $n$, or $-1$ if there is none.`,
			"2 1 4 3;-1;5 3 1 2 4", `either;  "-1" same;or;  b[n] permutation;`},
		{`Print the minimum number of moves $k$. Then print $k$ lines with two integers $x$ and $y$ ` +
			`($1 \le x, y \le n$, $x \ne y$).`,
			"1;1 2;0;2;5 1;2 3", "k 0..inf same;repeat k;  x 1..n, y 1..n;  require x != y;"},
		{`Print an integer $k$ ($0 \le k \le 2n$), the number of moves. You do not need to minimize it. ` +
			`Then print $k$ distinct positive integers.`,
			"2;1 3;1;1;3;5 4 1", "k 0..2*n;b[k] 1..inf distinct;"},
		{`Print two integers $c$ and $m$, where $c$ is the minimum cost, and $m$ is the maximum number of stops.`,
			"7 2;0 1;3 4", "c int same, m int same;"},
		{`Print two integers $c$ and $m$, where $c$ is the minimum cost, and $d$ is the maximum possible.`,
			"7 2;0 1;3 4", "c int same, m int;"},
		{`Print $n$ integers, the array after you reorder it.`, "9 5 7 5;2 1;1 1 3 4 5", "b[n] int rearranges a;"},
		{`Print a binary string of length $n$.`, "0110;01;00111", `word[n] "01";`},
		{`Print $n$ lines with the picture.`, "#...;.#..;..#.;...#;#.;.#;#....;.#...;..#..;...#.;....#",
			"repeat n;  word string;"},
		{`Print two integers $l$ and $r$ ($1 \le l < r \le n$). If there are none, print "-1 -1".`,
			"1 4;-1 -1;2 3", `either;  "-1" same, "-1";or;  l 1..n-1, r l+1..n;`},
		{`If there is no way, print $-1$. Otherwise print a line with $k$ — the size of the largest subset. ` +
			`Then print $k$ integers between $1$ and $n$.`,
			"2;1 3;-1;3;5 4 1", `either;  "-1" same;or;  k 0..inf same;  b[k] 1..n;`},
		{`Print two positive integers $x$ and $y$ such that $x + y = n$.`, "1 3;1 1;3 2",
			"x 1..inf, y 1..inf;require x+y == n;"},
		{`Print two integers $p_i$ and $p_j$ ($0 \le p_i \le 9$, $0 \le p_j \le n$).`, "1 3;1 1;3 2", "x int, y int;"},
		{`Print three different integers.`, "1 3 2;4 1 2;3 2 5",
			"x int, y int, z int;require x != y;require x != z;require y != z;"},
		{`Print $n$ integers $b_1, \ldots, b_n$ ($a_i \le b_i \le 9$, $b_i \ne 0$).`, "5 8 9 9;1 2;3 3 4 4 5",
			"b[n] -inf..9 nonzero;require a[i] <= b[i];"},
		{`Print $k$, then $k$ integers $c_1, \ldots, c_k$ ($c_1 + \ldots + c_k = n$).`, "2;1 3;1;2;3;1 2 2",
			"k 0..inf;c[k] int;require sum(c) == n;"},
		{`Print $n$ lines with one number each. All numbers must be distinct.`, "1;8;3;4;2;7;1;2;3;4;9",
			"repeat n;  x int distinct;"},
		{`If there is no pair, print "$\texttt{No way}$". Otherwise print two integers $l$ and $r$.`, "1 4;No way;2 3",
			`either;  "No" same, "way";or;  l int, r int;`},
		{`Print two integers $l$ and $r$ ($1 \le l < r \le n$). If that is impossible, print two integers equal to 0.`,
			"1 4;0 0;2 3", `either;  "0" same, "0";or;  l 1..n-1, r l+1..n;`},
		{`Print $n$ integers. The $i$-th is any neighbour of the $i$-th box, or $-1$ if there is no such box.`,
			"2 -1 1 3;-1 -1;4 4 -1 1 2", `repeat n;  either;    "-1" same;  or;    answer int;`},
		{`Print $n$ integers. No two of them may be neighbours.`, "2 4 6 8;1 3;1 3 5 7 9", "b[n] int;"},
		{`Print "NO" if it cannot be drawn. Otherwise print "YES" and the drawing, in any form.`,
			"YES;1 2 3;4;NO;YES;7", `either;  "YES" same;  more rest;or;  "NO" same;  more rest;`},
	} {
		got := derived(t, c.section, c.answer, problem.MultipleAnswers)
		if text := spectest.OneLine([]byte(got.Text)); got.Status != inputspec.Exact || text != c.want {
			t.Errorf("%s\ngot %s %q, want %q. %s", c.section, got.Status, text, c.want, got.Doubt)
		}
	}
}

func TestOneAnswerHasARangeToo(t *testing.T) {
	for section, want := range map[string]string{
		`Print the number of ways modulo $998\,244\,353$.`:    "answer 0..998244352\n",
		`Print the mean, with an error of at most $10^{-6}$.`: "answer real\n",
	} {
		if got := derived(t, section, "5;0;77", problem.Tokens); got.Status != inputspec.Exact || got.Text != want {
			t.Errorf("%s: got %+v", section, got)
		}
	}
}

func TestInDoubtASpecIsNotExact(t *testing.T) {
	for _, c := range []struct{ section, answer, doubt string }{
		{`Print one integer. If it is even, also print $m + w$ lines with the moves.`, "1;3;5", "not understood"},
		{`Print one integer. If there is no such number, print nothing.`, "1;3;5", "left out"},
		{`If the sum is odd, print the size. Otherwise print both halves.`, "1;3;5", "more cases"},
		{`Print the best score. In the second line print the choice.`, "1;2;3;4;5;6;7;8;9;1;2", "more than one layout"},
		{`Print the expression.`, "a+b;c;a*a", "empty or hold spaces"},
		{`For each query, print its answer.`, "1;2;3;4;5;6;7", "no layout"},
		{`Answer the queries so: if there is none, print $-1$. Otherwise print any.`, "1;2;3;4;5;6;7", "no layout"},
		{`Print the weight. Then print the indices of the edges.`, "7;1 2;9;2 3 4;8;1 1", "that a count is printed"},
		{`Print $n$ lines with the names.`, "abcd;ab;abcde", "not understood"},
		{`Print [image] lines with two integers each.`, "1 2;3 4;5 6", "picture"},
		{`Print the time. In the next lines print the moves, two integers each.`, "1;1 2;1;3 4;1;5 6",
			"how many lines"},
		{"", "1", "no Output section"},
	} {
		got := derived(t, c.section, c.answer, problem.MultipleAnswers)
		if got.Status == inputspec.Exact || !strings.Contains(got.Doubt, c.doubt) {
			t.Errorf("%s: got %s %q: %s", c.section, got.Status, got.Text, got.Doubt)
		}
	}
}

func TestALayoutThatFitsByChanceRefutesNothing(t *testing.T) {
	input := inputspec.Result{Status: inputspec.Exact, Spec: spectest.Parse(t, "m 1..9;repeat m;  x 1..9")}
	for section, answer := range map[string]string{
		`Print $m$ lines, with the parts of a number, or $-1$ if there are no parts.`:    "1 2\n-1\n1 1 1\n",
		`If there is no way, print $-1$. Otherwise print $k$, and then $k$ integers.`:    "2 4 5\n-1\n",
		`Print any such number, or "No solution" if there is none.`:                      "17\n",
		`Print the boxes. Print "-1 -1 -1 -1" for a box that is left out.`:               "1 2\n3\n",
		`Print $k$. Then print $k$ lines, each with a guest and a table.`:                "2\n1 2\n2 1\n",
		`Print $k$. Then print $k$ lines, each containing two integers. Take $k$ boxes.`: "2\n1 2\n2 1\n",
		`For each box, print the number of its lids.`:                                    "2\n4\n5\n",
		`For each box, print two numbers and then the lids.`:                             "1 2\n3\n",
		`Print "It's no use" if that is so. Otherwise print any $m$ integers.`:           "1 2 3\n",
		`Print any $m$ integers. If you cannot, print $\texttt{I can't}$.`:               "1 2 3\n",
		`Print the least cost, and then any way. If there is none, print ":(".`:          "4\n1 2 3\n",
		`Print the lists. A list may have any number of guests.`:                         "4\n1 2\n1 3\n2 3\n1 4\n",
		`If there is no set, print $-1$. Else print its numbers. For every pair, test.`:  "6\n10\n15\n",
	} {
		got := Spec(problem.Problem{
			Comparison: problem.Comparison{Mode: problem.MultipleAnswers},
			Statement:  &problem.Statement{Output: strings.ReplaceAll(section, "$", statement.MathMark)},
			Samples:    []problem.Sample{{Input: "3\n3\n1\n3\n", Output: answer}},
		}, input)
		if got.Status == inputspec.Exact {
			t.Errorf("%s: exact:\n%s", section, got.Text)
		}
	}
}

func TestALengthOfOneOrTwoMayFitByChance(t *testing.T) {
	got := Spec(problem.Problem{
		Comparison: problem.Comparison{Mode: problem.MultipleAnswers},
		Statement: &problem.Statement{Output: strings.ReplaceAll(
			`Print two rows, each as its degree $m$ and then $m + 1$ integers. They must take $n$ steps.`,
			"$", statement.MathMark)},
		Samples: []problem.Sample{
			{Input: "1\n", Output: "1\n0 1\n0\n1\n"}, {Input: "2\n", Output: "2\n1 0 1\n1\n0 1\n"},
		},
	}, inputspec.Result{Status: inputspec.Exact, Spec: spectest.Parse(t, "n 1..9")})
	if got.Status == inputspec.Exact {
		t.Errorf("exact:\n%s", got.Text)
	}
}

func TestTheStoryMakesACountAnOptimum(t *testing.T) {
	for story, want := range map[string]bool{
		"Sort the coats in as few moves as possible.":                              true,
		"The coats are not necessarily distinct. Use the minimum number of moves.": true,
		"Use as few moves as possible. You may make no more than 5 n moves.":       false,
		"Sort the coats. You need not minimize the number of moves.":               false,
	} {
		sections := problem.Statement{Story: story, Output: "Print the number of moves, and then the moves."}
		if got := readWording(problem.Problem{Statement: &sections}, names{}).optima == 1; got != want {
			t.Errorf("%s: got %v", story, got)
		}
	}
}

func TestAnOptimumIsSeenBehindOtherWords(t *testing.T) {
	for section, want := range map[string]int{
		"Print the required minimum cost. Then print the coats.":                                1,
		"Print an integer $k$ between $1$ and $n$ — the largest possible number of coats.":      1,
		"Print exactly one line. First, print the minimum number of coats, and then the coats.": 1,
		"Print the total number of coats in the required largest pile.":                         1,
		"Print an integer $k$ between $1$ and $n$ — the number of coats.":                       0,
		"Print the required shortest path.":                                                     0,
	} {
		sections := problem.Statement{Output: strings.ReplaceAll(section, "$", statement.MathMark)}
		if got := readWording(problem.Problem{Statement: &sections}, names{}).optima; got != want {
			t.Errorf("%s: got %d", section, got)
		}
	}
}

func TestAims(t *testing.T) {
	lower, higher := []outputs.Direction{outputs.Lower}, []outputs.Direction{outputs.Higher}
	for _, c := range []struct {
		story, output string
		want          Aim
	}{
		{"Take at least two coats, and at most five.", "Print them, or -1.", Aim{}},
		{"The largest coat is red.", "Print a row that is as short as possible.", Aim{lower, true, false}},
		{"Take the longest row.", "Print it.", Aim{higher, true, false}},
		{"Minimize the maximum load.", "Print the hooks.", Aim{append(lower, higher...), true, false}},
		{"The largest coat is red.", "Print the moves. You need not minimize them.", Aim{nil, true, false}},
		{"", "Print a row, or -1 if there are infinitely many.", Aim{nil, false, true}},
	} {
		got := AimOf(problem.Problem{Statement: &problem.Statement{Story: c.story, Output: c.output}})
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %s: got %+v", c.story, c.output, got)
		}
	}
}

func TestATermOfTheStoryIsNoAnswer(t *testing.T) {
	sections := problem.Statement{Story: "The LCM matters, or say STOP.",
		Output: "Print a number whose LCM with n is even. If you give up, print STOP."}
	var words []string
	for _, s := range findSentinels(statement.Sentences(sections.Output), sections) {
		words = append(words, s.word())
	}
	if got := strings.Join(words, " "); got != "STOP" {
		t.Errorf("got %q", got)
	}
}
