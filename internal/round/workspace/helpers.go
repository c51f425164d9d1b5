package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"cfabs/problem"
)

// OwnFile is where a file of the user's for a problem is kept, such as input.spec: in its tests folder beside
// source, unless only the current folder has one, which is where a command with no source looks.
func OwnFile(source string, id problem.ID, name string) string {
	beside, here := filepath.Join(testsFolder(source, id), name), filepath.Join(testsFolder("", id), name)
	if stateOf(beside) == (fileState{}) && stateOf(here) != (fileState{}) {
		return here
	}
	return beside
}

// Helpers lists the sources with a stem, such as brute.py, in the folders that OwnFile looks in.
func Helpers(source string, id problem.ID, stem string, isSource func(name string) bool) (paths []string) {
	for _, folder := range slices.Compact([]string{testsFolder(source, id), testsFolder("", id)}) {
		names, _ := listFiles(folder) // Tests reports a folder that cannot be read
		for _, name := range names {
			if strings.EqualFold(stemOf(name), stem) && isSource(name) {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
		if paths != nil {
			break
		}
	}
	return paths
}
