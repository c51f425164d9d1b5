package lang

import (
	"bytes"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cfabs/cache"
	"cfabs/internal/dev/testenv"
	"cfabs/internal/program/proc"
)

// sharedCacheVariable names a cache for all tests, as a precompiled header takes seconds.
const sharedCacheVariable = "CFABS_TEST_BUILDS"

func TestMain(m *testing.M) {
	flag.Parse()
	if os.Getenv(sharedCacheVariable) == "" {
		dir, err := os.MkdirTemp("", "cfabs кэш")
		if err = errors.Join(err, os.Setenv(sharedCacheVariable, dir)); err != nil {
			log.Fatal(err)
		}
		defer os.RemoveAll(dir)
	}
	m.Run()
}

func tableWith(t testing.TB, config string) *Table {
	t.Helper()
	table, err := Load(write(t, t.TempDir(), "config.toml", config))
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// builderWith skips the test unless the tools are installed.
func builderWith(t testing.TB, config string, tools ...string) *Builder {
	t.Helper()
	for _, name := range tools {
		testenv.Program(t, name)
	}
	return NewBuilder(tableWith(t, config), cache.New(os.Getenv(sharedCacheVariable)), nil)
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	if err := writeFile(dir, name, text); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, name)
}

// script installs a shell script in place of a tool.
func script(t *testing.T, dir, name, body string) string {
	t.Helper()
	testenv.Program(t, "sh")
	path := write(t, dir, name, "#!/bin/sh\n"+body+"\n")
	if err := os.Chmod(path, 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustBuild(t testing.TB, b *Builder, path string, options Options) Program {
	t.Helper()
	program, err := b.Build(t.Context(), path, options)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// launch runs a program without input and returns both its output streams.
func launch(t *testing.T, p Program) (output []byte, ok bool) {
	t.Helper()
	output, ok, err := proc.Capture(t.Context(), p.Command, t.TempDir(), 2*time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	return output, ok
}

func wantOutput(t *testing.T, p Program, want string) {
	t.Helper()
	if output, ok := launch(t, p); !ok || string(bytes.TrimSpace(output)) != want {
		t.Errorf("the program printed %q (succeeded: %v), want %q", output, ok, want)
	}
}

func wantMention(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

// wantTrouble checks for an error that does not blame the source.
func wantTrouble(t *testing.T, err error, phrases ...string) {
	t.Helper()
	if _, blamed := errors.AsType[*CompileError](err); blamed || err == nil {
		t.Fatalf("got %#v, want an error that is no CompileError", err)
	}
	wantMention(t, err.Error(), phrases...)
}

func wantCompileError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	failure, blamed := errors.AsType[*CompileError](err)
	if !blamed {
		t.Fatalf("got %v, want a CompileError", err)
	}
	wantMention(t, failure.Output, phrases...)
	if strings.Contains(failure.Output, copyStem+".") {
		t.Errorf("the copy is named in:\n%s", failure.Output)
	}
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	slices.Sort(want)
	if err != nil || !slices.Equal(names, want) {
		t.Errorf("the folder holds %q (%v), want %q", names, err, want)
	}
}
