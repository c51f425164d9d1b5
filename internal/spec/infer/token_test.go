package infer

import (
	"strings"
	"testing"
)

// show writes tokens with formulas in [], literals in "" and asides in ().
func show(tokens []token) string {
	var parts []string
	for _, t := range tokens {
		switch t.kind {
		case tokenMath:
			parts = append(parts, "["+readableFormula(t.math.atoms)+"]")
		case tokenLiteral:
			parts = append(parts, `"`+t.text+`"`)
		case tokenAside:
			parts = append(parts, "("+show(t.inner)+")")
		default:
			parts = append(parts, t.text)
		}
	}
	return strings.Join(parts, " ")
}

func tokenized(text string) []*sentence { return sentences(strings.ReplaceAll(text, "$", mathMark)) }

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
			got = append(got, show(s.tokens))
		}
		if joined := strings.Join(got, " / "); joined != want {
			t.Errorf("%s\n got %s\nwant %s", text, joined, want)
		}
	}
}

func TestChainsEndAtTheRightComma(t *testing.T) {
	for tex, want := range map[string]int{
		`1 \le n, m \le 9`:                    1,
		`1 \le k \le n, m \le 9`:              1,
		`1 \le n \le 9, 1 \le k \le n`:        2,
		`1 \le u, v \le n, u \ne v`:           2,
		`1 \le k \le n, n - 1 \le m \le 9`:    2,
		`1 \le a_i \le d, a_i < a_{i+1}`:      2,
		`1 \le a \le 2, 3 \le b \le 4, c > 0`: 3,
		`1 \le \unknown`:                      0,
	} {
		if got := len(parseFormula(lexTeX(tex)).chains); got != want {
			t.Errorf("%s: %d chains, want %d", tex, got, want)
		}
	}
}

func TestPatterns(t *testing.T) {
	tokens := tokenized(`Then, the next $n$ lines (all of them) will follow`)[0].tokens
	for p, want := range map[pattern]int{
		`then next/last @expr line follow $`: len(tokens),
		`then ( last | next ) @list`:         4,
		`first? @word+`:                      3,
		`... @plural`:                        5,
		`then line`:                          0,
		`then next $`:                        0,
	} {
		if m, _ := (matcher{}).prefix(p, tokens); m.length != want {
			t.Errorf("%s took %d tokens, want %d", p, m.length, want)
		}
	}
	if m, _ := (matcher{}).prefix(`... count=@expr`, tokens); m.expr("count").String() != "n" {
		t.Errorf("captured %v, want n", m.expr("count"))
	}
}
