package testenv

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// ending notes how a test would have ended.
type ending struct {
	testing.TB
	how string
}

func (e *ending) Skip(reason ...any)                { e.how += "skip: " + fmt.Sprint(reason...) }
func (e *ending) Fatalf(format string, args ...any) { e.how += "fail: " + fmt.Sprintf(format, args...) }

func TestAToolchainIsTriedBeforeItIsUsed(t *testing.T) {
	if testing.Short() {
		t.Skip("no toolchain is tried under -short")
	}
	const (
		builds = `case "$*" in *libc++*|*-fsanitize*) echo "cannot find the library"; exit 1;; esac
			echo '#!/bin/sh' >trial.exe; /bin/chmod +x trial.exe`
		broken = "echo no runtime; exit 1"
	)
	for _, c := range []struct{ command, script, why string }{
		{"clang++", builds, ""},
		{"clang++ -stdlib=libc++", builds, "cannot find the library"},
		{"gcc " + Sanitizers, builds, "cannot find the library"},
		{"rustc", "true", "./trial.exe"},
		{"x86_64-w64-mingw32-g++", "true", ""},
		{"x86_64-w64-mingw32-gcc", broken, "no runtime"},
		{"kotlinc", "true", "java -version"},
		{"pypy3", broken, "no runtime"},
		{"wine", broken, "no runtime"},
		{"gdb", "", "not installed"},
	} {
		dir, args := t.TempDir(), strings.Fields(c.command)
		if c.script != "" {
			if err := os.WriteFile(filepath.Join(dir, args[0]), []byte("#!/bin/sh\n"+c.script), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv("PATH", dir)
		for ci, want := range map[string]string{"": "skip: ", "true": "fail: "} {
			t.Setenv("CI", ci)
			end := &ending{TB: t}
			Program(end, args[0], args[1:]...)
			if c.why == "" && end.how != "" ||
				c.why != "" && (!strings.HasPrefix(end.how, want) || !strings.Contains(end.how, c.why)) {
				t.Errorf("%s with CI=%s: got %q, want the reason %q", c.command, ci, end.how, c.why)
			}
		}
	}
}
