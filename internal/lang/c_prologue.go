package lang

import "strings"

// prologue is what a source says before it includes bits/stdc++.h.
//
// GCC uses no precompiled header after a pragma, and many templates start with
// `#pragma GCC optimize` or `target`. So those lines are precompiled with the header, and the
// copy that is compiled has them just after the #include, where they apply to the rest. The
// library and the solution both get the options that they would have had.
type prologue struct {
	// pragmas holds those lines.
	pragmas string
	// includeFirst is the source with them moved. Every later line keeps its number.
	includeFirst string
}

// readPrologue reports false unless a precompiled header would mean the same as the source's
// own #include. GCC checks earlier macros and headers by itself; clang checks nothing.
func readPrologue(text string, clang bool) (prologue, bool) {
	var kept, pragmas strings.Builder
	movable := true
	for rest := text; rest != ""; {
		code := skipBlanksAndComments(rest)
		kept.WriteString(rest[:len(rest)-len(code)])
		line, after, _ := strings.Cut(code, "\n")
		rest = after
		compact := strings.Join(strings.Fields(line), "")
		starts := func(prefixes ...string) bool { return hasAnyPrefix(compact, prefixes...) }
		movable = movable && (starts("//") || !strings.Contains(line, "/*"))
		switch {
		case strings.HasSuffix(compact, `\`):
			return prologue{}, false
		case starts("#include<"+standardHeaderName+">", `#include"`+standardHeaderName+`"`):
			moved := kept.String() + line + "\n" + pragmas.String() + rest
			return prologue{pragmas.String(), moved}, movable || pragmas.Len() == 0
		case starts(`#pragmaGCCoptimize"`, `#pragmaGCCoptimize("`, `#pragmaGCCtarget"`, `#pragmaGCCtarget("`):
			pragmas.WriteString(line + "\n")
			continue
		case starts("//", "#pragmacomment(", "#pragmawarning(", "#pragmaregion"):
		case clang || !starts("#") || starts("#pragma"):
			return prologue{}, false
		case !starts("#define", "#undef"):
			movable = false // a condition may switch a pragma off
		}
		kept.WriteString(line + "\n")
	}
	return prologue{}, false
}

func skipBlanksAndComments(text string) string {
	for {
		text = strings.TrimLeft(text, " \t\n")
		comment, found := strings.CutPrefix(text, "/*")
		if !found {
			return text
		}
		_, text, _ = strings.Cut(comment, "*/")
	}
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
