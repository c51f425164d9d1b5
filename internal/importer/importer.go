// Package importer reads the tests in a folder or a zip archive, however their tool has named them.
package importer

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/workspace"
	"cfabs/problem"
)

// mostFiles is several times what a problem's whole package holds.
const mostFiles = 5000

// Read returns the tests at location, and the files that are no part of any. Sizes are checked before anything is
// read. A test's Name comes from the archive, and is no safe path.
func Read(location string) (tests []workspace.Test, skipped []string, err error) {
	files := os.DirFS(location)
	info, err := os.Stat(location)
	if err != nil {
		return nil, nil, fmt.Errorf("there is no folder or zip file %q", location)
	}
	if !info.IsDir() {
		archive, err := zip.OpenReader(location)
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return nil, nil, fmt.Errorf("%s is neither a folder nor a whole zip file; "+
				"unpack it and import the folder, or give one test with --input FILE", location)
		}
		defer archive.Close()
		files = archive
	}
	if tests, skipped, err = readAll(files); err != nil {
		return nil, nil, fmt.Errorf("nothing was imported from %s: %w", location, err)
	}
	return tests, skipped, nil
}

func readAll(files fs.FS) (tests []workspace.Test, skipped []string, err error) {
	found, err := list(files)
	if err != nil {
		return nil, nil, err
	}
	pairs, skipped := pairUp(found)
	if len(pairs) == 0 {
		return nil, nil, errors.New("it holds no tests; name them like 1.in and 1.ans")
	}
	if err := checkSizes(pairs); err != nil {
		return nil, nil, err
	}
	for _, p := range pairs {
		test := workspace.Test{Name: p.name, HasAnswer: p.answer != file{}}
		if test.Input, err = p.input.read(files); err == nil && test.HasAnswer {
			test.Answer, err = p.answer.read(files)
		}
		if err != nil {
			return nil, nil, err
		}
		tests = append(tests, test)
	}
	return tests, skipped, nil
}

type file struct {
	path string
	size problem.Size
}

func (f file) read(files fs.FS) ([]byte, error) {
	opened, err := files.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return workspace.DecodeText(f.path, opened, int64(f.size))
}

// list leaves out links, which could lead anywhere, and what systems and editors leave behind.
func list(files fs.FS) (found []file, err error) {
	seen := 0
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if seen++; seen > mostFiles {
			return fmt.Errorf("it holds more than %d files; import only the folder with the tests", mostFiles)
		}
		litter := name != "." && strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		if litter && entry.IsDir() {
			return fs.SkipDir
		}
		if litter || !entry.Type().IsRegular() {
			return nil
		}
		info, err := entry.Info()
		if err == nil {
			found = append(found, file{name, problem.Size(info.Size())})
		}
		return err
	})
	return found, err
}

func checkSizes(pairs []pair) error {
	var total problem.Size
	for _, p := range pairs {
		for _, f := range []file{p.input, p.answer} {
			if f.size < 0 || f.size > workspace.MaxFileSize {
				return fmt.Errorf("%s is larger than %s; leave it out", f.path, workspace.MaxFileSize)
			}
			total += f.size
		}
	}
	if total > workspace.MaxTestsSize {
		return fmt.Errorf("its tests take %s, and cfabs runs at most %s; import fewer", total, workspace.MaxTestsSize)
	}
	return nil
}

// pair is a test's files. answer is zero if there is none.
type pair struct {
	name          string
	input, answer file
}

// role is what a word in a file's path says that the file is. Of two answers the greater is believed, since
// some tools keep the program's own output beside the right one.
type role int

const (
	unnamed role = iota
	input
	output
	answer
)

// classify returns a file's role, and its path without the words for roles: a test's two files share that.
func classify(name string) (key string, r role) {
	roles := map[string]role{
		"in": input, "input": input, "inputs": input, "out": output, "output": output, "outputs": output,
		"ans": answer, "answer": answer, "answers": answer, "expected": answer,
	}
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	if stem, isAnswer := strings.CutSuffix(name, ".a"); isAnswer {
		key, _ = classify(stem)
		return key, answer
	}
	extension := strings.Trim(path.Ext(name), ".0123456789")
	if extension != "" && roles[extension] == unnamed {
		return "", unnamed
	}
	key = regexp.MustCompile(`[a-z]+`).ReplaceAllStringFunc(name, func(word string) string {
		if roles[word] == unnamed {
			return word
		}
		r = roles[word]
		return ""
	})
	return strings.TrimRight(key, "."), r
}

func pairUp(files []file) (pairs []pair, skipped []string) {
	answers, answerRoles := map[string]file{}, map[string]role{}
	for _, f := range files {
		if key, r := classify(f.path); r > max(input, answerRoles[key]) {
			answers[key], answerRoles[key] = f, r
		}
	}
	used := map[file]bool{}
	for _, f := range files {
		// Polygon's inputs have no extension, and are known by their answers.
		key, r := classify(f.path)
		if r == input || r == unnamed && key != "" && answerRoles[key] != unnamed {
			pairs = append(pairs, pair{path.Base("/" + key), f, answers[key]})
			used[f], used[answers[key]] = true, true
		}
	}
	for _, f := range files {
		if !used[f] {
			skipped = append(skipped, f.path)
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(len(a.name), len(b.name)) })
	return pairs, skipped
}
