package variant

import (
	"bytes"
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/program/portability"
	"cfabs/internal/program/rewrite"
	"cfabs/internal/result"
	"cfabs/problem"
)

// Subject is the solution that variants are made of.
type Subject struct {
	portability.Source
	// Rebuild returns the Build of a variant that has other options.
	Rebuild func(lang.Options) func() (lang.Program, error)
	// Interactive says that its input comes from an interactor, and so cannot be changed.
	Interactive bool

	// The rest is set for a search. Samples are inputs, and Greatest gives one with the greatest values.
	Samples  [][]byte
	Greatest func() []byte
	// Turn, if not nil, writes an input's graph in another way that means the same.
	Turn func([]byte) []byte
}

// For lists the variants that can matter for a solution.
func For(s Subject) (all []*Variant) {
	for _, offer := range []func(Subject) *Variant{
		sanitized, narrow, lineEnds, smallStack, deepCache, wider, dirtyHeap, turnedEdges,
	} {
		if v := offer(s); v != nil && (!s.Interactive || v.Feed == nil && v.Means != Suggests) {
			all = append(all, v)
		}
	}
	return all
}

func built(program lang.Program) func() (lang.Program, error) {
	return func() (lang.Program, error) { return program, nil }
}

func sanitized(s Subject) *Variant {
	if !s.Program.CanSanitize {
		return nil
	}
	v := &Variant{
		Phase: "sanitizers", Build: s.Rebuild(lang.Options{Sanitize: true}), Small: true, Large: true, Means: Reports,
		unset: result.Fault{What: "the output depends on memory that was never set", Kind: result.Unset},
	}
	if s.Family == lex.C {
		v.audit = s.Rebuild(lang.Options{Sanitize: true, Repair: rewrite.Repair{Zero: true}})
	}
	if at := slices.IndexFunc(s.Program.Warnings, func(w lang.Warning) bool { return w.Unset }); at >= 0 {
		v.unset.File, v.unset.Line = s.Path, s.Program.Warnings[at].Line
	}
	return v
}

// narrow gives C and C++ the judge's `long` and rand().
func narrow(s Subject) *Variant {
	if !s.Program.Unlike.Numbers {
		return nil
	}
	long, random := rewrite.NarrowLines(s.Tokens)
	if long == 0 && random == 0 {
		return nil
	}
	return &Variant{
		Phase: "as on Codeforces", Build: s.Rebuild(lang.Options{Narrow: true}), Small: true, Large: true,
		Means: Decides, Blame: result.Tell(result.Narrow{Long: long, Rand: random}).At(s.Path, cmp.Or(long, random)),
	}
}

// lineEnds gives the program CR LF, as the judge does.
func lineEnds(s Subject) *Variant {
	// C, C++ and Python's text streams translate line ends on Windows, and so do the readers of whole lines.
	readsBytes := map[string]string{
		"python": "buffer BytesIO", "java": "read readAllBytes", "kotlin": "read readBytes readText",
		"go":   "Read ReadByte ReadBytes ReadString ReadAll ReadSlice ReadRune",
		"rust": "read read_line read_to_string read_to_end read_until bytes fill_buf",
	}
	line := s.LineOf(readsBytes[s.Code.Language])
	if line == 0 {
		return nil
	}
	return &Variant{
		Build: built(s.Program), Means: Decides, Blame: result.Tell(result.LineEnds{}).At(s.Path, line),
		Feed: func(input []byte) []byte { return bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n")) },
	}
}

// smallStack gives PyPy the stack that it is linked with on Windows, where frames may have another size.
func smallStack(s Subject) *Variant {
	const stack = 3 * problem.MB
	line, program := s.LineOf("setrecursionlimit"), s.Program
	if line == 0 || !strings.HasPrefix(program.Language, "PyPy") || s.LineOf("stack_size") > 0 ||
		program.Stack <= stack {
		return nil
	}
	program.Stack = stack
	return &Variant{
		Phase: "PyPy's stack", Build: built(program), Large: true, Means: Suggests,
		Blame: result.Tell(result.SmallStack{Size: stack}).At(s.Path, line),
	}
}

//go:embed deep_cache.py
var deepCacheScript string

// deepCache ends a recursion through functools' cache where the judge's CPython does.
func deepCache(s Subject) *Variant {
	const sitePyPy = 70
	line, program := s.LineOf("lru_cache cache"), s.Program
	if line == 0 || s.LineOf("functools") == 0 || s.LineOf("setrecursionlimit") == 0 ||
		s.Code.SiteID == sitePyPy || program.Runtime != lang.Python || strings.HasPrefix(program.Language, "PyPy") {
		return nil
	}
	program.Args = slices.Insert(slices.Clone(program.Args), len(program.Args)-1, "-c", deepCacheScript)
	return &Variant{
		Phase: "as on Codeforces", Build: built(program), Large: true, Slower: true, Means: Decides,
		Blame: result.Tell(result.DeepCache{}).At(s.Path, line),
	}
}
