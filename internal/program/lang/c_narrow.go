package lang

import (
	_ "embed"
	"regexp"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/rewrite"
)

//go:embed headers/rand.c
var randSource string

// compileNarrowed spares overloads for both `int` and `long`, as debugging code has: they would be the same function.
func (j job) compileNarrowed(text string, headers []string, compile func(text string) error) error {
	clash := regexp.MustCompile(regexp.QuoteMeta(j.source.copyName) + `:\d+:\d+: (?:error: .*(?:redefinition|` +
		`cannot be overloaded|cannot be redeclared|ambiguating|differ only in)|note: .*(?:previous|old declaration))`)
	texts := lists.Map(headers, func(path string) string {
		text, _ := readText(path) // the compiler reports a header that cannot be read
		return text
	})
	var spared []int
	for {
		before := len(spared)
		err := compile(rewrite.Narrow(text, texts, spared))
		for _, said := range clash.FindAllString(refusalText(err), -1) {
			if line, _ := lineNumberAfter(said, j.source.copyName); !slices.Contains(spared, line) {
				spared = append(spared, line)
			}
		}
		if len(spared) == before {
			return err
		}
	}
}
