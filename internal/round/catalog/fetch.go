package catalog

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/fetch"
	"cfabs/problem"
	"cfabs/solution"
)

// Request is what `cfabs fetch` was asked for.
type Request struct {
	// Targets are problems, contests, URLs and saved pages; none means the built-in problem.
	Targets []string
	// As names a saved page that does not tell its own id.
	As      *problem.Ref
	Refresh bool
}

// Fetch gets every target that it can. The error joins those that it cannot.
func (c *Catalog) Fetch(ctx context.Context, request Request) ([]Entry, error) {
	if request.As != nil && (len(request.Targets) != 1 || !isSavedPage(request.Targets[0])) {
		return nil, errors.New("--as names the problem of one saved page that exists, " +
			"as in `cfabs fetch page.html --as 2195D`")
	}
	if len(request.Targets) == 0 {
		request.Targets = []string{solution.Problem().ID.String()}
	}
	var all []Entry
	var failures []error
	for _, target := range request.Targets {
		entries, err := c.fetchOne(ctx, target, request)
		if ctx.Err() != nil {
			return all, ctx.Err()
		}
		for _, entry := range entries {
			all = append(slices.DeleteFunc(all, func(old Entry) bool { return old.ID == entry.ID }), entry)
		}
		failures = append(failures, err)
	}
	return all, errors.Join(append(failures, c.remember(all))...)
}

// isSavedPage lets an id win over a file of that name, which is likely a compiled solution.
func isSavedPage(target string) bool {
	if _, err := problem.ParseRef(target); err == nil {
		return false
	}
	_, err := os.Stat(target)
	return !errors.Is(err, fs.ErrNotExist) && !strings.Contains(target, "://")
}

func (c *Catalog) fetchOne(ctx context.Context, target string, request Request) ([]Entry, error) {
	if isSavedPage(target) {
		entries, err := c.readPage(target, request.As)
		if err != nil {
			err = fmt.Errorf("%s: %w", target, err)
		}
		return entries, err
	}
	ref, err := problem.ParseRef(target)
	if err != nil && strings.HasPrefix(strings.ToLower(filepath.Ext(target)), ".htm") {
		return nil, fmt.Errorf("there is no file %s; check where the browser saved the page", target)
	}
	if err != nil {
		return nil, err
	}
	if !request.Refresh {
		if entries, err := c.cached(ref); !c.worthFetching(err) {
			return entries, err
		}
	}
	entries, err := c.download(ctx, ref)
	if err != nil && len(request.Targets) > 1 {
		err = fmt.Errorf("%s: %w", target, err)
	}
	return entries, err
}

func (c *Catalog) cached(ref problem.Ref) (entries []Entry, err error) {
	ids := []problem.ID{ref.ID}
	if ref.Index == "" {
		if ids, err = c.Cache.Contest(ref.Contest); err != nil {
			return nil, err
		}
	}
	for _, id := range ids {
		p, err := c.load(id)
		if err != nil {
			return nil, err
		}
		entries = append(entries, Entry{p, Cache})
	}
	return entries, nil
}

func (c *Catalog) readPage(path string, as *problem.Ref) ([]Entry, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	problems, err := fetch.ParsePage(file)
	if err != nil {
		return nil, err
	}
	if as != nil && as.Index != "" && len(problems) > 1 {
		return nil, fmt.Errorf("the page holds %d problems; give the contest alone, as in --as %d",
			len(problems), as.Contest)
	}
	if as == nil && len(problems) > 1 && problems[0].ID.Contest == 0 {
		return nil,
			errors.New("the page does not tell its contest; add --as with the number in its URL, such as --as 2195")
	}
	for i := range problems {
		if err := c.name(&problems[i], as); err != nil {
			return nil, err
		}
	}
	return c.store(problems, File)
}

// name takes the id from the page, else from --as.
func (c *Catalog) name(p *problem.Problem, as *problem.Ref) error {
	switch {
	case p.ID.Contest != 0:
		if as != nil && (as.Contest != p.ID.Contest || as.Index != "" && as.Index != p.ID.Index) {
			c.Note(fmt.Sprintf("The page says that it is %s, so --as %s is not used.", p.ID, as.ID))
		}
	case as == nil:
		return fmt.Errorf("the page does not tell its contest; add --as with the id, such as --as 2195%s", p.ID.Index)
	default:
		p.ID.Contest, p.Section = as.Contest, as.Section
		if as.Index != "" {
			p.ID.Index = as.Index
		}
	}
	return nil
}
