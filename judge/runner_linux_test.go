package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"cfabs/internal/dev/testenv"
	"cfabs/problem"
)

// usualRules have a time limit that no machine is slow enough to meet by chance.
func usualRules() Rules {
	return Rules{Limits: Limits{Time: time.Minute, Memory: 64 * problem.MB},
		Comparison: problem.Comparison{Mode: problem.Tokens}}
}

func shell(script string) *Command {
	return &Command{Args: []string{"/bin/sh", "-c", script, "sh"}, Uncaught: []string{"Traceback"}}
}

func newRunner(t *testing.T) *Runner {
	testenv.Program(t, "sh")
	runner := &Runner{}
	t.Cleanup(runner.Close)
	return runner
}

func entries(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// mixedCase is the test that run i gets; the slow kinds come up rarely.
func mixedCase(i int) (word string, want Verdict) {
	switch i % 200 {
	case 0:
		return "sleep", IdleLimit
	case 1, 101:
		return "spin", TimeLimit
	case 2, 52, 102, 152:
		return "hog", MemoryLimit
	case 3, 103:
		return "flood", OutputLimit
	case 4, 104:
		return "noisy", Accepted
	}
	return []string{"ok", "wrong", "exit", "crash", "orphan", "litter", "litter"}[i%7],
		[]Verdict{Accepted, WrongAnswer, RuntimeError, RuntimeError, Accepted, Accepted, Accepted}[i%7]
}

func TestThousandRunsOnAllCores(t *testing.T) {
	program := filepath.Join(t.TempDir(), "program")
	if output, err := exec.Command(testenv.Program(t, "gcc"),
		"-o", program, "testdata/program.c").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	descriptors := len(entries(t, "/proc/self/fd/*"))
	// An input larger than any pipe, of which the program reads one word.
	padding := strings.Repeat("x", 1<<20)

	workers := 2 * runtime.NumCPU()
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			var runner Runner
			defer runner.Close()
			for i := worker; i < 1000; i += workers {
				word, want := mixedCase(i)
				rules := usualRules()
				if want == TimeLimit || want == IdleLimit {
					rules.Time = 200 * time.Millisecond
				}
				test := Test{Input: []byte(word + "\n" + padding), Answer: []byte("42"), HasAnswer: true}
				if got, err := runner.Judge(t.Context(),
					Command{Args: []string{program}}, rules, test); err != nil || got.Verdict != want {
					t.Errorf("run %d, %s: got %s (%s), %v", i, word, got.Verdict, got.Message, err)
				}
			}
		})
	}
	group.Wait()

	if now := len(entries(t, "/proc/self/fd/*")); now != descriptors {
		t.Errorf("%d descriptors became %d", descriptors, now)
	}
	if left := entries(t, scratch+"/*"); len(left) > 0 {
		t.Errorf("files are left: %v", left)
	}
	for _, link := range entries(t, "/proc/[0-9]*/exe") {
		if path, _ := os.Readlink(link); path == program {
			t.Errorf("a process is left: %s", link)
		}
	}
	for _, list := range entries(t, "/proc/self/task/*/children") {
		if children, _ := os.ReadFile(list); len(children) > 0 {
			t.Errorf("helpers are left: %s", children)
		}
	}
}

func TestFilesReplaceTheStreams(t *testing.T) {
	rules, runner := usualRules(), newRunner(t)
	rules.InputFile, rules.OutputFile = "input.txt", "output.txt"
	for _, c := range []struct {
		script string
		want   Verdict
	}{
		{"cat input.txt > output.txt; echo debug", Accepted},
		{"echo 7", WrongAnswer}, // the file of the run before is gone
		{"cat > output.txt", WrongAnswer},
		{"mkfifo output.txt", WrongAnswer},
		{"yes > output.txt", OutputLimit},
	} {
		got, err := runner.Judge(t.Context(),
			*shell(c.script), rules, Test{Input: []byte("7\n"), Answer: []byte("7\n"), HasAnswer: true})
		if err != nil || got.Verdict != c.want {
			t.Errorf("%s: got %s (%s), %v", c.script, got.Verdict, got.Message, err)
		}
	}
}

// expectation is a verdict, or "" for an error, and a part of the message.
type expectation struct {
	verdict Verdict
	text    string
}

func (e expectation) check(t *testing.T, got Result, err error) {
	t.Helper()
	if err != nil {
		got.Verdict, got.Message = "", err.Error()
	}
	if got.Verdict != e.verdict || !strings.Contains(got.Message, e.text) {
		t.Errorf("got %q (%s), want %q (%s)", got.Verdict, got.Message, e.verdict, e.text)
	}
}

func TestCheckerProtocol(t *testing.T) {
	runner := newRunner(t)
	for script, want := range map[string]expectation{
		`cat "$1" "$2" "$3" | xargs >&2; exit 1`: {WrongAnswer, "the checker says: in out ans"},
		"exit 0":                                 {Accepted, ""},
		"echo format >&2; exit 2":                {WrongAnswer, "format"},
		"exit 7":                                 {WrongAnswer, "partial points"},
		"echo bad test >&2; exit 3":              {"", "bad test"},
		"exit 42":                                {"", "exit code 42"},
		"kill -SEGV $$":                          {"", "segmentation fault"},
		"echo Traceback >&2; exit 1":             {"", "uncaught exception"},
	} {
		rules := usualRules()
		rules.Checker = shell(script)
		got, err := runner.Judge(t.Context(),
			*shell("echo out"), rules, Test{Input: []byte("in\n"), Answer: []byte("ans\n"), HasAnswer: true})
		want.check(t, got, err)
	}
}

func TestInteraction(t *testing.T) {
	const doubler = `read n < "$1"; echo $n; read reply || exit 2; echo $reply > "$2"; [ $reply = $((2*n)) ] |` +
		`| { echo -1; echo no >&2; exit 1; }`
	for name, c := range map[string]struct {
		solution, interactor, checker string
		rounds                        int
		want                          expectation
	}{
		"right": {"read n; echo $((2*n))", doubler, "", 50, expectation{Accepted, ""}},
		"wrong, then dies of -1": {
			"read n; echo 0; read x; exit 9", doubler, "", 50, expectation{WrongAnswer, "says: no"},
		},
		"wrong, then spins": {
			"echo 0; while :; do :; done", doubler, "", 5, expectation{WrongAnswer, "says: no"},
		},
		"crashes first": {"read n; kill -SEGV $$", doubler, "", 2, expectation{RuntimeError, "segmentation"}},
		"ends early":    {"true", doubler, "", 50, expectation{WrongAnswer, "exit code 2"}},
		"right, then crashes": {
			"read n; echo $((2*n)); exit 1", doubler, "", 20, expectation{RuntimeError, "exit code 1"},
		},
		"never answers": {"read n; read more", doubler, "", 1, expectation{IdleLimit, "flush"}},
		"spins":         {"while :; do :; done", doubler, "", 1, expectation{TimeLimit, ""}},
		"floods":        {"yes $(printf %01000d 0)", "cat > /dev/null", "", 1, expectation{OutputLimit, ""}},
		"interactor crashes": {
			"read n || exit 1", "kill -SEGV $$", "", 20, expectation{"", "the interactor failed"},
		},
		"interactor spins": {
			"read n", "while :; do :; done", "", 1, expectation{"", "kept the solution waiting"},
		},
		"checker reads its file": {
			"read n; echo $((2*n))", doubler, `cat "$2" >&2; exit 1`, 1, expectation{WrongAnswer, "checker says: 42"},
		},
		"solution waits for more": {"read n; echo $((2*n)); cat", doubler, "", 20, expectation{Accepted, ""}},
	} {
		t.Run(name, func(t *testing.T) {
			rules, runner := usualRules(), newRunner(t)
			if strings.Contains(name, "spins") || c.want.verdict == IdleLimit {
				testenv.Slow(t)
				rules.Time = time.Second
			}
			rules.Interactor = shell(c.interactor)
			if c.checker != "" {
				rules.Checker = shell(c.checker)
			}
			// Who ends first is a race, so it is run many times.
			for range c.rounds {
				got, err := runner.Judge(t.Context(), *shell(c.solution), rules, Test{Input: []byte("21\n")})
				c.want.check(t, got, err)
			}
		})
	}
}

func TestAWholeTranscriptAndTheCountOfQueries(t *testing.T) {
	for told, want := range map[string]Queries{
		"ok queries: 100 of 120": {100, 120}, "queries: 100": {100, 0}, "queries: 100 are too many": {}, "ok": {},
	} {
		rules := usualRules()
		rules.WholeTranscript = true
		rules.Interactor = shell(`for i in $(seq 100); do printf '%0300d\n' $i; read x; done; echo ` + told + ` >&2`)
		got, err := newRunner(t).Judge(t.Context(), *shell(`while read i; do echo $i; done`), rules, Test{})
		if err != nil || got.Queries != want || len(got.Transcript) != 200 || len(got.Transcript[0].Text) != 300 {
			t.Errorf("after %q: got %v and %d lines, %v", told, got.Queries, len(got.Transcript), err)
		}
	}
}

func TestTranscriptKeepsItsLastLines(t *testing.T) {
	const messagesKept = 40
	rules := usualRules()
	rules.Interactor = shell(`for i in $(seq 100); do echo ask $i; read x; done; exit 1`)
	got, err := newRunner(t).Judge(t.Context(),
		*shell(`while read _ i; do printf 'say '; echo $i; done`), rules, Test{})
	if want := (Message{200, true, "say 100"}); err != nil || len(got.Transcript) != messagesKept ||
		got.Transcript[messagesKept-1] != want {
		t.Errorf("got %v, %v", got.Transcript, err)
	}
}

func TestTheWaitForASlowInteractorIsNotTheSolutions(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	rules := usualRules()
	rules.Time = time.Second
	// The second chance of an idle run is outlasted too.
	rules.Interactor = shell(`for i in $(seq 40); do read x; sleep 0.1; echo $i; done`)
	got, err := newRunner(t).Judge(t.Context(), *shell(`echo hello; while read i; do echo $i; done`), rules, Test{})
	expectation{Accepted, ""}.check(t, got, err)
}
