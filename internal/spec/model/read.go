package model

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/syntax"
)

// Read parses an input and validates it to its last token. Only the order of the tokens
// matters, not the white space between them. A fault is an *Error placed in the input.
func (s *Spec) Read(text []byte) (*Input, error) {
	if len(text) > math.MaxInt32 {
		return nil, syntax.Position{Line: 1, Column: 1}.Errorf("the input is larger than 2 GB; use a smaller one")
	}
	st := s.NewState(nil)
	var r inputReader
	r.Checker = NewChecker(&st, bytes.TrimPrefix(text, []byte("\ufeff")), &r)
	problem := r.whole()
	if extra := r.Tokens.Next(); problem == nil && len(extra) > 0 {
		problem = Faultf(r.Tokens.From, "the input should end here, but %s follows", r.Quote(extra))
	}
	if problem == nil {
		return &Input{Spec: s, Columns: st.Columns}, nil
	}
	before, message := r.Tokens.Text[:problem.Offset], problem.Message()
	if problem.SpecLine > 0 {
		message += fmt.Sprintf(" (spec line %d)", problem.SpecLine)
	}
	line, column := bytes.Count(before, []byte("\n"))+1, problem.Offset-bytes.LastIndexByte(before, '\n')
	return nil, syntax.Position{Line: line, Column: column}.Errorf("%s", message)
}

// inputReader is the dialect of inputs: each value has one spelling, and each branch of a choice is tried.
type inputReader struct{ *Checker }

func (*inputReader) Quote(token []byte) string {
	const shown = 30
	if len(token) == 0 {
		return "the end of the input"
	}
	if len(token) > shown {
		return fmt.Sprintf("%q...", token[:shown])
	}
	return fmt.Sprintf("%q", token)
}

func (r *inputReader) Load(v *Variable, length int64) *Fault {
	switch {
	case v.Hidden:
		token := r.Tokens.Peek()
		if len(token) == 0 {
			return Mismatch(r.Tokens.Upcoming(), "the string for "+v.Name, r.Quote(token))
		}
		r.Push(v, int64(len(token)))
	case v.Kind == KindLetter:
		return r.LoadString(v, length)
	default:
		for range length {
			token := r.Tokens.Next()
			value, ok := v.parse(token)
			if !ok {
				return Mismatch(r.Tokens.From, v.expectation()+" for "+v.Name, r.Quote(token))
			}
			r.Push(v, value)
		}
	}
	return nil
}

func (r *inputReader) Choose(ch *Choice) *Fault {
	var point Checkpoint
	var furthest *Fault
	r.Save(&point, &ch.Region)
	resume, reached := r.Tokens, -1
	for index, branch := range ch.Branches {
		r.Put(ch.Taken, int64(index))
		problem := r.Block(branch)
		if problem == nil {
			return nil
		}
		// A failed require points at its line's start, yet that branch came furthest.
		if r.Tokens.To > reached {
			furthest, reached = problem, r.Tokens.To
		}
		r.Discard(&point)
		r.Tokens = resume
	}
	if furthest.Offset == resume.Upcoming() {
		furthest.Wanted, furthest.Detail = "",
			fmt.Sprintf("no branch of the `either` on spec line %d fits: %s", ch.At.Line, furthest.Message())
	}
	return furthest
}

func (v *Variable) expectation() string {
	switch v.Kind {
	case KindInteger:
		if v.Clock > 0 {
			return "a time such as " + v.Show(65)
		}
		return "a 64-bit integer with no leading zero"
	case KindReal:
		return fmt.Sprintf("a number with at most %d decimals", v.Decimals)
	default:
		return `"` + strings.Join(v.Symbols, `" or "`) + `"`
	}
}

func (v *Variable) parse(token []byte) (int64, bool) {
	if v.Kind == KindWord {
		index := slices.IndexFunc(v.Symbols, func(symbol string) bool { return symbol == string(token) })
		return int64(index), index >= 0
	}
	if v.Clock > 0 {
		return parseClock(token, v.Clock)
	}
	negative := len(token) > 0 && token[0] == '-'
	if negative {
		token = token[1:]
	}
	var fraction []byte
	if v.Kind == KindReal {
		var found bool
		token, fraction, found = bytes.Cut(token, []byte("."))
		if found && len(fraction) == 0 || len(fraction) > v.Decimals {
			return 0, false
		}
	}
	if len(token) == 0 || len(token) > 1 && token[0] == '0' || len(token)+v.Decimals > 19 && token[0] != '0' {
		return 0, false
	}
	size, ok := appendDigits(0, token)
	if v.Kind == KindReal && ok {
		size, ok = appendDigits(size, fraction)
		size *= uint64(arith.PowerOfTen(v.Decimals - len(fraction)))
	}
	if negative {
		return -int64(size), ok && size-1 <= math.MaxInt64
	}
	return int64(size), ok && size <= math.MaxInt64
}

func appendDigits(value uint64, digits []byte) (uint64, bool) {
	for _, digit := range digits {
		digit -= '0'
		if digit > 9 {
			return 0, false
		}
		value = value*10 + uint64(digit)
	}
	return value, true
}
