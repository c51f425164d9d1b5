package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"cfabs/problem"
)

// Save keeps a failing input as tests/<id>/found-N.in beside source, with its answer unless
// that is nil, and returns the input's path. It overwrites nothing. An input that is there
// already keeps its file, and gains the answer if it had none.
func Save(source string, id problem.ID, input, answer []byte) (path string, err error) {
	folder := testsFolder(source, id)
	if path, err = saveInput(folder, input); err == nil && answer != nil {
		if err = create(strings.TrimSuffix(path, filepath.Ext(path))+answerSuffix,
			answer); errors.Is(err, fs.ErrExist) {
			err = nil
		}
	}
	if err != nil {
		return "", fmt.Errorf("cannot save the test: %w; make %s a folder that can be written to", err, folder)
	}
	return path, nil
}

func saveInput(folder string, input []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	names, err := listFiles(folder)
	if err != nil {
		return "", err
	}
	wanted := clean(bytes.Clone(input))
	for _, name := range names {
		if path := filepath.Join(folder, name); filepath.Ext(name) == inputSuffix {
			if text, err := ReadText(path); err == nil && bytes.Equal(text, wanted) {
				return path, nil
			}
		}
	}
	for n := 1; ; n++ {
		stem := foundPrefix + strconv.Itoa(n)
		if findFold(names, stem+answerSuffix) != "" || findFold(names, stem+originSuffix) != "" {
			continue // an answer left over would be taken for this input's
		}
		path := filepath.Join(folder, stem+inputSuffix)
		if err := create(path, input); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// create writes a new file, or leaves none: half a test would fail a right solution.
func create(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
