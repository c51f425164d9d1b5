package readable

import (
	"strings"
	"testing"
)

func TestFormula(t *testing.T) {
	for tex, want := range map[string]string{
		`1\le n\le 2 \cdot 10^{5}`:                "1 ≤ n ≤ 2 · 10⁵",
		`a_1, \ldots, a_{n - 1}`:                  "a_1, …, a[n-1]",
		`998\,244\,353`:                           "998244353",
		`\left\lfloor\frac{n+1}{2}\right\rfloor`:  "⌊(n+1)/2⌋",
		`\binom{n}{k} \bmod m`:                    "C(n, k) mod m",
		`\sqrt{n} + \sqrt[3]{m}`:                  "√n + m^(1/3)",
		`2^{k+1} \not= x \pmod{7}`:                "2^(k+1) ≠ x (mod 7)",
		`\operatorname{mex}(a) \not\approx b`:     "mex(a) not ≈ b",
		`\texttt{a_b=c}`:                          "a_b=c",
		`\log n \quad 90^\circ`:                   "log n 90°",
		`\color{red}{x}^\dagger`:                  "x†",
		`a \xrightarrow{i} b \xleftarrow{j} c`:    "a →(i) b ←(j) c",
		`a \overset{p}{\to} b`:                    "a →(p) b",
		`\begin{array}{cc}1&2\\3&4\end{array}`:    "1 2\n3 4",
		`{1 \over n+1} {n \choose 2}`:             "1/(n+1) C(n, 2)",
		`\vec{v_1} \odot \overline{ab}`:           "v\u20d7_1 ⊙ a\u0305b\u0305",
		`\def\up#1{\bf{#1}} \smash{x} \> \nleq y`: "x ≰ y",
		`\text{if $k\le 2^3$}`:                    "if k ≤ 2³",
		`\texttt{a\textbackslash{}b\ 100}`:        `a\b 100`,
		`i^{th}`:                                  "ith",
		`\mystery{x} } y`:                         "mystery(x) y",
	} {
		if got := Formula(tex); got != want {
			t.Errorf("%s: got %q, want %q", tex, got, want)
		}
	}
}

func TestAShortFormulaStaysOnOneLine(t *testing.T) {
	if got, want := Text(`Given $$$a \le b$$$, go.`), "Given a"+Glue+"≤"+Glue+"b, go."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDeepNestingLosesNothing(t *testing.T) {
	if got := Formula(strings.Repeat("{", 100_000) + "x"); !strings.HasSuffix(got, "x") {
		t.Errorf("got %.40q", got)
	}
}
