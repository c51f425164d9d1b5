package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"cfabs/internal/program/proc/scratch"
	"cfabs/judge"
	"cfabs/problem"
)

// Added is what became of a test that was given to Add.
type Added struct {
	// Path is that of its input.
	Path      string
	HasAnswer bool
	// Known says that the input was stored already, and Conflict that it has another answer, which stays.
	Known, Conflict bool
	Deed            Deed
}

// Deed is what was done to a test.
type Deed int

// The deeds. Reviewed is for the user's reply to a question, and Retracted for taking one back.
const (
	Stored Deed = iota
	Replaced
	Reviewed
	Retracted
)

// Add stores all the tests in tests/<id>/ beside source, or none, and overwrites nothing. Each Name is a wish for
// the file's name. A stored input gains the answer if it had none.
func Add(source string, id problem.ID, tests []Test) ([]Added, error) {
	folder, err := openTestFolder(testsFolder(source, id))
	if err != nil {
		return nil, err
	}
	defer folder.unlock()
	added := make([]Added, len(tests))
	for i, test := range tests {
		if added[i], err = folder.add(test); err != nil {
			return nil, err
		}
	}
	if folder.size > MaxTestsSize {
		return nil, fmt.Errorf("the tests in %s would take %s, and cfabs runs at most %s; add fewer, or move some away",
			folder.path, folder.size, MaxTestsSize)
	}
	return added, folder.write()
}

// testFolder is what a locked folder of tests holds, counting the files that are yet to be written.
type testFolder struct {
	path    string
	unlock  func()
	names   spellings
	size    problem.Size
	seed    maphash.Seed
	byInput map[fingerprint]string
	// lastNumber is the one that each stem was last given.
	lastNumber map[string]int
	unwritten  map[string][]byte
}

func openTestFolder(path string) (*testFolder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, cannotSave(path, err)
	}
	unlock := scratch.Lock(path)
	finishErr := finishWriting(path)
	names, err := listFiles(path)
	if err = cmp.Or(finishErr, err); err != nil {
		unlock()
		return nil, cannotSave(path, err)
	}
	f := &testFolder{
		path: path, unlock: unlock, names: spellingsOf(names), seed: maphash.MakeSeed(),
		byInput: map[fingerprint]string{}, lastNumber: map[string]int{}, unwritten: map[string][]byte{},
	}
	for _, name := range names {
		suffix := strings.ToLower(filepath.Ext(name))
		if suffix == inputSuffix || suffix == answerSuffix {
			f.size += problem.Size(stateOf(filepath.Join(path, name)).size)
		}
		if suffix != inputSuffix {
			continue
		}
		// Tests reports a file that cannot be read.
		if text, err := ReadText(filepath.Join(path, name)); err == nil {
			f.byInput[fingerprintOf(f.seed, text)] = name
		}
	}
	return f, nil
}

func cannotSave(folder string, err error) error {
	if errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("cannot save the test in %s: the disk is full; free some space", folder)
	}
	return fmt.Errorf("cannot save the test: %w; make %s a folder that can be written to", err, folder)
}

// add plans a test's files, which write then makes.
func (f *testFolder) add(test Test) (Added, error) {
	input := fingerprintOf(f.seed, clean(slices.Clip(test.Input)))
	name, known := f.byInput[input]
	if !known {
		name = f.freeStem(test) + inputSuffix
		f.byInput[input] = name
		f.plan(name, test.Input)
	}
	stem := stemOf(name)
	answer := f.names.find(stem + answerSuffix)
	added := Added{Path: filepath.Join(f.path, name), HasAnswer: answer != "" || test.HasAnswer, Known: known}
	var err error
	switch {
	case !test.HasAnswer:
	case answer == "":
		f.plan(stem+answerSuffix, test.Answer)
		if test.Origin != (Origin{}) {
			f.unwritten[stem+originSuffix], err = test.Origin.record(f.path, test.Answer)
		}
	default:
		stored, planned := f.unwritten[answer]
		if !planned {
			stored, err = ReadText(filepath.Join(f.path, answer))
		}
		added.Conflict = !judge.SameTokens(stored, test.Answer)
	}
	return added, err
}

func (f *testFolder) plan(name string, text []byte) {
	f.names.add(name)
	f.unwritten[name] = text
	f.size += problem.Size(len(text))
}

func (f *testFolder) write() error {
	if len(f.unwritten) == 0 {
		return nil
	}
	if err := writeWhole(f.path, f.unwritten); err != nil {
		return cannotSave(f.path, err)
	}
	return nil
}

// freeStem keeps only the letters and digits of the test's name, which may come from an archive.
func (f *testFolder) freeStem(test Test) string {
	const longest = 60
	words := strings.FieldsFunc(strings.ToLower(test.Name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	stem := strings.Join(words, "-")
	stem = stem[:min(len(stem), longest)]
	// On Windows these name devices, whatever the extension.
	devices := []string{"con", "prn", "aux", "nul", "com", "lpt"}
	if stem != "" && !slices.Contains(devices, strings.TrimRight(stem, digits)) && f.isFree(stem) {
		return stem
	}
	prefix := cmp.Or(stem, "my") + "-"
	if test.Found {
		prefix = foundPrefix
	} else if test.Marks != nil {
		prefix = reviewPrefix
	}
	for {
		f.lastNumber[prefix]++
		if numbered := prefix + strconv.Itoa(f.lastNumber[prefix]); f.isFree(numbered) {
			return numbered
		}
	}
}

// isFree counts an answer or a record that was left over too, which would be taken for the new input's.
func (f *testFolder) isFree(stem string) bool {
	return !slices.ContainsFunc([]string{inputSuffix, answerSuffix, originSuffix}, func(suffix string) bool {
		return f.names.find(stem+suffix) != "" || exists(filepath.Join(f.path, stem+suffix))
	})
}
