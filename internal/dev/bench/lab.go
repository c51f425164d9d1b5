package main

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"cfabs/solution"
)

//go:embed programs
var programs embed.FS

// The inputs of 2195D, the problem that the programs in programs/solutions solve.
const (
	sampleInput = "sample.in"
	largeInput  = "large/tests/2195D/large.in"
)

// lab is a scratch folder with cfabs in it. It keeps the first error and then does nothing.
type lab struct {
	dir  string
	site *httptest.Server
	err  error
}

// newLab builds cfabs as the README does, unless it is given a binary.
func newLab(binary string) *lab {
	l := &lab{site: httptest.NewServer(http.NotFoundHandler())}
	if l.dir, l.err = os.MkdirTemp("", "cfabs-bench-"); l.err != nil {
		return l
	}
	get := exec.Command("go", "build", "-o", l.dir, "./cmd/cfabs")
	if binary != "" {
		get = exec.Command("cp", binary, filepath.Join(l.dir, "cfabs"))
	}
	get.Stderr = os.Stderr
	l.err = get.Run()
	return l
}

func (l *lab) close() {
	l.site.Close()
	_ = os.RemoveAll(l.dir)
}

// prepare writes what all rows may count on.
func (l *lab) prepare() {
	large := solution.Large(1, 0)
	l.write(sampleInput, solution.Problem().Samples[0].Input)
	l.write(largeInput, string(large.Text()))
	l.write("large/tests/2195D/large.ans", string(large.Answer()))
	l.write("gen.cpp", l.program("generator.cpp"))
	l.write("sol.cpp", l.program("solutions/sol.cpp"))
	l.write("ref.cpp", l.program("solutions/sol.cpp")+"// the reference\n")
	single, err := fs.Sub(programs, "programs/single")
	l.err = cmp.Or(l.err, err, os.CopyFS(filepath.Join(l.dir, "single"), single))
	// Nothing may reach the user's own clipboard or browser.
	for _, name := range []string{"xclip", "wl-copy", "clip.exe", "xdg-open"} {
		l.write("bin/"+name, "#!/bin/sh\ncat >/dev/null\n")
		l.err = cmp.Or(l.err, os.Chmod(filepath.Join(l.dir, "bin", name), 0o755))
	}
}

func (l *lab) program(name string) string {
	text, err := programs.ReadFile("programs/" + name)
	l.err = cmp.Or(l.err, err)
	return string(text)
}

func (l *lab) write(name, content string) {
	path := filepath.Join(l.dir, name)
	if l.err == nil {
		l.err = cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
	}
}

func (l *lab) has(name string) bool {
	_, err := os.Stat(filepath.Join(l.dir, name))
	return err == nil
}

func (l *lab) command(args ...string) *exec.Cmd {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = l.dir
	command.Env = append(os.Environ(), "CFABS_HOST="+l.site.URL,
		"CFABS_CACHE="+filepath.Join(l.dir, "cache"), "CFABS_CONFIG="+filepath.Join(l.dir, "config.toml"),
		"PATH="+filepath.Join(l.dir, "bin")+":"+os.Getenv("PATH"), "SSH_CONNECTION=", "GOFLAGS=")
	return command
}

// run is a command with its input file and the exit code that it must give.
type run struct {
	args  []string
	input string
	// folder is where it runs, within the lab.
	folder string
	exit   int
}

func call(args ...string) run { return run{args: args} }

func (r run) on(input string) run {
	r.input = input
	return r
}

// cost is what a run took, by the clock and of the processors.
type cost struct{ wall, cpu time.Duration }

// outputFile gets what the latest run printed.
const outputFile = "output"

// time carries out the runs one after another.
func (l *lab) time(runs ...run) (total cost) {
	for _, r := range runs {
		if l.err == nil {
			l.err = l.add(&total, r)
		}
	}
	return total
}

func (l *lab) add(total *cost, r run) error {
	input, inputErr := os.Open(filepath.Join(l.dir, cmp.Or(r.input, sampleInput)))
	_ = os.Remove(filepath.Join(l.dir, outputFile))
	output, outputErr := os.Create(filepath.Join(l.dir, outputFile))
	if err := cmp.Or(inputErr, outputErr); err != nil {
		return err
	}
	defer input.Close()
	defer output.Close()
	command := l.command(r.args...)
	command.Stdin, command.Stdout, command.Dir = input, output, filepath.Join(l.dir, r.folder)
	started := time.Now()
	err := command.Run()
	total.wall += time.Since(started)
	if command.ProcessState.ExitCode() != r.exit {
		return errors.Join(fmt.Errorf("%v should exit with %d", r.args, r.exit), err)
	}
	total.cpu += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	return nil
}
