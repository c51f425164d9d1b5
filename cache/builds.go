package cache

// A build is a folder that never changes once it has its name. It is filled under a
// temporary name, sealed with a list of its files, and renamed into place; it leaves by a
// rename too. So no process ever sees half a build, a kill leaves only a temporary folder
// that a later run sweeps up, and a lock only saves work.

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"cfabs/problem"
)

const (
	buildsFolder = "builds"
	// sealFile lists a build's files. Its modification time is the build's last use.
	sealFile = ".seal"
	// checksumFile holds a checksum of the listed files.
	checksumFile = ".checksum"
	memoFile     = "memo"
)

// entryKind starts the name of a folder under buildsFolder.
type entryKind string

const (
	buildEntry   entryKind = "cfabs-build-"
	memoEntry    entryKind = "cfabs-memo-"
	scratchEntry entryKind = "cfabs-scratch-"
)

// seal maps the path of each file in a build to its size.
type seal map[string]problem.Size

// Build returns the absolute path of the folder that key stands for. The key lists all that
// affects the contents. If there is no such folder yet, fill writes it in an empty one that
// is then renamed, within the same parent. An error from fill is returned as it is.
func (c *Cache) Build(key []string, fill func(dir string) error) (string, error) {
	return c.buildEntry(buildEntry, key, fill)
}

// BuildOnce is Build for slow work: while one process fills the folder, the others wait for it.
func (c *Cache) BuildOnce(ctx context.Context, key []string, fill func(dir string) error) (string, error) {
	root := filepath.Join(c.dir, buildsFolder)
	dir := filepath.Join(root, string(buildEntry)+digestKey(key))
	if isWholeBuild(dir) || os.MkdirAll(root, 0o777) != nil {
		return c.Build(key, fill)
	}
	locked := make(chan func())
	go func() {
		unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
		if err != nil {
			unlock = func() {} // without a lock, the work may only be done twice
		}
		select {
		case locked <- unlock:
		case <-ctx.Done():
			unlock()
		}
	}()
	select {
	case unlock := <-locked:
		defer func() {
			unlock()
			_ = os.Remove(dir + ".lock") // whoever still waits on it finds the build
		}()
		return c.Build(key, fill)
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// Memo returns the answer kept under key. If there is none it calls ask, with an empty
// scratch folder, and keeps the answer unless ask fails.
func (c *Cache) Memo(key []string, ask func(dir string) ([]byte, error)) ([]byte, error) {
	dir, err := c.buildEntry(memoEntry, key, func(dir string) error {
		scratch := filepath.Join(dir, "scratch")
		if err := os.Mkdir(scratch, 0o777); err != nil {
			return c.cannotKeepBuilds(err)
		}
		answer, err := ask(scratch)
		if err != nil {
			return err
		}
		_ = os.RemoveAll(scratch) // what stays is only wasted space
		return c.cannotKeepBuilds(os.WriteFile(filepath.Join(dir, memoFile), answer, 0o666))
	})
	if err != nil {
		return nil, err
	}
	answer, err := os.ReadFile(filepath.Join(dir, memoFile))
	return answer, c.cannotKeepBuilds(err)
}

func (c *Cache) buildEntry(kind entryKind, key []string, fill func(dir string) error) (string, error) {
	root, err := filepath.Abs(filepath.Join(c.dir, buildsFolder))
	if err != nil {
		return "", c.cannotKeepBuilds(err)
	}
	dir := filepath.Join(root, string(kind)+digestKey(key))
	if isWholeBuild(dir) {
		// A cache that cannot be written still serves what it has.
		_ = os.Chtimes(filepath.Join(dir, sealFile), time.Time{}, time.Now())
		return dir, nil
	}
	if err := os.MkdirAll(root, 0o777); err != nil {
		return "", c.cannotKeepBuilds(err)
	}
	scratch := scratchName(root)
	if err := os.Mkdir(scratch, 0o777); err != nil {
		return "", c.cannotKeepBuilds(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }() // a later trim gets what this cannot
	if err := fill(scratch); err != nil {
		return "", err
	}
	if err := writeSeal(scratch); err != nil {
		return "", c.cannotKeepBuilds(err)
	}
	if err := publishBuild(scratch, dir); err != nil {
		return "", c.cannotKeepBuilds(err)
	}
	// A trim reads every seal, and a memo is small and comes with a build.
	if kind == buildEntry {
		trimBuilds(root, buildsBound)
	}
	return dir, nil
}

func (c *Cache) cannotKeepBuilds(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot keep builds in %s: %w; make room there, or choose another folder with --cache-dir",
		c.dir, err)
}

func digestKey(key []string) string {
	hash := sha256.New()
	for _, part := range key {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part) // a hash never fails to write
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:digestBytes])
}

// publishBuild renames scratch to dir, unless another process got there first.
func publishBuild(scratch, dir string) (err error) {
	// Windows refuses the rename while a virus scanner still reads a new file.
	for pause := time.Millisecond; pause < 2*time.Second; pause *= 2 {
		if err = os.Rename(scratch, dir); err == nil || isWholeBuild(dir) {
			return nil
		}
		if _, gone := os.Stat(scratch); gone != nil {
			return gone
		}
		_ = discardBuild(dir) // a damaged build may be in the way
		time.Sleep(pause)
	}
	return err
}

func writeSeal(dir string) error {
	files := seal{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			files[path] = problem.Size(info.Size())
		}
		return err
	})
	if err != nil {
		return err
	}
	text, err := json.Marshal(files)
	if err != nil {
		return err
	}
	sum, err := files.checksum(dir)
	return errors.Join(err, os.WriteFile(filepath.Join(dir, checksumFile), sum, 0o666),
		os.WriteFile(filepath.Join(dir, sealFile), text, 0o666))
}

// checksum fails unless each file has its listed size. Of a large file it reads only evenly spread
// blocks: that finds a file that a power cut left full of zeros, and keeps a cached build instant.
func (s seal) checksum(dir string) ([]byte, error) {
	const blocks, blockSize = 16, 4096
	hash, block := crc32.NewIEEE(), make([]byte, blockSize)
	for _, path := range slices.Sorted(maps.Keys(s)) {
		file, err := os.Open(filepath.Join(dir, path))
		if err != nil {
			return nil, err
		}
		size, err := file.Seek(0, io.SeekEnd)
		for at := int64(0); at < size; at += max(blockSize, size/blocks) {
			n, _ := file.ReadAt(block, at) // a failure shows in the sum
			_, _ = hash.Write(block[:n])
		}
		_ = file.Close()
		if err != nil || problem.Size(size) != s[path] {
			return nil, errors.Join(err, fmt.Errorf("%s has changed", path))
		}
	}
	return hash.Sum(nil), nil
}

func readSeal(dir string) (files seal, err error) {
	text, err := os.ReadFile(filepath.Join(dir, sealFile))
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &files)
	return files, err
}

// isWholeBuild is false also where a disk cleaner or a power cut has damaged the build.
func isWholeBuild(dir string) bool {
	files, err := readSeal(dir)
	sum, sumErr := files.checksum(dir)
	sealed, sealedErr := os.ReadFile(filepath.Join(dir, checksumFile))
	return errors.Join(err, sumErr, sealedErr) == nil && bytes.Equal(sum, sealed)
}
