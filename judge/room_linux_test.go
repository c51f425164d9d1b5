package judge

import (
	"errors"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"cfabs/internal/program/proc"
)

func TestALostOutputGetsNoVerdict(t *testing.T) {
	runner := newRunner(t)
	// This stands for a file on a full disk.
	full, err := unix.MemfdCreate("full", unix.MFD_ALLOW_SEALING|unix.MFD_CLOEXEC)
	_, sealErr := unix.FcntlInt(uintptr(full), unix.F_ADD_SEALS, unix.F_SEAL_GROW)
	if err := errors.Join(err, sealErr, runner.Prepare()); err != nil {
		t.Fatal(err)
	}
	runner.solution.stdout.Close()
	runner.solution.stdout.File = os.NewFile(uintptr(full), "full")
	if run, err := runner.Run(t.Context(), *shell("echo 1; true"), usualRules(), nil); !errors.Is(err, proc.ErrNoRoom) {
		t.Errorf("got %s with %q, %v", run.Verdict, run.Output, err)
	}
}
