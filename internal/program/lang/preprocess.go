package lang

import (
	"context"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"cfabs/internal/program/lex"
)

// IncludeMark stands in preprocessed code where a header is included, before its name in quotes.
const IncludeMark = "cfabs_include"

// Code is what Codeforces' compiler would get of a source.
type Code struct {
	// Language is the key of its section in the config file; empty for an executable.
	Language string
	Family   lex.Family
	// Text has each token on its own line of the source. In C and C++ the macros are expanded, what the
	// judge's conditions switch off is gone, and no header is read.
	Text string
	// Newer lists the names, such as "slices.Sorted", that this machine's Go has and Codeforces' does not.
	Newer []string
	// Modules are those of Python's own library; none if they are not known.
	Modules []string
	// SiteID is the user's choice among Codeforces' compilers; zero without one.
	SiteID int
}

// Preprocess does its work once for each text of a source. Where the compiler fails, the code is empty.
func (b *Builder) Preprocess(ctx context.Context, path string) Code {
	l, known := b.table.languageOf(path)
	if !known {
		return Code{}
	}
	src, err := readSource(path)
	code := Code{Language: l.key, Family: l.family(), Text: src.text, SiteID: l.SiteID}
	j := job{Builder: b, language: l, source: src}
	switch {
	case err != nil:
	case l.recipe == asC || l.recipe == asCPP:
		code.Text = j.preprocess(ctx)
	case l.key == "c" || l.key == "cpp":
		code.Text = "" // with its own commands, the compiler is not known
	case l.recipe == asPython:
		code.Modules = j.standardModules(ctx)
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
			args := []string{"-E", "-w", "-undef", "-nostdinc", name, "-o", "out"}
			for _, macro := range judgeMacros() {
				args = append(args, "-D"+macro)
			}
			_, err := compiler.run(ctx, dir, args...)
			if err != nil {
				return nil, err
			}
			output, err := os.ReadFile(filepath.Join(dir, "out"))
			return onOwnLines(string(output), name), err
		})
	return string(text)
}

func withoutHeaders(text string) string {
	isStandard := func(h lex.Header) string {
		if !h.Quoted && (!containsAny(h.Name, "/", ".h") || hasAnyPrefix(h.Name, "bits/", "ext/")) {
			return "1"
		}
		return "0"
	}
	var out strings.Builder
	for l := range lex.Lines(text) {
		ends := strings.Repeat("\n", strings.Count(l.Text, "\n"))
		switch header, _, named := lex.HeaderIn(l.Operand); {
		case l.Includes() && named:
			l.Text = IncludeMark + ` "` + header.Name + `"` + ends
		case l.Includes():
			l.Text = IncludeMark + " " + l.Operand + ends
		case strings.Contains(l.Operand, "__has_include"):
			l.Text = "#" + l.Directive + " " + lex.ReplaceHasInclude(l.Operand, isStandard) + ends
		}
		out.WriteString(l.Text)
	}
	return out.String()
}

// onOwnLines follows the preprocessor's line markers, as far as that keeps the tokens in order.
func onOwnLines(output, name string) (code []byte) {
	const mostLines = 1 << 20
	written, at, inSource := 1, 1, false
	for line := range strings.Lines(output) {
		var file string
		if strings.HasPrefix(line, "# ") {
			if n, _ := fmt.Sscanf(line, "# %d %q", &at, &file); n == 2 {
				inSource = file == name
				continue
			}
		}
		for ; inSource && written < min(at, mostLines); written++ {
			code = append(code, '\n')
		}
		if inSource {
			code = append(append(code, ' '), strings.TrimSpace(line)...)
		}
		at++
	}
	return code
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
