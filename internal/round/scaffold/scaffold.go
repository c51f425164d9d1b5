// Package scaffold writes helper programs in which the user fills in one function. The reading and the
// printing come from the specs.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"text/template"

	"cfabs/internal/round/scaffold/code"
	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// Kind is a sort of helper, named as its file is.
type Kind string

// The kinds.
const (
	Brute      Kind = "brute"
	Checker    Kind = "checker"
	Interactor Kind = "interactor"
	Generator  Kind = "gen"
	Validator  Kind = "validator"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Brute, Checker, Interactor, Generator, Validator} }

// Function is the name of the one that the user fills in.
func (k Kind) Function() string {
	return map[Kind]string{
		Brute: "solve", Checker: "check", Interactor: "interact", Generator: "generate", Validator: "legal",
	}[k]
}

// Line is where a helper's text has that function, or else 1.
func (k Kind) Line(text string) int {
	at := max(strings.Index(text, " "+k.Function()+"("), 0)
	return strings.Count(text[:at], "\n") + 1
}

// Request is what a helper is written from. A spec that is nil is made up for by a plain token reader.
type Request struct {
	Kind          Kind
	Language      code.Language
	Problem       problem.Problem
	Input, Output []syntax.Statement
	// Guessed says that Input comes from the samples alone, so its k may be the statement's q.
	Guessed bool
	// Doubts are the statement's sentences that Input leaves out.
	Doubts []string
}

//go:embed templates
var templates embed.FS

// Write gives the helper's source.
func Write(r Request) (string, error) {
	filled, err := partsOf(r)
	if errors.Is(err, code.ErrUntranslatable) && r.Output != nil {
		r.Output = nil
		return Write(r)
	}
	if errors.Is(err, code.ErrUntranslatable) && r.Input != nil {
		r.Input = nil
		return Write(r)
	}
	if err != nil {
		return "", err
	}
	source, _ := templates.ReadFile("templates/" + string(r.Language) + ".tmpl")
	words, _ := templates.ReadFile("templates/words." + string(r.Language) + ".tmpl")
	parsed, err := template.New("").Delims("«", "»").Funcs(template.FuncMap{"indent": indent}).
		Parse(strings.ReplaceAll(string(source)+string(words), "\r\n", "\n"))
	var body strings.Builder
	if err == nil {
		err = parsed.ExecuteTemplate(&body, string(r.Kind), filled)
	}
	comment := map[code.Language]string{code.Python: "#", code.CPP: "//"}[r.Language]
	return fmt.Sprintf("%s Made by cfabs for %s [%s]. Fill in the function %s.\n%s",
		comment, r.Problem.ID, checksum(body.String()), r.Kind.Function(), body.String()), err
}

func indent(levels int, lines string) string {
	margin := strings.Repeat("    ", levels)
	return margin + strings.ReplaceAll(lines, "\n", "\n"+margin)
}

// checksum leaves white space out, which an editor may change on its own.
func checksum(body string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(body), ""))))
}

// IsUnfilled reports that a source is just as Write made it.
func IsUnfilled(source []byte) bool {
	heading, body, _ := strings.Cut(string(source), "\n")
	return strings.Contains(heading, "Made by cfabs") && strings.Contains(heading, "["+checksum(body)+"]")
}

// Reading is the lines that read one case in a solution; empty if they cannot be written.
func Reading(language code.Language, input []syntax.Statement) string {
	scope, err := code.NewScope(language, input)
	if err != nil {
		return ""
	}
	in, err := scope.Input(false)
	if err != nil || len(in.Shared()) > 0 {
		return ""
	}
	lines, _ := in.Case.Plain()
	return lines
}
