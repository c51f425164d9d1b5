package portability

import (
	"bytes"
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/result"
	"cfabs/internal/tokens"
	"cfabs/judge"
	"cfabs/problem"
)

// Rehearsal is a way to run the solution that is closer to Codeforces' than the usual one.
type Rehearsal struct {
	Command judge.Command
	// Input turns an input into the one that is given.
	Input func([]byte) []byte
	// NeedsLarge says that only a large input is likely to show a difference.
	NeedsLarge bool
	// Warning is what to say if the run goes otherwise than the usual one.
	Warning result.Diagnostic
}

// PyPy for Windows is linked with this stack.
const pypyStack = 3 * problem.MB

// Rehearsals lists those that can matter for this source.
func (s Source) Rehearsals() (all []Rehearsal) {
	find := func(names string) int {
		return slices.IndexFunc(s.Tokens, func(t tokens.Token) bool { return lists.Among(t.Text, names) })
	}
	// C, C++ and Python's text streams translate line ends on Windows, and so do the readers of whole lines.
	readsBytes := map[string]string{
		"python": "buffer BytesIO", "java": "read readAllBytes", "kotlin": "read readBytes readText",
		"go":   "Read ReadByte ReadBytes ReadString ReadAll ReadSlice ReadRune",
		"rust": "read read_line read_to_string read_to_end read_until bytes fill_buf",
	}
	if at := find(readsBytes[s.Code.Language]); at >= 0 {
		all = append(all, Rehearsal{
			Command: s.Program.Command,
			Input:   func(input []byte) []byte { return bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n")) },
			Warning: *s.at(at,
				result.Warnf(result.NotPortable, `Codeforces' tests end their lines with \r\n, and with `+
					`those this solution gives another result. Make its reader skip \r too.`)),
		})
	}
	if at := find("setrecursionlimit"); at >= 0 && strings.HasPrefix(s.Program.Language, "PyPy") &&
		!s.uses("stack_size") && s.Program.Stack > pypyStack {
		small := s.Program.Command
		small.Stack = pypyStack
		all = append(all, Rehearsal{
			Command: small, Input: slices.Clone[[]byte], NeedsLarge: true,
			Warning: *s.at(at, result.Warnf(result.NotPortable, "PyPy on Codeforces has a stack of %s, and with that "+
				"this recursion crashes. Write it as a loop.", pypyStack)),
		})
	}
	return all
}
