package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cfabs/problem"
)

// enter makes a folder with the given files the current one.
func enter(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, name, text)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

type fakeCache struct {
	problems []problem.Problem
	last     []problem.ID
	err      error
}

func (f fakeCache) Problems() ([]problem.Problem, error) { return f.problems, f.err }
func (f fakeCache) LastFetched() ([]problem.ID, error)   { return f.last, nil }

// fetched holds a few problems, of which those with the given ids came last.
func fetched(last ...string) fakeCache {
	var f fakeCache
	for _, entry := range [][2]string{
		{"4A", "Watermelon"}, {"25E", "Test"}, {"1700A", "Optimal Path"}, {"1700D", "River Locks"},
		{"1700E1", "Mex (easy)"}, {"1700E2", "Mex (hard)"},
		{"1701B", "Shared Task"}, {"1702D", "Shared Task"}, {"2020A", "Find Minimum Operations"}, {"1800C", "Игра"},
	} {
		ref, _ := problem.ParseRef(entry[0])
		f.problems = append(f.problems, problem.Problem{ID: ref.ID, Title: entry[1]})
		for _, id := range last {
			if strings.HasPrefix(entry[0], id) {
				f.last = append(f.last, ref.ID)
			}
		}
	}
	return f
}

func TestIdentify(t *testing.T) {
	const url, other = "https://codeforces.com/contest/1234/problem/F", "https://codeforces.com/problemset/problem/20/C"
	round, single := fetched("1700"), fetched("4A")
	for _, c := range []struct {
		path, text string
		known      fakeCache
		// want is an id and a word of the reason, or a phrase of the error.
		want string
	}{
		{"2195D.cpp", "// URL: " + url + "\nint a;", round, "path says 2195D"},
		{"a.cpp", "\ufeff/*\r\n * see (" + url + "?locale=en).\r\n */", round, "1234F URL"},
		{"a.py", `"""` + "\nm1.codeforces.com/problemset/problem/1234/f\n" + `"""`, round, "1234F URL"},
		{"a.py", "x = 'it' # " + url, round, "1234F URL"},
		{"a.cpp", "// " + url + "\nint a;\n// tested on " + other, round, "1234F URL"},
		{"20C.cpp", "// " + url + "\n// " + other, round, "20C URL"},
		{"a.cpp", "// " + url + "\n// " + other, round, "link to 1234F, 20C"},
		{"2195D.cpp", "int a;\n// tested on " + other, round, "path says 2195D"},
		{"sol.cpp", "// https://codeforces.com/blog/entry/62393 https://codeforces.com/contest/20/submission/1",
			single, "4A last"},
		{"sol.cpp", `auto s = "` + url + `";`, single, "4A last"},

		{"2195D.cpp", "", round, "2195D path"},
		{"cf_2195_d1_brute.py", "", round, "2195D1 path"},
		{"4A.go", "", round, "4A path"},
		{"2195/D.cpp", "", round, "2195D path"},
		{"2195/d_test.go", "", round, "2195D path"},
		{"2195/D. Absolute Cinema.rs", "", round, "2195D path"},
		{"2195/d/main.cpp", "", round, "2195D path"},
		{"2195/d/a.out", "\x7fELF\x00", round, "2195D path"},
		{"2195d/src/main.rs", "", round, "2195D path"},
		{"2020/a.cpp", "", round, "2020A path"},
		{"cf2024/a.cpp", "", round, "2024A path"},
		{"2024/a.cpp", "", round, "may be a contest or a year"},
		{"2024/12/a.cpp", "", round, "part of a date"},
		{"2024/sol.cpp", "", single, "4A last"},
		{"2020/A_Optimal_Path.cpp", "", single, "1700A title"},
		{"800/A_Watermelon.cpp", "", round, "4A title"},
		{"800/A_Team.cpp", "", round, "a rating"},
		{"2195/a.out", "", single, "4A last"},
		{"2sat.cpp", "", single, "4A last"},
		{"2d_dp.cpp", "", single, "4A last"},

		{"D_River_Locks.cpp", "", single, "1700D title"},
		{"E2MexHard.java", "", single, "1700E2 title"},
		{"river-locks.py", "", single, "1700D title"},
		{"C. Игра/main.cpp", "", single, "1800C title"},
		{"D_Shared_Task.cpp", "", single, "1702D title"},
		{"SharedTask.java", "", fetched("1701"), "1701B title"},
		{"SharedTask.java", "", single, "(1701B, 1702D)"},
		{"test.cpp", "", single, "4A last"},

		{"D.cpp", "", round, "1700D letter"},
		{"d_brute.py", "", round, "1700D letter"},
		{"d/a.cpp", "", round, "1700D letter"},
		{"d.cpp", "", fetched("1700A"), "1700D letter"},
		{"e.cpp", "", round, "(1700E1, 1700E2)"},
		{"D_Another_Title.cpp", "", round, "`cfabs test 1700A D_Another_Title.cpp`"},
		{"D_Absolute_Cinema.cpp", "", round, "2195D title"},
		{"a.out", "", round, "the last fetch got several"},

		{"sol.cpp", "", fakeCache{}, "2195D built-in"},
		{"sol.cpp", "", fetched(), "neither its comments nor its path"},
		{"sol.cpp", "", fakeCache{err: errors.New("a damaged file")}, "a damaged file"},
	} {
		t.Run(c.path, func(t *testing.T) {
			enter(t, map[string]string{c.path: c.text})
			ref, reason, err := Identify(c.path, c.known)
			id, word, _ := strings.Cut(c.want, " ")
			if err != nil && !strings.Contains(err.Error(), c.want) ||
				err == nil && (ref.String() != id || !strings.Contains(string(reason), word)) {
				t.Errorf("got %s, %q, %v; want %s", ref, reason, err, c.want)
			}
		})
	}
}

func TestIdentifyFromInsideTheFolderNeedsNoCache(t *testing.T) {
	enter(t, map[string]string{"2195/d/main.cpp": ""})
	t.Chdir("2195/d")
	if ref, _, err := Identify("main.cpp", nil); ref.String() != "2195D" || err != nil {
		t.Errorf("got %s, %v; want 2195D", ref, err)
	}
}

func TestIdentifyKeepsTheGroup(t *testing.T) {
	enter(t, map[string]string{"a.cpp": "// https://codeforces.com/group/Ab1/contest/500100/problem/B"})
	if ref, _, err := Identify("a.cpp", nil); ref.Path() != "/group/Ab1/contest/500100/problem/B" || err != nil {
		t.Errorf("got %s, %v", ref.Path(), err)
	}
}
