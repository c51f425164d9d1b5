package scratch

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func useTemp(t *testing.T, path string) {
	t.Helper()
	t.Setenv("TMPDIR", path)
	t.Setenv("TMP", path)
}

func TestSweepTakesOnlyAbandonedFolders(t *testing.T) {
	useTemp(t, t.TempDir())
	used, _ := New()
	defer used.Remove()
	abandoned, _ := New()
	foreign, _ := os.MkdirTemp("", "cfabs-notes-")
	if err := os.WriteFile(filepath.Join(abandoned.Path, "left"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	// This is what the end of its process does.
	abandoned.lock.Close()
	Sweep()
	for path, stays := range map[string]bool{used.Path: true, foreign: true, abandoned.Path: false} {
		if _, err := os.Stat(path); (err == nil) != stays {
			t.Errorf("%s should stay: %v; got %v", path, stays, err)
		}
	}
}

func TestANewFolderIsSafeFromSweeps(t *testing.T) {
	useTemp(t, t.TempDir())
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			for range 100 {
				folder, err := New()
				Sweep()
				if err != nil || os.WriteFile(filepath.Join(folder.Path, "mine"), nil, 0o600) != nil {
					t.Errorf("%q was lost: %v", folder.Path, err)
				}
				folder.Remove()
			}
		})
	}
	all.Wait()
}

func TestNewNamesTheVariableToSet(t *testing.T) {
	useTemp(t, filepath.Join(t.TempDir(), "missing"))
	if _, err := New(); err == nil || !strings.Contains(err.Error(), "TMPDIR") {
		t.Errorf("got %v", err)
	}
}

func TestLockKeepsOthersOut(t *testing.T) {
	path := t.TempDir()
	unlock := Lock(path)
	if _, err := lock(path, false); err == nil {
		t.Error("the folder was locked twice")
	}
	unlock()
	Lock(path)()
}
