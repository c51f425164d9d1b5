package lang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// linuxNames are functions that bits/stdc++.h declares here and Codeforces' library does not have, so
// that a source may use their names for its own things there.
const linuxNames = "link pipe fork kill nice pause sync alarm index rindex random clone gamma brk daemon crypt ffs"

// windowsHeaders are on Codeforces, and old templates include them without using them.
const windowsHeaders = "conio.h windows.h io.h direct.h process.h tchar.h dos.h"

const allowanceDir = "allowances"

// allowances are what a source that compiles on Codeforces has been found to need on this machine.
type allowances struct {
	// assert is for GCC 16, whose bits/stdc++.h lacks it.
	assert bool
	// limits is for INT_MAX and its kind, which iostream brings in on Codeforces.
	limits bool
	// narrowing is that of a variable in braces, which GCC only warns of.
	narrowing bool
	// names are kept from the system's headers, and headers get an empty stand-in.
	names, headers []string
}

// learn adds what a compiler's errors call for, and reports whether there was something.
func (a *allowances) learn(text, said, target string) (learnt bool) {
	if !a.assert && strings.Contains(text, standardHeaderName) && strings.Contains(said, "<cassert>") {
		a.assert, learnt = true, true
	}
	if !a.narrowing && strings.Contains(said, "error: non-constant-expression cannot be narrowed") &&
		!strings.Contains(said, "error: constant expression evaluates") {
		a.narrowing, learnt = true, true
	}
	if target == "windows" {
		return learnt
	}
	unknownLimit := regexp.MustCompile(`error: .*\b(?:U?INT|U?L?LONG)_M(?:IN|AX)\b`)
	if !a.limits && strings.Contains(text, "<iostream>") && unknownLimit.MatchString(said) {
		a.limits, learnt = true, true
	}
	for header := range strings.FieldsSeq(windowsHeaders) {
		missing := regexp.MustCompile(`(?i)fatal error: '?(` + regexp.QuoteMeta(header) + `)(?:: No such|' file not)`)
		if found := missing.FindStringSubmatch(said); found != nil && !slices.Contains(a.headers, found[1]) {
			a.headers, learnt = append(a.headers, found[1]), true
		}
	}
	for name := range strings.FieldsSeq(linuxNames) {
		clash := regexp.MustCompile(`error: (?:[^\n]*\b` + name + `\b[^\n]*(?:different kind of|is ambiguous)|` +
			`(?:ambiguating new declaration|conflicting)[^\n]*\b` + name + `\b)`)
		if clash.MatchString(said) && !slices.Contains(a.names, name) {
			a.names, learnt = append(a.names, name), true
		}
	}
	return learnt
}

// write puts the files into a build's folder, and returns the flags that bring them in.
func (a allowances) write(dir string) (flags []string, err error) {
	var first, last strings.Builder
	for _, name := range a.names {
		fmt.Fprintf(&first, "#define %s cfabs_system_%[1]s\n", name)
		fmt.Fprintf(&last, "#undef %s\n", name)
	}
	if len(a.names) > 0 {
		for header := range strings.FieldsSeq("stdlib string strings math signal sched unistd") {
			fmt.Fprintf(&first, "#include <%s.h>\n", header)
		}
	}
	if a.assert {
		last.WriteString("#include <cassert>\n")
	}
	if a.narrowing {
		last.WriteString("#pragma clang diagnostic ignored \"-Wc++11-narrowing\"\n")
	}
	if a.limits {
		last.WriteString("#include <climits>\n")
	}
	for _, header := range a.headers {
		if err := writeFile(dir, allowanceDir+"/"+header, ""); err != nil {
			return nil, err
		}
	}
	const prelude = allowanceDir + "/prelude.h"
	return []string{"-idirafter", allowanceDir, "-include", prelude},
		writeFile(dir, prelude, first.String()+last.String())
}

// excuse is the error for a source that may well compile on Codeforces; nil if nothing speaks for that.
func (a allowances) excuse(name, said string) error {
	line, usesUnknown := findLine(said, "not declared", "undeclared", "does not name a type", "unknown type name",
		"undefined reference")
	if len(a.headers) == 0 || !usesUnknown {
		return nil
	}
	return fmt.Errorf("%s includes <%s>, which only Windows has, and does not build without it here; "+
		"remove that line and what needs it\n%s", name, a.headers[0], line)
}
