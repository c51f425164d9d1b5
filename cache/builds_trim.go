package cache

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cfabs/problem"
)

const (
	// buildsBound holds a few precompiled headers of 120 MB and some hundred programs.
	buildsBound = 1024 * problem.MB
	// leastCharge bounds the number of entries too, since a trim looks at every one.
	leastCharge = problem.MB
	// buildGrace is how long after its last use another cfabs may still be running a build
	// or filling a scratch folder.
	buildGrace = time.Hour
	// digestBytes is the length of the hash in a folder's name.
	digestBytes = 16
)

// storedEntry is a folder that cfabs made under buildsFolder.
type storedEntry struct {
	kind entryKind
	dir  string
	size problem.Size
	used time.Time
}

// Builds returns the number of builds and the room that they take.
func (c *Cache) Builds() (count int, size problem.Size, err error) {
	entries, err := listBuildEntries(filepath.Join(c.dir, buildsFolder))
	for _, entry := range entries {
		if entry.kind == buildEntry {
			count++
			size += entry.size
		}
	}
	return count, size, err
}

// CleanBuilds removes every build, and no file that cfabs did not write.
func (c *Cache) CleanBuilds() error {
	root := filepath.Join(c.dir, buildsFolder)
	entries, err := listBuildEntries(root)
	for _, entry := range entries {
		err = errors.Join(err, discardBuild(entry.dir))
	}
	if err != nil {
		return fmt.Errorf("cannot remove all builds: %w; stop any other cfabs and try again", err)
	}
	if info, err := os.Lstat(root); err == nil && info.IsDir() && len(entries) > 0 {
		_ = os.Remove(root) // fails, as it should, if the user has files there
	}
	return nil
}

// trimBuilds removes abandoned scratch folders, and the least recently used entries beyond
// bound. It ignores errors: the build at hand is fine, and the next trim tries again.
func trimBuilds(root string, bound problem.Size) {
	entries, _ := listBuildEntries(root)
	slices.SortFunc(entries, func(a, b storedEntry) int { return b.used.Compare(a.used) })
	var total problem.Size
	for _, entry := range entries {
		if entry.kind != scratchEntry {
			total += max(entry.size, leastCharge)
		}
		if time.Since(entry.used) > buildGrace && (entry.kind == scratchEntry || total > bound) {
			_ = discardBuild(entry.dir)
		}
	}
}

func listBuildEntries(root string) ([]storedEntry, error) {
	children, err := os.ReadDir(root)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var entries []storedEntry
	for _, child := range children {
		kind, ours := kindOfEntry(child.Name())
		if !ours || !child.IsDir() {
			continue
		}
		entry := storedEntry{kind: kind, dir: filepath.Join(root, child.Name())}
		info, err := os.Stat(filepath.Join(entry.dir, sealFile))
		if err != nil {
			info, err = child.Info()
		}
		if err != nil {
			continue // another cfabs has just removed it
		}
		entry.used = info.ModTime()
		files, _ := readSeal(entry.dir) // without a seal it is charged the least
		for _, size := range files {
			entry.size += size
		}
		entries = append(entries, entry)
	}
	return entries, err
}

func kindOfEntry(name string) (entryKind, bool) {
	for _, kind := range []entryKind{buildEntry, memoEntry, scratchEntry} {
		if digits, ok := strings.CutPrefix(name, string(kind)); ok {
			digest, err := hex.DecodeString(digits)
			return kind, err == nil && len(digest) == digestBytes
		}
	}
	return "", false
}

func scratchName(root string) string {
	return filepath.Join(root, string(scratchEntry)+digestKey([]string{rand.Text()}))
}

// discardBuild renames first, so that nobody finds the folder half removed.
func discardBuild(dir string) error {
	scratch := scratchName(filepath.Dir(dir))
	if err := os.Rename(dir, scratch); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.RemoveAll(scratch)
}
