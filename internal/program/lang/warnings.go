package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Warning is something that the compiler said of a source that it built.
type Warning struct {
	File    string
	Line    int
	Message string
	// Telling says that it is worth showing even if every test passes: it nearly always means a bug, or the
	// user's own flags asked for it.
	Telling bool
	// Unset says that it is about a variable that may never have been set.
	Unset bool
}

// warningsFile keeps the compiler's output beside a build.
const warningsFile = "warnings"

// warningFlags cost no time, as the optimiser finds these things out anyway.
func warningFlags() []string {
	return []string{"-Wuninitialized", "-Wreturn-type", "-Wformat", "-Wno-unused-result"}
}

func (j job) readWarnings(dir string) (warnings []Warning) {
	output, _ := os.ReadFile(filepath.Join(dir, warningsFile)) // without the file there are none
	asked := slices.ContainsFunc(j.language.flags(), func(flag string) bool {
		return strings.HasPrefix(flag, "-W") && !hasAnyPrefix(flag, "-Wl,", "-Wno-")
	})
	for line := range strings.Lines(string(output)) {
		place, message, found := strings.Cut(strings.TrimSpace(line), ": warning: ")
		number, inSource := lineNumberAfter(place, j.source.copyName)
		if !found || !inSource {
			continue
		}
		telling := asked ||
			containsAny(message, "no return statement", "is used uninitialized", "is uninitialized when",
				"invokes undefined behavior", "division by zero", "shift count", "integer overflow in expression") ||
			strings.Contains(message, "does not return a value [")
		suspect := containsAny(message, "-Wreturn-type", "uninitialized", "-Woverflow", "-Wformat",
			"-Wconstant-conversion")
		warning := Warning{j.source.name, number, message, telling, strings.Contains(message, "uninitialized")}
		if (telling || suspect) && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

// narrowing passes over remainders, which fit.
func (j job) narrowing(dir string) int {
	output, _ := os.ReadFile(filepath.Join(dir, warningsFile))
	toInt := regexp.MustCompile(`warning: .*conversion.*long long.* to .*[‘']int['’]`)
	for line := range strings.Lines(string(output)) {
		number, inSource := lineNumberAfter(line, j.source.copyName)
		if inSource && toInt.MatchString(line) && !strings.Contains(lineOf(j.source.text, number), "%") {
			return number
		}
	}
	return 0
}

const noBreakSpace = "\u00a0"

// likelyCause is a last line for a compiler's errors, where they point away from the real cause.
func likelyCause(src source, output, advice string) string {
	before, _, hasNoBreakSpace := strings.Cut(src.text, noBreakSpace)
	switch {
	case hasNoBreakSpace && containsAny(strings.ToLower(output), noBreakSpace, "00a0", `\302`):
		advice = fmt.Sprintf("line %d has a no-break space (U+00A0), as text copied from a web page does; "+
			"replace them all with spaces", strings.Count(before, "\n")+1)
	case !utf8.ValidString(src.text) && containsAny(strings.ToLower(output), "utf", "encoding", "stray", "multibyte"):
		advice = "this file is in an older encoding, such as Windows-1251; save it as UTF-8"
	case strings.Contains(output, "error[E0583]"):
		advice = "Codeforces takes one file; put the module into this one, as `mod name { … }`"
	case strings.Contains(output, "testlib.h") && containsAny(output, "No such file", "file not found"):
		advice = "put testlib.h (github.com/MikeMirzayanov/testlib) beside " + src.name
	case advice == "", !mayBeNewSyntax(output):
		return ""
	}
	return "\n" + src.name + ": error: " + advice + "\n"
}

// mayBeNewSyntax holds if the line that Python quotes has what came after 3.7: := and = in an f-string, match, with
// in parentheses, except*, a star in an index, type parameters, or nested quotes.
func mayBeNewSyntax(output string) bool {
	const signs = `(?m):=|\bf["']|\[\*|^\s*(match |case |with \(|except\s*\*|type \w|(def|class) \w+\[)`
	return strings.Contains(output, "SyntaxError") && regexp.MustCompile(signs).MatchString(output) &&
		!containsAny(output, "never closed", "unexpected EOF")
}
