package problem

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestParseRef(t *testing.T) {
	for text, path := range map[string]string{
		"2195D":     "/contest/2195/problem/D",
		"2195d":     "/contest/2195/problem/D",
		"2195/D":    "/contest/2195/problem/D",
		"1357d10":   "/contest/1357/problem/D10",
		"921-01":    "/contest/921/problem/01",
		"921/01":    "/contest/921/problem/01",
		"2195":      "/contest/2195",
		"103505GP1": "/gym/103505/problem/GP1",

		"https://codeforces.com/contest/2195/problem/D?locale=ru#x":    "/contest/2195/problem/D",
		"http://m1.codeforces.com/problemset/problem/2195/d/":          "/contest/2195/problem/D",
		"Codeforces.com/contest/2195/problems":                         "/contest/2195",
		"https://mirror.codeforces.com/gym/103505":                     "/gym/103505",
		"https://codeforces.com/problemset/gymProblem/103505/A":        "/gym/103505/problem/A",
		"https://club.contest.codeforces.com/group/aB1/contest/355496": "/group/aB1/contest/355496",
		"https://codeforces.com/group/aB1/contest/355496/problem/P35":  "/group/aB1/contest/355496/problem/P35",
		Site + "/edu/course/2/lesson/4/1/practice/contest/9":           "/edu/course/2/lesson/4/1/practice/contest/9",
	} {
		for _, typed := range []string{text, " " + text + "\r\n"} {
			if ref, err := ParseRef(typed); err != nil || ref.Path() != path {
				t.Errorf("%q: got %s, %v; want %s", typed, ref.Path(), err, path)
			}
		}
	}
}

func TestParseRefRefuses(t *testing.T) {
	for _, text := range []string{
		"", "D", "0A", "2195/", "2195D.cpp", "2195/../D", "123456789", "2195Ä",
		"https://codeforces.com/blog/entry/1", "https://codeforces.com/group/../contest/1", "file:///contest/1",
	} {
		if ref, err := ParseRef(text); err == nil || !strings.Contains(err.Error(), "write it like") {
			t.Errorf("%q: got %v, %v", text, ref, err)
		}
	}
	if _, err := ParseRef("https://codeforces.com/problemsets/acmsguru/problem/99999/100"); err == nil ||
		!strings.Contains(err.Error(), "acmsguru archive") {
		t.Errorf("acmsguru: got %v", err)
	}
}

func FuzzParseRef(f *testing.F) {
	for _, seed := range []string{
		"2195d", "921/01", "103505", "codeforces.com/group/g/contest/5/problem/A1", "https://x/problemset/problem/1/A",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ref, err := ParseRef(text)
		if err != nil {
			return
		}
		if name := ref.String(); !filepath.IsLocal(name) || strings.ContainsAny(name+ref.Section, `.\`) ||
			strings.Contains(name, "/") {
			t.Errorf("%q in %q is not a safe name", name, ref.Section)
		}
		if again, err := ParseRef(ref.String()); err != nil || again.ID != ref.ID {
			t.Errorf("%s reads back as %v, %v", ref, again, err)
		}
		if again, err := ParseRef(Site + ref.Path()); err != nil || again != ref {
			t.Errorf("%s reads back as %v, %v", ref.Path(), again, err)
		}
	})
}
