package json

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"
	"unicode"

	"cfabs/fetch"
	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
	"cfabs/internal/view"
	"cfabs/internal/view/terminal"
	"cfabs/judge"
	"cfabs/problem"
)

// hostile would clear the screen, set the title, ring, and turn the text around.
const hostile = "a\x1b[2J\x1b]0;x\a\r\b\x7f\u009b\u202e\xff\x00z"

func TestNoControlCharacterGetsThrough(t *testing.T) {
	text := []byte(hostile)
	row := result.Row{
		Name: hostile, Input: text, Answer: text, Fault: &result.Fault{
			What: hostile, File: hostile, Line: 1, Code: hostile,
		},
		Generated: &result.Generated{Path: hostile, Unchecked: []string{hostile}},
		Result: judge.Result{
			Verdict: judge.WrongAnswer, Message: hostile, Wall: time.Second, Output: text, Stderr: text,
			Mismatch: &judge.Mismatch{Got: judge.Span{From: 1, To: 9}}, Transcript: []judge.Message{{Text: hostile}},
		},
	}
	compile := result.Row{Result: judge.Result{Verdict: judge.CompileError, Message: hostile}}
	p := problem.Problem{
		Title: hostile, Evidence: hostile, InputFile: hostile, Samples: []problem.Sample{{Input: hostile}},
	}
	report := &result.Report{
		Subject: result.Subject{Problem: p, Reason: hostile, Source: hostile, Language: hostile, Searching: true},
		Rows:    []result.Row{row},
		Diagnostics: []result.Diagnostic{
			result.Tell(result.CompilerSaid{Text: hostile}).At(hostile, 1),
			result.Tell(result.GuessedSpec{Guess: hostile}),
		},
	}
	for _, asJSON := range []bool{false, true} {
		var out bytes.Buffer
		person := terminal.NewPrinter(&out, &out, terminal.Never)
		printer := map[bool]view.Printer{false: person, true: NewPrinter(person, false)}[asJSON]
		printer.Error(errors.New(hostile))
		printer.Show(report.Subject)
		printer.Show(row)
		printer.Show(compile)
		printer.Finish(report)
		printer.Problems([]catalog.Entry{{Problem: p}}, nil)
		printer.CacheList(view.CacheContents{Path: hostile, Problems: []problem.Problem{p}})
		at := strings.IndexFunc(out.String(), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) })
		if at >= 0 {
			t.Errorf("JSON %v: %q", asJSON, out.String()[:at+1])
		}
	}
}

func TestJSONKeepsTextAsItWas(t *testing.T) {
	const text = "<\u009b\u202e\x1b é>"
	var out, stderr bytes.Buffer
	NewPrinter(terminal.NewPrinter(&out, &stderr, terminal.Always), false).Error(errors.New(text))
	var doc struct{ Error string }
	if err := json.Unmarshal(out.Bytes(), &doc); err != nil || doc.Error != text {
		t.Errorf("got %q, %v", doc.Error, err)
	}
}

func TestATakenPortHasItsCode(t *testing.T) {
	var out, stderr bytes.Buffer
	NewPrinter(terminal.NewPrinter(&out, &stderr, terminal.Never), true).Error(&fetch.PortError{Port: 1327})
	if !strings.HasSuffix(out.String(), `"code":"port-taken"}`+"\n") {
		t.Errorf("got %s", &out)
	}
}
