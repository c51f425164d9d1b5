package main

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"cfabs/internal/dev/testenv"
)

func (s *sandbox) script(name, body string) string {
	s.t.Helper()
	testenv.Program(s.t, "sh")
	if err := os.Chmod(filepath.Join(s.dir, s.write(name, "#!/bin/sh\n"+body+"\n")), 0o755); err != nil {
		s.t.Fatal(err)
	}
	return name
}

// start runs cfabs in the background and returns its standard output and error together.
func (s *sandbox) start(args ...string) (*exec.Cmd, *bufio.Scanner) {
	s.t.Helper()
	command := s.command(args...)
	output, err := command.StdoutPipe()
	command.Stderr = command.Stdout
	if err != nil || command.Start() != nil {
		s.t.Fatalf("cannot start cfabs: %v", err)
	}
	// This ends a test that waits for a line that never comes.
	timer := time.AfterFunc(2*time.Minute, func() { _ = command.Process.Kill() })
	s.t.Cleanup(func() {
		timer.Stop()
		_ = command.Process.Kill()
		_, _ = io.Copy(io.Discard, output)
		_ = command.Wait()
	})
	return command, bufio.NewScanner(output)
}

func awaitLine(t *testing.T, lines *bufio.Scanner, part string) string {
	t.Helper()
	var seen []string
	for lines.Scan() {
		seen = append(seen, lines.Text())
		if strings.Contains(lines.Text(), part) {
			return lines.Text()
		}
	}
	t.Fatalf("no line with %q in %q", part, seen)
	return ""
}

func TestNoProcessOutlivesCfabs(t *testing.T) {
	for signal, exit := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 130, syscall.SIGKILL: -1} {
		s := sumProblem(t)
		pids := filepath.Join(s.dir, s.write("pids", ""))
		source := s.script("stubborn",
			"trap '' INT TERM HUP; setsid sleep 1000 & echo $$ $! > '"+pids+"'; while :; do :; done")
		command, _ := s.start("test", source, "--time-limit", "10m")
		eventually(t, "the solution runs", func() bool { return s.read("pids") != "" })
		if err := command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = command.Wait()
		if command.ProcessState.ExitCode() != exit {
			t.Errorf("after %v: %v", signal, command.ProcessState)
		}
		for pid := range strings.FieldsSeq(s.read("pids")) {
			eventually(t, "process "+pid+" is gone", func() bool {
				_, err := os.Stat("/proc/" + pid)
				return err != nil
			})
		}
		if left, _ := os.ReadDir(s.scratch); len(left) > 0 && signal != syscall.SIGKILL {
			t.Errorf("after %v, scratch files are left: %v", signal, left)
		}
	}
}

func TestMemoryFiguresAreTheSolutionsOwn(t *testing.T) {
	s := newSandbox(t)
	report := s.judge("check", s.variant(), "--cases", "50000")
	// The race detector multiplies the memory of cfabs and of its helper.
	factor := map[bool]int{false: 1, true: 8}[raceDetector()]
	for _, test := range report.Tests {
		if test.MemoryKB > factor*16<<10 || test.Name == "large inputs" && test.MemoryKB < 4600 {
			t.Errorf("two arrays of 2.4 MB are charged %d KB in %s", test.MemoryKB, test.Name)
		}
	}
}

func TestFloodsDoNotSwellCfabs(t *testing.T) {
	s := sumProblem(t)
	// A process starts with its parent's peak, so a small program stands between this test and cfabs.
	measure := `import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL); ` +
		`print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < 300 << 10)`
	for _, flood := range []string{"yes", "yes >&2", "head -c 60000000 /dev/zero", "yes | head -c 60000000"} {
		command := exec.Command(testenv.Program(t, "python3"),
			"-c", measure, os.Getenv(binaryVariable), "check", s.script("flood", flood))
		command.Dir, command.Env = s.dir, s.env
		if output, err := command.Output(); string(output) != "True\n" || err != nil {
			t.Errorf("%s takes cfabs past 300 MB: %s, %v", flood, output, err)
		}
	}
}

func TestWatchRunsAgainAndDropsAnOutdatedRun(t *testing.T) {
	s := sumProblem(t)
	command, lines := s.start("test", "9000A", s.script("sol", "echo 4"), "--watch", "--json", "--time-limit", "10m")
	awaitLine(t, lines, `"verdict":"WA"`)
	saveByRename := func(body string) {
		if err := os.Rename(filepath.Join(s.dir, s.script("sol.tmp", body)), filepath.Join(s.dir, "sol")); err != nil {
			t.Fatal(err)
		}
	}
	started := filepath.Join(s.dir, s.write("started", ""))
	saveByRename("echo yes >'" + started + "'; while :; do :; done")
	eventually(t, "the endless run has begun", func() bool { return s.read("started") != "" })
	saveByRename("echo 5")
	awaitLine(t, lines, `"verdict":"AC"`)
	s.write("tests/9000A/own.in", "1 1\n")
	awaitLine(t, lines, "own.in")
	_ = command.Process.Signal(syscall.SIGINT)
	_ = command.Wait()
	if command.ProcessState.ExitCode() != 130 {
		t.Errorf("got %v", command.ProcessState)
	}
}

func TestListenerCachesWhatCompanionSends(t *testing.T) {
	s := newSandbox(t)
	site := httptest.NewServer(http.NotFoundHandler())
	defer site.Close()
	_, lines := s.start("fetch", "--listen", "--port", "0", "--host", site.URL)
	address := strings.TrimPrefix(awaitLine(t, lines, "Listening on "), "Listening on ")
	for _, index := range []string{"A", "B"} {
		post := `{"name": "` + index +
			`. Echo", "url": "https://codeforces.com/contest/9000/problems", "memoryLimit": 64, "timeLimit": 1000,
			"tests": [{"input": "1\n", "output": "` + index + `\n"}], "batch": {"id": "x", "size": 2}}`
		response, err := http.Post(address, "application/json", strings.NewReader(post))
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		awaitLine(t, lines, "9000"+index+" Echo (from the browser)")
	}
	if report := s.judge("test", s.script("a", "echo A")); report.Verdict != "AC" || report.Problem != "9000A" {
		t.Error(report)
	}
	if report := s.judge("test", s.script("b", "echo NO")); report.Verdict != "WA" ||
		!strings.Contains(report.stderr, "--checker") {
		t.Error(report)
	}
	// Nothing shows that B is the only right word.
	if report := s.judge("test", s.script("b", "echo A")); report.Verdict != "UNDECIDED" {
		t.Error(report)
	}
}
