package workspace

import (
	"fmt"
	"path/filepath"

	"cfabs/problem"
)

// SaveUnsure keeps an input that proves nothing as tests/<id>/unsure/found-N.in, where
// Tests does not look, and returns its path.
func SaveUnsure(source string, id problem.ID, input []byte) (string, error) {
	folder := filepath.Join(testsFolder(source, id), "unsure")
	path, err := saveInput(folder, input)
	if err != nil {
		return "", fmt.Errorf("cannot save the input: %w; make %s a folder that can be written to", err, folder)
	}
	return path, nil
}
