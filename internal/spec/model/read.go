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
	tokens := &scanner{text: bytes.TrimPrefix(text, []byte("\ufeff"))}
	c := checker{State: &st, tokens: tokens, rowsLeft: int64(len(text)) + MaxValues}
	problem := c.whole()
	if extra := tokens.next(); problem == nil && extra != nil {
		problem = faultf(tokens.start, "the input should end here, but %s follows", quote(extra))
	}
	if problem != nil {
		return nil, tokens.position(problem.offset).Errorf("%s", problem.message)
	}
	return &Input{Spec: s, Columns: st.Columns}, nil
}

// scanner splits an input into tokens.
type scanner struct {
	text       []byte
	start, end int // of the latest token
}

// upcoming is the offset of the next token.
func (s *scanner) upcoming() int {
	at := s.end
	for at < len(s.text) && isSpace(s.text[at]) {
		at++
	}
	return at
}

// next is nil at the end of the input.
func (s *scanner) next() []byte {
	s.start = s.upcoming()
	for s.end = s.start; s.end < len(s.text) && !isSpace(s.text[s.end]); {
		s.end++
	}
	if s.start == s.end {
		return nil
	}
	return s.text[s.start:s.end]
}

func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

// skip is the offset of the token that comes count tokens after the one at offset.
func (s *scanner) skip(offset, count int) int {
	ahead := scanner{text: s.text, end: offset}
	for range count {
		ahead.next()
	}
	return ahead.upcoming()
}

func (s *scanner) position(offset int) syntax.Position {
	before := s.text[:offset]
	line := bytes.Count(before, []byte("\n")) + 1
	return syntax.Position{Line: line, Column: offset - bytes.LastIndexByte(before, '\n')}
}

func quote(token []byte) string {
	const shown = 30
	if token == nil {
		return "the end of the input"
	}
	if len(token) > shown {
		return fmt.Sprintf("%q...", token[:shown])
	}
	return fmt.Sprintf("%q", token)
}

// load reads the variable's next occurrence into its column.
func (c *checker) load(v *Variable, length int64) *fault {
	switch {
	case v.Hidden:
		ahead := *c.tokens
		if ahead.next() == nil {
			return faultf(ahead.start, "expected the string for %s, found the end of the input", v.Name)
		}
		c.push(v, int64(ahead.end-ahead.start))
	case v.Kind == KindLetter && length > 0:
		if problem := c.loadString(v, length); problem != nil {
			return problem
		}
	default:
		for range length {
			token := c.tokens.next()
			value, ok := v.parse(token)
			if !ok {
				return faultf(c.tokens.start, "expected %s for %s, found %s", v.expectation(), v.Name, quote(token))
			}
			c.push(v, value)
		}
	}
	c.Seal(v)
	return nil
}

func (c *checker) loadString(v *Variable, length int64) *fault {
	token := c.tokens.next()
	if int64(len(token)) != length {
		return faultf(c.tokens.start, "expected %d characters for %s, found %s", length, v.Name, quote(token))
	}
	for at, letter := range token {
		if v.Letters[letter] == 0 {
			return faultf(c.tokens.start+at, "expected one of %q in %s, found %s",
				strings.Join(v.Symbols, ""), v.Name, quote(token[at:at+1]))
		}
		c.push(v, int64(v.Letters[letter]-1))
	}
	return nil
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
