package workspace

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"testing"
	"time"
)

// watching runs Watch until the test ends. Each run sends what read returns, and then goes on
// until it is cancelled if it is endless.
func watching(t *testing.T, files func() []string, read func() string, endless bool) <-chan string {
	ctx, cancel := context.WithCancel(t.Context())
	runs, ended := make(chan string, 100), make(chan error)
	var active atomic.Int32
	go func() {
		ended <- Watch(ctx, files, func(ctx context.Context) {
			if active.Add(1) > 1 {
				t.Error("two runs at once")
			}
			defer active.Add(-1)
			runs <- read()
			if endless {
				<-ctx.Done()
			}
		})
	}()
	t.Cleanup(func() {
		cancel()
		if err := <-ended; !errors.Is(err, context.Canceled) || active.Load() > 0 {
			t.Errorf("Watch returned %v with %d runs going", err, active.Load())
		}
	})
	return runs
}

func contentsOf(path string) func() string {
	return func() string {
		text, _ := os.ReadFile(path)
		return string(text)
	}
}

func awaitRun(t *testing.T, runs <-chan string, want string) {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		select {
		case got := <-runs:
			if got == want {
				return
			}
		case <-deadline:
			t.Fatalf("no run saw %q", want)
		}
	}
}

func TestWatchRunsOnEveryKindOfSave(t *testing.T) {
	enter(t, map[string]string{"d.cpp": "first"})
	runs := watching(t, func() []string { return []string{"d.cpp"} }, contentsOf("d.cpp"), true)
	awaitRun(t, runs, "first")
	write(t, "d.cpp", "in place")
	awaitRun(t, runs, "in place")
	for _, text := range []string{"by rename", "by rename again"} {
		write(t, "d.cpp.tmp", text)
		if err := os.Rename("d.cpp.tmp", "d.cpp"); err != nil {
			t.Fatal(err)
		}
		awaitRun(t, runs, text)
	}
	if err := os.Remove("d.cpp"); err != nil {
		t.Fatal(err)
	}
	awaitRun(t, runs, "")
	write(t, "d.cpp", "back")
	awaitRun(t, runs, "back")
}

func TestWatchIgnoresOtherFiles(t *testing.T) {
	enter(t, map[string]string{"d.cpp": "first"})
	runs := watching(t, func() []string {
		return []string{"d.cpp", "tests/2195D/input.spec"}
	}, contentsOf("d.cpp"), false)
	awaitRun(t, runs, "first")
	write(t, ".d.cpp.swp", "x")
	write(t, "tests/2195D/found-1.in", "x")
	select {
	case <-runs:
		t.Error("another file started a run")
	case <-time.After(2 * pollPeriod):
	}
}

func TestWatchFollowsFilesNamedLaterInFoldersMadeLater(t *testing.T) {
	enter(t, nil)
	const header = "lib/new/lib.h"
	var ran bool // files is never called during a run, so this needs no lock
	asked := make(chan string, 100)
	files := func() []string {
		if !ran {
			return nil
		}
		asked <- "after the run"
		return []string{header}
	}
	runs := watching(t, files, func() string { ran = true; return contentsOf(header)() }, false)
	awaitRun(t, asked, "after the run")
	// The first save may come before Watch has looked at the file.
	for try := 0; len(runs) < 2 && try < 100; try++ {
		write(t, header, "new")
		time.Sleep(pollPeriod)
	}
	awaitRun(t, runs, "new")
}
