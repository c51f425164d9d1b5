package check

import (
	"testing"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/program/portability"
	"cfabs/internal/result"
	"cfabs/judge"
)

func TestWhatAMacMayBeToBlameFor(t *testing.T) {
	mac := lang.Unlike{SlowCin: true, ShortDouble: true}
	for _, c := range []struct {
		unlike    lang.Unlike
		code      string
		bytes     int
		ran, want judge.Verdict
	}{
		{mac, "cin >> a;", 1 << 20, judge.TimeLimit, judge.Undecided},
		{mac, "cin >> a;", 10, judge.TimeLimit, judge.TimeLimit},
		{mac, "scanf();", 1 << 20, judge.TimeLimit, judge.TimeLimit},
		{mac, "using ld = long double; ld a;", 10, judge.WrongAnswer, judge.Undecided},
		{mac, "typedef long double ld; double a;", 10, judge.WrongAnswer, judge.WrongAnswer},
		{mac, "long double a;", 10, judge.RuntimeError, judge.RuntimeError},
		{lang.Unlike{}, "long double a;", 10, judge.WrongAnswer, judge.WrongAnswer},
	} {
		code := portability.Read("a.cpp", lang.Code{Family: lex.C, Text: c.code}, lang.Program{Unlike: c.unlike})
		row := result.Row{Result: judge.Result{Verdict: c.ran}, Input: make([]byte, c.bytes)}
		if got := (facts{row: row, code: code}).verdict(); got.Verdict != c.want || !got.Bars() {
			t.Errorf("%+v: got %s, which bars: %v", c, got.Verdict, got.Bars())
		}
	}
}
