package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/problem"
)

// The folders among a problem's tests that Tests does not look in.
const unsureFolder, illegalFolder = "unsure", "illegal"

// SaveUnsure keeps an input that proves nothing as tests/<id>/unsure/found-N.in, and returns its path.
func SaveUnsure(source string, id problem.ID, input []byte) (string, error) {
	return SaveDoubted(source, id, input, nil, "")
}

// SaveDoubted is SaveUnsure for an input that may be illegal. Its answer goes with it, in case it is not.
func SaveDoubted(source string, id problem.ID, input, answer []byte, reference string) (string, error) {
	return saveFound(filepath.Join(testsFolder(source, id), unsureFolder), input, answer, reference)
}

// Unsure returns the last few tests that were kept so, and that can still be read.
func Unsure(source string, id problem.ID) []Test {
	const most = 8
	return setAside(source, filepath.Join(testsFolder(source, id), unsureFolder), most)
}

// Illegal returns the inputs that Refuse kept.
func Illegal(source string, id problem.ID) (inputs [][]byte) {
	const most = 1000
	for _, test := range setAside(source, filepath.Join(testsFolder(source, id), illegalFolder), most) {
		inputs = append(inputs, test.Input)
	}
	return inputs
}

func setAside(source, folder string, most int) (tests []Test) {
	names, _ := listFiles(folder)
	spelled, reader := spellingsOf(names), collector{dir: filepath.Dir(source)}
	names = slices.DeleteFunc(names, func(name string) bool { return filepath.Ext(name) != inputSuffix })
	for _, name := range names[max(len(names)-most, 0):] {
		if test, err := reader.readPair(folder, name, spelled.find(AnswerPath(name))); err == nil {
			test.Found = true
			test.Origin, _ = readOrigin(filepath.Join(folder, stemOf(name)+originSuffix), test.Answer)
			tests = append(tests, test)
		}
	}
	return tests
}

// Admit makes a test of the unsure input with that name, as Save does.
func Admit(source string, id problem.ID, name string, input, answer []byte, reference string) (string, error) {
	path, err := Save(source, id, input, answer, reference)
	if err != nil {
		return "", err
	}
	return path, removeUnsure(source, name)
}

// Refuse moves the unsure input with that name to tests/<id>/illegal/, and returns its path there.
func Refuse(source string, id problem.ID, name string, input []byte) (string, error) {
	path, err := saveFound(filepath.Join(testsFolder(source, id), illegalFolder), input, nil, "")
	if err != nil {
		return "", err
	}
	return path, removeUnsure(source, name)
}

// Settle admits or refuses the unsure test with that name, as it is stored.
func Settle(source string, id problem.ID, name string, legal bool) (added Added, err error) {
	tests := Unsure(source, id)
	at, err := Pick(lists.Map(tests, func(test Test) string { return test.Name }), name)
	if err != nil {
		return added, fmt.Errorf("%q is no input in doubt; `cfabs review --json` names the one that is", name)
	}
	test := tests[at]
	added = Added{HasAnswer: legal && test.HasAnswer, Deed: Reviewed}
	if legal {
		added.Path, err = Admit(source, id, test.Name, test.Input, test.Answer, test.Origin.Reference)
	} else {
		added.Path, err = Refuse(source, id, test.Name, test.Input)
	}
	return added, err
}

func removeUnsure(source, name string) (err error) {
	stem := filepath.Join(filepath.Dir(source), strings.TrimSuffix(name, inputSuffix))
	for _, suffix := range []string{inputSuffix, answerSuffix, originSuffix} {
		if failed := os.Remove(stem + suffix); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// HarmlessPath is the file of the sentences that every generated input keeps to by the user's word, one on each line.
func HarmlessPath(source string, id problem.ID) string { return OwnFile(source, id, "input.harmless") }

// Harmless takes a file that cannot be read for none, which only leaves the doubts as they were.
func Harmless(source string, id problem.ID) (sentences []string) {
	text, _ := ReadText(HarmlessPath(source, id))
	for line := range strings.Lines(string(text)) {
		sentences = append(sentences, strings.TrimSpace(line))
	}
	return sentences
}

// AddHarmless adds a sentence to that file, in a folder that an unsure test has made.
func AddHarmless(source string, id problem.ID, sentence string) error {
	path := HarmlessPath(source, id)
	text, err := ReadText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	lines := strings.TrimSpace(strings.TrimSpace(string(text)) + "\n" + strings.Join(strings.Fields(sentence), " "))
	return os.WriteFile(path, []byte(lines+"\n"), 0o666)
}
