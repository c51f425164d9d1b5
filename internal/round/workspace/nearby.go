package workspace

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// addNearby looks in the folders that people take for the tests folder. tests/1669/A names the problem. The tests
// in tests/A or in tests itself may be another problem's, and run only if they have one of its samples.
func (c *collector) addNearby(source string) error {
	root, id := filepath.Join(c.dir, "tests"), c.problem.ID
	for _, index := range slices.Compact([]string{id.Index, strings.ToLower(id.Index)}) {
		if err := c.addOwn(filepath.Join(root, strconv.Itoa(id.Contest), index)); err != nil {
			return err
		}
	}
	round, _ := RoundIn(c.dir)
	for _, folder := range []string{filepath.Join(root, id.Index), filepath.Join(root, strings.ToLower(id.Index)),
		root} {
		other := collector{problem: c.problem, dir: c.dir, seed: c.seed, byInput: map[fingerprint][]keptTest{}}
		// A folder that may be another problem's must not stop this one's tests.
		if other.addOwn(folder) != nil || len(other.tests) == 0 {
			continue
		}
		inRound := folder != root && round != nil && round.Contest.Contest == id.Contest
		if !inRound && !c.hasSample(other.tests) {
			c.warn("%s left out, as nothing shows which problem it is for; if it is for %s, move it to %s",
				describeSet(other.tests), id, c.nameOf(testsFolder(source, id)))
			continue
		}
		for _, test := range other.tests {
			c.add(test)
		}
	}
	return nil
}
