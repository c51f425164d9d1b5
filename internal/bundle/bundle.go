// Package bundle makes one file of a C or C++ source and the user's headers that it includes.
//
// It reads the directives itself, because the question is what Codeforces' compiler would include, not this
// machine's. A condition that depends on the compiler counts as possibly true, and its headers are kept.
package bundle

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/lang"
	"cfabs/internal/workspace"
	"cfabs/problem"
)

const (
	// siteLimit is the longest source that Codeforces is said to take.
	siteLimit = 64 * problem.KB
	largest   = 16 * problem.MB
)

// Bundle is a source that needs no other file.
type Bundle struct {
	Text string
	// Inlined has the paths of the headers that are in it, and Dropped the names of those that only a local
	// build includes.
	Inlined, Dropped []string
}

// Changed reports whether the text differs from the source's.
func (b Bundle) Changed() bool { return len(b.Inlined)+len(b.Dropped) > 0 }

// Make bundles the source at path. A source of a language without includes is its own bundle.
func Make(path string, language lang.Profile) (Bundle, error) {
	text, err := lang.ReadSource(path)
	if err != nil || !language.HasIncludes {
		return Bundle{Text: text}, err
	}
	bundle, err := expand(path, text, language.Libraries, false)
	if err == nil && problem.Size(len(bundle.Text)) > siteLimit {
		return expand(path, text, language.Libraries, true)
	}
	return bundle, err
}

func expand(path, text string, libraries []string, terse bool) (Bundle, error) {
	e := expander{libraries: libraries, terse: terse, state: newState(), seen: map[string][]branchPath{}}
	e.seen[identity(path)] = []branchPath{nil}
	err := e.file(path, text, false)
	e.bundle.Text = e.out.String()
	return e.bundle, err
}

// expander copies files to out, with each header in the place of its first #include.
type expander struct {
	libraries []string
	// terse leaves the headers' comment lines and empty lines out.
	terse bool
	state *state
	// seen tells under which open conditions each header has been inlined.
	seen   map[string][]branchPath
	out    strings.Builder
	bundle Bundle
}

func (e *expander) file(path, text string, isHeader bool) error {
	for _, l := range splitLines(text) {
		name, rest := l.directive()
		switch {
		case name == "include":
			if err := e.include(l, rest, filepath.Dir(path)); err != nil {
				return err
			}
			continue
		case isHeader && (name == "pragma" && rest == "once" || e.terse && l.isBlank()):
			continue
		case name == "if" || name == "elif":
			l, rest = e.settleHasInclude(l, rest, filepath.Dir(path))
		}
		e.state.apply(name, rest)
		e.out.WriteString(l.text)
	}
	if problem.Size(e.out.Len()) > largest {
		return fmt.Errorf("with %s the bundle is larger than %s; include less", path, largest)
	}
	return nil
}

func (e *expander) include(l line, operand, dir string) error {
	header := e.find(operand, dir)
	switch {
	case e.state.isDead() && (header != "" || strings.HasPrefix(operand, `"`)):
		if name := strings.Trim(operand, `"<>`); !slices.Contains(e.bundle.Dropped, name) {
			e.bundle.Dropped = append(e.bundle.Dropped, name)
		}
		// The empty lines keep the numbers of those below.
		e.out.WriteString(strings.Repeat("\n", strings.Count(l.text, "\n")))
		return nil
	case header == "":
		e.out.WriteString(l.text)
		return nil
	}
	return e.inline(header)
}

// inline writes a header once. Where the compiler may skip that place, it is written at the next one too, and a
// guard keeps the compiler from reading both.
func (e *expander) inline(header string) error {
	key, here := identity(header), e.state.path()
	earlier := e.seen[key]
	if slices.ContainsFunc(earlier, here.within) {
		return nil
	}
	e.seen[key] = append(earlier, here)
	text, err := workspace.ReadText(header)
	if err != nil {
		return fmt.Errorf("cannot read a header: %w", err)
	}
	if len(earlier) == 0 {
		e.bundle.Inlined = append(e.bundle.Inlined, header)
	}
	if len(earlier) == 0 && len(here) == 0 {
		return e.file(header, string(text), true)
	}
	number := slices.IndexFunc(e.bundle.Inlined, func(path string) bool { return identity(path) == key })
	fmt.Fprintf(&e.out, "#ifndef CFABS_HEADER_%d\n#define CFABS_HEADER_%[1]d\n", number+1)
	err = e.file(header, string(text), true)
	e.out.WriteString("#endif\n")
	return err
}

// find returns the user's header that an operand such as "a.h" or <atcoder/dsu> names, or "" if it is none.
func (e *expander) find(operand, dir string) string {
	name := strings.Trim(operand, `"<>`)
	// Users of Apple's clang keep a copy of GCC's header, which Codeforces has.
	if name == operand || strings.HasPrefix(name, "bits/") {
		return ""
	}
	folders := e.libraries
	if operand[0] == '"' {
		folders = append([]string{dir}, folders...)
	}
	for _, folder := range folders {
		// Not filepath.Join: past a symbolic link, ".." is not the folder that the path's text suggests.
		path := folder + string(filepath.Separator) + name
		if filepath.IsAbs(name) {
			path = name
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			if resolved, err := filepath.EvalSymlinks(path); err == nil {
				return resolved
			}
		}
	}
	return ""
}

// settleHasInclude decides each __has_include. A library in angle brackets is going to be in the bundle. A header
// in quotes is asked for in this way because Codeforces lacks it, as a debug header is.
func (e *expander) settleHasInclude(l line, condition, dir string) (line, string) {
	for _, test := range hasIncludes(condition) {
		if e.find(test.operand, dir) == "" {
			continue
		}
		value := "0"
		if test.operand[0] == '<' {
			value = "1"
		}
		l.text = strings.ReplaceAll(l.text, test.text, value)
		condition = strings.ReplaceAll(condition, test.text, value)
	}
	return l, condition
}

// identity is the same for every path of one file.
func identity(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
