package outputs

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"cfabs/internal/spec/model"
	"cfabs/problem"
)

// Kind says how two outputs differ.
type Kind uint8

// The kinds of difference.
const (
	Equal    Kind = iota // they have the same values
	Harmless             // both may be right
	Wrong                // they differ in what every right answer has the same
)

// Difference is how an output departs from an answer.
type Difference struct {
	Kind Kind
	// Place is in the output: the first token that is Wrong, or else the first that differs.
	Place
	// Message says for Wrong what was expected and found, and for Harmless what does hold.
	Message string
}

// Compare sets an output against an answer. Both were read without a fault, by one spec and for one input.
func Compare(got, want *Output) Difference {
	var found Difference
	if bytes.Equal(got.text, want.text) {
		return found
	}
	for i := range got.cases {
		if bytes.Equal(got.Case(i), want.Case(i)) {
			continue
		}
		if f := compareMarks(got, want, i); f != nil {
			return Difference{Wrong, got.place(f.Offset, i), f.Message()}
		}
		if found.Kind != Equal || got.spec.IsUnique() {
			continue
		}
		if offset := firstOtherToken(got, want, i); offset >= 0 {
			found = Difference{Harmless, got.place(offset, i), got.spec.held()}
		}
	}
	return found
}

// IsUnique reports whether every item is marked as the same, so that only one answer is right.
func (s *Spec) IsUnique() bool {
	return !slices.ContainsFunc(s.variables(), func(v *model.Variable) bool { return !v.Hidden && !v.Same })
}

func (o *Output) tokens(m mark) model.Scanner {
	return model.Scanner{Text: o.text[:m.to], To: int(m.from)}
}

func compareMarks(got, want *Output, i int) *model.Fault {
	ours, theirs := got.marksOf(i), want.marksOf(i)
	for at := range min(len(ours), len(theirs)) {
		a, b := got.tokens(ours[at]), want.tokens(theirs[at])
		if ours[at].variable != theirs[at].variable {
			return model.Mismatch(int(ours[at].from), describe(want, theirs[at]), quote(a.Next()))
		}
		if ours[at].variable == otherBranch {
			continue
		}
		v := got.spec.model.Vars[ours[at].variable]
		for len(a.Next())+len(b.Next()) > 0 {
			if !sameValue(v, a.Latest(), b.Latest(), got.comparison) {
				return model.Mismatch(a.From, shown(b.Latest())+" for "+v.Name, shown(a.Latest()))
			}
		}
	}
	switch {
	case len(ours) < len(theirs):
		_, end := got.Range(i)
		return model.Faultf(end, "expected %s too, as in the answer", describe(want, theirs[len(ours)]))
	case len(ours) > len(theirs):
		extra := ours[len(theirs)]
		return model.Faultf(int(extra.from), "found %s, which the answer lacks", quote(got.tokens(extra).Peek()))
	}
	return nil
}

// shown is quote for a token of a list, which may have ended.
func shown(token []byte) string {
	if len(token) == 0 {
		return "no more values"
	}
	return quote(token)
}

func describe(o *Output, m mark) string {
	first := shown(o.tokens(m).Peek())
	if m.variable == otherBranch {
		return "an answer such as the one that starts with " + first
	}
	return first
}

// loosestTolerance is for a real whose problem gives none.
const loosestTolerance = 1e-4

func sameValue(v *model.Variable, got, want []byte, c problem.Comparison) bool {
	switch {
	case bytes.Equal(got, want):
		return true
	case len(got) == 0 || len(want) == 0:
		return false
	case v.Kind == model.KindInteger:
		return (got[0] == '-') == (want[0] == '-') && bytes.Equal(digits(got), digits(want)) ||
			len(digits(got))+len(digits(want)) == 0
	case v.Kind == model.KindReal:
		tolerance := loosestTolerance
		if c.Mode == problem.Float {
			tolerance = 2 * c.Tolerance // each may be at an edge
		}
		a, _ := parseReal(got)
		b, _ := parseReal(want)
		return math.Abs(a-b) <= tolerance*max(1, math.Abs(b))
	case v.Kind == model.KindWord:
		return IgnoresCase(c) && bytes.EqualFold(got, want)
	}
	return c.Mode == problem.AnyCase && bytes.EqualFold(got, want)
}

func digits(integer []byte) []byte { return bytes.TrimLeft(integer, "+-0") }

// firstOtherToken is the offset where a case first differs by more than white space and the
// letter case of the spec's words, or -1.
func firstOtherToken(got, want *Output, i int) int {
	from, to := got.Range(i)
	a, b := model.Scanner{Text: got.text[:to], To: from}, model.Scanner{Text: want.Case(i)}
	isWord := func(v *model.Variable) bool {
		return v.Kind == model.KindWord &&
			slices.ContainsFunc(v.Symbols, func(word string) bool {
				return strings.EqualFold(word, string(a.Latest()))
			})
	}
	for len(a.Next())+len(b.Next()) > 0 {
		if bytes.Equal(a.Latest(), b.Latest()) {
			continue
		}
		if !IgnoresCase(got.comparison) || !bytes.EqualFold(a.Latest(), b.Latest()) ||
			!slices.ContainsFunc(got.spec.variables(), isWord) {
			return a.From
		}
	}
	return -1
}

// held is a sentence on what a harmless difference leaves standing.
func (s *Spec) held() string {
	var words, names []string
	for _, v := range s.variables() {
		switch {
		case !v.Same:
		case v.IsLiteral():
			words = append(words, quote([]byte(v.Symbols[0])))
		default:
			names = append(names, v.Name)
		}
	}
	switch len(words) {
	case 0:
	case 1:
		names = slices.Insert(names, 0, "whether it is "+words[0])
	default:
		names = slices.Insert(names, 0, strings.Join(slices.Compact(words), " or "))
	}
	format := "The output has the format and the ranges of the output spec"
	if slices.ContainsFunc(s.variables(), isRest) {
		format = "The output starts as the output spec says"
	}
	if len(names) == 0 {
		return format + "."
	}
	return fmt.Sprintf("%s, and agrees with the answer on %s.", format, strings.Join(names, " and on "))
}
