package rewrite

import (
	"regexp"
	"slices"
	"strings"
)

// JudgeMacro is defined on Codeforces, and templates keep their debug code under its absence.
const JudgeMacro = "ONLINE_JUDGE"

// WithoutGuardedFreopen puts its stream in the place of each freopen that the judge's macro switches off.
func WithoutGuardedFreopen(text string) string {
	freopen := regexp.MustCompile(`(?:std)?(?:::)?\bfreopen\s*\(.*?,\s*(stdin|stdout|stderr)\s*\)`)
	directive := regexp.MustCompile(`^\s*#\s*(if|el|endif)(.*)`)
	absent := regexp.MustCompile(`(ndef|!\s*(defined)?)[\s(]*` + JudgeMacro + `\b`)
	// Of each open condition: whether the judge skips this branch, and those after it.
	type condition struct{ skipped, restSkipped bool }
	open := []condition{{}}
	var out strings.Builder
	for line := range strings.Lines(text) {
		parts, last := directive.FindStringSubmatch(line), &open[len(open)-1]
		switch {
		case parts == nil && slices.ContainsFunc(open, func(c condition) bool { return c.skipped }):
			line = freopen.ReplaceAllString(line, "($1)")
		case parts == nil:
		case parts[1] == "if":
			skipped := absent.MatchString(parts[2])
			open = append(open, condition{skipped, !skipped && strings.Contains(parts[2], JudgeMacro)})
		case parts[1] == "el":
			last.skipped = last.restSkipped || absent.MatchString(parts[2])
		case len(open) > 1:
			open = open[:len(open)-1]
		}
		out.WriteString(line)
	}
	return out.String()
}
