package check

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// text is a source and its headers as they were at one moment. A result belongs to one text.
type text struct {
	path, digest string
	read         time.Time
	// headers has the digest of each, by its path from the source's folder.
	headers map[string]string
}

// readText comes before the build, so that no save can fall between the two unseen.
func readText(source string) text {
	return text{path: source, read: time.Now(), digest: digestOf(source)}
}

// digestOf is empty for a file that cannot be read. The build says why.
func digestOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	content, _ := os.ReadFile(path)
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

// with adds the headers that the build found. One that was saved meanwhile gets a digest that fits no file.
func (t text) with(headers []string) text {
	t.headers = map[string]string{}
	folder, _ := filepath.Abs(filepath.Dir(t.path))
	for _, path := range headers {
		digest := digestOf(path)
		if info, err := os.Stat(path); err == nil && info.ModTime().After(t.read) && info.ModTime().Before(time.Now()) {
			digest = "saved during the build"
		}
		absolute, _ := filepath.Abs(path)
		if relative, err := filepath.Rel(folder, absolute); err == nil {
			absolute = relative
		}
		t.headers[absolute] = digest
	}
	return t
}

// changed is the path of a file that is no longer as it was; empty if there is none.
func (t text) changed() string {
	if digestOf(t.path) != t.digest {
		return t.path
	}
	return t.changedAmong(t.headers)
}

func (t text) changedAmong(headers map[string]string) string {
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		if path := t.pathOf(name); digestOf(path) != headers[name] {
			return path
		}
	}
	return ""
}

func (t text) pathOf(header string) string {
	if filepath.IsAbs(header) {
		return header
	}
	return filepath.Join(filepath.Dir(t.path), header)
}
