// Package testenv finds what a test needs from the machine. What is missing or broken skips the
// test, except in CI, where it fails: CI must not go green by testing less.
package testenv

import (
	"cmp"
	"os"
	"os/exec"
	"testing"
)

// Sanitizers is the flag to try a compiler with for a test that needs their runtimes.
const Sanitizers = "-fsanitize=address,undefined"

// Program returns the path of an installed program. A toolchain must also work, with these flags, and is not used
// under -short.
func Program(t testing.TB, name string, flags ...string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	trial := trialOf(cmp.Or(path, name), flags)
	switch {
	case trial.commands != nil && testing.Short():
		t.Skip("-short leaves out the tests that need " + name)
	case err != nil:
		Skip(t, name+" is not installed")
	case trial.commands != nil:
		if err := trial.run(t.TempDir()); err != nil {
			Skip(t, name+" does not work here: "+err.Error())
		}
	}
	return path
}

// Slow leaves a test that takes seconds out of a run with -short.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that take seconds")
	}
}

// Corpus returns the folder of real pages and statements. They are not part of the project and
// cannot be installed, so even CI skips without them.
func Corpus(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("CFABS_CORPUS")
	if dir == "" {
		t.Skip("CFABS_CORPUS does not name the folder of real pages")
	}
	return dir
}

// Skip ends a test that this machine cannot run.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI may not skip: %s", reason)
	} else {
		t.Skip(reason)
	}
}
