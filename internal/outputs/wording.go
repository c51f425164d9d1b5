package outputs

import (
	"fmt"
	"strconv"
	"strings"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// unexpected is the flaw of the latest token, which is no value for that element of the variable.
func (r *reader) unexpected(v *model.Variable, element int64) *flaw {
	expected := r.expectation(v)
	if !isLiteral(v) {
		expected += " for " + r.label(v, element)
	}
	return flawf(r.tokens.from, "expected %s, found %s", expected, quote(r.tokens.latest()))
}

// isLiteral reports whether the variable is a fixed token, which has no name of the spec's.
func isLiteral(v *model.Variable) bool { return v.Kind == model.KindWord && !syntax.IsName(v.Name) }

func (r *reader) label(v *model.Variable, element int64) string {
	if !v.IsList() {
		return v.Name
	}
	return fmt.Sprintf("%s[%d]", v.Name, r.Eval(v.FirstIndex)+element)
}

func (r *reader) expectation(v *model.Variable) string {
	var choices []string
	switch {
	case v.Kind == model.KindReal:
		return "a number"
	case v.Kind == model.KindLetter:
		return "a string"
	case v.Kind == model.KindWord:
		for _, word := range v.Symbols {
			choices = append(choices, quote([]byte(word)))
		}
	case v.Set != nil:
		for _, value := range v.Set {
			choices = append(choices, strconv.FormatInt(value, 10))
		}
	default:
		return strings.TrimSpace("an integer " + interval(r.Eval(v.Lo), r.Eval(v.Hi)))
	}
	return strings.Join(choices, " or ")
}

func interval(lo, hi int64) string {
	switch {
	case lo == -unbounded && hi == unbounded:
		return ""
	case hi == unbounded:
		return fmt.Sprintf("of at least %d", lo)
	case lo == -unbounded:
		return fmt.Sprintf("of at most %d", hi)
	}
	return fmt.Sprintf("from %d to %d", lo, hi)
}

func alphabet(letters []string) string {
	if len(letters) == '~'-' ' {
		return "a visible ASCII character"
	}
	return "one of " + syntax.Alphabet(strings.Join(letters, "")).String()
}
