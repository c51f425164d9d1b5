package lang

import (
	"strings"

	"cfabs/internal/program/lex"
)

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
	read := 0
	for l := range lex.Lines(text) {
		read += len(l.Text)
		header, _, _ := lex.HeaderIn(l.Operand)
		pragma := func(prefixes ...string) bool {
			return l.Directive == "pragma" && hasAnyPrefix(strings.ReplaceAll(l.Operand, " ", ""), prefixes...)
		}
		switch {
		case l.Includes() && header.Name == standardHeaderName:
			moved := kept.String() + strings.TrimSuffix(l.Text, "\n") + "\n" + pragmas.String() + text[read:]
			return prologue{pragmas.String(), moved}, movable || pragmas.Len() == 0
		case pragma(`GCCoptimize"`, `GCCoptimize("`, `GCCtarget"`, `GCCtarget("`):
			pragmas.WriteString(l.Text)
			continue
		case l.Blank, pragma("comment(", "warning(", "region"):
		case clang || l.Directive == "" || l.Directive == "pragma":
			return prologue{}, false
		case l.Directive != "define" && l.Directive != "undef":
			movable = false // a condition may switch a pragma off
		}
		kept.WriteString(l.Text)
	}
	return prologue{}, false
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
