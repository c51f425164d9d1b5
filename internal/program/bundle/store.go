package bundle

import (
	"path/filepath"

	"cfabs/cache"
)

// Store puts the bundle where none of the user's headers lies beside it, and returns its path. It stays in the
// cache, so that a message about one of its lines can be followed.
func (b Bundle) Store(store *cache.Cache, source string) (string, error) {
	return store.File("bundle"+filepath.Ext(source), b.Text)
}
