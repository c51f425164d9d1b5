// Package scratch makes temporary folders that a later run removes if their own run was killed. A folder is in use
// while it is locked, and the system frees a lock however its process ends.
package scratch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const prefix = "cfabs-scratch-"

// Folder is a temporary folder. The zero value is none.
type Folder struct {
	// Path is absolute.
	Path string
	lock *os.File
}

// New makes an empty folder.
func New() (Folder, error) {
	for {
		path, err := os.MkdirTemp("", prefix)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err != nil {
			return Folder{}, fmt.Errorf("cannot make a scratch folder; set TMPDIR to one you can write to: %w", err)
		}
		// Where there are no locks, nothing is swept either.
		held, _ := lock(path, true)
		folder := Folder{path, held}
		// A sweep may have taken it before it was locked.
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return folder, nil
		}
		folder.Remove()
	}
}

// Remove deletes the folder with all that it holds. What it cannot delete is left to a sweep.
func (f Folder) Remove() {
	_ = os.RemoveAll(f.Path)
	_ = f.lock.Close()
}

// Sweep removes the folders of runs that were killed.
func Sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		path := filepath.Join(os.TempDir(), entry.Name())
		if held, err := lock(path, false); err == nil {
			Folder{path, held}.Remove()
		}
	}
}

// Lock waits until nobody else has locked a folder, which may be any. On a file system with no locks it does nothing.
func Lock(path string) (unlock func()) {
	held, _ := lock(path, true)
	return func() { _ = held.Close() }
}
