package rewrite

import (
	"regexp"
	"strings"
)

// WithoutI64 replaces Microsoft's format for a 64-bit number, which Codeforces' C library knows.
func WithoutI64(text string) string {
	if !strings.Contains(text, "I64") {
		return text // spares a cached build the pattern
	}
	return regexp.MustCompile(`%(\d*)I64([diux])`).ReplaceAllString(text, "%${1}ll$2")
}

// WithoutTargets drops `#pragma GCC target`, which only makes the code faster on x86, and names what other
// processors lack.
func WithoutTargets(text string) string {
	return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+target\b[^/\n]*`).ReplaceAllString(text, "")
}
