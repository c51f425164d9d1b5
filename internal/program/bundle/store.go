package bundle

import (
	"os"
	"path/filepath"

	"cfabs/cache"
)

// Store puts the bundle where none of the user's headers lies beside it, and returns its path. It stays in the
// cache, so that a message about one of its lines can be followed.
func (b Bundle) Store(store *cache.Cache, source string) (string, error) {
	name := "bundle" + filepath.Ext(source)
	dir, err := store.Build([]string{name, b.Text}, func(dir string) error {
		return os.WriteFile(filepath.Join(dir, name), []byte(b.Text), 0o666)
	})
	return filepath.Join(dir, name), err
}
