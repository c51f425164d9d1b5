package outputs

import (
	"bytes"
	"fmt"
	"strconv"

	"cfabs/internal/spec/model"
)

// nextInteger reads the next token as one. Plain digits, which most outputs consist of, take a single pass.
func nextInteger(s *model.Scanner) (value int64, ok bool) {
	text, from := s.Text, s.Upcoming()
	to := from
	for ; to < len(text) && text[to]-'0' <= 9; to++ {
		value = value*10 + int64(text[to]-'0')
	}
	if to > from && to-from <= safeDigits && to < len(text) && model.IsSpace(text[to]) {
		s.From, s.To = from, to
		return value, true
	}
	return parseInteger(s.Next())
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
		case at >= safeDigits && value > (model.Unbounded-int64(digit))/10:
			value = model.Unbounded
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

// placeOf finds the token around an offset. The end of the output is the token after the last.
func placeOf(text []byte, offset, caseNumber int) Place {
	if offset == len(text) {
		for offset > 0 && model.IsSpace(text[offset-1]) {
			offset--
		}
	} else {
		for offset > 0 && !model.IsSpace(text[offset-1]) {
			offset--
		}
	}
	before := model.Scanner{Text: text[bytes.LastIndexByte(text[:offset], '\n')+1 : offset]}
	p := Place{caseNumber, bytes.Count(text[:offset], []byte("\n")) + 1, 1}
	for len(before.Next()) > 0 {
		p.Token++
	}
	return p
}
