package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"cfabs/internal/base/lists"
	"cfabs/internal/dev/testenv"
)

// seat is a person at a terminal on which cfabs runs.
type seat struct {
	t              *testing.T
	person, screen *os.File
	command        *exec.Cmd
	unread         string
}

func (s *sandbox) atTerminal(args ...string) *seat {
	must := func(err error) {
		if err != nil {
			s.t.Fatal(err)
		}
	}
	descriptor, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	must(err)
	must(unix.IoctlSetPointerInt(descriptor, unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(descriptor, unix.TIOCGPTN)
	must(err)
	screen, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	at := &seat{t: s.t, person: os.NewFile(uintptr(descriptor), "terminal"), screen: screen}
	at.command = s.command(append(args, "--color", "never")...)
	at.command.Stdin, at.command.Stdout, at.command.Stderr = screen, screen, screen
	must(at.command.Start())
	s.t.Cleanup(func() { _, _, _ = at.command.Process.Kill(), at.person.Close(), screen.Close() })
	return at
}

// reply waits for a text, and then presses some keys.
func (s *seat) reply(awaited, keys string) {
	s.t.Helper()
	_ = s.person.SetReadDeadline(time.Now().Add(2 * time.Minute))
	for chunk := make([]byte, 4096); !strings.Contains(s.unread, awaited); {
		n, err := s.person.Read(chunk)
		if s.unread += string(chunk[:n]); err != nil {
			s.t.Fatalf("no %q in %q: %v", awaited, s.unread, err)
		}
	}
	_, s.unread, _ = strings.Cut(s.unread, awaited)
	_, _ = s.person.WriteString(keys)
}

// leaves wants an exit code, and a terminal that echoes whole lines again.
func (s *seat) leaves(exit int) {
	s.t.Helper()
	if _ = s.command.Wait(); s.command.ProcessState.ExitCode() != exit {
		s.t.Errorf("%v, want exit code %d", s.command.ProcessState, exit)
	}
	const cooked = unix.ECHO | unix.ICANON | unix.ISIG
	if mode, err := unix.IoctlGetTermios(int(s.screen.Fd()), unix.TCGETS); err != nil || mode.Lflag&cooked != cooked {
		s.t.Errorf("the terminal is left raw: %+v, %v", mode, err)
	}
}

func TestReviewTakesOneKeyForEachQuestion(t *testing.T) {
	testenv.Program(t, "python3")
	s := sumProblem(t)
	s.write("a.py", "print('one\\ntwo')")
	s.write("b.py", "print(7)")
	stored := func(want string) {
		t.Helper()
		paths, _ := filepath.Glob(filepath.Join(s.dir, "tests", "9000A", "*"))
		if got := strings.Join(lists.Map(paths, filepath.Base), " "); got != want {
			t.Errorf("stored %q, want %q", got, want)
		}
	}
	const prompt = "Right? [y]es, [n]o, [s]kip, [q]uit"

	at := s.atTerminal("review", "9000A", "a.py")
	at.reply(prompt, "xun")
	at.reply("and then an empty line", "1\r2\r\r")
	at.reply("[u]ndo", "")
	if got := s.read("tests/9000A/review-1.ans"); got != "1\n2\n" {
		t.Errorf("the answer is %q", got)
	}
	at.reply("", "u")
	at.reply("1 of 8", "")
	at.reply(prompt, "s")
	at.reply(prompt, "q")
	at.leaves(0)
	stored("")

	at = s.atTerminal("review", "9000A", "b.py", "--rows", "3")
	at.reply(prompt, "Y")
	at.reply(prompt, "n")
	at.reply("The right answer", "7\r")
	at.reply("the very output", "")
	at.reply(prompt, "n")
	at.reply("The right answer", "\r")
	at.reply(prompt, "n")
	at.reply("The right answer", "58\x7f\r")
	at.reply("Saved as tests/9000A/review-2.in, tests/9000A/review-3.in", "")
	at.leaves(1)
	stored("review-1.in review-1.origin review-2.in review-2.origin review-3.ans review-3.in review-3.origin")
	if got := s.read("tests/9000A/review-3.ans"); got != "5\n" {
		t.Errorf("the answer is %q", got)
	}

	// Ctrl-C keeps the no that came before it.
	at = s.atTerminal("review", "9000A", s.write("a.py", "print(8)"))
	at.reply("you called that right", "")
	at.reply(prompt, "n")
	at.reply("The right answer", "4\x03")
	at.leaves(130)
	if got := s.run("test", "9000A", "a.py", "--test", "review-1"); got.exit != 1 {
		t.Errorf("the rejected output does not fail: %v", got)
	}
}
