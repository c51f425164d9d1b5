package cache

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"cfabs/problem"
)

const lastFetchedName = "last-fetched"

// listEntry is a list of problems on disk.
type listEntry struct {
	Format   int      `json:"format"`
	Problems []string `json:"problems"`
}

// Remember records what the latest fetch brought.
func (c *Cache) Remember(ids []problem.ID) error {
	return c.writeList(lastFetchedName, ids)
}

// LastFetched returns what Remember last recorded, or nothing.
func (c *Cache) LastFetched() ([]problem.ID, error) {
	ids, err := c.readList(lastFetchedName)
	if errors.Is(err, ErrMissing) {
		return nil, nil
	}
	return ids, err
}

// StoreContest records that ids are all the problems of one contest.
func (c *Cache) StoreContest(ids []problem.ID) error {
	if len(ids) == 0 || slices.ContainsFunc(ids, func(id problem.ID) bool { return id.Contest != ids[0].Contest }) {
		return fmt.Errorf("%v are not the problems of one contest", ids)
	}
	return c.writeList(contestName(ids[0].Contest), ids)
}

// Contest returns the list that StoreContest recorded, or ErrMissing.
func (c *Cache) Contest(number int) ([]problem.ID, error) {
	ids, err := c.readList(contestName(number))
	if err == nil && len(ids) == 0 {
		return nil, damagedEntry(c.entryPath(contestName(number)), errors.New("no problems"))
	}
	return ids, err
}

func contestName(number int) string { return "contest-" + strconv.Itoa(number) }

func (c *Cache) readList(name string) ([]problem.ID, error) {
	stored, err := readEntry[listEntry](c.entryPath(name))
	if err != nil {
		return nil, err
	}
	var ids []problem.ID
	for _, text := range stored.Problems {
		id, ok := parseProblemID(text)
		if !ok {
			return nil, damagedEntry(c.entryPath(name), fmt.Errorf("%.20q is no problem", text))
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func (c *Cache) writeList(name string, ids []problem.ID) error {
	if _, err := c.readList(name); !replaceable(err) {
		return err
	}
	stored := listEntry{Format: entryFormat, Problems: []string{}}
	for _, id := range ids {
		if err := checkProblemID(id); err != nil {
			return err
		}
		stored.Problems = append(stored.Problems, id.String())
	}
	return writeEntry(c.entryPath(name), stored)
}
