package workspace

import (
	"path/filepath"
	"strings"

	"cfabs/problem"
)

// Save keeps a failing input as tests/<id>/found-N.in beside source, and returns that path. With it goes its answer,
// unless that is nil, and the reference that gave it, if one did. It overwrites nothing. An input that is there
// already keeps its file, and gains the answer if it had none.
func Save(source string, id problem.ID, input, answer []byte, reference string) (string, error) {
	test := Test{Input: input, Answer: answer, HasAnswer: answer != nil, Origin: Origin{Reference: reference}}
	return saveFound(testsFolder(source, id), test)
}

// SaveUnsure keeps an input that proves nothing as tests/<id>/unsure/found-N.in, where
// Tests does not look, and returns its path.
func SaveUnsure(source string, id problem.ID, input []byte) (string, error) {
	return saveFound(filepath.Join(testsFolder(source, id), "unsure"), Test{Input: input})
}

// Unsure returns the last few inputs that SaveUnsure kept, and that can still be read.
func Unsure(source string, id problem.ID) (inputs [][]byte) {
	const most = 8
	folder := filepath.Join(testsFolder(source, id), "unsure")
	names, _ := listFiles(folder)
	for _, name := range names[max(len(names)-most, 0):] {
		if text, err := ReadText(filepath.Join(folder, name)); err == nil && filepath.Ext(name) == inputSuffix {
			inputs = append(inputs, text)
		}
	}
	return inputs
}

// AnswerPath is where the answer to the input at a path is kept.
func AnswerPath(input string) string {
	return strings.TrimSuffix(input, filepath.Ext(input)) + answerSuffix
}

func saveFound(path string, test Test) (string, error) {
	folder, err := openTestFolder(path)
	if err != nil {
		return "", err
	}
	defer folder.unlock()
	test.Found = true
	added, err := folder.add(test)
	if err == nil {
		err = folder.write()
	}
	if err != nil {
		return "", err
	}
	return added.Path, nil
}
