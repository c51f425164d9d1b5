package bundle

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
)

// file is the source or a header of the user's.
type file struct {
	path, text string
	// dir is where its own headers are sought: beside a symbolic link, not beside its target.
	dir string
	// inLibrary marks a part of ac-library.
	inLibrary bool
	cut       []lex.Line
}

func readFile(path string) (*file, error) {
	text, err := lang.ReadSource(path)
	dir, _ := filepath.Split(path)
	return &file{path: path, text: text, dir: resolved(dir + ".")}, err
}

func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// lines have the numbers that the compiler gives them, which a #line may set.
func (f *file) lines() []lex.Line {
	if f.cut != nil {
		return f.cut
	}
	shift := 0
	for l := range lex.Lines(f.text) {
		next := l.Number + strings.Count(l.Text, "\n")
		l.Number += shift
		f.cut = append(f.cut, l)
		digits, _, _ := strings.Cut(l.Operand, " ")
		if number, err := strconv.Atoi(digits); err == nil && (l.Directive == "line" || l.Directive == "#") {
			shift = number - next
		}
	}
	return f.cut
}

// includeAt returns the index of the first #include, from the index from on, that has a part on the line; else -1.
func (f *file) includeAt(number, from int) int {
	at := slices.IndexFunc(f.lines()[from:], func(l lex.Line) bool {
		return l.Includes() && l.Number <= number && number <= l.Number+strings.Count(strings.TrimSpace(l.Text), "\n")
	})
	if at < 0 {
		return at
	}
	return from + at
}
