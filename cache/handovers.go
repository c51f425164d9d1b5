package cache

import (
	"os"
	"path/filepath"
	"time"

	"cfabs/problem"
)

// Handover is what `submit` last handed over for a problem.
type Handover struct {
	// Text needs no other file, and is built under the file name Name.
	Name string    `json:"name"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
	Digests
}

// Digests tell one text of a solution from another.
type Digests struct {
	// Source is that of its file. Headers has that of each header, by its path from that file's folder.
	Source  string            `json:"source"`
	Headers map[string]string `json:"headers"`
}

type handoverEntry struct {
	Format int `json:"format"`
	Handover
}

func (c *Cache) handoverPath(id problem.ID) string { return c.entryPath("handover-" + id.String()) }

// LastHandover returns what KeepHandover got. The error is ErrMissing if that was nothing.
func (c *Cache) LastHandover(id problem.ID) (Handover, error) {
	stored, err := readEntry[handoverEntry](c.handoverPath(id))
	return stored.Handover, err
}

// KeepHandover replaces the problem's last one.
func (c *Cache) KeepHandover(id problem.ID, handover Handover) error {
	return writeEntry(c.handoverPath(id), handoverEntry{entryFormat, handover})
}

// File returns the path of a file with this name and text, in a folder that holds nothing of the user's.
func (c *Cache) File(name, text string) (string, error) {
	name = filepath.Base(name)
	dir, err := c.Build([]string{name, text}, func(dir string) error {
		return os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
	})
	return filepath.Join(dir, name), err
}
