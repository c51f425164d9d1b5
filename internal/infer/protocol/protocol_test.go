package protocol

import (
	"strings"
	"testing"

	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement"
	"cfabs/problem"
)

func read(interaction, printed string) Protocol {
	return Read(problem.Problem{
		Statement: &problem.Statement{Interaction: strings.ReplaceAll(interaction, "$", statement.MathMark)},
		Samples:   []problem.Sample{{Input: "3\n", Output: strings.ReplaceAll(printed, ";", "\n")}},
	})
}

func TestLimit(t *testing.T) {
	for text, want := range map[string]string{
		`Ask at most $2n + 1$ queries.`:                                            "2*n+1",
		`You may ask no more than 40 questions, and make at most 2 guesses.`:       "40",
		`Make at most $\lceil \frac{3n}{2} \rceil$ queries.`:                       "(3*n+2-1)/2",
		`Make at most $\lfloor \log_2 n \rfloor + 2^{3}$ queries.`:                 "log2(n)+2^3",
		`Make at most $\min(n, 9)$ queries over all test cases.`:                   "min(n,9) in all",
		`Make at most $5$ queries of the first type.`:                              "",
		`Make at most $5$ queries. In the hard version, make at most $4$ queries.`: "",
		`Make at most $f(n)!$ queries.`:                                            "",
	} {
		limit, got := read(text, "").Limit, ""
		if limit.Count != nil {
			got = limit.Count.String() + map[bool]string{true: " in all"}[limit.Total]
		}
		if got != want || limit.Stated == nil {
			t.Errorf("%s: got %q from %q, want %q", text, got, limit.Stated, want)
		}
	}
}

func TestMessages(t *testing.T) {
	for _, c := range []struct{ text, printed, want string }{
		{`Print "? $i$ $j$" ($1 \le i < j \le n$).` + "\n" + `At last print "! $p_1$ $p_2$ $\ldots$ $p_n$".`,
			"? 1 2;! 2 1 3", "? i 1..n-1, j i+1..n;! p[n] "},
		{`Print "ask $u$ $v$" ($1 \le u, v \le n$, $u \ne v$).` + "\n" + `At last print "done".`,
			"ask 1 2;done", "ask u 1..n, v 1..n;require u != v;done"},
		{`Print "? $i$".`, "? 1 2;! 1", "? unknown;! unknown"},
		{`Print "? $l_1$ $r_1$ $\ldots$ $l_n$ $r_n$".`, "? 1 2 3 4;! 1", "? unknown;"},
		{`Print "? $i$" or "? $l$ $r$".`, "? 1;! 1", "? unknown;"},
		{`Print "? $k$", and then $k$ lines. At last print "! $x$".`, "! 1", "? unknown;! x"},
		{`Print "! $x$" ($1 \le x \le n$), or "! -1" if there is none.`, "! 1", "! x -inf..n;"},
		{`Print "yes" or "no" for each question.`, "yes;no", " unknown;"},
	} {
		talk, got := read(c.text, c.printed), ""
		for _, m := range append(talk.Queries, talk.Answer) {
			got += m.Word + " " + map[bool]string{true: syntax.Print(m.Rest), false: "unknown\n"}[m.Known]
		}
		if got = strings.ReplaceAll(got, "\n", ";"); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}
