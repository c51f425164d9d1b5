// Package portability finds what works on this machine and not on Codeforces, which judges on Windows.
// docs/judging.md lists the differences.
package portability

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/result"
	"cfabs/problem"
)

// Source is a solution as Codeforces would get it.
type Source struct {
	Path    string
	Code    lang.Code
	Family  lex.Family
	Tokens  []lex.Token
	Program lang.Program
	// declared remembers which names the source defines.
	declared map[string]bool
}

// Read cuts the code into tokens.
func Read(path string, code lang.Code, program lang.Program) Source {
	return Source{path, code, code.Family, lex.Scan(code.Text, code.Family), program, nil}
}

// Codeforces is said to take no longer source.
const longestSource = 64 * problem.KB

// Check names the first line of each kind of fault that is no verdict.
func (s Source) Check(p problem.Problem) (found []result.Diagnostic) {
	if size := problem.Size(len(s.Program.Text())); size > longestSource {
		found = append(found, result.Tell(result.LongSource{Size: size, Limit: longestSource}).At(s.Path, 0))
	}
	if size := s.Program.StaticSize; size > p.MemoryLimit {
		found = append(found, result.Tell(result.LargeGlobals{Size: size, Limit: p.MemoryLimit}).At(s.Path, 0))
	}
	for _, diagnostic := range []*result.Diagnostic{s.modulus(p.Statement), s.localHeader()} {
		if diagnostic != nil {
			found = append(found, *diagnostic)
		}
	}
	return found
}

func (s Source) text(at int) string { return lex.TextAt(s.Tokens, at) }

func (s Source) count(text string) (count int) {
	for _, t := range s.Tokens {
		if t.Text == text {
			count++
		}
	}
	return count
}

// mentions looks at the text as the user wrote it.
func (s Source) mentions(text string) bool { return strings.Contains(s.Program.Text(), text) }

// LineOf is the first line that has one of some names; zero if none does.
func (s Source) LineOf(names string) int {
	for _, t := range s.Tokens {
		if t.Kind == lex.Name && lists.Among(t.Text, names) {
			return t.Line
		}
	}
	return 0
}

func (s Source) at(token int, cause result.Cause) *result.Diagnostic {
	return new(result.Tell(cause).At(s.Path, s.Tokens[token].Line))
}

// modulus finds one of the two usual moduli in the source where the statement has only the other.
func (s Source) modulus(text *problem.Statement) *result.Diagnostic {
	if text == nil {
		return nil
	}
	constants, moduli := lex.Constants(s.Tokens), [2]int64{998_244_353, 1_000_000_007}
	find := func(value int64) int {
		return slices.IndexFunc(constants, func(c lex.Constant) bool { return c.Value == value })
	}
	for i, asked := range moduli {
		other := moduli[1-i]
		at := find(other)
		// A library may have the modulus in a name, as in modint998244353.
		if at < 0 || find(asked) >= 0 || strings.Contains(s.Code.Text, strconv.FormatInt(asked, 10)) {
			continue
		}
		if stated := statedModuli(*text); slices.Contains(stated, asked) && !slices.Contains(stated, other) {
			return new(result.Tell(result.OtherModulus{Has: other, Asked: asked}).At(s.Path, constants[at].Line))
		}
	}
	return nil
}

func statedModuli(text problem.Statement) (moduli []int64) {
	squeezed := strings.NewReplacer(" ", "", `\,`, "", `\`, "", ",", "", "{", "", "}", "", "$", "", "\u2009", "").
		Replace(text.Story + text.Output)
	if strings.Contains(squeezed, "998244353") {
		moduli = append(moduli, 998_244_353)
	}
	if strings.Contains(squeezed, "10^9+7") || strings.Contains(squeezed, "1000000007") {
		moduli = append(moduli, 1_000_000_007)
	}
	if !strings.Contains(strings.ToLower(squeezed), "mod") {
		return nil
	}
	return moduli
}
