package variant

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/program/rewrite"
	"cfabs/internal/result"
)

// These variants set the solution against itself, and so find wrong answers with no reference.

// errNeedless is the Build error of a variant that has turned out not to matter.
var errNeedless = errors.New("nothing in the source calls for this build")

// Repairing is the variant in which a fault that the sanitizers found is harmless; nil if there is no such repair.
func Repairing(s Subject, fault result.Fault) *Variant {
	type remedy struct {
		rewrite.Repair
		how result.Change
	}
	repair, exists := map[result.FaultKind]remedy{
		result.Overflow:    {rewrite.Repair{Wide: true}, result.WideIntegers},
		result.Wrapped:     {rewrite.Repair{Wide: true}, result.WideIntegers},
		result.LongProduct: {rewrite.Repair{ProductsAt: fault.Line}, result.WideProducts},
		result.ShortArray:  {rewrite.Repair{RoomAt: fault.Line}, result.LargerArrays},
		result.Trapped:     {rewrite.Repair{Wide: true, RoomAt: fault.Line}, result.WideAndLarger},
		result.Unset:       {rewrite.Repair{Zero: true}, result.ZeroedMemory},
	}[fault.Kind]
	if !exists || s.Program.Runtime == lang.JVM || s.Interactive {
		return nil
	}
	v := s.repaired(repair.Repair, repair.how)
	// The sanitizers do not report memory that was never set, so only this variant's own run shows it.
	v.Proves = func(_, _ []byte) bool { return repair.Zero }
	if repair.Zero {
		v.Blame = result.Tell(result.Undefined{Fault: fault}).At(fault.File, fault.Line)
	}
	return v
}

func (s Subject) repaired(repair rewrite.Repair, how result.Change) *Variant {
	return &Variant{
		Phase: "against itself", Small: true, Large: true, Means: Answers, Change: how, samples: s.Samples,
		Build: s.Rebuild(lang.Options{Repair: repair}), audit: s.Rebuild(lang.Options{Repair: repair, Sanitize: true}),
	}
}

// wider looks for what the sanitizers miss: a value that is cut down to an int, and an infinity that an answer passes.
func wider(s Subject) *Variant {
	if s.Family != lex.C || !s.Program.CanSanitize || s.Samples == nil {
		return nil
	}
	infinity, infinityAt := rewrite.SmallInfinity(s.Program.Text())
	limit, how := int64(1<<31-1), result.WideIntegers
	if infinityAt > 0 {
		limit, how = min(limit, infinity), result.RaisedInfinity
	}
	v := s.repaired(rewrite.Repair{Wide: true, Infinity: infinityAt > 0}, how)
	isBeyond := func(text []byte) bool { return hasNumber(text, limit, rewrite.RaisedInfinity) }
	build, hasWideInput := v.Build, false
	v.Build = func() (lang.Program, error) {
		hasWideInput = isBeyond(s.Greatest())
		narrowing := rewrite.SumInInt(s.Tokens)
		if narrowing == 0 && infinityAt == 0 && (!hasWideInput || !rewrite.HasInt(s.Tokens)) {
			checked, _ := s.Rebuild(lang.Options{Sanitize: true})() // its warnings come at no cost
			if narrowing = checked.Narrowing; narrowing == 0 {
				return lang.Program{}, errNeedless
			}
		}
		cause := result.TooSmall{Int: narrowing > 0 || rewrite.HasInt(s.Tokens), Infinity: infinityAt > 0}
		v.Blame = result.Tell(cause).At(s.Path, cmp.Or(narrowing, infinityAt))
		return build()
	}
	v.Proves = func(input, answer []byte) bool { return isBeyond(answer) || hasWideInput && isBeyond(input) }
	return v
}

// hasNumber reports whether a text has a whole number whose size lies between two bounds.
func hasNumber(text []byte, above, below int64) bool {
	for token := range bytes.FieldsSeq(text) {
		if n, err := strconv.ParseInt(string(bytes.TrimPrefix(token, []byte("-"))), 10, 64); err == nil &&
			above < n && n < below {
			return true
		}
	}
	return false
}

// dirtyHeap gives new memory other bytes than the zeros that a young process gets on Linux.
func dirtyHeap(s Subject) *Variant {
	line, program := s.LineOf("new malloc realloc"), s.Program
	if line == 0 || s.Family != lex.C {
		return nil
	}
	program.Env = slices.Concat(program.Env, lang.DirtyHeap())
	return &Variant{
		Phase: "unset memory", Build: built(program), Small: true, Means: Suggests,
		Blame: result.Tell(result.DirtyHeap{}).At(s.Path, line),
	}
}

// turnedEdges gives the solution the same graph, written in another way.
func turnedEdges(s Subject) *Variant {
	if s.Turn == nil || s.Interactive {
		return nil
	}
	return &Variant{
		Phase: "against itself", Small: true, Means: Answers, Change: result.TurnedEdges, samples: s.Samples,
		Build: built(s.Program), audit: built(s.Program), Feed: s.Turn, Proves: func(_, _ []byte) bool { return true },
	}
}
