package warm

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestCancellingLeavesNothing(t *testing.T) {
	note := filepath.Join(t.TempDir(), "pids")
	b := newBench(t, "python3", "import os, time\nos.fork()\n"+
		"with open('"+note+"', 'a') as f: print(os.getpid(), os.getppid(), file=f)\ntime.sleep(60)")
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	pids := func() []string {
		text, _ := os.ReadFile(note)
		return strings.Fields(string(text))
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for len(pids()) < 4 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if _, err := Quick(b.runner).Run(ctx, b.Command, rules, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("the run ended with %v", err)
	}
	b.runner.Close()
	for _, pid := range pids() {
		if _, err := os.Stat("/proc/" + pid); err == nil {
			t.Errorf("process %s is alive", pid)
		}
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
