package workspace

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"cfabs/problem"
)

// place is the parts of a source's path that may name its problem.
type place struct {
	// stem is the file's name without its extension; empty for a compiler's default output.
	stem string
	// folder holds the file, and above holds folder.
	folder, above string
}

// These are tried on every file of a folder, and so are compiled once, on first need.
var (
	idInNameForm      = form(contestPrefix + `[-_ ]?` + indexInName)
	contestFolderForm = form(contestPrefix + `$`)
	indexedNameForm   = form(`(?i)^(?:problem[-_ ]?|task[-_ ]?|_)?` + indexInName)
)

func form(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func placeOf(source string) place {
	path, err := filepath.Abs(source)
	if err != nil {
		path = source
	}
	dir, name := filepath.Split(path)
	dir = filepath.Clean(dir)
	if filepath.Base(dir) == "src" {
		dir = filepath.Dir(dir)
	}
	at := place{stem: stemOf(name), folder: filepath.Base(dir), above: filepath.Base(filepath.Dir(dir))}
	if name == "a.out" || name == "a.exe" {
		at.stem = ""
	}
	return at
}

func stemOf(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// pathGuess is a problem that a path names.
type pathGuess struct {
	id problem.ID
	// otherReading says what else the contest's number may be, such as "a year".
	otherReading string
}

// guess reads 2195D.cpp, 2195D/main.cpp, 2195/D.cpp and 2195/d/main.cpp.
func (at place) guess() (pathGuess, bool) {
	if id, ok := idInName(at.stem); ok {
		return pathGuess{id: id}, true
	}
	if guess, ok := guessFromPair(at.folder, at.stem); ok {
		if above, _ := strconv.Atoi(at.above); isYear(above) && guess.id.Contest <= 53 {
			guess.otherReading = "part of a date"
		}
		return guess, true
	}
	return at.guessFolder()
}

// guessFolder returns the problem that the whole folder is for.
func (at place) guessFolder() (pathGuess, bool) {
	if id, ok := idInName(at.folder); ok {
		return pathGuess{id: id}, true
	}
	return guessFromPair(at.above, at.folder)
}

const (
	contestPrefix = `(?i)^(?:(?:codeforces|cf|gym|contest|problem)[-_ ]?|_)?([1-9]\d{0,5})`
	indexInName   = `([a-z]\d{0,2})(?:[-_ .]+(.*))?$`
)

func idInName(name string) (problem.ID, bool) {
	match := idInNameForm().FindStringSubmatch(name)
	if match == nil {
		return problem.ID{}, false
	}
	contest, _ := strconv.Atoi(match[1])
	id := problem.ID{Contest: contest, Index: strings.ToUpper(match[2])}
	dimensions := contest <= 3 && id.Index == "D" && (contest < 3 || match[3] != "") // 2d.cpp, 3d_dp.cpp
	return id, !dimensions
}

func guessFromPair(folder, name string) (pathGuess, bool) {
	match := contestFolderForm().FindStringSubmatch(folder)
	index, rest := splitIndex(name)
	if match == nil || index == "" {
		return pathGuess{}, false
	}
	contest, _ := strconv.Atoi(match[1])
	guess := pathGuess{id: problem.ID{Contest: contest, Index: index}}
	switch {
	case match[1] != folder: // cf2024 is no year
	case isYear(contest):
		guess.otherReading = "a year"
	case contest%100 == 0 && contest >= 800 && contest <= 3500 && !isPlainName(rest):
		guess.otherReading = "a rating"
	}
	return guess, true
}

func isYear(n int) bool {
	const firstRound = 2010
	return firstRound <= n && n <= time.Now().Year()+1
}

// splitIndex takes "d1_brute" apart into "D1" and "brute".
func splitIndex(name string) (index, rest string) {
	match := indexedNameForm().FindStringSubmatch(name)
	if match == nil {
		return "", ""
	}
	return strings.ToUpper(match[1]), match[2]
}

// isPlainName reports whether name, such as "sol2" or "brute_force", says nothing of a problem.
func isPlainName(name string) bool {
	plain := strings.Fields(`main sol solution solve code program template test v new old copy fast slow
		wa tle ac brute force bruteforce bf naive stupid ref gen generator check checker interactor stress`)
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !slices.Contains(plain, word) {
			return false
		}
	}
	return true
}

// squeeze keeps what every tool keeps of a title when it makes a file name of it.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// letter is the index that is all of the file's name; empty if there is none. a.cpp is often anyone's name.
func (at place) letter() string {
	if index, rest := splitIndex(at.stem); rest == "" && at.stem != "a" {
		return index
	}
	return ""
}
