package cache

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cfabs/problem"
)

// buildOfSize returns the folder of a build with one file, and whether it had to be made.
func buildOfSize(t *testing.T, c *Cache, size problem.Size, key ...string) (dir string, made bool) {
	t.Helper()
	dir, err := c.Build(key, func(dir string) error {
		made = true
		return os.WriteFile(filepath.Join(dir, "program"), make([]byte, size), 0o666)
	})
	if err != nil {
		t.Error(err)
	}
	return dir, made
}

func backdate(t *testing.T, path string, age time.Duration) {
	t.Helper()
	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-age)); err != nil {
		t.Fatal(err)
	}
}

func wantBuilds(t *testing.T, c *Cache, count int, size problem.Size) {
	t.Helper()
	if gotCount, gotSize, err := c.Builds(); gotCount != count || gotSize != size || err != nil {
		t.Errorf("Builds() = %d, %d, %v; want %d, %d", gotCount, gotSize, err, count, size)
	}
}

func isOnDisk(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestABuildIsMadeOncePerKey(t *testing.T) {
	t.Chdir(t.TempDir())
	c := New("relative")
	wantBuilds(t, c, 0, 0)
	first, _ := buildOfSize(t, c, 10, "ab", "c")
	if again, made := buildOfSize(t, c, 10, "ab", "c"); made || again != first || !filepath.IsAbs(first) {
		t.Errorf("got %s (made again: %v), want the absolute %s", again, made, first)
	}
	if _, made := buildOfSize(t, c, 5, "a", "bc"); !made {
		t.Error("two keys with the same letters share a build")
	}
	wantBuilds(t, c, 2, 15)
}

func TestAFailureIsNotKept(t *testing.T) {
	c, failure := New(t.TempDir()), errors.New("no luck")
	if _, err := c.Memo([]string{"key"}, func(string) ([]byte, error) {
		return nil, failure
	}); !errors.Is(err, failure) {
		t.Errorf("got %v, want %v", err, failure)
	}
	if left, _ := os.ReadDir(filepath.Join(c.dir, buildsFolder)); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
	for _, answer := range []string{"first", "second"} {
		got, err := c.Memo([]string{"key"}, func(string) ([]byte, error) { return []byte(answer), nil })
		if string(got) != "first" || err != nil {
			t.Errorf("got %q, %v; want the first answer", got, err)
		}
	}
	wantBuilds(t, c, 0, 0)
}

func TestADamagedBuildIsMadeAgain(t *testing.T) {
	c := New(t.TempDir())
	for name, damage := range map[string]func(dir string) error{
		"file removed":   func(dir string) error { return os.Remove(filepath.Join(dir, "program")) },
		"file truncated": func(dir string) error { return os.Truncate(filepath.Join(dir, "program"), 1) },
		"seal truncated": func(dir string) error { return os.Truncate(filepath.Join(dir, sealFile), 0) },
	} {
		dir, _ := buildOfSize(t, c, 10, "key")
		if err := damage(dir); err != nil {
			t.Fatal(err)
		}
		if _, made := buildOfSize(t, c, 10, "key"); !made || !isWholeBuild(dir) {
			t.Errorf("%s: the build was not repaired", name)
		}
	}
}

func TestRacingBuildsAgree(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			for key := range 20 {
				build, _ := buildOfSize(t, New(dir), 100, strconv.Itoa(key))
				if program, err := os.ReadFile(filepath.Join(build, "program")); len(program) != 100 {
					t.Errorf("got %d bytes (%v), want 100", len(program), err)
				}
			}
		})
	}
	all.Wait()
	if left, _ := os.ReadDir(filepath.Join(dir, buildsFolder)); len(left) != 20 {
		t.Errorf("got %d folders, want 20", len(left))
	}
}

func TestSlowWorkIsDoneOnce(t *testing.T) {
	dir, key := t.TempDir(), []string{"header"}
	var all sync.WaitGroup
	var fills atomic.Int32
	fill := func(string) error {
		fills.Add(1)
		// One who waits can give up.
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if _, err := New(dir).BuildOnce(ctx, key, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v while the work goes on", err)
		}
		return nil
	}
	for range 8 {
		all.Go(func() {
			if _, err := New(dir).BuildOnce(t.Context(), key, fill); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if fills.Load() != 1 {
		t.Errorf("the work was done %d times", fills.Load())
	}
}

func TestTrimRemovesTheOldestButNothingInUse(t *testing.T) {
	c := New(t.TempDir())
	root := filepath.Join(c.dir, buildsFolder)
	var dirs []string
	for i := range 4 {
		dir, _ := buildOfSize(t, c, 2*problem.MB, strconv.Itoa(i))
		backdate(t, filepath.Join(dir, sealFile), time.Duration(10-i)*buildGrace)
		dirs = append(dirs, dir)
	}
	buildOfSize(t, c, 0, "0") // a use makes the oldest the newest
	killed, working := scratchName(root), scratchName(root)
	if err := errors.Join(os.Mkdir(killed, 0o777), os.Mkdir(working, 0o777)); err != nil {
		t.Fatal(err)
	}
	backdate(t, killed, 2*buildGrace)

	trimBuilds(root, 5*problem.MB)
	for path, want := range map[string]bool{
		dirs[0]: true, dirs[1]: false, dirs[2]: false, dirs[3]: true, killed: false, working: true,
	} {
		if isOnDisk(path) != want {
			t.Errorf("%s: kept is not %v", path, want)
		}
	}
	trimBuilds(root, 0)
	wantBuilds(t, c, 1, 2*problem.MB)
	if !isOnDisk(dirs[0]) {
		t.Error("a build in use was removed")
	}
}

func TestANewBuildTrimsTheCache(t *testing.T) {
	c := New(t.TempDir())
	old, _ := buildOfSize(t, c, 0, "old")
	// The seal is all that a trim reads, so no gigabyte need be written.
	if err := os.WriteFile(filepath.Join(old, sealFile),
		[]byte(`{"program":`+strconv.Itoa(int(buildsBound))+`}`), 0o666); err != nil {
		t.Fatal(err)
	}
	backdate(t, filepath.Join(old, sealFile), 2*buildGrace)
	buildOfSize(t, c, 7, "new")
	wantBuilds(t, c, 1, 7)
}

func TestCleanBuildsSparesTheUsersFiles(t *testing.T) {
	c := New(t.TempDir())
	if err := c.CleanBuilds(); err != nil {
		t.Errorf("cleaning an empty cache: %v", err)
	}
	build, _ := buildOfSize(t, c, 10, "key")
	var theirs []string
	for _, name := range []string{"release", "cfabs-build-notes", strings.Repeat("ab", digestBytes)} {
		theirs = append(theirs, filepath.Join(c.dir, buildsFolder, name))
		if err := os.Mkdir(theirs[len(theirs)-1], 0o777); err != nil {
			t.Fatal(err)
		}
	}
	if err := c.CleanBuilds(); err != nil || isOnDisk(build) {
		t.Errorf("got %v, want the build removed", err)
	}
	for _, path := range theirs {
		if !isOnDisk(path) {
			t.Errorf("%s was removed", path)
		}
	}
}

func TestACacheThatCannotHoldBuildsNamesTheFlag(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := New(file).Build(nil, func(string) error { return nil }); err == nil ||
		!strings.Contains(err.Error(), "--cache-dir") {
		t.Errorf("got %v, want advice to use --cache-dir", err)
	}
}
