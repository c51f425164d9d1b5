package proc

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/base/size"
)

func attachShell(ctx context.Context, t *testing.T, script string) (Outcome, error) {
	t.Helper()
	r := newRig(t)
	command := Command{Args: []string{"/bin/sh", "-c", script}, Stack: 64 * size.MB}
	return Attach(ctx, command, t.TempDir(), Streams{r.in.File, r.out.File, r.err.File})
}

func TestAttachTellsHowTheProgramEnded(t *testing.T) {
	if outcome, err := attachShell(t.Context(), t, "exit 7"); err != nil || outcome.ExitCode != 7 {
		t.Errorf("exit 7: got %+v, %v", outcome, err)
	}
	outcome, err := attachShell(t.Context(), t, "kill -SEGV $$")
	if err != nil || !strings.Contains(outcome.Crash, "SIGSEGV") {
		t.Errorf("a crash: got %+v, %v", outcome, err)
	}
}

func TestCancelEndsAnAttachedProgram(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := attachShell(ctx, t, "while :; do :; done"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEachWayToStartNamesAMissingProgram(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "gone")
	r := newRig(t)
	streams := Streams{r.in.File, r.out.File, r.err.File}
	command := Command{Args: []string{missing}, Stack: 64 * size.MB}
	_, attached := Attach(t.Context(), command, "", streams)
	_, launched := newLocalRig(t).Run(t.Context(), Job{Command: command}, streams)
	for way, err := range map[string]error{"attach": attached, "detach": Detach(missing), "launch": launched} {
		if err == nil || !strings.Contains(err.Error(), missing) {
			t.Errorf("%s: got %v", way, err)
		}
	}
}
