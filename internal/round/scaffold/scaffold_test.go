package scaffold_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/scaffold/code"
	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
	"cfabs/internal/spec/spectest"
	"cfabs/problem"
)

func TestEveryConstructIsReadAndGenerated(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w workbench) {
		examples := spectest.Examples()
		for i, name := range slices.Sorted(maps.Keys(examples)) {
			// The two languages share nearly all their code, and a build takes a second.
			if w.language == code.CPP && i%6 != 0 {
				continue
			}
			t.Run(name, func(t *testing.T) { readAndGenerate(t, w, spectest.Parse(t, examples[name])) })
		}
	})
}

func readAndGenerate(t *testing.T, w workbench, s *spec.Spec) {
	request := scaffold.Request{Kind: scaffold.Generator, Input: s.Tree()}
	source := w.source(t, request, "")
	reader, generator := w.build(t, w.wholeReader(t, request)), w.build(t, source)
	for seed := range uint64(3) {
		input := spectest.Generate(t, s, seed, spec.Size{Length: 5, Cases: 2}).Text()
		if exit, _, stderr := run(t, string(input), reader...); exit != 0 {
			t.Fatalf("reading %q: %s", input, stderr)
		}
		if strings.Contains(source, "Not seen to yet") {
			continue
		}
		exit, made, stderr := run(t, "", append(generator, fmt.Sprint(seed))...)
		if _, err := s.Read([]byte(made)); exit != 0 || err != nil {
			t.Fatalf("generated %q: %v %s", made, err, stderr)
		}
	}
}

func TestACheckerHoldsAnOutputToItsSpec(t *testing.T) {
	input := spectest.Parse(t, `cases t 1..9;  n 1..9;  a[n] 0..9;  s[n] "a-c"`)
	inBothLanguages(t, func(t *testing.T, w workbench) {
		for _, c := range []struct{ spec, answer, right, wrong, message string }{
			{`either;  "NO" same;or;  "YES" same;  b[n] permutation`, "YES;1 2 3", "yes;3 2 1", "NO",
				"returns 'NO' for this output, but 'YES'"},
			{`either;  "-1" same;or;  k 0..n same;  b[k] 1..n distinct`, "2;1 2", "2;3 1", "2;1 1", "case 1"},
			{"k 0..n same, x real same;repeat k;  u 1..n, v u..n", "1 .5;1 2", "1 0.5;3 3", "1 0.5;2 1",
				"1 is below 2"},
			{`b[n] int rearranges a;w[n] "a-c" rearranges s`, "5 5 7;abb", "7 5 5;bab", "7 7 5;abb", "case 1"},
			{"k 0..n;b[k] int from a;require sum(b) > 0", "1;7", "2;5 5", "0", "sum(b) > 0"},
			{`repeat 2;  either;    "-1" same;  or;    x 1..n, y 1..n;    require x != y`, "-1;1 2", "-1;2 1", "-1;2 2",
				"case 1"},
			{"x 1..n, y 1..n;require x == 1 or y > x", "1 1", "2 3", "2 2", "x == 1 or y > x"},
			{`w {"up","no"}, v "a-c" first n length 1..2;require w != "no";require len(v) + count(v,"b") != 2`,
				"up a", "UP bb", "no a", "must hold that w !="},
			{"tree n", "1 2;2 3", "1 3;3 2", "1 2;2", "ends too early"},
		} {
			output, err := outputs.Parse(strings.ReplaceAll(c.spec, ";", "\n"), input)
			if err != nil {
				t.Fatal(err)
			}
			request := scaffold.Request{Kind: scaffold.Checker, Input: input.Tree(), Output: output.Tree()}
			checker := w.build(t, w.source(t, request, ""))
			for got, want := range map[string]int{c.right: 0, c.wrong: 1} {
				exit, _, stderr := run(t, "", append(checker, files(t, "1;3;5 7 5;abb", got, c.answer)...)...)
				if exit != want || want == 1 && !strings.Contains(stderr, c.message) {
					t.Errorf("%s on %q: exit %d, %s", c.spec, got, exit, stderr)
				}
			}
			// Where the known answer is at fault, so is the jury.
			if exit, _, _ := run(t, "", append(checker, files(t, "1;3;5 7 5;abb", c.right, "?")...)...); exit != 3 {
				t.Errorf("%s on a bad answer: exit %d", c.spec, exit)
			}
		}
	})
}

func TestAnInteractorCountsAndChecksQueries(t *testing.T) {
	request := scaffold.Request{
		Kind: scaffold.Interactor, Input: spectest.Parse(t, "n 2..9;p[n] permutation").Tree(),
		Problem: problem.Problem{
			Statement: &problem.Statement{Interaction: "First read one integer $$$n$$$.\n" +
				`To ask, print "? $$$i$$$" ($$$1 \le i \le n$$$). You may make at most $$$n - 1$$$ queries.` + "\n" +
				`To answer, print "! $$$x$$$".`},
			Samples: []problem.Sample{{Input: "2\n1\n", Output: "? 1\n! 2\n"}},
		},
	}
	inBothLanguages(t, func(t *testing.T, w workbench) {
		interactor := append(w.build(t, w.source(t, request, "")), files(t, "2;2 1", "")...)
		for said, want := range map[string]string{
			"? 2\n! 1\n": "", "? 3\n": "3 is above 2", "? 1\n? 1\n": "more than 1 queries", "hello\n": "hello",
			"": "too early",
		} {
			exit, shown, stderr := run(t, said, interactor...)
			if exit != min(len(want), 1) || !strings.Contains(stderr, want) || shown != "2\n" {
				t.Errorf("on %q: exit %d after %q: %s", said, exit, shown, stderr)
			}
		}
	})
}

func TestWithNoSpecAHelperStillRunsAndSaysThatItIsUnfilled(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w workbench) {
		for _, kind := range scaffold.Kinds() {
			text, err := scaffold.Write(scaffold.Request{Kind: kind, Language: w.language})
			saved := "\uFEFF" + strings.ReplaceAll(text, "\n", " \r\n")
			if err != nil || !scaffold.IsUnfilled([]byte(saved)) || scaffold.IsUnfilled([]byte(text+"x")) {
				t.Errorf("%s is not told from one that is filled in: %v", kind, err)
			}
			exit, _, stderr := run(t, "? 1\n", append(w.build(t, text), files(t, "1", "1", "1")...)...)
			if exit != 3 || !strings.Contains(stderr, "not filled in yet") {
				t.Errorf("%s: exit %d: %s", kind, exit, stderr)
			}
		}
	})
}

func TestReadingCodeOfASolution(t *testing.T) {
	tree := spectest.Parse(t, `cases t 1..9;  n 1..9, x 0..1 decimals 2;  a[n] 0..9;  s[n] "ab";  tree n, w 1..9;`+
		`  repeat n;    b[n] 1..9;  repeat n;    l 1..n, r l..n`).Tree()
	inBothLanguages(t, func(t *testing.T, w workbench) {
		source := fmt.Sprintf(w.pick("%s\nprint(s, a[1], w[0], b[1][0], r[1])\n", "#include <bits/stdc++.h>\n"+
			"using namespace std;\nusing ll = long long;\nint main() {\n%s\n"+
			`cout << s << " " << a[1] << " " << w[0] << " " << b[1][0] << " " << r[1] << "\n";}`),
			scaffold.Reading(w.language, tree))
		_, got, stderr := run(t, "2 0.5\n3 4\nab\n1 2 5\n1 1\n6 1\n1 1\n1 2\n", w.build(t, source)...)
		if got != "ab 4 5 6 2\n" {
			t.Errorf("got %q: %s\n%s", got, stderr, source)
		}
	})
}

func TestACheckerAsksAboutNumbersBesideAnOptimum(t *testing.T) {
	input := spectest.Parse(t, "n 1..9")
	const rows = "c int same\nrepeat c\n  either\n    \"L\"\n  or\n    x 1..n"
	for spec, want := range map[string]string{
		"c int same, m 0..n\nb[m] int": "return c  # add m if the same in every right output\n",
		"c int same\nb[c] int":         "return c\n",
		rows:                           "return c\n",
		"x int, y int":                 "return None\n",
	} {
		output, err := outputs.Parse(spec, input)
		if err != nil {
			t.Fatal(err)
		}
		text, err := scaffold.Write(scaffold.Request{
			Kind: scaffold.Checker, Language: code.Python, Input: input.Tree(), Output: output.Tree(),
		})
		if err != nil || !strings.Contains(text, want) {
			t.Errorf("%s: no %q in\n%s%v", spec, want, text, err)
		}
	}
}

func TestAnInteractorInventsNoFormOfQuery(t *testing.T) {
	for printed, absent := range map[string]string{"1 2 3\n2 3\n": `"!"`, "1 2 3\n! 3\n": `"?"`} {
		text, err := scaffold.Write(scaffold.Request{
			Kind: scaffold.Interactor, Language: code.Python, Problem: problem.Problem{
				Statement: &problem.Statement{Interaction: `To ask, print "1 $$$x$$$ $$$y$$$".`},
				Samples:   []problem.Sample{{Output: printed}},
			},
		})
		if err != nil || strings.Contains(text, absent) || strings.Contains(text, `sol.query("`) {
			t.Errorf("after %q:\n%s%v", printed, text, err)
		}
	}
}

func TestACheckerTakesNumbersAsTestlibDoes(t *testing.T) {
	input := spectest.Parse(t, "n 1..9")
	output, err := outputs.Parse("x int, y real", input)
	if err != nil {
		t.Fatal(err)
	}
	inBothLanguages(t, func(t *testing.T, w workbench) {
		request := scaffold.Request{Kind: scaffold.Checker, Input: input.Tree(), Output: output.Tree()}
		checker := w.build(t, w.source(t, request, ""))
		for want, texts := range [][]string{
			{"0 .5", "-4 -0.000", "40 1e+06"},
			{
				"04 1", "+4 1", "-0 1", "0_4 1", "\u0664 1", "4.0 1",
				"4 nan", "4 inf", "4 1_0", "4 0x1", "4 1,5", "4 1e999",
			},
		} {
			for _, text := range texts {
				if exit, _, stderr := run(t, "", append(checker, files(t, "05", text, "4 1")...)...); exit != want {
					t.Errorf("%q: exit %d, %s", text, exit, stderr)
				}
			}
		}
	})
}

func TestAGeneratorObeysTheUsersRanges(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w workbench) {
		line := w.pick("say(max(rnd.ints(999, 2, 80)), max(rnd.distinct(9, 1, 10**12)) > 99, tiny.int(2, 80) < 20)",
			"auto a = rnd.nums(999, 2, 80), b = rnd.distinct(9, 1, 1e12); say(*max_element(a.begin(), a.end()), "+
				"*max_element(b.begin(), b.end()) > 99, tiny.num(2, 80) < 20);")
		generator := w.build(t, w.source(t, scaffold.Request{Kind: scaffold.Generator}, line))
		if _, got, stderr := run(t, "", append(generator, "1")...); got != "80 YES YES\n" {
			t.Errorf("got %q: %s", got, stderr)
		}
	})
}

func TestGuessedVariablesAreNamedByPlace(t *testing.T) {
	input := spectest.Parse(t, "cases t 1..3;  n 3..6, k 1..2;  repeat k;    x 1..n")
	text, err := scaffold.Write(scaffold.Request{
		Kind: scaffold.Brute, Language: code.Python, Input: input.Tree(), Guessed: true,
	})
	if err != nil || !strings.Contains(text, "def solve(value1, value2, list3):\n    # The Input section was not") ||
		!strings.Contains(text, "range(value2)") {
		t.Errorf("%s%v", text, err)
	}
}
