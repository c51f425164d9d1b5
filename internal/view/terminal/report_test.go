package terminal

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cfabs/judge"
)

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
		p.diff([2]string{"expected", "got"}, []byte(answer), []byte(output), judge.Mismatch{
			Expected: judge.Span{From: len(before), To: len(before) + 5}, Got: judge.Span{
				From: len(otherBefore), To: len(otherBefore) + 5,
			},
		}, 2, "from brute.py")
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
