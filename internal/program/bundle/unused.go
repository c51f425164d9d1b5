package bundle

import (
	"slices"

	"cfabs/internal/base/lists"
)

// unusedLibrary returns the headers of ac-library that declare no name which the rest of the program has. Only of
// that library is it known that a header does nothing unless it is called.
func unusedLibrary(views []view) map[*file]bool {
	code, declarers, unused := map[*file][]string{}, map[string][]*file{}, map[*file]bool{}
	for _, v := range views {
		for _, w := range v.code {
			code[w.from] = append(code[w.from], w.text)
		}
	}
	var used []*file
	for f, words := range code {
		if !f.inLibrary {
			used = append(used, f)
			continue
		}
		unused[f] = true
		for _, name := range declared(words) {
			declarers[name] = append(declarers[name], f)
		}
	}
	for i := 0; i < len(used); i++ {
		for _, name := range code[used[i]] {
			for _, f := range declarers[name] {
				if unused[f] {
					delete(unused, f)
					used = append(used, f)
				}
			}
		}
	}
	return unused
}

// declared lists the names that some code puts into a namespace. A name too many only keeps a header.
func declared(code []string) (names []string) {
	// hidden counts the open brackets, but for the braces of namespaces; parameters those of a template's head.
	hidden, parameters := 0, 0
	for i := 1; i+1 < len(code); i++ {
		before, text, after := code[i-1], code[i], code[i+1]
		isNamespace := slices.Contains(code[max(i-2, 0):i], "namespace")
		switch {
		case lists.Among(text, "( ["), text == "{" && !isNamespace:
			hidden++
		case lists.Among(text, ") ] }"):
			hidden = max(hidden-1, 0)
		case hidden > 0:
		case text == "<" && (before == "template" || parameters > 0):
			parameters++
		case parameters > 0 && lists.Among(text, "> >>"):
			parameters = max(parameters-len(text), 0)
		case parameters == 0 && isDeclarator(before, text, after):
			names = append(names, text)
		}
	}
	return names
}

func isDeclarator(before, text, after string) bool {
	isName := text[0] == '_' || 'a' <= text[0]|0x20 && text[0]|0x20 <= 'z'
	return text == "operator" || isName && lists.Among(after, "( [ { = ; :") &&
		!lists.Among(before, "namespace :: =") && !lists.Among(text, "const noexcept decltype sizeof static_assert")
}
