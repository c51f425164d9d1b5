package workspace

import (
	"fmt"
	"hash/maphash"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cfabs/problem"
)

// The most that one test file and all the tests of a problem may take.
const (
	MaxFileSize  = maxFileSize
	MaxTestsSize = maxTestsSize
)

// Added is what became of a test that was given to Add.
type Added struct {
	// Path is that of its input.
	Path      string
	HasAnswer bool
	// Known says that the input was stored already, and Conflict that it has another answer, which stays.
	Known, Conflict bool
}

// Add stores tests in tests/<id>/ beside source, and overwrites nothing. Each Name is a wish for the file's
// name. A stored input gains the answer if it had none. Tests that are too large together are all refused.
func Add(source string, id problem.ID, tests []Test) ([]Added, error) {
	folder, err := openTestFolder(testsFolder(source, id))
	if err != nil {
		return nil, fmt.Errorf("cannot read the stored tests: %w", err)
	}
	total := folder.size
	for _, test := range tests {
		if _, known := folder.byInput[fingerprintOf(folder.seed, test.Input)]; !known {
			total += problem.Size(len(test.Input) + len(test.Answer))
		}
	}
	if total > maxTestsSize {
		return nil, fmt.Errorf("the tests in %s would take %s, and cfabs runs at most %s; add fewer, or move some away",
			folder.path, total, maxTestsSize)
	}
	var added []Added
	for _, test := range tests {
		one, err := folder.add(test)
		if err != nil {
			return added, fmt.Errorf("cannot save the test: %w; make %s a folder that can be written to",
				err, folder.path)
		}
		added = append(added, one)
	}
	return added, nil
}

// testFolder is what a problem's folder of tests holds.
type testFolder struct {
	path    string
	names   []string
	size    problem.Size
	seed    maphash.Seed
	byInput map[fingerprint]string
}

func openTestFolder(path string) (*testFolder, error) {
	names, err := listFiles(path)
	if err != nil {
		return nil, err
	}
	f := &testFolder{path: path, names: names, seed: maphash.MakeSeed(), byInput: map[fingerprint]string{}}
	for _, name := range names {
		suffix := strings.ToLower(filepath.Ext(name))
		if suffix == inputSuffix || suffix == answerSuffix {
			f.size += problem.Size(stateOf(filepath.Join(path, name)).size)
		}
		if suffix == inputSuffix {
			text, err := ReadText(filepath.Join(path, name))
			if err != nil {
				return nil, err
			}
			f.byInput[fingerprintOf(f.seed, text)] = name
		}
	}
	return f, nil
}

func (f *testFolder) add(test Test) (Added, error) {
	input := fingerprintOf(f.seed, test.Input)
	name, known := f.byInput[input]
	if !known {
		name = f.freeStem(test.Name) + inputSuffix
		if err := f.write(name, test.Input); err != nil {
			return Added{}, err
		}
		f.byInput[input] = name
	}
	answer := findFold(f.names, stemOf(name)+answerSuffix)
	added := Added{Path: filepath.Join(f.path, name), HasAnswer: answer != "" || test.HasAnswer, Known: known}
	switch {
	case !test.HasAnswer:
		return added, nil
	case answer == "":
		if test.Origin != (Origin{}) {
			record, err := test.Origin.record(f.path, test.Answer)
			if err == nil {
				err = os.WriteFile(filepath.Join(f.path, stemOf(name)+originSuffix), record, 0o666)
			}
			if err != nil {
				return added, err
			}
		}
		return added, f.write(stemOf(name)+answerSuffix, test.Answer)
	}
	stored, err := ReadText(filepath.Join(f.path, answer))
	added.Conflict = !sameTokens(stored, test.Answer)
	return added, err
}

func (f *testFolder) write(name string, text []byte) error {
	if err := os.MkdirAll(f.path, 0o777); err != nil {
		return err
	}
	f.names = append(f.names, name)
	return create(filepath.Join(f.path, name), text)
}

// freeStem keeps only the letters and digits of a wish, which may come from an archive.
func (f *testFolder) freeStem(wish string) string {
	const longest = 60
	words := strings.FieldsFunc(strings.ToLower(wish), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	stem := strings.Join(words, "-")
	stem = stem[:min(len(stem), longest)]
	// On Windows these name devices, whatever the extension.
	devices := []string{"con", "prn", "aux", "nul", "com", "lpt"}
	if stem != "" && !slices.Contains(devices, strings.TrimRight(stem, digits)) && f.isFree(stem) {
		return stem
	}
	if stem == "" {
		stem = "my"
	}
	for n := 1; ; n++ {
		if numbered := stem + "-" + strconv.Itoa(n); f.isFree(numbered) {
			return numbered
		}
	}
}

// isFree counts an answer that was left over too, which would be taken for the new input's.
func (f *testFolder) isFree(stem string) bool {
	_, err := os.Lstat(filepath.Join(f.path, stem+inputSuffix))
	taken := findFold(f.names, stem+inputSuffix) != "" || findFold(f.names, stem+answerSuffix) != ""
	return !taken && err != nil
}
