package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cfabs/problem"
)

// Never change the files here: users have caches like this one, and later releases must open them.
const firstFormatDir = "testdata/format-1"

func ropes() problem.Problem {
	return problem.Problem{
		ID: problem.ID{Contest: 9001, Index: "B"}, Title: "Ropes & <Lanterns>", Section: "/group/club",
		TimeLimit: 1500 * time.Millisecond, MemoryLimit: 128 * problem.MB, InputFile: "rope.in", OutputFile: "rope.out",
		Comparison: problem.Comparison{Mode: problem.Float, Tolerance: 1e-6}, Evidence: "an error of 10^{-6}",
		Samples: []problem.Sample{
			{Input: "2\n5\n8\n", Output: "2.5\n4\n", InputCases: []int{2, 3}, OutputCases: []int{1, 2}},
		},
		Statement: &problem.Statement{
			Story: "Zoë halves a rope.", Input: `$$$1 \le t \le 50$$$`, Output: "The half.",
			Interaction: "None.", Note: "Easy.",
		},
	}
}

func mustStore(t *testing.T, c *Cache, p problem.Problem) problem.Problem {
	t.Helper()
	cached, err := c.Store(p)
	if err != nil {
		t.Fatal(err)
	}
	return cached
}

func entryText(t *testing.T, c *Cache, name string) string {
	t.Helper()
	data, err := os.ReadFile(c.entryPath(name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func plantFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestFirstFormatStillOpens(t *testing.T) {
	c := New(firstFormatDir)
	got, err := c.Problems()
	if diff := cmp.Diff([]problem.Problem{ropes()}, got); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	want := []problem.ID{ropes().ID, {Contest: 9001, Index: "01"}}
	if ids, err := c.Contest(9001); !slices.Equal(ids, want) {
		t.Errorf("the contest is %v, %v", ids, err)
	}
	if ids, err := c.LastFetched(); !slices.Equal(ids, want) {
		t.Errorf("last fetched are %v, %v", ids, err)
	}
}

func TestStoreWritesTheFirstFormat(t *testing.T) {
	c := New(t.TempDir())
	mustStore(t, c, ropes())
	if diff := cmp.Diff(entryText(t, New(firstFormatDir), "9001B"), entryText(t, c, "9001B")); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestStoreKeepsAStatementUnlessTheSamplesChanged(t *testing.T) {
	bare := func(samples ...problem.Sample) problem.Problem {
		return problem.Problem{
			ID: ropes().ID, Title: "Bare", Comparison: problem.Comparison{Mode: problem.Unknown}, Samples: samples,
		}
	}
	same, changed := problem.Sample{Input: "2\n5\n8\n", Output: "2.5\n4\n"}, problem.Sample{
		Input: "2\n5\n8\n", Output: "2.5\n5\n",
	}
	reworded := ropes()
	reworded.Statement.Note = "Hard."
	for name, test := range map[string]struct{ first, second, want problem.Problem }{
		"same samples":      {ropes(), bare(same), ropes()},
		"no samples":        {ropes(), bare(), ropes()},
		"a changed sample":  {ropes(), bare(changed), bare(changed)},
		"another sample":    {ropes(), bare(same, same), bare(same, same)},
		"a first statement": {bare(same), ropes(), ropes()},
		"a new statement":   {ropes(), reworded, reworded},
	} {
		c := New(t.TempDir())
		mustStore(t, c, test.first)
		returned := mustStore(t, c, test.second)
		read, err := c.Problem(test.want.ID)
		if diff := cmp.Diff(test.want, returned) + cmp.Diff(test.want, read); diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestEmptyProblemCacheIsNotCreatedByReading(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "none")
	c := New(dir)
	_, problemErr := c.Problem(ropes().ID)
	_, contestErr := c.Contest(9001)
	if !errors.Is(problemErr, ErrMissing) || !errors.Is(contestErr, ErrMissing) {
		t.Errorf("got %v and %v", problemErr, contestErr)
	}
	problems, listErr := c.Problems()
	ids, lastErr := c.LastFetched()
	if err := errors.Join(listErr, lastErr, c.CleanProblems()); err != nil || len(problems)+len(ids) > 0 {
		t.Errorf("got %v, %v, %v", problems, ids, err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was created")
	}
}

func TestDamagedProblemIsNamedAndMended(t *testing.T) {
	sound := entryText(t, New(firstFormatDir), "9001B")
	for name, text := range map[string]string{
		"empty":            "",
		"cut short":        sound[:len(sound)/2],
		"no version":       "{}",
		"only a version":   `{"format": 1}`,
		"another problem":  strings.Replace(sound, "9001B", "9001C", 1),
		"no samples":       strings.Replace(sound, `"samples"`, `"simples"`, 1),
		"a wrong type":     strings.Replace(sound, "1500", `"soon"`, 1),
		"a negative limit": strings.Replace(sound, "1500", "-1", 1),
		"an unknown mode":  strings.Replace(sound, "float:", "fuzzy:", 1),
		"a path":           strings.Replace(sound, "rope.out", "../rope.out", 1),
		"a stray case":     strings.Replace(sound, "        3\n", "        9\n", 1),
	} {
		c := New(t.TempDir())
		plantFile(t, c.entryPath("9001B"), text)
		mustStore(t, c, problem.Problem{ID: problem.ID{Contest: 1, Index: "A"}})
		if _, err := c.Problem(ropes().ID); !errors.Is(err, ErrDamaged) ||
			!strings.Contains(err.Error(), c.entryPath("9001B")) {
			t.Errorf("%s: got %v", name, err)
		}
		if problems, err := c.Problems(); len(problems) != 1 || !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: listed %v, %v", name, problems, err)
		}
		mustStore(t, c, ropes())
		if _, err := c.Problem(ropes().ID); err != nil {
			t.Errorf("%s: not mended: %v", name, err)
		}
	}
}

func TestNewerFormatIsRefusedAndLeftAlone(t *testing.T) {
	const newer = `{"format": 2, "id": {"contest": 9001}, "problems": 3}`
	c, ids := New(t.TempDir()), []problem.ID{ropes().ID}
	names := []string{"9001B", "contest-9001", lastFetchedName}
	for _, name := range names {
		plantFile(t, c.entryPath(name), newer)
	}
	_, readErr := c.Problem(ropes().ID)
	_, storeErr := c.Store(ropes())
	for _, err := range []error{readErr, storeErr, c.StoreContest(ids), c.Remember(ids)} {
		if err == nil || errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "update cfabs") {
			t.Errorf("got %v", err)
		}
	}
	for _, name := range names {
		if entryText(t, c, name) != newer {
			t.Errorf("%s was overwritten", name)
		}
	}
}

func TestNoIDLeadsOutOfTheCache(t *testing.T) {
	dir := t.TempDir()
	c := New(filepath.Join(dir, "cache"))
	for _, id := range []problem.ID{{Contest: 1, Index: "A/../../../x"}, {Contest: 1, Index: `\..\x`}, {Contest: 1},
		{Index: "A"}, {Contest: -1, Index: "A"}} {
		if _, err := c.Store(problem.Problem{ID: id}); err == nil || c.Remember([]problem.ID{id}) == nil {
			t.Errorf("%q was accepted", id)
		}
	}
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
}

func TestProblemListsKeepTheirOrder(t *testing.T) {
	c := New(t.TempDir())
	ids := []problem.ID{{Contest: 7, Index: "D10"}, {Contest: 7, Index: "E"}, {Contest: 7, Index: "D2"}}
	for _, id := range append([]problem.ID{{Contest: 10, Index: "A"}}, ids...) {
		mustStore(t, c, problem.Problem{ID: id})
	}
	if err := errors.Join(c.StoreContest(ids), c.Remember(ids), c.Remember(ids[:1])); err != nil {
		t.Fatal(err)
	}
	contest, _ := c.Contest(7)
	last, _ := c.LastFetched()
	problems, err := c.Problems()
	var listed []problem.ID
	for _, p := range problems {
		listed = append(listed, p.ID)
	}
	if got, want := fmt.Sprint(contest,
		last, listed, err), "[7D10 7E 7D2] [7D10] [7D2 7D10 7E 10A] <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if c.StoreContest(nil) == nil || c.StoreContest(listed) == nil {
		t.Error("what is not one contest was stored as one")
	}
}

func TestCleanProblemsSparesTheUsersFiles(t *testing.T) {
	c := New(t.TempDir())
	mustStore(t, c, ropes())
	if err := c.Remember([]problem.ID{ropes().ID}); err != nil {
		t.Fatal(err)
	}
	plantFile(t, c.entryPath("1A"), "damaged")
	plantFile(t, filepath.Join(c.problemsDir(), "123"+partialSuffix), "")
	own := filepath.Join(c.problemsDir(), "9001B.json")
	plantFile(t, own, "mine")
	if err := c.CleanProblems(); err != nil {
		t.Fatal(err)
	}
	if left, _ := filepath.Glob(filepath.Join(c.problemsDir(), "*")); !slices.Equal(left, []string{own}) {
		t.Errorf("left %v", left)
	}
}

func TestReadersNeverSeeHalfAProblem(t *testing.T) {
	dir, large := t.TempDir(), ropes()
	large.Statement.Story = strings.Repeat("rope ", 10_000)
	mustStore(t, New(dir), large)
	var users sync.WaitGroup
	for range 4 {
		users.Go(func() {
			for range 20 {
				_, storeErr := New(dir).Store(large)
				if _, err := New(dir).Problem(large.ID); err != nil || storeErr != nil {
					t.Errorf("store: %v; read: %v", storeErr, err)
				}
			}
		})
	}
	users.Wait()
}

func BenchmarkProblem(b *testing.B) {
	c, id := New(firstFormatDir), ropes().ID
	for b.Loop() {
		if _, err := c.Problem(id); err != nil {
			b.Fatal(err)
		}
	}
}

func TestBulletsAreStored(t *testing.T) {
	c, p := New(t.TempDir()), ropes()
	p.Statement.Bullets = map[int]string{1: "•"}
	mustStore(t, c, p)
	if got, err := c.Problem(p.ID); err != nil || got.Statement.Bullets[1] != "•" {
		t.Errorf("got %+v, %v", got.Statement, err)
	}
}
