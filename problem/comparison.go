package problem

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Mode is a way to decide whether an output is right.
type Mode string

// The modes, named as the JSON reports and the cache name them.
const (
	Unknown         Mode = "unknown"
	Tokens          Mode = "tokens"
	AnyCase         Mode = "any-case"
	Float           Mode = "float"
	Exact           Mode = "exact"
	MultipleAnswers Mode = "multiple-answers"
	Interactive     Mode = "interactive"
)

// Comparison is a mode with its tolerance, which only Float uses.
type Comparison struct {
	Mode      Mode
	Tolerance float64
}

// String gives the form that ParseComparison reads, such as "tokens" or "float:1e-06".
func (c Comparison) String() string {
	if c.Mode == Float {
		return string(Float) + ":" + strconv.FormatFloat(c.Tolerance, 'e', -1, 64)
	}
	return string(c.Mode)
}

// ParseComparison reads a mode's name, or "float:" and a tolerance.
func ParseComparison(text string) (Comparison, error) {
	switch mode := Mode(text); mode {
	case Unknown, Tokens, AnyCase, Exact, MultipleAnswers, Interactive:
		return Comparison{Mode: mode}, nil
	}
	number, isFloat := strings.CutPrefix(text, string(Float)+":")
	if !isFloat {
		return Comparison{}, fmt.Errorf("%q is no comparison; use tokens, any-case, float:1e-6 or exact", text)
	}
	tolerance, err := strconv.ParseFloat(number, 64)
	if err != nil || !(tolerance > 0 && tolerance <= 1) {
		return Comparison{}, fmt.Errorf("%q is no tolerance; use a number above 0 and up to 1, as in float:1e-6",
			number)
	}
	return Comparison{Mode: Float, Tolerance: tolerance}, nil
}

// IsVerdict holds for a word that says how a case comes out, and so is the same in every right answer.
func IsVerdict(word string) bool {
	const words = "yes no impossible possible inf infinity infinite unbounded none never nie tak " +
		"first second alice bob draw tie win lose valid invalid"
	return slices.Contains(strings.Fields(words), strings.ToLower(word))
}
