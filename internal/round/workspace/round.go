package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/problem"
)

// RoundFile names the contest that a folder is for, by its URL.
const RoundFile = ".cfabs-round"

// Round is a folder that remembers its contest.
type Round struct {
	Contest problem.Ref
	Dir     string
}

// RoundIn returns nil for a folder that remembers no contest.
func RoundIn(dir string) (*Round, error) {
	path := filepath.Join(dir, RoundFile)
	text, err := ReadText(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	contest, err := problem.ParseRef(string(text))
	if err != nil || contest.Index != "" {
		return nil, fmt.Errorf("%s names no contest; write its number there, such as 2195, or delete the file", path)
	}
	return &Round{contest, dir}, nil
}

// OpenRound makes a folder remember the contest of p, unless it remembers one already. If one of the other problems
// is of another contest, it stays a practice folder, which is a round of no contest.
func OpenRound(dir string, p problem.Problem, others []problem.ID) (*Round, error) {
	if slices.ContainsFunc(others, func(other problem.ID) bool { return other.Contest != p.ID.Contest }) {
		round, err := RoundIn(dir)
		return cmp.Or(round, &Round{Dir: dir}), err
	}
	contest := problem.Ref{ID: problem.ID{Contest: p.ID.Contest}, Section: p.Section}
	if _, err := Create(filepath.Join(dir, RoundFile), []byte(problem.Site+contest.Path()+"\n")); err != nil {
		return nil, err
	}
	return RoundIn(dir)
}

// Create writes a file with the folders above it, and reports false if the file was there already.
func Create(path string, text []byte) (created bool, err error) {
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		err = create(path, text)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return false, fmt.Errorf("cannot create %s: %w; work in a folder that can be written to", path, err)
	}
	return err == nil, nil
}

// Problem reads an index such as "C" or "d1" as that problem of the round.
func (r *Round) Problem(index string) (problem.Ref, bool) {
	if found, _ := splitIndex(index); found == "" || !strings.EqualFold(found, index) {
		return problem.Ref{}, false
	}
	ref := r.Contest
	ref.Index = strings.ToUpper(index)
	return ref, true
}

// SourceName is the name for a new source of a problem: C.cpp, or 2196C.cpp where that would mislead.
func (r *Round) SourceName(id problem.ID, extension string) string {
	short := id.Index + extension
	links := linksIn(filepath.Join(r.Dir, short))
	another := slices.ContainsFunc(links, func(l link) bool { return l.heading && l.ref.ID != id })
	if ref, ok := r.Problem(id.Index); !ok || ref.ID != id || another {
		return id.String() + extension
	}
	return short
}

// ProblemOf reads a name such as C.cpp, c_fast.py or 2196C.cpp.
func (r *Round) ProblemOf(source string) (problem.Ref, bool) {
	stem := stemOf(source)
	if ref, err := problem.ParseRef(stem); err == nil && ref.Index != "" {
		return ref, true
	}
	index, _ := splitIndex(stem)
	return r.Problem(index)
}

// Newest returns the solution that was saved last, of one problem or with nil of any. It is empty if there
// is none. Of several that were saved together, it is the first by name.
func (r *Round) Newest(of *problem.Ref, isSource func(name string) bool) (string, error) {
	paths, err := r.solutions(of, isSource)
	if err != nil {
		return "", fmt.Errorf("cannot list the sources: %w; name the file", err)
	}
	var newest string
	var saved fs.FileInfo
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && (saved == nil || info.ModTime().After(saved.ModTime())) {
			newest, saved = path, info
		}
	}
	return newest, nil
}

// Problems lists those of the contest that the folder has a solution of, by the files' names.
func (r *Round) Problems(isSource func(name string) bool) (ids []problem.ID) {
	paths, _ := r.solutions(nil, isSource)
	for _, path := range paths {
		if ref, ok := r.ProblemOf(path); ok && ref.Contest == r.Contest.Contest && !slices.Contains(ids, ref.ID) {
			ids = append(ids, ref.ID)
		}
	}
	return ids
}

// Rivals lists the other solutions in the folder that are for the same problem as a source.
func (r *Round) Rivals(source string, isSource func(name string) bool) []string {
	ref, _ := r.ProblemOf(source)
	paths, _ := r.solutions(&ref, isSource)
	return lists.Filter(paths, func(path string) bool { return path != source })
}

func (r *Round) solutions(of *problem.Ref, isSource func(name string) bool) (paths []string, err error) {
	names, err := listFiles(r.Dir)
	for _, name := range names {
		path := filepath.Join(r.Dir, name)
		if isSource(name) && !isHelperName(stemOf(name)) && (of == nil || r.solves(path, of.ID)) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// solves goes by the name, but an earlier round's C.cpp may lie here too.
func (r *Round) solves(source string, id problem.ID) bool {
	if ref, ok := r.ProblemOf(source); !ok || ref.ID != id {
		return false
	}
	return !slices.ContainsFunc(linksIn(source), func(l link) bool {
		return l.heading && l.ref.Contest != id.Contest && l.ref.Index == id.Index
	})
}

// isHelperName reports whether a name, such as "c_brute", is that of a program beside the solution.
func isHelperName(stem string) bool {
	helpers := strings.Fields(`brute bruteforce bf naive stupid slow ref gen generator check checker interactor
		validator stress template`)
	words := strings.FieldsFunc(strings.ToLower(stem), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(helpers, word) })
}

// inRound reads a source's name as a problem of the round that its folder remembers.
func inRound(source string) (problem.Ref, bool) {
	round, err := RoundIn(filepath.Dir(source))
	if round == nil || err != nil {
		return problem.Ref{}, false
	}
	index, _ := splitIndex(stemOf(source))
	return round.Problem(index)
}
