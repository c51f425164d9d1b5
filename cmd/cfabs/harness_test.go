package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
	"time"
)

// binaryVariable passes the path of the real binary from TestMain to the tests.
const binaryVariable = "CFABS_TEST_BINARY"

// coverageVariable, if set, names the folder where each run of the binary leaves its coverage.
const coverageVariable = "CFABS_TEST_COVERAGE"

var timed = flag.Bool("timed", false, "hunt the planted bugs with the default budget, which a slow core shortens")

// huntBudget is a number of cases, which buys the same inputs on any machine.
func huntBudget(cases int) []string {
	if *timed {
		return nil
	}
	return []string{"--cases", fmt.Sprint(cases)}
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "cfabs-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "cfabs")
	args := []string{"build", "-o", binary}
	if raceDetector() {
		args = append(args, "-race")
	}
	if covered := os.Getenv(coverageVariable); covered != "" {
		args = append(args, "-cover", "-coverpkg=cfabs/...")
		os.Setenv("GOCOVERDIR", covered)
	}
	if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		panic(fmt.Sprintf("cannot build cfabs: %v\n%s", err, output))
	}
	os.Setenv(binaryVariable, binary)
	os.Setenv("GORACE", "atexit_sleep_ms=0 halt_on_error=1")
	m.Run()
}

func raceDetector() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func pathWithCfabs() string {
	return filepath.Dir(os.Getenv(binaryVariable)) + string(os.PathListSeparator) + os.Getenv("PATH")
}

// shareBuilds makes a cache that has its problems to itself, and its builds in common with the
// other tests: trying a compiler out and precompiling a header take seconds.
func shareBuilds(t testing.TB, cache string) string {
	t.Helper()
	builds := filepath.Join(filepath.Dir(os.Getenv(binaryVariable)), "builds")
	if err := errors.Join(os.MkdirAll(builds, 0o755), os.MkdirAll(cache, 0o755)); err != nil {
		t.Fatal(err)
	}
	// Where links are not allowed, the test only takes longer.
	_ = os.Symlink(builds, filepath.Join(cache, "builds"))
	return cache
}

// touch makes an empty file where there is none, and returns its path.
func touch(t testing.TB, path string) string {
	t.Helper()
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		t.Fatal(err)
	}
	file.Close()
	return path
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// awaitLineIn waits for a program that cfabs has left running to write a line into a file.
func awaitLineIn(t testing.TB, path string) {
	t.Helper()
	eventually(t, path+" is written", func() bool {
		text, _ := os.ReadFile(path)
		return bytes.HasSuffix(text, []byte("\n"))
	})
}

// sandbox is a user's folder with a cache, a scratch folder and a site of its own.
type sandbox struct {
	t            *testing.T
	dir, scratch string
	env          []string
	// launch is what starts cfabs.
	launch []string
}

// newSandbox has a site that fails the test if it gets a request.
func newSandbox(t *testing.T) *sandbox {
	t.Helper()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("unexpected request for %s", r.URL)
		http.NotFound(w, r)
	}))
	t.Cleanup(site.Close)
	s := &sandbox{t: t, dir: t.TempDir(), scratch: t.TempDir(), launch: []string{os.Getenv(binaryVariable)}}
	private := t.TempDir()
	s.env = append(os.Environ(), "CFABS_HOST="+site.URL, "CFABS_CACHE="+shareBuilds(t, private),
		"CFABS_CONFIG="+touch(t, filepath.Join(private, "config.toml")), "TMPDIR="+s.scratch)
	return s
}

// with shares the sandbox with a subtest.
func (s *sandbox) with(t *testing.T) *sandbox {
	shared := *s
	shared.t = t
	return &shared
}

// write makes a file in the user's folder and returns its name.
func (s *sandbox) write(name, content string) string {
	s.t.Helper()
	path := filepath.Join(s.dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755),
		os.WriteFile(path, []byte(content), 0o644)); err != nil {
		s.t.Fatal(err)
	}
	return name
}

// read returns a file of the user's folder.
func (s *sandbox) read(name string) string {
	s.t.Helper()
	return readFile(s.t, filepath.Join(s.dir, name))
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func (s *sandbox) command(args ...string) *exec.Cmd {
	command := exec.Command(s.launch[0], slices.Concat(s.launch[1:], args)...)
	command.Dir, command.Env = s.dir, s.env
	return command
}

// outcome is a finished run of cfabs.
type outcome struct {
	exit           int
	stdout, stderr string
	state          *os.ProcessState
}

func (o outcome) String() string {
	return fmt.Sprintf("exit %d\n%.3000s\n%.3000s", o.exit, o.stdout, o.stderr)
}

func (s *sandbox) run(args ...string) outcome {
	s.t.Helper()
	var stdout, stderr bytes.Buffer
	command := s.command(args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		s.t.Fatal(err)
	}
	return outcome{command.ProcessState.ExitCode(), stdout.String(), stderr.String(), command.ProcessState}
}

// mustRun fails the test unless cfabs exits with 0.
func (s *sandbox) mustRun(args ...string) outcome {
	s.t.Helper()
	o := s.run(args...)
	if o.exit != 0 {
		s.t.Fatalf("cfabs %v: %v", args, o)
	}
	return o
}

// verdictReport is the JSON of `test` and `check`.
type verdictReport struct {
	outcome
	Problem, Verdict, Error string
	Tests                   []struct {
		Name, Verdict, Message string
		CPUMs                  int `json:"cpu_ms"`
		MemoryKB               int `json:"memory_kb"`
	}
	Warnings, Notes []string
	Seed            uint64
	Cases, Runs     int
	AnswersVerified bool `json:"answers_verified"`
	Counterexample  struct{ Input, Expected, Output, Path string }
}

// judge runs `test` or `check` with --json, and holds the exit code to the verdict.
func (s *sandbox) judge(args ...string) verdictReport {
	s.t.Helper()
	report := verdictReport{outcome: s.run(append(slices.Clone(args), "--json")...)}
	if err := json.Unmarshal([]byte(report.stdout), &report); err != nil {
		s.t.Fatalf("cfabs %v printed no JSON (%v): %v", args, err, report)
	}
	want, listed := map[string]int{"AC": 0, "": 2, "UNDECIDED": 3}[report.Verdict]
	if !listed {
		want = 1
	}
	if report.exit != want {
		s.t.Fatalf("cfabs %v should exit with %d: %v", args, want, report)
	}
	return report
}
