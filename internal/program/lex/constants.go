package lex

import (
	"math"
	"strconv"
	"strings"
)

// Value is that of a whole number in any spelling, such as 1'000, 1e9 or 7LL.
func (t Token) Value() (int64, bool) {
	if t.Kind != Number {
		return 0, false
	}
	text := strings.TrimRight(strings.ReplaceAll(strings.ReplaceAll(t.Text, "'", ""), "_", ""), "uUlL")
	if value, err := strconv.ParseInt(text, 0, 64); err == nil {
		return value, true
	}
	value, err := strconv.ParseFloat(text, 64)
	return int64(value), err == nil && value == math.Trunc(value) && value < math.MaxInt64
}

// Constants lists the whole numbers in some code. A sum, power or shift of two literals, such as 1e9 + 7,
// counts as one.
func Constants(code []Token) (all []Constant) {
	for at := 0; at < len(code); at++ {
		value, ok := code[at].Value()
		if !ok {
			continue
		}
		line := code[at].Line
		for at+2 < len(code) {
			right, isNumber := code[at+2].Value()
			joined, ok := join(value, code[at+1].Text, right)
			if !isNumber || !ok {
				break
			}
			value, at = joined, at+2
		}
		all = append(all, Constant{value, line})
	}
	return all
}

// Constant is a number in the code.
type Constant struct {
	Value int64
	Line  int
}

func join(left int64, sign string, right int64) (int64, bool) {
	const largest = 1 << 62
	estimate := math.Inf(1)
	switch sign {
	case "+":
		return left + right, left < largest && right < largest
	case "<<":
		estimate = math.Ldexp(float64(left), int(min(right, 64)))
	case "**":
		estimate = math.Pow(float64(left), float64(right))
	}
	return int64(estimate), estimate < largest
}
