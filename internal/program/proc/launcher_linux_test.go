package proc

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"cfabs/internal/base/size"
)

func TestALauncherThatDiedIsAnErrorAndIsReplaced(t *testing.T) {
	r := newRig(t)
	if err := r.Prepare(); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Kill(r.helper.pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	if _, err := r.shell(t.Context(), "true", Limits{}); err == nil || !strings.Contains(err.Error(), "launcher died") {
		t.Errorf("got %v", err)
	}
	if _, output := r.mustShell(t, "printf again", Limits{}); output != "again" {
		t.Errorf("the next run printed %q", output)
	}
}

func TestNothingStartsOnceCancelled(t *testing.T) {
	r := newRig(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.shell(ctx, "true", Limits{}); !errors.Is(err, context.Canceled) || r.helper != nil {
		t.Errorf("got %v, with the helper %v", err, r.helper)
	}
}

func TestAnOutputFileCountsAsOutput(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "output.txt")
	if err := os.WriteFile(path, make([]byte, size.KB), 0o600); err != nil {
		t.Fatal(err)
	}
	w := watchdog{job: Job{OutputPath: path}, streams: Streams{Stdout: r.out.File}}
	if got := w.outputSize(); got != size.KB {
		t.Errorf("got %s", got)
	}
}

func TestAClosedSpoolIsAnError(t *testing.T) {
	r := newRig(t)
	r.in.Close()
	if err := r.in.Fill([]byte("1")); !errors.Is(err, os.ErrClosed) || r.in.Size() != 0 {
		t.Errorf("got %v", err)
	}
}
