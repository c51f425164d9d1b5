// Package cache keeps on disk what can be had again: problems and builds.
// Several cfabs processes may use one cache at once.
package cache

// Cache is one cache folder.
type Cache struct {
	dir string
}

// New returns the cache kept in dir, which is created on the first write.
func New(dir string) *Cache {
	return &Cache{dir: dir}
}
