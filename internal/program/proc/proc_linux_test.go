package proc

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"cfabs/internal/base/size"
	"cfabs/internal/dev/testenv"
)

// rig is a launcher with its streams.
type rig struct {
	Launcher
	in, out, err Spool
}

func newRig(t testing.TB) *rig {
	t.Helper()
	testenv.Program(t, "sh")
	r := &rig{}
	t.Cleanup(r.Close)
	for _, spool := range []*Spool{&r.in, &r.out, &r.err} {
		var err error
		if *spool, err = NewSpool(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(spool.Close)
	}
	return r
}

// newLocalRig has the helper's loop in this process, where the race detector and coverage see
// it. The loop reaps every child, so no other launcher may be open.
func newLocalRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t)
	ours, theirs, err := socketPair()
	if err != nil {
		t.Fatal(err)
	}
	r.helper = &helper{socket: os.NewFile(uintptr(ours), "ours")}
	var served sync.WaitGroup
	served.Go(func() {
		socket := os.NewFile(uintptr(theirs), "theirs")
		defer socket.Close()
		serve(socket)
	})
	t.Cleanup(func() {
		r.Close()
		served.Wait()
	})
	return r
}

func (r *rig) shell(ctx context.Context, script string, limits Limits) (Outcome, error) {
	job := Job{Command: Command{Args: []string{"/bin/sh", "-c", script}, Stack: 64 * size.MB}, Limits: limits}
	return r.Run(ctx, job, Streams{r.in.File, r.out.File, r.err.File})
}

func (r *rig) mustShell(t *testing.T, script string, limits Limits) (Outcome, string) {
	t.Helper()
	outcome, err := r.shell(t.Context(), script, limits)
	if err != nil {
		t.Fatal(err)
	}
	output, err := r.out.Ends(size.KB)
	if err != nil {
		t.Fatal(err)
	}
	return outcome, string(output)
}

func TestEachLimitKillsWithItsReason(t *testing.T) {
	const short = 100 * time.Millisecond
	for name, c := range map[string]struct {
		script string
		limits Limits
		want   Reason
	}{
		"busy loop":       {"while :; do :; done", Limits{CPU: short, Idle: time.Minute}, OverCPU},
		"busy grandchild": {"(while :; do :; done) & wait", Limits{CPU: short, Idle: time.Minute}, OverCPU},
		"sleep":           {"sleep 60", Limits{CPU: time.Second, Idle: short}, OverIdle},
		"wall":            {"sleep 60", Limits{Wall: short}, OverWall},
		"memory":          {"x=x; while :; do x=$x$x; done", Limits{Memory: 50 * size.MB}, OverMemory},
		"output":          {"yes", Limits{Output: size.MB}, OverOutput},
	} {
		t.Run(name, func(t *testing.T) {
			if outcome, _ := newLocalRig(t).mustShell(t, c.script, c.limits); outcome.Killed != c.want {
				t.Errorf("got %+v, want reason %d", outcome, c.want)
			}
		})
	}
}

func TestStackIsRaisedBeforeExec(t *testing.T) {
	if _, got := newRig(t).mustShell(t, "ulimit -s", Limits{}); got != "65536\n" {
		t.Errorf("the stack limit is %q KB", got)
	}
}

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	ballast := []byte(strings.Repeat("x", 200<<20))
	outcome, _ := newRig(t).mustShell(t, "true", Limits{})
	runtime.KeepAlive(ballast)
	// The margin is for the race detector, which swells the helper.
	if outcome.Memory <= 0 || outcome.Memory > 40*size.MB {
		t.Errorf("a shell is charged %s", outcome.Memory)
	}
}

func TestHelpersSizeDoesNotBreakALowLimit(t *testing.T) {
	const limit = 4 * size.MB
	outcome, _ := newRig(t).mustShell(t, "true", Limits{Memory: limit})
	if outcome.Memory > limit && outcome.Memory < helperSize {
		t.Errorf("a shell is charged %s", outcome.Memory)
	}
}

func TestStandardErrorFloodIsCutNotFatal(t *testing.T) {
	r := newLocalRig(t)
	// The program goes on only once its flood has been cut.
	outcome, _ := r.mustShell(t, "echo first >&2; head -c 40000000 /dev/zero >&2; "+
		"until [ $(stat -Lc %s /proc/$$/fd/2) -le $((8 << 20)) ]; do sleep 0.01; done; echo last >&2",
		Limits{Output: size.MB, Wall: time.Minute})
	text, err := r.err.Ends(size.KB)
	if err != nil || !outcome.Succeeded() || r.err.Size() > 2*stderrFlood {
		t.Fatalf("outcome %+v, %s kept, error %v", outcome, r.err.Size(), err)
	}
	if !strings.HasPrefix(string(text), "first\n") || !strings.HasSuffix(string(text), "last\n") {
		t.Errorf("the ends are lost: %q", text)
	}
}

func assertDead(t *testing.T, pids string, want int) {
	t.Helper()
	if len(strings.Fields(pids)) != want {
		t.Fatalf("want %d pids, got %q", want, pids)
	}
	for field := range strings.FieldsSeq(pids) {
		if pid, _ := strconv.Atoi(field); !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			t.Errorf("process %d outlived its run", pid)
		}
	}
}

func TestNoProcessOutlivesItsRun(t *testing.T) {
	outcome, pids := newRig(t).mustShell(t, "sleep 60 & echo $!; (setsid sleep 60 & echo $!); sleep 0.05", Limits{})
	if !outcome.Succeeded() {
		t.Errorf("got %+v", outcome)
	}
	assertDead(t, pids, 2)
}

func TestCancelKillsATreeThatIgnoresSignals(t *testing.T) {
	r := newRig(t)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for r.out.Size() == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if _, err := r.shell(ctx,
		"trap '' INT TERM HUP; setsid sleep 60 & echo $$ $!; wait", Limits{}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	pids, _ := r.out.Ends(size.KB)
	assertDead(t, string(pids), 2)
	if outcome, _ := r.mustShell(t, "exit 7", Limits{}); outcome.ExitCode != 7 {
		t.Errorf("the next run gave %+v", outcome)
	}
}

func TestSignalsAreNamed(t *testing.T) {
	r := newLocalRig(t)
	for signal, want := range map[string]string{
		"SEGV": "bad index", "BUS": "SIGBUS", "ABRT": "assertion", "FPE": "by zero", "ILL": "missing return",
		"TRAP": "SIGTRAP", "KILL": "lack of memory", "TERM": "signal 15",
	} {
		outcome, _ := r.mustShell(t, "ulimit -c 0; kill -"+signal+" $$", Limits{})
		if outcome.ExitCode != -1 || !strings.Contains(outcome.Crash, want) {
			t.Errorf("SIG%s gives %+v", signal, outcome)
		}
	}
}

func TestMissingInterpreterIsNamed(t *testing.T) {
	r, script := newLocalRig(t), filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(script, []byte("#!/bin/sh\r\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	job := Job{Command: Command{Args: []string{script}}}
	_, err := r.Run(t.Context(), job, Streams{r.in.File, r.out.File, r.err.File})
	if err == nil || !strings.Contains(err.Error(), "CRLF") {
		t.Errorf("got %v", err)
	}
}

func TestCapture(t *testing.T) {
	dir := t.TempDir()
	tool := Command{
		Args: []string{"/bin/sh", "-c", "echo $HOME; echo err >&2; : > made; exit 1"}, Env: []string{"HOME=here"},
	}
	output, ok, err := Capture(t.Context(), tool, dir, time.Minute)
	if _, statErr := os.Stat(filepath.Join(dir, "made")); string(output) != "here\nerr\n" || ok ||
		err != nil || statErr != nil {
		t.Errorf("got %q, %v, %v, %v", output, ok, err, statErr)
	}
	if _, _, err := Capture(t.Context(), Command{Args: []string{dir + "/none"}}, dir, time.Minute); err == nil {
		t.Error("a missing tool is no error")
	}
}

func TestCaptureTellsAKilledToolFromAFailedOne(t *testing.T) {
	tool := Command{Args: []string{"/bin/sh", "-c", "kill -KILL $$"}}
	_, ok, err := Capture(t.Context(), tool, t.TempDir(), time.Minute)
	if ok || err == nil || !strings.Contains(err.Error(), killedFromOutside) {
		t.Errorf("got %v, %v", ok, err)
	}
}

func TestSpoolOnDiskLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	file, err := unlinkedFile()
	if err != nil {
		t.Fatal(err)
	}
	spool := Spool{file}
	if err := spool.Fill([]byte("1 2\n")); err != nil {
		t.Fatal(err)
	}
	text, err := spool.Ends(size.MB)
	if left, _ := os.ReadDir(dir); err != nil || string(text) != "1 2\n" || len(left) > 0 {
		t.Errorf("got %q, %v and the files %v", text, err, left)
	}
	spool.Close()
	if spool.Fill([]byte("3")) == nil {
		t.Error("filling a closed spool gives no error")
	}
}

func BenchmarkLaunch(b *testing.B) {
	r := newRig(b)
	job := Job{Command: Command{Args: []string{"/bin/true"}}}
	var peak size.Size
	for b.Loop() {
		outcome, err := r.Run(b.Context(), job, Streams{r.in.File, r.out.File, r.err.File})
		if err != nil {
			b.Fatal(err)
		}
		peak = max(peak, outcome.Memory)
	}
	b.ReportMetric(float64(peak/size.KB), "peak-KB")
}
