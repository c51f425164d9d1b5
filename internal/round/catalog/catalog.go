// Package catalog finds a problem wherever it is: in the cache, on the site, in a saved
// page, in the browser, or built in. Whatever arrives ends in the cache.
package catalog

import (
	"context"
	"errors"
	"fmt"
	"time"

	"cfabs/cache"
	"cfabs/fetch"
	"cfabs/internal/base/lists"
	"cfabs/problem"
	"cfabs/solution"
)

// Origin is where a problem came from.
type Origin string

// The origins, named as the JSON report names them.
const (
	Network Origin = "network"
	Cache   Origin = "cache"
	File    Origin = "file"
	Browser Origin = "browser"
	BuiltIn Origin = "built-in"
)

// Entry is a problem and its origin.
type Entry struct {
	problem.Problem
	Origin Origin
}

// Catalog is a cache with the site behind it.
type Catalog struct {
	Cache *cache.Cache
	// Host is the site's base URL; empty for Codeforces itself.
	Host string
	// Note hears of progress and of faults that were worked around.
	Note func(string)
	// Program, if not empty, tells this build of cfabs from every other, so that what its rules find can be kept.
	Program string

	client *fetch.Client
}

// With a copy at hand, nobody should wait long for a site that stalls.
const builtInPatience = 4 * time.Second

// IsBuiltIn reports whether id is the problem that cfabs carries.
func IsBuiltIn(id problem.ID) bool {
	return id == solution.Problem().ID
}

// Problem returns one problem, and fetches it first if it is neither cached nor built in.
func (c *Catalog) Problem(ctx context.Context, ref problem.Ref) (problem.Problem, error) {
	if ref.Index == "" {
		return problem.Problem{}, fmt.Errorf("%s is a whole contest; name one of its problems, such as %[1]sA", ref.ID)
	}
	p, err := c.load(ref.ID)
	// The site opens a round at /problem/0, which is its first problem.
	if ref.Index == "0" && err != nil {
		if first, err := c.load(problem.ID{Contest: ref.Contest, Index: "A"}); err == nil {
			return first, nil
		}
	}
	if !IsBuiltIn(ref.ID) {
		if !c.worthFetching(err) {
			return p, err
		}
		entries, err := c.download(ctx, ref)
		if err != nil {
			return p, err
		}
		return entries[0].Problem, c.remember(entries)
	}
	if err != nil && !errors.Is(err, cache.ErrMissing) {
		c.Note(fmt.Sprintf("%v. Using the built-in copy of %s.", err, ref.ID))
	}
	if err != nil || len(p.Samples) == 0 {
		return solution.Problem(), nil
	}
	return p, nil
}

func (c *Catalog) load(id problem.ID) (problem.Problem, error) {
	p, err := c.Cache.Problem(id)
	return c.withKeptComparison(p), err
}

// worthFetching reports whether the site can mend what a cache look-up returned.
func (c *Catalog) worthFetching(err error) bool {
	if errors.Is(err, cache.ErrDamaged) {
		c.Note(fmt.Sprintf("%v. Fetching it again.", err))
		return true
	}
	return errors.Is(err, cache.ErrMissing)
}

// Site is made on first use, and then keeps the pace across requests.
func (c *Catalog) Site() (client *fetch.Client, err error) {
	if c.client == nil {
		c.client, err = fetch.NewClient(c.Host, c.Note)
	}
	return c.client, err
}

func (c *Catalog) download(ctx context.Context, ref problem.Ref) ([]Entry, error) {
	site, err := c.Site()
	if err != nil {
		return nil, err
	}
	patient := ctx
	if IsBuiltIn(ref.ID) {
		var cancel context.CancelFunc
		patient, cancel = context.WithTimeout(ctx, builtInPatience)
		defer cancel()
	}
	problems, err := site.Get(patient, ref)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && IsBuiltIn(ref.ID):
		c.Note(fmt.Sprintf("%v\nUsing the built-in copy of %s instead.", err, ref.ID))
		return []Entry{{solution.Problem(), BuiltIn}}, nil
	case err != nil:
		return nil, err
	}
	entries, err := c.store(problems, Network)
	if err == nil && ref.Index == "" {
		err = c.Cache.StoreContest(idsOf(entries))
	}
	return entries, err
}

func (c *Catalog) store(problems []problem.Problem, origin Origin) ([]Entry, error) {
	var entries []Entry
	for _, p := range problems {
		stored, err := c.Cache.Store(p)
		if err != nil {
			return entries, err
		}
		entries = append(entries, Entry{withComparison(stored), origin})
	}
	return entries, nil
}

func (c *Catalog) remember(entries []Entry) error {
	if len(entries) == 0 {
		return nil
	}
	return c.Cache.Remember(idsOf(entries))
}

func idsOf(entries []Entry) []problem.ID {
	return lists.Map(entries, func(entry Entry) problem.ID { return entry.ID })
}
