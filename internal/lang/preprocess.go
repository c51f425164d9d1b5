package lang

import (
	"context"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// IncludeMark stands in preprocessed code where a header is included, before its name in quotes.
const IncludeMark = "cfabs_include"

// Code is what Codeforces' compiler would get of a source.
type Code struct {
	// Language is the key of its section in the config file; empty for an executable.
	Language string
	// Text has each token on its own line of the source. In C and C++ the macros are expanded, what the
	// judge's conditions switch off is gone, and no header is read.
	Text string
	// Newer lists the names, such as "slices.Sorted", that this machine's Go has and Codeforces' does not.
	Newer []string
}

// Preprocess does its work once for each text of a source. Where the compiler fails, the code is empty.
func (b *Builder) Preprocess(ctx context.Context, path string) Code {
	l, known := b.table.languageOf(path)
	if !known {
		return Code{}
	}
	src, err := readSource(path)
	code, j := Code{Language: l.key, Text: src.text}, job{Builder: b, language: l, source: src}
	switch {
	case err != nil:
	case l.recipe == asC || l.recipe == asCPP:
		code.Text = j.preprocess(ctx)
	case l.key == "c" || l.key == "cpp":
		code.Text = "" // with its own commands, the compiler is not known
	case l.recipe == asGo:
		code.Newer = j.newerGo(ctx)
	}
	return code
}

func (j job) preprocess(ctx context.Context) string {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return ""
	}
	text, _ := j.store.Memo([]string{keyVersion, IncludeMark, compiler.identity, j.source.text, j.cExtension()},
		func(dir string) ([]byte, error) {
			name := copyStem + j.cExtension()
			if err := writeFile(dir, name, withoutHeaders(j.source.text)); err != nil {
				return nil, err
			}
			_, err := compiler.run(ctx, dir, "-E", "-w", "-undef", "-nostdinc", "-DONLINE_JUDGE", "-D_WIN32",
				"-D_WIN64", "-DWIN32", "-D__MINGW32__", "-D__GNUC__=14", "-D__x86_64__", "-D__SIZEOF_INT128__=16",
				name, "-o", "out")
			if err != nil {
				return nil, err
			}
			output, err := os.ReadFile(filepath.Join(dir, "out"))
			return onOwnLines(string(output), name), err
		})
	return string(text)
}

func withoutHeaders(text string) string {
	text = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]*)[>"]`).
		ReplaceAllString(text, IncludeMark+` "$1"`)
	return regexp.MustCompile(`__has_include *\([^)]*\)`).ReplaceAllStringFunc(text, func(test string) string {
		isStandard := !containsAny(test, `"`, "/", ".h") || containsAny(test, "<bits/", "<ext/")
		return map[bool]string{true: "1", false: "0"}[isStandard]
	})
}

// onOwnLines follows the preprocessor's line markers.
func onOwnLines(output, name string) []byte {
	const mostLines = 1 << 20
	lines, at, inSource := []string{}, 0, false
	for line := range strings.Lines(output) {
		var number int
		var file string
		if n, _ := fmt.Sscanf(line, "# %d %q", &number, &file); n == 2 {
			at, inSource = number-1, file == name
			continue
		}
		if inSource && at >= 0 && at < mostLines {
			lines = append(lines, make([]string, max(at+1-len(lines), 0))...)
			lines[at] += " " + strings.TrimSpace(line)
		}
		at++
	}
	return []byte(strings.Join(lines, "\n"))
}

// newerGo reads the lists of new names that come with each release of Go.
func (j job) newerGo(ctx context.Context) []string {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return nil
	}
	names, _ := j.store.Memo([]string{keyVersion, codeforcesGo, compiler.identity}, func(dir string) ([]byte, error) {
		root, err := compiler.run(ctx, dir, "env", "GOROOT")
		lists, _ := filepath.Glob(filepath.Join(strings.TrimSpace(root), "api", "go1.*.txt"))
		declared := regexp.MustCompile(`(?m)^pkg (?:[\w/]+/)?(\w+), (?:func|const|var|type) (\w+)(?:\[|\(| [^/\n,]*$)`)
		var names []byte
		for _, list := range lists {
			text, _ := os.ReadFile(list)
			for _, match := range declared.FindAllSubmatch(text, -1) {
				if version.Compare(strings.TrimSuffix(filepath.Base(list), ".txt"), codeforcesGo) > 0 {
					names = fmt.Appendf(names, "%s.%s ", match[1], match[2])
				}
			}
		}
		return names, err
	})
	return strings.Fields(string(names))
}
