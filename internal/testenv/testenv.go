// Package testenv finds what a test needs from the machine. What is missing skips the
// test, except in CI, where it fails: CI must not go green by testing less.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Skip(t, name+" is not installed")
	}
	return path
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
	}
	t.Skip(reason)
}
