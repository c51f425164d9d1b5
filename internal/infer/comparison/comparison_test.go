package comparison

import (
	"strings"
	"testing"
	"unicode/utf8"

	"cfabs/problem"
)

func TestCompare(t *testing.T) {
	const several = "multiple-answers"
	for _, test := range []struct{ story, output, sample, want, evidence string }{
		{"", "Print the largest total weight.", "7", "tokens", ""},
		{"In any case, the rope may snap.", "Print YES or NO.", "YES\nNO", "tokens", ""},
		{"", "Print YES, or NO if the rope snaps in any case.", "YES\nNO", "tokens", ""},
		{"", "Print the count. Remember to flush.", "7", "tokens", ""},
		{"", "If there are several such hooks, print the smallest one.", "7", "tokens", ""},
		{"", "If there is none, do not print any numbers.", "7", "tokens", ""},
		{"Lanterns may be lit in any order.", "Print the minimum time.", "7", "tokens", ""},
		{"Find a permutation of the hooks.", "Print the lexicographically smallest one.", "1 2", "tokens", ""},
		{"You don't have to minimize the moves.", "Print the maximum score.", "7", "tokens", ""},
		{"", "Print the price with exactly four digits after the point.", "1.2500", "tokens", ""},
		{"Stop when you find any hook.", "Print one integer — the minimum number of steps.", "7", "tokens", ""},
		{"Stop when you find any hook.", "Print the minimum number of steps and the hook.", "7", several, "find any"},
		{"Stop when you find any hook.", "Print the smallest set of hooks.", "7 8", several, "find any"},
		{"", "Print n integers. The i-th of them should be the maximum load, or -1 if it is impossible.", "4 -1",
			"tokens", ""},
		{"", `Write the mean of each row. Output an integer $$$x$$$ such that $$$x q \equiv p \pmod M$$$.`, "4\n5",
			"tokens", ""},
		{"This problem is interactive, but solve it as a usual problem.", "Print the word.", "a", "tokens", ""},

		{"", "Print TIGHT or LOOSE in any register.", "TIGHT", "any-case", "in any register"},
		{"", "Print Up (case-insensitive) or Down.", "Up", "any-case", "case-insensitive"},
		{"", `Print YES or NO. The word "$$$\texttt{yEs}$$$" counts too.`, "YES", "any-case", "yEs"},
		{"You can print the verdict in any case.", "Print YES or NO.", "YES", "any-case", "in any case"},
		{"", "Буквы можно выводить в любом регистре.", "YES", "any-case", "в любом регистре"},

		{"", "The absolute or relative error may be $$$10^{-9}$$$.", "0.5", "float:1e-09", "10^{-9}"},
		{"", "Keep the absolute error within $$$10^{−4}$$$.", "2", "float:1e-04", "absolute error"},
		{"", `The relative error may reach $$$5 \cdot 10^{-3}$$$.`, "2", "float:5e-03", "relative error"},
		{"", "It passes when $$$|x - y| < 10^{-6}$$$.", "0.5", "float:1e-06", "|x-y|"},
		{"", "A precision of 0.001 is enough.", "0.5", "float:1e-03", "0.001"},
		{"", "Give at least five digits after the point.", "0.5", "float:1e-05", "five digits"},
		{"", "Погрешность не должна превышать 1e-7.", "0.5", "float:1e-07", "Погрешность"},
		{"", "The absolute error may be [image].", "0.5", several, "absolute error"},
		{"Take the heaviest hooks.", "Print the indices of the chosen hooks.", "1 2", several, "indices of the chosen"},
		{"", "Print the area.", "3.141593", several, "no tolerance"},
		{"", "Print the area, to at least 0 digits after the point.", "3.141593", several, "no tolerance"},

		{"", "Print YES in any case, then the hooks. If several work, print any.", "YES\n1", several, "print any"},
		{"", "List the hooks in any order.", "1 2", several, "in any order"},
		{"", "Если ответов несколько, выведите любой.", "1", several, "выведите любой"},
		{"It is always possible to hang them so.", "Print the hooks.", "1 2", several, "always possible"},
		{"Reorder the hooks so that no rope sags.", "Print the hooks.", "1 2", several, "Reorder the hooks"},
		{"It is always possible to hang them so.", "Print the number of ways for each k.", "1 2", "tokens", ""},
		{"A row is fine if one can reorder it so that no rope sags.", "Print both answers.", "1 2", "tokens", ""},
		{"Find any hook that holds.", "Print its index.", "1", several, "Find any"},
		{"Construct a grid with no two equal neighbours.", "Print the grid.", "1 2\n2 1", several, "Construct a grid"},
		{"Your solution must add at most n ropes.", "Print the ropes.", "1 2", several, "at most n"},
		{"", "Print k, then k swaps. You do not need to minimize k.", "1\n1 2", several, "not need to minimize"},
		{"", "Print the minimum cost. On the second line, give the hooks.", "3\n1 2", several, "second line"},
		{"What is the largest load?", "Print the load. On the second line, give the hooks.", "3\n1 2", several,
			"second line"},
		{"", "If it is impossible, print -1, else the heights.", "1 2", several, "impossible"},
		{"", `Print $$$x$$$ and $$$y$$$ ($$$1 \le x, y \le n$$$).`, "1 2", several, "x, y"},
		{"Say where each hook goes; whichever you take will do.", "Print n integers.", "2 1", several, "whichever"},
		{"", "Print a line containing any arrangement with no sag.", "2 1", several, "any arrangement"},
		{"Your task is to hang them so that the largest load is low.", "Print n hooks.", "2 1", several, "so that"},
		{"Your task is to hang them so that none falls.", "Print the least load of each hook.", "2 1", "tokens", ""},
		{"There is at least one valid answer.", "Print the answer as n letters.", "lrl", several, "at least one"},
		{"An answer always exists.", "Print the number of turns. On the second line print them.", "1\n2", several,
			"always exists"},
		{"", "Print the minimum number of turns. After that print the turns.", "1\nup", several, "After that"},
		{"You are allowed to take any correct set.", "For each coat print the number of hooks, and the hooks.", "1 2",
			several, "any correct"},
		{"", `For each row write the mean, as $$$x$$$ with $$$0 \le x < M$$$ and $$$x q \equiv p \pmod M$$$.`, "4\n5",
			"tokens", ""},
		{"No hook may keep its place.", "Print n integers.", "2 1", several, "nothing to show"},
		{"No hook may keep its place.", "Print the required order of hooks, or -1 for no solution.", "-1", several,
			"nothing to show"},
		{"Help Zoe to build a ring.", "Print the ring after a word.", "ring ab", several, "nothing to show"},
		{"What hangs on each hook in the end?", "Print n integers.", "2 1", "tokens", ""},
		{"", "Print the coordinates of the knot.", "2 1", "tokens", ""},
		{"", "Print n integers, the prettiest row.", "2 1", "tokens", ""},
		{"", "Print the rope as in the example.", "o-o", "tokens", ""},
		{"", "For each query print two numbers.", "2 1", "tokens", ""},
		{"Zoe can create a new row at any time.", "Print the size of the last row.", "7", "tokens", ""},

		{"This is an interactive problem.", "", "? 1", "interactive", "This is an interactive problem"},
		{"You have to implement an interaction with the judge.", "", "? 1", "interactive", "an interaction with"},
		{"Это интерактивная задача.", "", "? 1", "interactive", "интерактивная"},
		{"Your program will be run twice.", "", "abc", "interactive", "run twice"},
	} {
		samples := []problem.Sample{{Input: "5\n", Output: test.sample + "\n"}}
		got, evidence := Compare(problem.Statement{Story: test.story, Output: test.output}, samples)
		if got.String() != test.want || !strings.Contains(evidence, test.evidence) ||
			(evidence == "") != (test.evidence == "") {
			t.Errorf("%s %s\n got %s %q\nwant %s %q", test.story, test.output, got, evidence, test.want, test.evidence)
		}
	}
}

func TestEvidenceOfALongSentenceKeepsThePhrase(t *testing.T) {
	padding := strings.Repeat("и так далее, ", 30)
	_, evidence := Compare(problem.Statement{Output: padding + "выведите любой ответ " + padding}, nil)
	if !strings.Contains(evidence, "выведите любой") || utf8.RuneCountInString(evidence) > maxQuote+2 {
		t.Errorf("got %q", evidence)
	}
}
