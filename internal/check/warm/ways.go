package warm

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"cfabs/internal/program/lang"
	"cfabs/judge"
)

var (
	//go:embed servers/serve.py
	pythonServer string
	//go:embed servers/Serve.java
	javaServer []byte
)

// Builder compiles the server for the JVM. It is a *lang.Builder outside tests.
type Builder interface {
	Build(ctx context.Context, path string, options lang.Options) (lang.Program, error)
}

// way makes the command of a server that exchanges its files in folder.
type way func(ctx context.Context, folder string) (judge.Command, error)

// pythonWay needs a command that ends in the script.
func pythonWay(program judge.Command) way {
	script := len(program.Args) - 1
	return func(_ context.Context, folder string) (judge.Command, error) {
		server := program
		server.Args = slices.Concat(program.Args[:script], []string{"-c", pythonServer, folder}, program.Args[script:])
		return server, nil
	}
}

// forkingWay has the program itself for a server.
func forkingWay(program judge.Command) way {
	return func(_ context.Context, folder string) (judge.Command, error) {
		server := program
		server.Env = append(slices.Clip(program.Env), lang.ServeVariable+"="+folder)
		return server, nil
	}
}

// jvmServer is compiled on first need, and then comes from the cache.
type jvmServer struct {
	builder Builder

	mu sync.Mutex
	// start is its class path and class, as the end of a command.
	start []string
}

// A JVM's command ends in "-cp", the class path and the class.
const jvmTail = 3

func (j *jvmServer) way(program judge.Command) way {
	tail := len(program.Args) - jvmTail
	return func(ctx context.Context, folder string) (judge.Command, error) {
		start, err := j.build(ctx, folder)
		server := program
		// Earlier runs may have a share in a want of memory, so it must not count as this one's failure.
		server.Args = slices.Concat(
			program.Args[:tail], []string{"-XX:+ExitOnOutOfMemoryError"}, start, []string{folder}, program.Args[tail:])
		return server, err
	}
}

func (j *jvmServer) build(ctx context.Context, folder string) ([]string, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.start != nil {
		return j.start, nil
	}
	path := filepath.Join(folder, "Serve.java")
	if err := os.WriteFile(path, javaServer, 0o600); err != nil {
		return nil, err
	}
	built, err := j.builder.Build(ctx, path, lang.Options{})
	if err != nil || built.Runtime != lang.JVM {
		return nil, cmp.Or(err, errors.ErrUnsupported) // the config file may build Java its own way
	}
	j.start = built.Args[len(built.Args)-jvmTail:]
	return j.start, nil
}
