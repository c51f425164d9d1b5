package main

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// lab is a scratch folder with cfabs built in it. It keeps the first error and then does nothing.
type lab struct {
	dir  string
	site *httptest.Server
	err  error
}

func newLab() *lab {
	l := &lab{site: httptest.NewServer(http.NotFoundHandler())}
	if l.dir, l.err = os.MkdirTemp("", "cfabs-bench-"); l.err == nil {
		build := exec.Command("go", "build", "-o", l.dir, "./cmd/cfabs")
		build.Stderr = os.Stderr
		l.err = build.Run()
	}
	return l
}

func (l *lab) close() {
	l.site.Close()
	_ = os.RemoveAll(l.dir)
}

func (l *lab) write(name, content string) {
	path := filepath.Join(l.dir, name)
	if l.err == nil {
		l.err = cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
	}
}

func (l *lab) command(args ...string) *exec.Cmd {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = l.dir
	command.Env = append(os.Environ(), "CFABS_HOST="+l.site.URL,
		"CFABS_CACHE="+filepath.Join(l.dir, "cache"), "CFABS_CONFIG="+filepath.Join(l.dir, "config.toml"))
	return command
}

// run is a command with its input file and the exit code that it must give.
type run struct {
	args  []string
	input string
	exit  int
}

func call(args ...string) run { return run{args: args} }

func (r run) on(input string) run {
	r.input = input
	return r
}

// outputFile gets what the latest run printed.
const outputFile = "output"

func (l *lab) time(r run) time.Duration {
	if l.err != nil {
		return 0
	}
	input, inputErr := os.Open(filepath.Join(l.dir, cmp.Or(r.input, "sample.in")))
	_ = os.Remove(filepath.Join(l.dir, outputFile))
	output, outputErr := os.Create(filepath.Join(l.dir, outputFile))
	if l.err = cmp.Or(inputErr, outputErr); l.err != nil {
		return 0
	}
	defer input.Close()
	defer output.Close()
	command := l.command(r.args...)
	command.Stdin, command.Stdout = input, output
	started := time.Now()
	err := command.Run()
	took := time.Since(started)
	if command.ProcessState.ExitCode() != r.exit {
		l.err = fmt.Errorf("%v should exit with %d: %w", r.args, r.exit, err)
	}
	return took
}

// medians takes turns between two measurements, so that both see the same machine.
func medians(rounds int, baseline, ours func() time.Duration) (time.Duration, time.Duration) {
	baseline()
	ours()
	var baselines, results []time.Duration
	for range rounds {
		baselines, results = append(baselines, baseline()), append(results, ours())
	}
	return median(baselines), median(results)
}

func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
