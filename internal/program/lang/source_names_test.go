package lang

import (
	"path/filepath"
	"testing"
)

func TestAStackTraceNamesTheUsersFile(t *testing.T) {
	builds := t.TempDir()
	s, dir := source{name: "sol.cpp", copyName: "main.cpp"}, filepath.Join(builds, "built")
	deeper := filepath.Join(builds, "a", "b") + string(filepath.Separator)
	for text, want := range map[string]string{
		"in f() " + filepath.Join(dir, "main.cpp:3"):               "in f() sol.cpp:3",
		"in f() " + filepath.Join(builds, "scratch", "main.cpp:3"): "in f() sol.cpp:3",
		deeper + "main.cpp:3":                                      deeper + "sol.cpp:3",
		dir + " has main.cpp":                                      dir + " has sol.cpp",
	} {
		if got := s.restoreName(text, dir); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
