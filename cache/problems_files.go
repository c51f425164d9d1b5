package cache

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

var (
	// ErrMissing means that the cache has no such entry.
	ErrMissing = errors.New("not in the cache")
	// ErrDamaged is wrapped by the error for an entry that makes no sense. Storing it again mends it.
	ErrDamaged = errors.New("damaged cache entry")
)

// entryFormat rises only when an older cfabs would misread an entry. Adding a field does not raise it.
const entryFormat = 1

// The cache may be any folder of the user's, so the files carry the tool's name.
const (
	entrySuffix   = ".cfabs.json"
	partialSuffix = ".cfabs.tmp"
)

// entry is the content of one file.
type entry interface {
	problemEntry | listEntry | checkEntry | handoverEntry | ledgerEntry
}

func (c *Cache) problemsDir() string { return filepath.Join(c.dir, "problems") }

func (c *Cache) entryPath(name string) string {
	return filepath.Join(c.problemsDir(), name+entrySuffix)
}

// entryFiles names the files that cfabs wrote, also those that a killed process left unfinished.
func (c *Cache) entryFiles() ([]string, error) {
	files, err := os.ReadDir(c.problemsDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unusableFolder(err)
	}
	var names []string
	for _, file := range files {
		if name := file.Name(); !file.IsDir() &&
			(strings.HasSuffix(name, entrySuffix) || strings.HasSuffix(name, partialSuffix)) {
			names = append(names, name)
		}
	}
	return names, nil
}

func readEntry[E entry](path string) (stored E, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return stored, ErrMissing
	} else if err != nil {
		return stored, unusableFolder(err)
	}
	// The version is read alone, since a newer format may give any other field another type.
	var version struct {
		Format int `json:"format"`
	}
	switch err := json.Unmarshal(data, &version); {
	case err != nil:
		return stored, damagedEntry(path, err)
	case version.Format < 1:
		return stored, damagedEntry(path, errors.New("no format version"))
	case version.Format > entryFormat:
		return stored, fmt.Errorf("%s was written by a newer cfabs (format %d; this one reads up to %d); "+
			"update cfabs, or choose another folder with --cache-dir",
			path, version.Format, entryFormat)
	}
	if err := json.Unmarshal(data, &stored); err != nil {
		return stored, damagedEntry(path, err)
	}
	return stored, nil
}

// replaceable tells from the error of reading an entry whether it may be written over.
func replaceable(err error) bool {
	return err == nil || errors.Is(err, ErrMissing) || errors.Is(err, ErrDamaged)
}

func writeEntry[E entry](path string, stored E) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(stored); err != nil {
		return err
	}
	return writeWhole(path, text.Bytes())
}

// writeWhole renames a finished file into place, so a reader sees the old one or the new.
func writeWhole(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return unusableFolder(err)
	}
	partial, err := os.CreateTemp(filepath.Dir(path), "*"+partialSuffix)
	if err != nil {
		return unusableFolder(err)
	}
	_, err = partial.Write(text)
	if err = errors.Join(err, partial.Close()); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		_ = os.Remove(partial.Name())
		return unusableFolder(err)
	}
	return nil
}

func damagedEntry(path string, cause error) error {
	return fmt.Errorf("%w %s (%w); fetch it again, or run `cfabs cache clean`", ErrDamaged, path, cause)
}

func unusableFolder(cause error) error {
	return fmt.Errorf("cannot use the cache: %w; choose another folder with --cache-dir", cause)
}
