package cache

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"

	"cfabs/problem"
)

// checkEntry is what the last check of one text held against it.
type checkEntry struct {
	Format int             `json:"format"`
	Record json.RawMessage `json:"record"`
}

func (c *Cache) checkPath(id problem.ID, text string) string {
	return c.entryPath("check-" + digestKey([]string{id.String(), text}))
}

// LastCheck returns what KeepCheck got for this text, or path, of a solution.
// The error is ErrMissing if that was nothing.
func (c *Cache) LastCheck(id problem.ID, text string) (json.RawMessage, error) {
	stored, err := readEntry[checkEntry](c.checkPath(id, text))
	return stored.Record, err
}

// KeepCheck replaces the record of a text. A nil one leaves none.
func (c *Cache) KeepCheck(id problem.ID, text string, record json.RawMessage) error {
	path := c.checkPath(id, text)
	if record != nil {
		return writeEntry(path, checkEntry{entryFormat, record})
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return unusableFolder(err)
	}
	return nil
}
