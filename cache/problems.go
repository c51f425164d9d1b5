package cache

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cfabs/problem"
)

// Problem returns a cached problem. The error is ErrMissing, wraps ErrDamaged, or says
// why a file that may be sound cannot be read.
func (c *Cache) Problem(id problem.ID) (problem.Problem, error) {
	if err := checkProblemID(id); err != nil {
		return problem.Problem{}, err
	}
	path := c.entryPath(id.String())
	stored, err := readEntry[problemEntry](path)
	if err != nil {
		return problem.Problem{}, err
	}
	p, err := stored.problem(id)
	if err != nil {
		return problem.Problem{}, damagedEntry(path, err)
	}
	return p, nil
}

// Store saves a problem and returns what is now cached. A problem with a statement gives
// way to one without only if that brings other samples.
func (c *Cache) Store(p problem.Problem) (problem.Problem, error) {
	cached, err := c.Problem(p.ID)
	if !replaceable(err) {
		return problem.Problem{}, err
	}
	if cached.Statement != nil && p.Statement == nil &&
		(len(p.Samples) == 0 || sameSamples(cached.Samples, p.Samples)) {
		return cached, nil
	}
	stored := newProblemEntry(p)
	if p, err = stored.problem(p.ID); err != nil {
		return problem.Problem{}, fmt.Errorf("cannot cache problem %s: %w", stored.ID, err)
	}
	return p, writeEntry(c.entryPath(p.ID.String()), stored)
}

func sameSamples(a, b []problem.Sample) bool {
	return slices.EqualFunc(a, b, func(a, b problem.Sample) bool { return a.Input == b.Input && a.Output == b.Output })
}

// Problems returns every problem that opens, by contest and index. The error joins those that do not.
func (c *Cache) Problems() ([]problem.Problem, error) {
	names, err := c.entryFiles()
	failures := []error{err}
	var problems []problem.Problem
	for _, name := range names {
		id, isProblem := parseProblemID(strings.TrimSuffix(name, entrySuffix))
		if !isProblem {
			continue
		}
		if p, err := c.Problem(id); err == nil {
			problems = append(problems, p)
		} else if !errors.Is(err, ErrMissing) {
			failures = append(failures, err)
		}
	}
	slices.SortFunc(problems, func(a, b problem.Problem) int { return compareIDs(a.ID, b.ID) })
	return problems, errors.Join(failures...)
}

// ProblemsOf lists the problems of a contest in their order: all, if it was fetched whole, and any that came singly.
func (c *Cache) ProblemsOf(contest int) []problem.ID {
	ids, _ := c.Contest(contest)
	names, _ := c.entryFiles()
	for _, name := range names {
		if id, isProblem := parseProblemID(strings.TrimSuffix(name, entrySuffix)); isProblem && id.Contest == contest {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, compareIDs)
	return slices.Compact(ids)
}

// compareIDs puts D2 before D10.
func compareIDs(a, b problem.ID) int {
	letters := func(id problem.ID) string { return strings.TrimRight(id.Index, "0123456789") }
	return cmp.Or(cmp.Compare(a.Contest, b.Contest), cmp.Compare(letters(a), letters(b)),
		cmp.Compare(len(a.Index), len(b.Index)), cmp.Compare(a.Index, b.Index))
}

// CleanProblems removes the problems, the lists of them and their slowest inputs, and no file of anyone else's.
func (c *Cache) CleanProblems() error {
	c.dropSlowest(time.Now())
	names, err := c.entryFiles()
	failures := []error{err}
	for _, name := range names {
		if err := os.Remove(filepath.Join(c.problemsDir(), name)); !errors.Is(err, fs.ErrNotExist) {
			failures = append(failures, err)
		}
	}
	if len(names) > 0 {
		// This fails, as it should, if the folder holds anything else.
		if info, err := os.Lstat(c.problemsDir()); err == nil && info.IsDir() {
			_ = os.Remove(c.problemsDir())
		}
	}
	return errors.Join(failures...)
}

// checkProblemID refuses an id that could name any other file.
func checkProblemID(id problem.ID) error {
	if parsed, ok := parseProblemID(id.String()); !ok || parsed != id {
		return fmt.Errorf("%.60q is not the id of a problem; write it like 2195D", id)
	}
	return nil
}

// parseProblemID accepts only the spelling that ID.String gives.
func parseProblemID(text string) (problem.ID, bool) {
	ref, err := problem.ParseRef(text)
	return ref.ID, err == nil && ref.Index != "" && ref.String() == text
}
