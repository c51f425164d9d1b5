package lang

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/program/rewrite"
)

// offTheJudge switches on the debug code that stands under the absence of the judge's macro. The same guard often
// opens input.txt, which must not take the test's input away: a freopen there is dropped, and with any other use of
// files the macro stays.
func (j job) offTheJudge() job {
	texts := []string{rewrite.WithoutGuardedFreopen(j.source.text)}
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
	case !strings.Contains(code, rewrite.JudgeMacro):
	case regexp.MustCompile(files).MatchString(code):
		j.notify("The source opens files, so " + rewrite.JudgeMacro + " stays defined; put debug code under LOCAL.")
	default:
		j.source.text = texts[0]
		j.language.Flags = withoutJudgeMacro(j.language.Flags)
		j.language.JVMFlags = withoutJudgeMacro(j.language.JVMFlags)
	}
	return j
}

func withoutJudgeMacro(flags []string) []string {
	flags = slices.Clone(flags)
	if at := slices.Index(flags, rewrite.JudgeMacro); at > 0 && flags[at-1] == "--cfg" {
		return slices.Delete(flags, at-1, at+1)
	}
	return slices.DeleteFunc(flags, func(flag string) bool {
		name, _, _ := strings.Cut(flag, "=")
		return name == "-D"+rewrite.JudgeMacro
	})
}
