package terminal

import (
	"strings"
	"testing"

	"cfabs/internal/result"
)

func TestWrappingKeepsCommandsAndUnitsWhole(t *testing.T) {
	for width := leastWidth; width < usualWidth; width++ {
		p := page{stream: stream{terminal: true, width: width}}
		p.prose("", "", "All of these cases passed, in at worst 9 MB of 256 MB. Now run `cfabs spec 9000A --save` too.")
		if got := p.String(); !strings.Contains(got, "256 MB") || !strings.Contains(got, "`cfabs spec 9000A --save`") {
			t.Errorf("at the width %d:\n%s", width, got)
		}
	}
}

func TestTheCauseOfManyErrorsIsNotCutOff(t *testing.T) {
	p := page{stream: stream{width: usualWidth}}
	p.compilerText(strings.Repeat("a.cpp:1:1: error: stray\n", 99) + "a.cpp: error: line 1 has a no-break space\n")
	if got := p.String(); !strings.Contains(got, "no-break space") || strings.Count(got, "\n") > 25 {
		t.Error(got)
	}
}

func TestALocalHeaderLeadsToSubmitAndNotToPasting(t *testing.T) {
	header := result.Tell(result.LocalHeader{Name: "a.h"})
	r := &result.Report{
		Subject:     result.Subject{Source: "a.cpp", Searching: true},
		Diagnostics: []result.Diagnostic{header}, Effort: result.Effort{AnswersVerified: true},
	}
	if got := nextStep(r, nil); !strings.Contains(got, "cfabs submit") || !strings.Contains(got, "not paste") {
		t.Errorf("with a local header: %s", got)
	}
	r.Diagnostics = append(r.Diagnostics, result.Tell(result.LineEnds{}))
	if got := nextStep(r, nil); strings.Contains(got, "cfabs submit") {
		t.Errorf("with another fault too: %s", got)
	}
}

func TestShortLinesStandSideBySideBeforeAnyIsLeftOut(t *testing.T) {
	for text, want := range map[string]string{
		"1\n2\n3\n":                  "  input     1\n            2\n            3\n",
		"3\n0 0\n1 0 \r\n2 0\n1 1\n": "  input     3 / 0 0 / 1 0 / 2 0 / 1 1\n",
		strings.Repeat("7\n", 99):    "  input     7\n            7\n            … 97 more lines\n",
	} {
		p := page{stream: stream{width: usualWidth}, most: 2}
		if p.block("input", []byte(text), 12, 0); p.String() != want {
			t.Errorf("got:\n%s\nwant:\n%s", p.String(), want)
		}
	}
}
