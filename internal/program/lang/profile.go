package lang

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
)

// Profile is what commands that build nothing need to know of a language.
type Profile struct {
	// Key is its section in the config file.
	Key string
	// Extension is the one for new sources.
	Extension string
	// Template is the path of the user's template; empty without one.
	Template string
	// SiteID is the user's choice among Codeforces' compilers; zero without one.
	SiteID int
	// HasIncludes marks C and C++.
	HasIncludes bool
	// StartsSlowly marks those whose first build does seconds of work that later ones are spared.
	StartsSlowly bool
	Family       lex.Family
}

// Of returns the profile of a source's language, and false for a file that is no source.
func (t *Table) Of(path string) (Profile, bool) {
	l, known := t.languageOf(path)
	if !known {
		return Profile{}, false
	}
	return t.profile(l), true
}

// IsSource reports whether a file has the extension of a language.
func (t *Table) IsSource(path string) bool {
	_, known := t.languageOf(path)
	return known
}

// Named finds a language by its key or an extension. With no name, it is the config file's choice, or C++.
func (t *Table) Named(name string) (Profile, error) {
	name = strings.ToLower(cmp.Or(name, t.preferred, "cpp"))
	keys := map[string]bool{}
	for _, extension := range slices.Sorted(maps.Keys(t.byExtension)) {
		l := t.byExtension[extension]
		if l.key == name || extension == "."+strings.TrimPrefix(name, ".") {
			return t.profile(l), nil
		}
		keys[l.key] = true
	}
	return Profile{}, fmt.Errorf("%q is no language; use one of %s",
		name, strings.Join(slices.Sorted(maps.Keys(keys)), ", "))
}

func (t *Table) profile(l language) Profile {
	p := Profile{
		Key: l.key, Extension: l.Extensions[0], Template: expandHome(l.Template), SiteID: l.SiteID,
		HasIncludes: l.recipe == asC || l.recipe == asCPP, Family: l.family(),
		StartsSlowly: slices.Contains([]recipe{asC, asCPP, asJava, asKotlin, asGo}, l.recipe),
	}
	if p.Template != "" && !filepath.IsAbs(p.Template) {
		p.Template = filepath.Join(t.configDir, p.Template)
	}
	return p
}

// holdsStandardLibrary tells a compiler's own folder, which some set-ups name in their flags, from the user's.
func holdsStandardLibrary(folder string) bool {
	return slices.ContainsFunc([]string{"stdio.h", "iostream"}, func(name string) bool {
		return exists(filepath.Join(folder, name))
	})
}

// ReadSource returns a source's text just as a build takes it.
func ReadSource(path string) (string, error) {
	src, err := readSource(path)
	return src.text, err
}
