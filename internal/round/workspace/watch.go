package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"cfabs/problem"
)

const (
	// quietPeriod joins the steps of one save, such as truncate and write.
	quietPeriod = 40 * time.Millisecond
	// pollPeriod serves where no event comes: a folder that does not exist yet, a link's
	// target, a network drive, or Windows' files seen from WSL.
	pollPeriod = 300 * time.Millisecond
)

// Watch calls run at once, and again whenever one of files is saved, until ctx ends; then it
// returns ctx's error. A run that is out of date is cancelled and waited for. files is asked
// before and after each run, never during one, and may name files that do not exist yet.
func Watch(ctx context.Context, files func() []string, run func(ctx context.Context)) error {
	var w watchlist
	var events <-chan fsnotify.Event
	var failures <-chan error
	// Polling alone is enough when the system has run out of watchers.
	if notifier, err := fsnotify.NewWatcher(); err == nil {
		defer func() { _ = notifier.Close() }()
		w.notifier, events, failures = notifier, drained(notifier.Events), drained(notifier.Errors)
	}
	poll := time.NewTicker(pollPeriod)
	defer poll.Stop()
	due := time.NewTimer(0)
	defer due.Stop()

	var running <-chan struct{} // nil between runs
	var started time.Time
	stop := func() {}
	defer func() { stop() }()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-due.C:
			stop()
			w.track(files())
			w.changed() // this run sees every save so far
			started = time.Now()
			running, stop = start(ctx, run)
		case <-running:
			running = nil
			// A file that only this run made known may have been saved while it ran.
			if w.track(files()).After(started) {
				due.Reset(quietPeriod)
			}
		case event := <-events:
			if _, tracked := w.seen[event.Name]; tracked && (event.Op != fsnotify.Chmod || w.changed()) {
				due.Reset(quietPeriod)
			}
		case err := <-failures:
			// Any other failure loses nothing that the poll would not find.
			if errors.Is(err, fsnotify.ErrEventOverflow) && w.changed() {
				due.Reset(quietPeriod)
			}
		case <-poll.C:
			if w.changed() {
				due.Reset(quietPeriod)
			}
		}
	}
}

// drained takes what a notifier sends even while nobody listens, since its Add may wait for that. What does not
// fit is dropped, and the poll finds it.
func drained[T any](from <-chan T) <-chan T {
	const room = 256
	to := make(chan T, room)
	go func() {
		for item := range from {
			select {
			case to <- item:
			default:
			}
		}
	}()
	return to
}

// TestFiles lists the user's own tests and their folder, which changes when one is added.
func TestFiles(source string, id problem.ID) []string {
	folder := testsFolder(source, id)
	paths := []string{folder}
	// A folder that cannot be read has nothing more to watch.
	names, _ := listFiles(folder)
	for _, name := range names {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

// start calls run in the background. stop cancels it and waits until done is closed.
func start(ctx context.Context, run func(ctx context.Context)) (done <-chan struct{}, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		run(ctx)
	}()
	return finished, func() {
		cancel()
		<-finished
	}
}

// watchlist holds the watched files as they were last seen.
type watchlist struct {
	notifier *fsnotify.Watcher
	seen     map[string]fileState
}

// fileState is zero for a file that does not exist.
type fileState struct{ size, modified int64 }

func stateOf(path string) fileState {
	info, err := os.Stat(path)
	if err != nil {
		return fileState{}
	}
	return fileState{info.Size(), info.ModTime().UnixNano()}
}

// track replaces the list. A file that stays keeps its state, so no save is lost. It returns when a file
// that is new to the list was last saved.
func (w *watchlist) track(files []string) (latest time.Time) {
	seen := map[string]fileState{}
	for _, file := range files {
		path, err := filepath.Abs(file)
		if err != nil {
			path = file
		}
		// The folder, since a save by rename replaces the file that a watch would be on.
		if w.notifier != nil {
			_ = w.notifier.Add(filepath.Dir(path))
		}
		state, known := w.seen[path]
		if !known {
			state = stateOf(path)
			if saved := time.Unix(0, state.modified); saved.After(latest) && saved.Before(time.Now()) {
				latest = saved
			}
		}
		seen[path] = state
	}
	w.seen = seen
	return latest
}

// changed reports whether any file differs from when it was last seen.
func (w *watchlist) changed() (changed bool) {
	for path, before := range w.seen {
		w.seen[path] = stateOf(path)
		changed = changed || w.seen[path] != before
	}
	return changed
}
