package main

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/dev/testenv"
)

func levelSandbox(t *testing.T) *sandbox {
	t.Helper()
	testenv.Program(t, "python3")
	s := newSandbox(t)
	for _, file := range txtar.Parse([]byte(readFile(t, "testdata/fixtures/level.txtar"))).Files {
		s.write(file.Name, string(file.Data))
	}
	return s
}

func TestReviewSettlesAnInputInDoubt(t *testing.T) {
	s := levelSandbox(t)
	s.mustRun("fetch", s.write("level.html", pageOf(s.read("level.txt"))), "--as", "9000A")
	exits := func(want int, args ...string) {
		t.Helper()
		if got := s.run(args...); got.exit != want {
			t.Fatalf("%v: want exit code %d: %v", args, want, got)
		}
	}
	const prompt = "levelled without breaking a brick.”\r\nDoes it keep to that, and"
	exits(3, "check", "9000A", "wrong.py", "--ref", "exact.py", "--seed", "1")
	first := s.read("tests/9000A/unsure/found-1.in")

	// A no brings another input, with the reference that the check had. A yes makes that one a test.
	at := s.atTerminal("review", "9000A", "wrong.py")
	at.reply(prompt, "n")
	at.reply("Moved to tests/9000A/illegal/found-1.in", "")
	at.reply(prompt, "y")
	at.reply("Saved as tests/9000A/found-1.in", "")
	at.leaves(1)
	if s.read("tests/9000A/illegal/found-1.in") != first || s.read("tests/9000A/found-1.in") == first {
		t.Errorf("%q was not set aside", first)
	}
	exits(1, "test", "9000A", "wrong.py")
	exits(0, "test", "9000A", "exact.py")

	// After an always, any failure is sure.
	s.write("other.py", strings.Replace(s.read("exact.py"), "print(", "print((n == 7) + ", 1))
	exits(3, "check", "9000A", "other.py", "--ref", "exact.py", "--seed", "1")
	at = s.atTerminal("review", "9000A", "other.py")
	at.reply(prompt, "a")
	at.leaves(1)
	s.write("other.py", strings.Replace(s.read("exact.py"), "print(", "print((n == 12) + ", 1))
	exits(1, "check", "9000A", "other.py", "--ref", "exact.py", "--seed", "1")
	exits(0, "validate", "9000A", "uneven.in")
}

func TestOneKeySettlesSeveralSentences(t *testing.T) {
	s := levelSandbox(t)
	const promise, colour = "It is guaranteed that the heaps", "It is guaranteed that the bricks rhyme. "
	s.mustRun("fetch", s.write("level.html", pageOf(strings.Replace(s.read("level.txt"), promise, colour+promise, 1))),
		"--as", "9000A")
	s.run("check", "9000A", "wrong.py", "--ref", "exact.py", "--seed", "1")
	shown := s.read("tests/9000A/unsure/found-1.in")

	// An always goes through the sentences, and the input is then held to those that are left.
	at := s.atTerminal("review", "9000A", "wrong.py")
	at.reply("rest of the statement?", "a")
	at.reply("rhyme.”\r\nDoes every input", "y")
	at.reply("brick.”\r\nDoes every input", "n")
	at.reply("brick.”\r\nDoes it keep", "y")
	at.leaves(1)
	if harmless := s.read("tests/9000A/input.harmless"); !strings.Contains(harmless, "rhyme") ||
		strings.Contains(harmless, "heaps") || s.read("tests/9000A/found-1.in") != shown {
		t.Errorf("harmless: %q", harmless)
	}
}
