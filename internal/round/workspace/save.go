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
	return saveFound(testsFolder(source, id), input, answer, reference)
}

// AnswerPath is where the answer to the input at a path is kept.
func AnswerPath(input string) string {
	return strings.TrimSuffix(input, filepath.Ext(input)) + answerSuffix
}

func saveFound(path string, input, answer []byte, reference string) (string, error) {
	folder, err := openTestFolder(path)
	if err != nil {
		return "", err
	}
	defer folder.unlock()
	added, err := folder.add(Test{
		Input: input, Answer: answer, HasAnswer: answer != nil, Origin: Origin{Reference: reference}, Found: true,
	})
	if err == nil {
		err = folder.write()
	}
	if err != nil {
		return "", err
	}
	return added.Path, nil
}
