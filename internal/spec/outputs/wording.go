package outputs

import (
	"fmt"
	"strconv"
	"strings"

	"cfabs/internal/spec/model"
)

// unexpected is the fault of the latest token, which is no value for that element of the variable.
func (r *reader) unexpected(v *model.Variable, element int64) *model.Fault {
	wanted := r.expectation(v)
	if !v.IsLiteral() {
		wanted += " for " + r.Label(v, int(element))
	}
	return model.Mismatch(r.Tokens.From, wanted, quote(r.Tokens.Latest()))
}

func (r *reader) wrongLength(v *model.Variable, length, lo, hi int64) *model.Fault {
	if length == 0 {
		return model.Mismatch(r.Tokens.Upcoming(), "a string for "+v.Name, quote(nil))
	}
	return model.Mismatch(r.Tokens.Upcoming(), "a length "+interval(lo, hi)+" for "+v.Name,
		fmt.Sprint(length, " characters"))
}

// unmet words a failed require for one who may never have seen the spec.
func (r *reader) unmet(f *model.Fault) *model.Fault {
	c := f.Unmet
	wanted, found := strings.TrimPrefix(c.Text, "require "), "that none holds"
	if c.Every != nil {
		wanted += fmt.Sprintf(" at i = %d", r.Index)
	}
	if !c.HasAlternatives {
		found = fmt.Sprintf("that the sides are %d and %d", r.Eval(c.Left), r.Eval(c.Right))
	}
	return model.Mismatch(f.Offset, wanted, found)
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
	case lo == -model.Unbounded && hi == model.Unbounded:
		return ""
	case hi == model.Unbounded:
		return fmt.Sprintf("of at least %d", lo)
	case lo == -model.Unbounded:
		return fmt.Sprintf("of at most %d", hi)
	}
	return fmt.Sprintf("from %d to %d", lo, hi)
}
