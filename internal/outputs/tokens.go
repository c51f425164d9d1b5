package outputs

import (
	"bytes"
	"fmt"
	"strconv"
)

// span is some bytes of an output.
type span struct{ from, to int }

// scanner splits an output into tokens. As in testlib, a line break is only white space.
type scanner struct {
	text []byte
	span // of the latest token
}

func isSpace(b byte) bool { return b <= ' ' && (b == ' ' || '\t' <= b && b <= '\r') }

// upcoming is the offset of the next token.
func (s *scanner) upcoming() int {
	text, at := s.text, s.to
	for at < len(text) && isSpace(text[at]) {
		at++
	}
	return at
}

// next is empty at the end of the output.
func (s *scanner) next() []byte {
	text, from := s.text, s.upcoming()
	to := from
	for to < len(text) && !isSpace(text[to]) {
		to++
	}
	s.span = span{from, to}
	return text[from:to]
}

func (s scanner) peek() []byte { return s.next() }

func (s *scanner) latest() []byte { return s.text[s.from:s.to] }

// integer reads the next token as one. Plain digits, which most outputs consist of, take a single pass.
func (s *scanner) integer() (value int64, ok bool) {
	text, from := s.text, s.upcoming()
	to := from
	for ; to < len(text) && text[to]-'0' <= 9; to++ {
		value = value*10 + int64(text[to]-'0')
	}
	if to > from && to-from <= safeDigits && to < len(text) && isSpace(text[to]) {
		s.span = span{from, to}
		return value, true
	}
	return parseInteger(s.next())
}

// safeDigits is how many digits always fit in 64 bits.
const safeDigits = 18

// parseInteger lets a plus sign and leading zeros pass, as some checkers do. Beyond 64 bits it gives ±unbounded.
func parseInteger(token []byte) (value int64, ok bool) {
	negative := len(token) > 0 && token[0] == '-'
	if negative || len(token) > 0 && token[0] == '+' {
		token = token[1:]
	}
	for at, digit := range token {
		digit -= '0'
		switch {
		case digit > 9:
			return 0, false
		case at >= safeDigits && value > (unbounded-int64(digit))/10:
			value = unbounded
		default:
			value = value*10 + int64(digit)
		}
	}
	if negative {
		value = -value
	}
	return value, len(token) > 0
}

// parseReal takes decimal notation only: no nan, inf or hexadecimal.
func parseReal(token []byte) (float64, bool) {
	for _, b := range token {
		if b > '9' && b != 'e' && b != 'E' {
			return 0, false
		}
	}
	value, err := strconv.ParseFloat(string(token), 64)
	return value, err == nil
}

// skip is the offset of the token that comes count tokens after the one at offset.
func skip(text []byte, offset, count int) int {
	ahead := scanner{text, span{to: offset}}
	for range count {
		ahead.next()
	}
	return ahead.upcoming()
}

// quote shows a token in a message.
func quote(token []byte) string {
	const shown = 30
	switch _, isNumber := parseReal(token[:min(len(token), shown+1)]); {
	case len(token) == 0:
		return "the end of the output"
	case len(token) > shown:
		return fmt.Sprintf("%q...", token[:shown])
	case isNumber:
		return string(token)
	}
	return fmt.Sprintf("%q", token)
}

// Place is a token of an output.
type Place struct {
	// Case counts from 1. It is 0 where the input has no number of cases.
	Case int
	// Line and Token, which is the place in the line, count from 1.
	Line, Token int
}

func (p Place) String() string {
	where := fmt.Sprintf("line %d, token %d", p.Line, p.Token)
	if p.Case > 0 {
		return fmt.Sprintf("case %d, %s", p.Case, where)
	}
	return where
}

// placeOf finds the token at an offset. The end of the output is the token after the last.
func placeOf(text []byte, offset, caseNumber int) Place {
	if offset == len(text) {
		for offset > 0 && isSpace(text[offset-1]) {
			offset--
		}
	}
	before := scanner{text: text[bytes.LastIndexByte(text[:offset], '\n')+1 : offset]}
	p := Place{caseNumber, bytes.Count(text[:offset], []byte("\n")) + 1, 1}
	for len(before.next()) > 0 {
		p.Token++
	}
	return p
}
