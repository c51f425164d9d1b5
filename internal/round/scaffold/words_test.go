package scaffold_test

import (
	"regexp"
	"strings"
	"testing"

	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/scaffold/code"
	"cfabs/internal/spec/spectest"
	"cfabs/problem"
)

const everyTopic = "A game on a grid, in which each move has a cost. Who wins, with the MEX and the XOR of an array?"

func bruteFor(t *testing.T, story, spec string) scaffold.Request {
	t.Helper()
	return scaffold.Request{
		Kind: scaffold.Brute, Input: spectest.Parse(t, spec).Tree(),
		Problem: problem.Problem{Statement: &problem.Statement{Story: story}},
	}
}

// saying is an expression in each language, and how both print, with a semicolon for a line break.
type saying struct{ python, cpp, want string }

func says(t *testing.T, w workbench, r scaffold.Request, input string, sayings []saying) {
	t.Helper()
	var lines []string
	for _, s := range sayings {
		lines = append(lines, w.pick("print(show("+s.python+"), end='|')", "cout << Value("+s.cpp+").text << '|';"))
	}
	source := w.source(t, r, strings.Join(append(lines, w.pick("return 0", "return 0;")), "\n    "))
	exit, printed, stderr := run(t, input, w.build(t, source)...)
	got := strings.Split(strings.ReplaceAll(printed, "\n", ";"), "|")
	if exit != 0 || len(got) != len(sayings)+1 {
		t.Fatalf("exit %d after %q: %s", exit, printed, stderr)
	}
	for i, s := range sayings {
		if got[i] != s.want {
			t.Errorf("%s is %q, want %q", w.pick(s.python, s.cpp), got[i], s.want)
		}
	}
}

func TestWords(t *testing.T) {
	const (
		takes    = "[](ll x, auto go) { for (ll y : {x - 1, x - 2}) if (y >= 0) go(y); }"
		pyTakes  = "lambda x: [y for y in (x - 1, x - 2) if y >= 0]"
		swaps    = "[](auto b, auto go) { for (ll i : {0, 1}) go(changed(b, {{i, b[i + 1]}, {i + 1, b[i]}})); }"
		pySwaps  = "lambda b: [changed(b, {i: b[i + 1], i + 1: b[i]}) for i in (0, 1)]"
		ends     = "[](auto b, auto go) { if (b.size() > 1) go(without(b, {0})), go(without(b, {(ll)b.size() - 1})); }"
		pyEnds   = "lambda b: [without(b, 0), without(b, -1)] if len(b) > 1 else []"
		doubles  = "[](ll x, auto go) { go(x + 1, 3), go(2 * x, 4); }"
		pyDouble = "lambda x: [(x + 1, 3), (2 * x, 4)]"
	)
	same := func(expression, want string) saying { return saying{expression, expression, want} }
	inBothLanguages(t, func(t *testing.T, w workbench) {
		r := bruteFor(t, everyTopic, `n 1..9;a[n] 0..9;s[n] "ab"`)
		says(t, w, r, "3 3 1 0 aba", []saying{
			{"len(list(subsets(s)))", "subsets(s).size()", "8"},
			same("subsets(a, 2)", "3 1;3 0;1 0"),
			same("subarrays(a)", "3;3 1;3 1 0;1;1 0;0"),
			same("segments(s)", "0 1;0 2;0 3;1 2;1 3;2 3"),
			same("arrangements(s)", w.pick("aab aba baa", "aab;aba;baa")),
			{"len(list(splits(a)))", "splits(a).size()", "4"},
			same("splits(a, 2)", "3;1 0;3 1;0"),
			same("splits(a, 4)", ""),
			same("splits(a, 0)", ""),
			{"sequences(range(2), 2)", "sequences(between(0, 1), 2)", "0 0;0 1;1 0;1 1"},
			{"changed(s, {0: 'b'})", "changed(s, {{0, 'b'}})", "bba"},
			{"without(a, 0, 2)", "without(a, {0, 2})", "1"},
			{"reach(a, " + pySwaps + ")[sorted(a)]", "reach(a, " + swaps + ").at({0, 1, 3})", "3"},
			{"len(reach(s, " + pySwaps + "))", "reach(s, " + swaps + ").size()", "3"},
			{"fewest(a, " + pySwaps + ", lambda b: b == sorted(b))",
				"fewest(a, " + swaps + ", [](auto b) { return is_sorted(b.begin(), b.end()); })", "3"},
			{"fewest(5, " + pyTakes + ", lambda x: x == 6)",
				"fewest(5, " + takes + ", [](ll x) { return x == 6; })", "-1"},
			{"fewest(1, lambda x: [2 * x], lambda x: x > 2**40)",
				"fewest(1, [](auto x, auto go) { go(2 * x); }, [](ll x) { return x > 1LL << 40; })", "41"},
			{"cheapest(1, " + pyDouble + ", lambda x: x == 6)",
				"cheapest(1, " + doubles + ", [](ll x) { return x == 6; })", "10"},
			{"wins(6, " + pyTakes + ")", "wins(6, " + takes + ")", "NO"},
			{"wins(7, " + pyTakes + ")", "wins(7, " + takes + ")", "YES"},
			{"play(a, " + pyEnds + ", sum)", "play(a, " + ends + ", [](auto b) { return b[0]; })", "1"},
			same("cells(2, 1)", "0 0;1 0"),
			{"around((0, 1), 2, 2)", "around({0, 1}, 2, 2)", "0 0;1 1"},
			same("mex(a)", "2"),
			same("xor_of(a)", "2"),
		})
		endless := w.pick("return wins(0, lambda x: [1 - x])", "return wins(0, [](ll x, auto go) { go(1 - x); });")
		if exit, _, stderr := run(t, "1 1 a", w.build(t, w.source(t, r, endless))...); exit != 3 ||
			!strings.Contains(stderr, "for ever") {
			t.Errorf("a game with no end: exit %d, %s", exit, stderr)
		}
	})
}

func TestAFunctionGetsItsGraphsReadyMade(t *testing.T) {
	same := func(expression, want string) saying { return saying{expression, expression, want} }
	inBothLanguages(t, func(t *testing.T, w workbench) {
		// The statement's own parent and reach keep their values.
		spec := "n 2..9, parent 1..9, reach 1..9;tree n, w 1..9;p[2..n] 1..i-1;q[n] 0..n forest;graph n 2 directed"
		says(t, w, bruteFor(t, "", spec), "4 7 8  2 1 5  2 3 6  4 2 7  1 1 3  2 0 2 0  1 2 3 1", []saying{
			same("parent + reach_", "15"),
			same("adj[2]", "1 3 4"),
			same("parent2", "0 0 1 2 2"),
			same("children[2]", "3 4"),
			{"weight[2, 4]", "weight[{2, 4}]", "7"},
			same("path(parent2, 3, 4)", "3 2 4"),
			same("path(parent2, 1, 3)", "1 2 3"),
			same("path(parent2, 3, 3)", "3"),
			same("hang(adj, 4)", "0 2 4 2 0"),
			same("reach(3, adj)[1]", "2"),
			same("parent3", "0 0 1 1 3"),
			same("adj2[3]", "1 4"),
			same("parent4", "0 2 0 2 0"),
			same("path(parent4, 1, 4)", ""),
			same("adj4[1]", "2"),
		})
	})
}

func TestEveryKindOfHelperBuildsWithItsWords(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w workbench) {
		for _, kind := range scaffold.Kinds() {
			r := bruteFor(t, everyTopic, "cases t 1..9;  n 2..9;  tree n, w 1..9;  p[2..n] 1..n tree")
			r.Kind, r.Language = kind, w.language
			text, err := scaffold.Write(r)
			if err != nil || strings.Contains(text, "path(") == (kind == scaffold.Generator) {
				t.Fatalf("%s: %v\n%s", kind, err, text)
			}
			const input = "1\n2\n1 2 3\n1\n"
			exit, _, stderr := run(t, input, append(w.build(t, text), files(t, input, "1", "1")...)...)
			if kind != scaffold.Generator && (exit != 3 || !strings.Contains(stderr, "not filled in yet")) {
				t.Errorf("%s: exit %d: %s", kind, exit, stderr)
			}
		}
	})
}

func TestAValidatorWorksItsGraphOutOnlyWhenItLooks(t *testing.T) {
	w, r := newWorkbench(t, code.Python), bruteFor(t, "", "n 2..9;tree n, w 1..9")
	r.Kind = scaffold.Validator
	for line, want := range map[string]int{
		"return adj.made is parent.made is None":                             0,
		"w.sort(); return weight[1, 2] == 9 and (2, 3) in weight":            0,
		"return parent == [0, 0, 1, 2] and parent.count(0) == 2":             0,
		"return reach(1, children)[3] == 2 and path(parent, 3, 2) == [3, 2]": 0,
		"return max(map(len, adj)) < 2":                                      1,
	} {
		exit, _, stderr := run(t, "3 1 2 9 2 3 4", w.build(t, w.source(t, r, line))...)
		if exit != want || strings.Contains(stderr, "Traceback") {
			t.Errorf("%s: exit %d, %s", line, exit, stderr)
		}
	}
}

func TestAFileHoldsOnlyTheWordsThatFit(t *testing.T) {
	for _, c := range []struct{ story, spec, want string }{
		{"Is the number even?", "n 1..9", ""},
		{"Find the sum.", "n 1..9;a[n] 1..9", "subsets subarrays arrangements splits sequences"},
		{"Two players take turns. Who wins?", "n 1..9", "reach fewest wins play"},
		{"Find the diameter.", "n 1..1e18;graph n 1", "subsets subarrays arrangements splits sequences"},
	} {
		r := bruteFor(t, c.story, c.spec)
		r.Language = code.Python
		text, err := scaffold.Write(r)
		var told []string
		for _, match := range regexp.MustCompile(`(?m)^#   (\w+)\(`).FindAllStringSubmatch(text, -1) {
			told = append(told, match[1])
		}
		if got := strings.Join(told, " "); err != nil || got != c.want || strings.Contains(text, "adjacency") {
			t.Errorf("%s: got %q, want %q: %v", c.story, got, c.want, err)
		}
	}
}

func TestNoVariableHidesAWord(t *testing.T) {
	for language, definition := range map[code.Language]string{
		code.Python: `(?m)^(?:def|class) (\w+)`, code.CPP: `(?m)^[a-z][^(=\n]* (\w+)\(`,
	} {
		r := bruteFor(t, everyTopic, "n 2..9;tree n, w 1..9;p[2..n] 1..n tree")
		r.Language = language
		text, _ := scaffold.Write(r)
		defined := regexp.MustCompile(definition).FindAllStringSubmatch(text, -1)
		if len(defined) < 20 {
			t.Fatalf("only %q are found in\n%s", defined, text)
		}
		for _, match := range defined {
			r.Input = spectest.Parse(t, match[1]+" 1..9").Tree()
			if text, _ := scaffold.Write(r); !strings.Contains(text, match[1]+"_ = inp.") {
				t.Errorf("%s: a variable may be named %s", language, match[1])
			}
		}
	}
}

func TestAnInteractorPlaysEveryGame(t *testing.T) {
	r := scaffold.Request{Kind: scaffold.Interactor, Problem: problem.Problem{
		Statement: &problem.Statement{
			Input:       "The first line has the number of test cases $$$t$$$. Each begins with an integer $$$n$$$.",
			Interaction: `To ask, print "?". You may make at most 3 queries.` + "\n" + `At the end, print "!".`,
		},
		Samples: []problem.Sample{{Input: "1\n2\n", Output: "?\n!\n"}},
	}}
	inBothLanguages(t, func(t *testing.T, w workbench) {
		for _, c := range []struct {
			spec, line, hidden, said, shown, message string
			exit                                     int
		}{
			{"cases t 1..9;  n 1..9", "", "2;5;6", "? ? ! ? !", "2 5 6", "queries: 2 of 3", 0},
			{"n 1..9", "", "5", "? !", "1 5", "queries: 1 of 3", 0},
			{"", w.pick("sol.say(inp.int())", "sol.say(inp.num());"), "2;5;6", "! !", "2 5 6", "queries: 0", 0},
			{"cases t 1..9;  n 1..9", "", "2;5", "! !", "2 5", "hidden input has less", 3},
		} {
			if r.Input = nil; c.spec != "" {
				r.Input = spectest.Parse(t, c.spec).Tree()
			}
			interactor := append(w.build(t, w.source(t, r, c.line)), files(t, c.hidden, "")...)
			exit, shown, stderr := run(t, c.said, interactor...)
			shown = strings.Join(strings.Fields(shown), " ")
			if exit != c.exit || shown != c.shown || !strings.Contains(stderr, c.message) {
				t.Errorf("%q on %q: exit %d after %q: %s", c.spec, c.hidden, exit, shown, stderr)
			}
		}
	})
}
