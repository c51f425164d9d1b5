package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fsnotify/fsnotify"
)

// killAfter runs cfabs, kills it once a folder has changed so many times, and reports whether it still ran then.
func (s *sandbox) killAfter(changes int, folder string, args ...string) (killed bool) {
	s.t.Helper()
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		s.t.Fatal(err)
	}
	defer watcher.Close()
	command := s.command(args...)
	if err := watcher.Add(folder); err != nil || command.Start() != nil {
		s.t.Fatalf("cannot watch cfabs run: %v", err)
	}
	go func() {
		for range changes {
			<-watcher.Events
		}
		_ = command.Process.Kill()
	}()
	_ = command.Wait()
	return !command.ProcessState.Exited()
}

// wholeSums counts the inputs in a folder, and wants each with its right answer, and with its record if there is to
// be one. others is the number of entries that belong to none of them.
func wholeSums(t *testing.T, folder string, recorded bool) (tests, others int) {
	t.Helper()
	entries, _ := os.ReadDir(folder)
	others = len(entries)
	for _, entry := range entries {
		stem, isInput := strings.CutSuffix(filepath.Join(folder, entry.Name()), ".in")
		if !isInput {
			continue
		}
		var a, b int
		input := readFile(t, stem+".in")
		if _, err := fmt.Sscan(input, &a, &b); err != nil || !strings.HasSuffix(input, "\n") {
			t.Fatalf("%s.in holds %q", stem, input)
		}
		if answer := readFile(t, stem+".ans"); answer != fmt.Sprintln(a+b) {
			t.Fatalf("%s.ans holds %q for %q", stem, answer, input)
		}
		tests, others = tests+1, others-2
		if recorded {
			others--
			if record := readFile(t, stem+".origin"); !strings.HasSuffix(record, "}\n") {
				t.Fatalf("%s.origin holds %q", stem, record)
			}
		}
	}
	return tests, others
}

// The moments are counted in changes to the folder, so on any machine they fall where cfabs writes.
func TestSIGKILLLeavesOnlyWholeTests(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts cfabs 400 times")
	}
	const packed = 12
	for name, c := range map[string]struct {
		args                  string
		kills, changes, tests int
		recorded              bool
	}{
		"add":    {"add 9000A --input pack/1.in --ref right", 80, 6, 1, true},
		"import": {"add 9000A --import pack", 80, 2*packed + 3, packed, false},
		"check":  {"check 9000A wrong --ref right --gen gen --cases 1 --seed 1", 40, 6, 1, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, random := sumProblem(t), rand.New(rand.NewPCG(1, 2))
			s.script("right", "read a b; echo $((a + b))")
			s.script("wrong", "echo 5")
			s.script("gen", "echo 1 1")
			for i := range packed {
				s.write(fmt.Sprintf("pack/%d.in", i), fmt.Sprintln(i, 10))
				s.write(fmt.Sprintf("pack/%d.ans", i), fmt.Sprintln(i+10))
			}
			folder, inTime := filepath.Join(s.dir, "tests", "9000A"), 0
			for range c.kills {
				if os.RemoveAll(folder) != nil || os.MkdirAll(folder, 0o755) != nil {
					t.Fatal("cannot empty", folder)
				}
				killed := s.killAfter(1+random.IntN(c.changes), folder, strings.Fields(c.args)...)
				wholeSums(t, folder, c.recorded)
				// The next run that reads the tests finishes the write, or drops it.
				s.mustRun("run", "9000A", "right", "--test", "1")
				if tests, others := wholeSums(t, folder, c.recorded); others > 0 ||
					tests != c.tests && (tests > 0 || !killed) {
					t.Fatalf("%d of %d tests and %d stray files are left", tests, c.tests, others)
				}
				if left, _ := os.ReadDir(s.scratch); len(left) > 0 {
					t.Fatalf("scratch files are left: %v", left)
				}
				if killed {
					inTime++
				}
			}
			t.Logf("%d of %d kills came before the end", inTime, c.kills)
		})
	}
}
