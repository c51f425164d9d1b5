package workspace

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/problem"
)

// IsHelper holds for a file in the tests folder of some problem, where no solution is kept.
func IsHelper(path string) bool {
	whole, _ := filepath.Abs(path) // an empty path is in no such folder
	folder := filepath.Dir(whole)
	ref, err := problem.ParseRef(filepath.Base(folder))
	return err == nil && ref.Index != "" && filepath.Base(filepath.Dir(folder)) == "tests"
}

// OwnTests has the files of each test in tests/<id>/ by the test's name, the input first.
func OwnTests(source string, id problem.ID) map[string][]string {
	folder, files := testsFolder(source, id), map[string][]string{}
	names, _ := listFiles(folder) // Tests reports a folder that cannot be read
	spelled, namer := spellingsOf(names), collector{dir: filepath.Dir(source)}
	for _, name := range names {
		if !strings.EqualFold(filepath.Ext(name), inputSuffix) {
			continue
		}
		test := namer.nameOf(filepath.Join(folder, name))
		for _, part := range []string{name, stemOf(name) + answerSuffix, stemOf(name) + originSuffix} {
			if found := spelled.find(part); found != "" {
				files[test] = append(files[test], filepath.Join(folder, found))
			}
		}
	}
	return files
}

// Replace gives the input and the answer of test to the user's own test of that name.
func Replace(source string, id problem.ID, name string, test Test) (Added, error) {
	own := OwnTests(source, id)
	names := slices.SortedFunc(maps.Keys(own), compareNaturally)
	at, err := Pick(names, name)
	if err != nil {
		return Added{}, fmt.Errorf("%q is no test in %s, so nothing was changed; only those can be replaced",
			name, testsFolder(source, id))
	}
	folder, err := openTestFolder(testsFolder(source, id))
	if err != nil {
		return Added{}, err
	}
	defer folder.unlock()
	input := own[names[at]][0]
	stem := stemOf(input)
	answer := filepath.Join(folder.path, cmp.Or(folder.names.find(stem+answerSuffix), stem+answerSuffix))
	// What was said of the old test does not hold for this one. A record that fits no answer makes it the user's own.
	if folder.names.find(stem+originSuffix) != "" {
		blank, _ := originRecord{}.text()
		err = overwrite(OriginPath(input), blank)
	}
	if err == nil && test.HasAnswer {
		err = overwrite(answer, test.Answer)
	} else if err == nil && exists(answer) {
		err = os.Remove(answer)
	}
	if err == nil {
		err = overwrite(input, test.Input)
	}
	if err != nil {
		return Added{}, cannotSave(folder.path, err)
	}
	return Added{Path: input, HasAnswer: test.HasAnswer, Deed: Replaced}, nil
}

// overwrite leaves the old text or the new, even on a full disk. The folder is locked.
func overwrite(path string, text []byte) error {
	writing := filepath.Join(filepath.Dir(path), writingFolder)
	if err := os.Mkdir(writing, 0o777); err != nil {
		return err
	}
	defer os.RemoveAll(writing)
	draft := filepath.Join(writing, filepath.Base(path))
	if err := create(draft, text); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
