package workspace

import (
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
	"cfabs/problem"
)

// link is a problem's URL in a source.
type link struct {
	ref problem.Ref
	// heading is set above the first line of code, where tools and people put the problem at
	// hand. Further down, a link often says where a piece of a library was tested.
	heading bool
}

// linksIn returns each problem that a source links to, once. An executable has none.
func linksIn(source string) []link {
	text, err := ReadText(source)
	if err != nil || !strings.Contains(string(text), "codeforces.") {
		return nil
	}
	address := regexp.MustCompile(`codeforces\.[a-z]+(/[A-Za-z0-9/]+)`)
	var links []link
	family := lex.Braces
	if slices.Contains([]string{".py", ".rb", ".pl", ".sh", ".jl", ".nim"}, strings.ToLower(filepath.Ext(source))) {
		family = lex.Python
	}
	for comment, heading := range remarks(string(text), family) {
		for _, match := range address.FindAllStringSubmatch(comment, -1) {
			ref, err := problem.ParseRef(problem.Site + match[1])
			if err == nil && ref.Index != "" &&
				!slices.ContainsFunc(links, func(l link) bool { return l.ref.ID == ref.ID }) {
				links = append(links, link{ref, heading})
			}
		}
	}
	return links
}

// remarks yields what a source says to people, and whether that stands above its first line of code. Beside comments,
// those are Python's long strings and the lines that start as a directive or one of Haskell's comments does.
func remarks(text string, family lex.Family) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		heading, starts, at, skipTo := true, true, 0, 0
		for t := range lex.All(text, family) {
			rest := text[at:]
			if at += len(t.Text); at <= skipTo {
				continue
			}
			remark := t.Text
			switch {
			case !t.IsCode(), t.Kind == lex.String && strings.HasPrefix(t.Text, strings.Repeat(t.Text[:1], 3)):
			case starts && (t.Text == "#" || strings.HasPrefix(rest, "-- ")):
				remark, _, _ = strings.Cut(rest, "\n")
			case starts && strings.HasPrefix(rest, "{- "):
				remark, _, _ = strings.Cut(rest, "-}")
				remark += "-}"
			default:
				heading, starts = false, false
				continue
			}
			starts, skipTo = starts || t.Kind == lex.LineEnd, at-len(t.Text)+len(remark)
			if strings.Contains(remark, "codeforces.") && !yield(remark, heading) {
				return
			}
		}
	}
}
