package view

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode"

	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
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
		printer := NewPrinter(&out, &out, Never, asJSON)
		printer.Error(errors.New(hostile))
		printer.Show(report.Subject)
		printer.Show(row)
		printer.Show(compile)
		printer.Finish(report)
		printer.Problems([]catalog.Entry{{Problem: p}}, nil)
		printer.CacheList(CacheContents{Path: hostile, Problems: []problem.Problem{p}})
		at := strings.IndexFunc(out.String(), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) })
		if at >= 0 {
			t.Errorf("JSON %v: %q", asJSON, out.String()[:at+1])
		}
	}
}

func TestJSONKeepsTextAsItWas(t *testing.T) {
	const text = "<\u009b\u202e\x1b é>"
	var out, stderr bytes.Buffer
	NewPrinter(&out, &stderr, Always, true).Error(errors.New(text))
	var doc struct{ Error string }
	if err := json.Unmarshal(out.Bytes(), &doc); err != nil || doc.Error != text {
		t.Errorf("got %q, %v", doc.Error, err)
	}
}

func TestDiffFitsAndMarksTheToken(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	filler := func() string {
		return strings.Repeat(
			[]string{"1 ", "-1000 ", "é ", "123456789012345678 ", "7\n"}[random.IntN(5)], random.IntN(60))
	}
	for range 2000 {
		before, otherBefore := filler(), filler()
		answer, output := before+"right "+filler(), otherBefore+"WRONG "+filler()
		p := page{stream: stream{width: leastWidth + random.IntN(80)}}
		p.diff([]byte(answer), []byte(output), judge.Mismatch{
			Expected: judge.Span{From: len(before), To: len(before) + 5}, Got: judge.Span{
				From: len(otherBefore), To: len(otherBefore) + 5,
			},
		}, 2)
		lines, marked := strings.Split(p.String(), "\n"), false
		for i, line := range lines {
			if columns(line) > p.width {
				t.Fatalf("wider than %d:\n%s", p.width, p.String())
			}
			if at := strings.Index(line, "^^^^^"); at >= 0 {
				marked = strings.HasPrefix(string([]rune(lines[i-1])[at:]), "WRONG")
			}
		}
		if !marked {
			t.Fatalf("the mark is off:\n%s", p.String())
		}
	}
}

func TestProseWrapsOnlyOnATerminal(t *testing.T) {
	const text = "one two three https://example.com/a/long/address four\n  quoted line stays whole"
	for terminal, want := range map[bool]string{
		true:  "> one two\n  three\n  https://example.com/a/long/address\n  four\n    quoted line stays whole\n",
		false: "> one two three https://example.com/a/long/address four\n    quoted line stays whole\n",
	} {
		p := page{stream: stream{terminal: terminal, width: 12}}
		if p.prose("> ", "  ", text); p.String() != want {
			t.Errorf("got %q, want %q", p.String(), want)
		}
	}
}
