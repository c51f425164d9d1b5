package lang

import (
	"regexp"
	"slices"
	"strings"
)

// judgeMacro is defined on Codeforces, and templates keep their debug code under its absence.
const judgeMacro = "ONLINE_JUDGE"

// offTheJudge switches that code on for a debug build. The same guard often opens input.txt, which must not take the
// test's input away: a freopen there is dropped, and with any other use of files the macro stays.
func (j job) offTheJudge() job {
	texts := []string{withoutGuardedFreopen(j.source.text)}
	files := `\bFile|\bPaths?\b|\bfs::|\bPrint(Writer|Stream)\s*\(\s*"`
	switch j.language.recipe {
	case asC, asCPP:
		files = `\b(freopen|fopen|open)(_s)?\s*\(|\b[io]?fstream\s*[\w({]`
		for _, path := range findIncludes(j.source, j.language.flags()).paths {
			text, _ := readText(path) // the compiler reports a header that cannot be read
			texts = append(texts, text)
		}
	case asJava, asKotlin, asRust:
	default:
		return j
	}
	code := regexp.MustCompile(`(?m)^\s*//.*`).ReplaceAllString(strings.Join(texts, "\n"), "")
	switch {
	case !strings.Contains(code, judgeMacro):
	case regexp.MustCompile(files).MatchString(code):
		j.notify("The source opens files, so " + judgeMacro + " stays defined; put debug code under LOCAL.")
	default:
		j.source.text = texts[0]
		j.language.Flags = withoutJudgeMacro(j.language.Flags)
		j.language.JVMFlags = withoutJudgeMacro(j.language.JVMFlags)
	}
	return j
}

func withoutJudgeMacro(flags []string) []string {
	flags = slices.Clone(flags)
	if at := slices.Index(flags, judgeMacro); at > 0 && flags[at-1] == "--cfg" {
		return slices.Delete(flags, at-1, at+1)
	}
	return slices.DeleteFunc(flags, func(flag string) bool {
		name, _, _ := strings.Cut(flag, "=")
		return name == "-D"+judgeMacro
	})
}

// withoutGuardedFreopen puts its stream in the place of each freopen that the judge's macro switches off.
func withoutGuardedFreopen(text string) string {
	freopen := regexp.MustCompile(`(?:std)?(?:::)?\bfreopen\s*\(.*?,\s*(stdin|stdout|stderr)\s*\)`)
	directive := regexp.MustCompile(`^\s*#\s*(if|el|endif)(.*)`)
	absent := regexp.MustCompile(`(ndef|!\s*(defined)?)[\s(]*` + judgeMacro + `\b`)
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
			open = append(open, condition{skipped, !skipped && strings.Contains(parts[2], judgeMacro)})
		case parts[1] == "el":
			last.skipped = last.restSkipped || absent.MatchString(parts[2])
		case len(open) > 1:
			open = open[:len(open)-1]
		}
		out.WriteString(line)
	}
	return out.String()
}
