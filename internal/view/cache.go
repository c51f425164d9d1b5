package view

import (
	"fmt"

	"cfabs/internal/round/catalog"
	"cfabs/problem"
)

// CacheContents is what a cache holds.
type CacheContents struct {
	Path       string
	Problems   []problem.Problem
	Builds     int
	BuildsSize problem.Size
}

func (c CacheContents) summary() string {
	return fmt.Sprintf("%s and %s (%s)",
		count(len(c.Problems), "problem", "problems"), count(c.Builds, "build", "builds"), c.BuildsSize)
}

func (p *Printer) cacheDocument(c CacheContents) {
	entries := make([]catalog.Entry, len(c.Problems))
	for i, cached := range c.Problems {
		entries[i] = catalog.Entry{Problem: cached, Origin: catalog.Cache}
	}
	p.document(struct {
		Path     string            `json:"path"`
		Problems []problemDocument `json:"problems"`
		Builds   int               `json:"builds"`
		BuildsKB int64             `json:"builds_kb"`
	}{c.Path, problemsJSON(entries), c.Builds, int64(c.BuildsSize / problem.KB)})
}

// CacheList shows what the cache holds.
func (p *Printer) CacheList(c CacheContents) {
	if p.json {
		p.cacheDocument(c)
		return
	}
	page := page{stream: p.out}
	for _, cached := range c.Problems {
		page.line(padded(cached.ID.String(), 10), plain(cached.Title))
	}
	page.prose("", "", c.summary()+" in "+c.Path)
	p.write(p.out, page.String())
}

// CacheCleaned shows what the cache held.
func (p *Printer) CacheCleaned(c CacheContents) {
	if p.json {
		p.cacheDocument(c)
		return
	}
	p.write(p.out, "Removed "+c.summary()+".\n")
}

// CachePath shows where the cache is.
func (p *Printer) CachePath(path string) error {
	if !p.json {
		return p.Data([]byte(path + "\n"))
	}
	p.document(struct {
		Path string `json:"path"`
	}{path})
	return nil
}
