package rewrite

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
)

// array is a declaration, with the places of the brackets around each size.
type array struct {
	name, sizes string
	brackets    [][2]int
}

// enlarge takes in the arrays of the same size as those of a line, which are likely too small as well.
func enlarge(text string, line int) string {
	var named []string
	var sizes []string
	var all []array
	seen := map[string]bool{}
	rewriteC(text, func(macro string, code []lex.Token) []string {
		for _, t := range code {
			if t.Line == line {
				named = append(named, t.Text)
			}
		}
		all = append(all, arraysOf(macro, code, seen)...)
		return textsOf(code)
	})
	for _, a := range all {
		if slices.Contains(named, a.name) {
			sizes = append(sizes, a.sizes)
		}
	}
	clear(seen)
	return rewriteC(text, func(macro string, code []lex.Token) []string {
		texts := textsOf(code)
		for _, a := range arraysOf(macro, code, seen) {
			if !slices.Contains(sizes, a.sizes) {
				continue
			}
			// A table gets no more than a list, as globals beyond 2 GB do not link.
			growth := map[bool]string{true: ")*4+16]", false: ")*2+2]"}[len(a.brackets) == 1]
			for _, pair := range a.brackets {
				texts[pair[0]], texts[pair[1]] = "[(", growth
			}
		}
		return texts
	})
}

// arraysOf takes the first mention of a name for its declaration, and any later one after a plain type. It leaves
// out the arrays whose elements are listed.
func arraysOf(macro string, code []lex.Token, seen map[string]bool) (all []array) {
	for at, t := range code {
		if macro != "" || t.Kind != lex.Name {
			continue
		}
		declares := !seen[t.Text] || lists.Among(lex.TextAt(code, at-1), "int long ll LL char bool short double")
		seen[t.Text] = true
		a, end := array{name: t.Text}, at+1
		for declares && lex.TextAt(code, end) == "[" {
			length := slices.IndexFunc(code[end:], func(t lex.Token) bool { return t.Text == "]" })
			if length < 2 {
				break
			}
			a.sizes += strings.Join(textsOf(code[end:end+length]), "")
			a.brackets, end = append(a.brackets, [2]int{end, end + length}), end+length+1
		}
		isListed := lex.TextAt(code, end) == "=" && lex.TextAt(code, end+2) != "}" &&
			lex.TextAt(code, end+3) != "}"
		if a.brackets != nil && !isListed && !lists.Among(t.Text, "auto int long char bool double") {
			all = append(all, a)
		}
	}
	return all
}
