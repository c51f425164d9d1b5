package importer

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// pair is a test's files. answer is nil if there is none.
type pair struct {
	name          string
	input, answer *file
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

func roleOf(word string) role {
	switch strings.ToLower(word) {
	case "in", "input", "inputs":
		return input
	case "out", "output", "outputs":
		return output
	case "ans", "answer", "answers", "expected":
		return answer
	}
	return unnamed
}

// likeness is how much the paths of an input and an answer have in common, from the most to the least.
type likeness int

const (
	// sameScheme differs in the words for roles, which are all short or all long: in1.txt and ans1.txt.
	sameScheme likeness = iota
	// samePlaces has any such words in the same places: 1.in and 1.expected.
	samePlaces
	// sameRest is the same without them: input1.txt and 1.ans.
	sameRest
	likenesses
)

// reading is what a file's path says. Two paths are alike in a way if their keys for it are equal.
type reading struct {
	*file
	role role
	keys [likenesses]string
}

// readPath has no keys for a file of another kind, such as a source.
func readPath(f *file, words *regexp.Regexp) reading {
	r := reading{file: f}
	// Polygon's inputs have no extension, and its answers add this one.
	name, isAnswer := strings.CutSuffix(f.path, ".a")
	plain := strings.TrimSuffix(strings.ToLower(name), ".txt")
	if extension := strings.Trim(path.Ext(plain), ".0123456789"); extension != "" && roleOf(extension) == unnamed {
		return r
	}
	marked := func(name, short, long string) string {
		return words.ReplaceAllStringFunc(name, func(word string) string {
			if roleOf(word) == unnamed {
				return word
			}
			if r.role = roleOf(word); len(word) <= len("out") {
				return short
			}
			return long
		})
	}
	r.keys = [...]string{
		sameScheme: marked(name, "\x00", "\x01"),
		samePlaces: marked(name, "\x00", "\x00"),
		sameRest:   strings.TrimRight(marked(plain, "", ""), "."),
	}
	if isAnswer {
		r.role = answer
	}
	return r
}

// scheme is what the paths of one tool's tests share.
func (r reading) scheme() string {
	return strings.Join(strings.FieldsFunc(r.keys[sameScheme], func(c rune) bool { return '0' <= c && c <= '9' }), "")
}

// inputs are the files that an answer may belong to. One with no role is an input if it gets an answer.
type inputs struct {
	byKey   [likenesses]map[string][]*file
	schemes map[string]bool
}

func inputsOf(readings []reading) inputs {
	all := inputs{byKey: [...]map[string][]*file{{}, {}, {}}, schemes: map[string]bool{}}
	for _, r := range readings {
		if r.role == input || r.role == unnamed && r.keys[sameRest] != "" {
			all.schemes[r.scheme()] = true
			for way, key := range r.keys {
				all.byKey[way][key] = append(all.byKey[way][key], r.file)
			}
		}
	}
	return all
}

// of returns the input that is most like an answer, or nil: no answer is better than another test's. An answer
// leaves its scheme only if that has no inputs at all.
func (all inputs) of(answer reading) *file {
	for way, key := range answer.keys {
		alike := all.byKey[way][key]
		if len(alike) == 1 {
			return alike[0]
		}
		if len(alike) > 1 || all.schemes[answer.scheme()] {
			break
		}
	}
	return nil
}

func pairUp(files []*file) (pairs []pair, skipped []string) {
	words := regexp.MustCompile(`[A-Za-z]+`)
	var readings []reading
	for _, f := range files {
		readings = append(readings, readPath(f, words))
	}
	all, answers := inputsOf(readings), map[*file]reading{}
	for _, r := range readings {
		if owner := all.of(r); owner != nil && r.role > max(input, answers[owner].role) {
			answers[owner] = r
		}
	}
	used := map[*file]bool{}
	for _, r := range readings {
		if answer := answers[r.file].file; r.role == input || answer != nil {
			pairs = append(pairs, pair{path.Base("/" + r.keys[sameRest]), r.file, answer})
			used[r.file], used[answer] = true, true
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
