package inputs

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"cfabs/internal/spec"
	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// Untidy finds the first white space in a legal input for which the site's validator would refuse a hack.
func (m Model) Untidy(text []byte, samples []problem.Sample) *spec.Error {
	if m.Spec == nil {
		return nil
	}
	// A spec has no empty lines, so it cannot tell where they belong in a problem whose samples have some.
	if slices.ContainsFunc(samples, func(s problem.Sample) bool { return m.strayIn([]byte(s.Input), false) != nil }) {
		return m.strayIn(text, true)
	}
	return m.strayIn(text, false)
}

// strayIn sets the white space of a text against that of the same input as the spec writes it.
func (m Model) strayIn(text []byte, anyLines bool) *spec.Error {
	input, err := m.Spec.Read(text)
	if err != nil {
		return nil
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	tidy, oneKind := input.Text(), regexp.MustCompile(`^( |\n+)$`)
	for rest := text; ; {
		got, want := leadingSpace(rest), leadingSpace(tidy)
		if !bytes.Equal(got, want) && (!anyLines || len(want) == 0 || !oneKind.Match(got)) {
			before := text[:len(text)-len(rest)]
			line, column := bytes.Count(before, []byte("\n"))+1, len(before)-bytes.LastIndexByte(before, '\n')
			return &spec.Error{
				Position: syntax.Position{Line: line, Column: column},
				Message:  fmt.Sprintf("expected %s, found %s", spaceName(want), spaceName(got)),
			}
		}
		if len(got) == len(rest) {
			return nil
		}
		rest, tidy = afterToken(rest[len(got):]), afterToken(tidy[len(want):])
	}
}

const whiteSpace = " \t\r\n"

func leadingSpace(text []byte) []byte { return text[:len(text)-len(bytes.TrimLeft(text, whiteSpace))] }

func afterToken(text []byte) []byte {
	if at := bytes.IndexAny(text, whiteSpace); at >= 0 {
		return text[at:]
	}
	return nil
}

func spaceName(space []byte) string {
	names := map[string]string{"": "no white space", " ": "one space", "\n": "one line break"}
	if name, plain := names[string(space)]; plain {
		return name
	}
	return fmt.Sprintf("%.12q", space)
}
