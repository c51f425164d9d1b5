// Package importer reads the tests in a folder or a zip archive, however their tool has named them.
package importer

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

// mostFiles is several times what a problem's whole package holds.
const mostFiles = 5000

// Read returns the tests at location, and the files that are no part of any. Sizes are checked before anything is
// read. A test's Name comes from the archive, and is no safe path.
func Read(location string) (tests []workspace.Test, skipped []string, err error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, nil, fmt.Errorf("there is no folder or zip file %q", location)
	}
	var files []*file
	if info.IsDir() {
		files, err = listFolder(location)
	} else {
		archive, err := zip.OpenReader(location)
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return nil, nil, fmt.Errorf("%s is neither a folder nor a whole zip file; "+
				"unpack it and import the folder, or give one test with --input FILE", location)
		}
		defer archive.Close()
		files = listArchive(archive.File)
	}
	if err == nil {
		tests, skipped, err = readAll(files)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("nothing was imported from %s: %w", location, err)
	}
	return tests, skipped, nil
}

func readAll(files []*file) (tests []workspace.Test, skipped []string, err error) {
	if len(files) > mostFiles {
		return nil, nil, fmt.Errorf("it holds more than %d files; import only the folder with the tests", mostFiles)
	}
	slices.SortStableFunc(files, func(a, b *file) int { return strings.Compare(a.path, b.path) })
	pairs, skipped := pairUp(files)
	if len(pairs) == 0 {
		return nil, nil, errors.New("it holds no tests; name them like 1.in and 1.ans")
	}
	if err := checkSizes(pairs); err != nil {
		return nil, nil, err
	}
	for _, p := range pairs {
		test := workspace.Test{Name: p.name, HasAnswer: p.answer != nil}
		if test.Input, err = p.input.read(); err == nil && test.HasAnswer {
			test.Answer, err = p.answer.read()
		}
		if err != nil {
			return nil, nil, err
		}
		tests = append(tests, test)
	}
	return tests, skipped, nil
}

// file is a regular file. A link is none, since it could lead anywhere.
type file struct {
	path string
	size problem.Size
	open func() (io.ReadCloser, error)
}

func (f *file) read() ([]byte, error) {
	opened, err := f.open()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return workspace.DecodeText(f.path, opened, int64(f.size))
}

// pathOf mends a name from Windows, with its backslashes and its old code page, which zip takes to be 437.
func pathOf(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning there
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// isLitter holds for the name of what systems and editors leave behind.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || name == "__MACOSX"
}

func listArchive(entries []*zip.File) (files []*file) {
	for _, entry := range entries {
		path := pathOf(entry.Name)
		isFile := entry.Mode().IsRegular() && !strings.HasSuffix(path, "/")
		if isFile && !slices.ContainsFunc(strings.Split(path, "/"), isLitter) {
			files = append(files, &file{path, problem.Size(entry.UncompressedSize64), entry.Open})
		}
	}
	return files
}

// listFolder stops at the first file too many.
func listFolder(folder string) (files []*file, err error) {
	// The separator has the folder itself followed if it is a link.
	folder += string(filepath.Separator)
	err = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == folder:
			return err
		case len(files) > mostFiles:
			return fs.SkipAll
		case isLitter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isLitter(entry.Name()) || !entry.Type().IsRegular():
			return nil
		}
		name, nameErr := filepath.Rel(folder, path)
		info, err := entry.Info()
		if err = errors.Join(err, nameErr); err == nil {
			open := func() (io.ReadCloser, error) { return os.Open(path) }
			files = append(files, &file{pathOf(name), problem.Size(info.Size()), open})
		}
		return err
	})
	return files, err
}

func checkSizes(pairs []pair) error {
	var total problem.Size
	for _, p := range pairs {
		for _, f := range []*file{p.input, p.answer} {
			if f == nil {
				continue
			}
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
