package workspace

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"cfabs/internal/program/proc/scratch"
)

// Half a test would fail a right solution, so new files pass through a hidden folder among the tests. One rename
// marks that folder as complete: if cfabs is killed before it, nothing is added, and if after it, the next run
// finishes the move.
const (
	writingFolder = ".cfabs-writing"
	writtenFolder = ".cfabs-written"
)

// writeWhole adds all these files to a locked folder, or none.
func writeWhole(folder string, files map[string][]byte) error {
	writing := filepath.Join(folder, writingFolder)
	if err := os.Mkdir(writing, 0o777); err != nil {
		return err
	}
	defer os.RemoveAll(writing)
	for name, text := range files {
		if err := create(filepath.Join(writing, name), text); err != nil {
			return err
		}
	}
	if err := os.Rename(writing, filepath.Join(folder, writtenFolder)); err != nil {
		return err
	}
	return finishWriting(folder)
}

// finishWriting moves complete files to their places in a locked folder, and drops any others.
func finishWriting(folder string) error {
	written := filepath.Join(folder, writtenFolder)
	names, err := listFiles(written)
	if err != nil {
		return err
	}
	// The input comes last, since it is what makes a test.
	order := []string{originSuffix, answerSuffix, inputSuffix}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(stemOf(a), stemOf(b)),
			slices.Index(order, filepath.Ext(a))-slices.Index(order, filepath.Ext(b)))
	})
	// The user may have taken a name since a killed run chose it. A record of an answer that is gone is replaced.
	taken := map[string]bool{}
	for _, name := range names {
		if filepath.Ext(name) != originSuffix && exists(filepath.Join(folder, name)) {
			taken[stemOf(name)] = true
		}
	}
	for _, name := range names {
		if taken[stemOf(name)] {
			continue
		}
		if err := os.Rename(filepath.Join(written, name), filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return errors.Join(os.RemoveAll(written), os.RemoveAll(filepath.Join(folder, writingFolder)))
}

// settle is for a reader: it waits for a write that is under way, and tidies up after one that was killed.
func settle(folder string) {
	if exists(filepath.Join(folder, writtenFolder)) || exists(filepath.Join(folder, writingFolder)) {
		defer scratch.Lock(folder)()
		// The tests that are in place are whole either way.
		_ = finishWriting(folder)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// create writes a new file, or leaves none.
func create(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
