package terminal

import (
	"fmt"

	"cfabs/internal/view"
)

func summary(c view.CacheContents) string {
	return fmt.Sprintf("%s and %s (%s)",
		view.Count(len(c.Problems), "problem", "problems"), view.Count(c.Builds, "build", "builds"), c.BuildsSize)
}

// CacheList shows what the cache holds.
func (p *Printer) CacheList(c view.CacheContents) {
	page := page{stream: p.out}
	for _, cached := range c.Problems {
		page.line(padded(cached.ID.String(), 10), plain(cached.Title))
	}
	page.prose("", "", summary(c)+" in "+c.Path)
	p.write(p.out, page.String())
}

// CacheCleaned shows what the cache held.
func (p *Printer) CacheCleaned(c view.CacheContents) {
	p.write(p.out, "Removed "+summary(c)+".\n")
}

// CachePath shows where the cache is.
func (p *Printer) CachePath(path string) error { return p.Data([]byte(path + "\n")) }
