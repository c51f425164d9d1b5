package warm

// A server is a process that runs one program on request. It is held to a memory and an output limit.
//
// It says "cfabs passed" on its standard output when it is ready. A request is a line on its
// standard input, with a NUL after each of the program's arguments. The program then reads the file
// "stdin" of the server's folder and appends to "stdout", and the server answers "cfabs passed" if
// it ended with code 0 and no uncaught exception, or else "cfabs failed". Each answer ends in the
// microseconds of CPU time that it and its runs have used. A server that cannot make a run like a launch ends
// without an answer.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"cfabs/internal/program/proc"
	"cfabs/internal/program/proc/scratch"
	"cfabs/internal/program/proc/talk"
	"cfabs/problem"
)

const (
	// startPatience leaves room for a JVM on a busy machine.
	startPatience = 10 * time.Second
	// A small input that gives more than this is left to an ordinary launch.
	longestOutput = 4 * problem.MB
)

// outcome is how a warm run ended.
type outcome int

const (
	passed outcome = iota
	failed
	// cutShort is a run that took too much time, memory or output, or that was cancelled.
	cutShort
	// refused is a run that its server cannot answer for.
	refused
	// unsure is a run whose output may not be whole.
	unsure
)

type server struct {
	folder scratch.Folder
	files  map[string]proc.Spool
	// read is how much of the output is from earlier runs. Emptying a file on disk is slow.
	read problem.Size
	cpu  time.Duration

	// process is nil if it did not start.
	process *talk.Program
}

var errNotReady = errors.New("the server did not start")

func startServer(ctx context.Context, start way, memory problem.Size) (*server, error) {
	folder, err := scratch.New()
	if err != nil {
		return nil, err
	}
	s := &server{folder: folder, files: map[string]proc.Spool{}}
	err = s.launch(ctx, start, memory)
	if err == nil && s.await(ctx, startPatience) != passed {
		err = errNotReady
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *server) launch(ctx context.Context, start way, memory problem.Size) error {
	command, err := start(ctx, s.folder.Path)
	if err != nil {
		return err
	}
	job := proc.Job{
		Command: command, Dir: s.path("work"), OutputPath: s.path("stdout"),
		// Memory is only sampled here, so a run that comes near the limit is left to a launch.
		Limits: proc.Limits{Memory: memory - memory/8, Output: 2 * longestOutput},
	}
	if err := errors.Join(os.Mkdir(job.Dir, 0o700), s.fill("stdin", nil), s.fill("stdout", nil)); err != nil {
		return err
	}
	// It outlives the run that started it.
	s.process, err = talk.Start(context.WithoutCancel(ctx), job)
	return err
}

func (s *server) path(name string) string {
	return filepath.Join(s.folder.Path, name)
}

// fill writes a file of the folder, which it keeps open for the next time.
func (s *server) fill(name string, content []byte) error {
	if _, open := s.files[name]; !open {
		file, err := os.OpenFile(s.path(name), os.O_RDWR|os.O_CREATE, 0o600)
		if err != nil {
			return err
		}
		s.files[name] = proc.Spool{File: file}
	}
	return s.files[name].Fill(content)
}

// run runs the program once. Its error is a fault of the machine.
func (s *server) run(ctx context.Context, r request) ([]byte, outcome, error) {
	var line strings.Builder
	for _, arg := range r.args {
		line.WriteString(arg + "\x00")
	}
	err := s.fill("stdin", r.stdin)
	for i, content := range r.files {
		name := [...]string{"input", "output", "answer"}[i]
		err = errors.Join(err, s.fill(name, content))
		line.WriteString(s.path(name) + "\x00")
	}
	if s.read > longestOutput {
		s.read, err = 0, errors.Join(err, s.fill("stdout", nil))
	}
	if err != nil || strings.Contains(line.String(), "\n") {
		return nil, refused, nil
	}
	_, _ = s.process.Requests.WriteString(line.String() + "\n") // if the server is gone, so is the reply
	output, ending, err := s.collect(s.await(ctx, r.patience))
	// This is where a disk that was full for a moment stops a file. A checker answers by its exit code.
	const block = 4 * problem.KB
	if ending == passed && s.read%block == 0 && r.files == nil {
		return nil, unsure, nil
	}
	return output, ending, err
}

// collect reads the output of the run that has just ended.
func (s *server) collect(ending outcome) ([]byte, outcome, error) {
	from, stdout := s.read, s.files["stdout"]
	s.read = stdout.Size()
	if err := stdout.CheckRoom(); errors.Is(err, syscall.EFBIG) {
		return nil, refused, nil // a launch does not add to the output of others
	} else if err != nil {
		return nil, refused, err
	}
	// A launch starts in an empty folder.
	if left, err := os.ReadDir(s.path("work")); err != nil || len(left) > 0 {
		return nil, refused, nil
	}
	if ending != passed {
		return nil, ending, nil
	}
	output, err := stdout.Read(min(from, s.read), s.read)
	if err != nil || s.read < from || s.read-from > longestOutput {
		return nil, refused, nil
	}
	return output, passed, nil
}

func (s *server) await(ctx context.Context, patience time.Duration) outcome {
	var word string
	var cpu time.Duration
	// A JVM may print notices of its own.
	switch s.process.Listen(ctx, patience, func(line string) bool {
		_, err := fmt.Sscanf(line, "cfabs %s %d", &word, &cpu)
		return err == nil
	}) {
	case talk.Killed:
		return cutShort
	case talk.Gone:
		return refused
	}
	s.cpu = cpu * time.Microsecond
	return map[bool]outcome{true: passed, false: failed}[word == "passed"]
}

func (s *server) close() {
	if s.process != nil {
		s.process.Close()
	}
	for _, file := range s.files {
		file.Close()
	}
	s.folder.Remove()
}
