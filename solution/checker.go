package solution

import (
	"bytes"
	"errors"
	"fmt"
)

// Check returns nil if output answers input. It recomputes f from the printed array, and
// shares no code with the solver or the generator, so that it can catch either.
func Check(input, output []byte) error {
	in, out := tokens(input), tokens(output)
	cases, err := in.integer()
	if err != nil {
		return fmt.Errorf("the input's t: %w", err)
	}
	for c := int64(1); c <= cases; c++ {
		if err := checkCase(&in, &out); err != nil {
			return fmt.Errorf("case %d: %w", c, err)
		}
	}
	if extra := out.take(); len(extra) > 0 {
		return fmt.Errorf("%.20q follows the last answer", extra)
	}
	return nil
}

func checkCase(in, out *tokens) error {
	const bound, longest = 1000, 300_000
	n, err := in.integer()
	if err != nil || n < 2 || n > longest {
		return errors.New("the input has no valid n")
	}
	a := make([]int64, n+1)
	var total, moment int64
	for i := int64(1); i <= n; i++ {
		if a[i], err = out.integer(); err != nil {
			return fmt.Errorf("a[%d]: %w", i, err)
		}
		if a[i] < -bound || a[i] > bound {
			return fmt.Errorf("a[%d] = %d is beyond ±%d", i, a[i], bound)
		}
		total, moment = total+a[i], moment+a[i]*i
	}
	// f(x) is the sum of a[i]*(x-i) on the left of x plus the sum of a[i]*(i-x) on its right.
	var leftTotal, leftMoment int64
	for x := int64(1); x <= n; x++ {
		leftTotal, leftMoment = leftTotal+a[x], leftMoment+a[x]*x
		f := x*leftTotal - leftMoment + (moment - leftMoment) - x*(total-leftTotal)
		given, err := in.integer()
		if err != nil {
			return fmt.Errorf("the input's f(%d): %w", x, err)
		}
		if f != given {
			return fmt.Errorf("the printed array gives f(%d) = %d, not %d", x, f, given)
		}
	}
	return nil
}

// tokens is the unread part of a text.
type tokens []byte

func (t *tokens) take() []byte {
	blank := func(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }
	text, start := *t, 0
	for start < len(text) && blank(text[start]) {
		start++
	}
	end := start
	for end < len(text) && !blank(text[end]) {
		end++
	}
	*t = text[end:]
	return text[start:end]
}

// integer is as strict as testlib: 05, +5 and -0 are no integers.
func (t *tokens) integer() (int64, error) {
	token := t.take()
	if len(token) == 0 {
		return 0, errors.New("it is missing")
	}
	const mostDigits = 18
	digits, negative := bytes.CutPrefix(token, []byte("-"))
	valid := len(digits) > 0 && len(digits) <= mostDigits && (digits[0] != '0' || len(token) == 1)
	var value int64
	for _, digit := range digits {
		value, valid = value*10+int64(digit-'0'), valid && '0' <= digit && digit <= '9'
	}
	if !valid {
		return 0, fmt.Errorf("%.20q is no integer", token)
	}
	if negative {
		value = -value
	}
	return value, nil
}
