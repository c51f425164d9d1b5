package statement

import (
	"strings"
	"testing"

	"cfabs/internal/statement/tex"
)

// show writes tokens with formulas in [], literals in "" and asides in ().
func show(tokens []Token) string {
	var parts []string
	for _, t := range tokens {
		switch t.Kind {
		case Math:
			parts = append(parts, "["+tex.Readable(t.Math.Atoms)+"]")
		case Literal:
			parts = append(parts, `"`+t.Text+`"`)
		case Aside:
			parts = append(parts, "("+show(t.Inner)+")")
		default:
			parts = append(parts, t.Text)
		}
	}
	return strings.Join(parts, " ")
}

func tokenized(text string) []*Sentence { return Sentences(strings.ReplaceAll(text, "$", MathMark)) }

func TestSentences(t *testing.T) {
	for text, want := range map[string]string{
		`The vertices aren't distinct. It's guaranteed.`:   `vertex is not distinct / it is guarantee`,
		`Each set of input data, i.e. the $i$-th one`:      `each testcase , ie ith one`,
		`$n\ (1 \leq n \le 300\,000)$ or $n$ ($n \geq 1$)`: `[n] ([1 <= n <= 300000]) or [n] ([n >= 1])`,
		`$a_1$, $a_2$, ..., $a_n$`:                         `[a_1, a_2, ..., a_n]`,
		`'#', «.» and $\texttt{YES}$$^\dagger$`:            `"#" , "." and "YES"`,
		`$x = 0 \text{ or } x \not= 2$`:                    `[x = 0] or [x != 2]`,
	} {
		var got []string
		for _, s := range tokenized(text) {
			got = append(got, show(s.Tokens))
		}
		if joined := strings.Join(got, " / "); joined != want {
			t.Errorf("%s\n got %s\nwant %s", text, joined, want)
		}
	}
}

func TestChainsEndAtTheRightComma(t *testing.T) {
	for source, want := range map[string]int{
		`1 \le n, m \le 9`:                    1,
		`1 \le k \le n, m \le 9`:              1,
		`1 \le n \le 9, 1 \le k \le n`:        2,
		`1 \le u, v \le n, u \ne v`:           2,
		`1 \le k \le n, n - 1 \le m \le 9`:    2,
		`1 \le a_i \le d, a_i < a_{i+1}`:      2,
		`1 \le a \le 2, 3 \le b \le 4, c > 0`: 3,
		`1 \le \unknown`:                      0,
	} {
		if got := len(tex.Parse(tex.Lex(source)).Chains); got != want {
			t.Errorf("%s: %d chains, want %d", source, got, want)
		}
	}
}

func TestPatterns(t *testing.T) {
	tokens := tokenized(`Then, the next $n$ lines (all of them) will follow`)[0].Tokens
	for p, want := range map[Pattern]int{
		`then next/last @expr line follow $`: len(tokens),
		`then ( last | next ) @list`:         4,
		`first? @word+`:                      3,
		`... @plural`:                        5,
		`then line`:                          0,
		`then next $`:                        0,
	} {
		if m, _ := (Matcher{}).Prefix(p, tokens); m.Length != want {
			t.Errorf("%s took %d tokens, want %d", p, m.Length, want)
		}
	}
	if m, _ := (Matcher{}).Prefix(`... count=@expr`, tokens); m.Expr("count").String() != "n" {
		t.Errorf("captured %v, want n", m.Expr("count"))
	}
}

func TestPatternsOverSpelledWords(t *testing.T) {
	for _, c := range []struct {
		pattern Pattern
		text    string
		want    string // the text up to the end of the match
	}{
		{`find an array`, "Find an array b.", "Find an array"},
		{`find an array`, "Find the array b.", ""},
		{`you use`, "Then you must use it.", ""},
		{`not need to minimi-`, "You don't need to minimise k.", "You don't need to minimise"},
		{`^ if ...2 print -1`, "If so, then print -1.", "If so, then print -1"},
		{`^ if ...1 print`, "If so, then print -1.", ""},
		{`^ print`, "Then print it.", ""},
		{`i th ... ≤ n`, "The i-th is 1 <= n or so", "The i-th is 1 <= n"},
		{`выведите люб-`, "Выведите любой ответ", "Выведите любой"},
		{`" no "`, "Say «No» here", "Say «No»"},
	} {
		if _, end, _ := (Matcher{}).Find(c.pattern, Spelled(c.text)); c.text[:end] != c.want {
			t.Errorf("%s in %q: got %q, want %q", c.pattern, c.text, c.text[:end], c.want)
		}
	}
}
