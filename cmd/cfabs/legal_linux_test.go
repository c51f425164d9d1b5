package main

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/dev/testenv"
)

func TestReviewSettlesAnInputInDoubt(t *testing.T) {
	testenv.Program(t, "python3")
	s := newSandbox(t)
	for _, file := range txtar.Parse([]byte(readFile(t, "testdata/fixtures/level.txtar"))).Files {
		s.write(file.Name, string(file.Data))
	}
	s.mustRun("fetch", s.write("level.html", pageOf(s.read("level.txt"))), "--as", "9000A")
	exits := func(want int, args ...string) {
		t.Helper()
		if got := s.run(args...); got.exit != want {
			t.Fatalf("%v: want exit code %d: %v", args, want, got)
		}
	}
	const prompt = "levelled without breaking a brick.”\r\nDoes it keep to that?"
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
