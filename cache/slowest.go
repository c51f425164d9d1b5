package cache

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"cfabs/problem"
)

const slowestPrefix, slowestSuffix = "slowest-", ".in"

// KeepSlowest stores the slowest input of a pass in place of the problem's last one, and returns its path.
// Such inputs are large, so those of other problems stay only for about a round.
func (c *Cache) KeepSlowest(id problem.ID, input []byte) (string, error) {
	const round = 3 * time.Hour
	c.dropSlowest(time.Now().Add(-round))
	path := filepath.Join(c.dir, slowestPrefix+id.String()+slowestSuffix)
	if err := writeWhole(path, input); err != nil {
		return "", err
	}
	return path, nil
}

// dropSlowest leaves what it cannot remove for the next time.
func (c *Cache) dropSlowest(before time.Time) {
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		id := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), slowestPrefix), slowestSuffix)
		_, isOurs := parseProblemID(id)
		if info, err := entry.Info(); err == nil && isOurs && entry.Name() == slowestPrefix+id+slowestSuffix &&
			!info.ModTime().After(before) {
			_ = os.Remove(filepath.Join(c.dir, entry.Name()))
		}
	}
}
