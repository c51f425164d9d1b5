package proc

import (
	"errors"
	"os"
	"time"

	"cfabs/internal/base/size"
)

const (
	// A print loop writes about 4 MB in this time, and a memory hog touches about 20 MB.
	pollInterval = 10 * time.Millisecond
	// Standard error never fails a run, so a flood is cut back to its start instead.
	stderrFlood = 8 * size.MB
	stderrKept  = 64 * size.KB
	// Linux starts a program's peak at the size of the helper, which stays well below this.
	helperSize = 16 * size.MB
)

// reading is what a live tree has used so far.
type reading struct {
	cpu    time.Duration
	memory size.Size
	// runnable tells a program that waits for a core from one that waits for input.
	runnable bool
}

// watchdog finds the limit that a tree has passed.
type watchdog struct {
	tree      *tree
	job       Job
	streams   Streams
	cancelled func() bool
	started   time.Time
	looked    time.Time
	idle      idleWindow
	peak      reading
}

// supervise runs a job to its end and leaves none of its processes alive.
func supervise(job Job, streams Streams, cancelled func() bool) (Outcome, error) {
	watch := watchdog{job: job, streams: streams, cancelled: cancelled}
	var err error
	if watch.tree, err = startTree(job, streams); err != nil {
		return Outcome{}, err
	}
	// Only now, as a virus scanner can hold a new program's start for seconds.
	watch.started = time.Now()
	killed := NotKilled
	outcome, err := watch.tree.wait(pollInterval)
	for errors.Is(err, errStillRunning) {
		if killed == NotKilled {
			killed = watch.overrun()
		}
		if killed != NotKilled {
			watch.tree.kill()
		}
		watch.trimStderr()
		outcome, err = watch.tree.wait(pollInterval)
	}
	outcome.Wall = time.Since(watch.started)
	rest := watch.tree.release()
	outcome.CPU = max(outcome.CPU+rest.cpu, watch.peak.cpu)
	outcome.Memory = max(outcome.Memory, rest.memory, watch.peak.memory)
	if job.Limits.Memory > 0 && job.Limits.Memory < helperSize && outcome.Memory < helperSize {
		// Under so low a limit the helper's share would decide the verdict, and samples have none.
		outcome.Memory = watch.peak.memory
	}
	outcome.Killed, outcome.Idle = killed, outcome.Wall-watch.waited()-watch.idle.since
	return outcome, err
}

var errStillRunning = errors.New("still running")

func (w *watchdog) overrun() Reason {
	if w.cancelled() {
		return Cancelled
	} else if time.Since(w.looked) < w.job.Grace {
		return NotKilled
	}
	w.looked = time.Now()
	now, limits, elapsed := w.tree.read(), w.job.Limits, time.Since(w.started)-w.waited()
	w.peak.cpu, w.peak.memory = max(w.peak.cpu, now.cpu), max(w.peak.memory, now.memory)
	w.idle.update(elapsed, now)
	switch {
	case limits.CPU > 0 && now.cpu > limits.CPU:
		return OverCPU
	case limits.Memory > 0 && now.memory > limits.Memory:
		return OverMemory
	case limits.Output > 0 && w.outputSize() > limits.Output:
		return OverOutput
	case limits.Idle > 0 && elapsed-w.idle.since > limits.Idle:
		return OverIdle
	case limits.Wall > 0 && elapsed > limits.Wall:
		return OverWall
	}
	return NotKilled
}

func (w *watchdog) waited() time.Duration {
	if w.job.WaitedPath != "" {
		if info, err := os.Stat(w.job.WaitedPath); err == nil {
			return time.Duration(info.Size()) * time.Millisecond
		}
	}
	return 0
}

func (w *watchdog) outputSize() size.Size {
	length := fileSize(w.streams.Stdout)
	if w.job.OutputPath != "" {
		if info, err := os.Stat(w.job.OutputPath); err == nil {
			length = max(length, size.Size(info.Size()))
		}
	}
	return length
}

func (w *watchdog) trimStderr() {
	if fileSize(w.streams.Stderr) > stderrFlood {
		// The program shares this file position. A failure only postpones the cut.
		_ = cutFile(w.streams.Stderr, stderrKept)
	}
}

// idleWindow measures the stretch since the program last did any work to speak of.
type idleWindow struct {
	since    time.Duration
	cpu      time.Duration
	runnable int
}

// A window restarts after this much work, which a sleeping runtime's
// housekeeping threads stay below.
const (
	busyCPU   = 40 * time.Millisecond
	busyPolls = 20
)

func (w *idleWindow) update(elapsed time.Duration, now reading) {
	if now.runnable {
		w.runnable++
	}
	if now.cpu-w.cpu >= busyCPU || w.runnable >= busyPolls {
		*w = idleWindow{since: elapsed, cpu: now.cpu}
	}
}
