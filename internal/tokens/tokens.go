// Package tokens cuts the source of a program into tokens, with no comments. It knows two families of languages.
package tokens

import (
	"math"
	"strconv"
	"strings"
)

// Family is a way to write comments and strings.
type Family int

// The families. Braces covers C, C++, Java, Kotlin, Go and Rust.
const (
	Braces Family = iota
	Python
)

// Kind says what a token is.
type Kind int

// The kinds.
const (
	Name Kind = iota
	Number
	String
	Sign
)

// Token is a piece of code with the line that it starts on, from 1.
type Token struct {
	Kind Kind
	Text string
	Line int
}

// Scan never fails: what it does not know becomes a sign.
func Scan(text string, family Family) (all []Token) {
	for line := 1; text != ""; {
		kind, length, kept := next(text, family)
		if kept {
			all = append(all, Token{kind, text[:length], line})
		}
		line, text = line+strings.Count(text[:length], "\n"), text[length:]
	}
	return all
}

func next(text string, family Family) (kind Kind, length int, kept bool) {
	starts := func(prefix string) bool { return strings.HasPrefix(text, prefix) }
	switch first := text[0]; {
	case first <= ' ':
		return Sign, 1, false
	case family == Python && first == '#', family == Braces && starts("//"):
		return Sign, until(text, 0, "\n"), false
	case family == Braces && starts("/*"):
		return Sign, until(text, 2, "*/"), false
	case family == Braces && starts(`R"(`):
		return String, until(text, 3, `)"`), true
	case starts(`"""`), family == Python && starts("'''"):
		return String, until(text, 3, text[:3]), true
	case first == '"' || first == '\'':
		return quoted(text)
	case isDigit(first):
		return Number, number(text), true
	case isWordByte(first):
		for length < len(text) && isWordByte(text[length]) {
			length++
		}
		return Name, length, true
	case starts("<<"), starts(">>"), starts("::"), starts("**"), starts("->"):
		return Sign, 2, true
	}
	return Sign, 1, true
}

func until(text string, from int, closer string) int {
	if at := strings.Index(text[from:], closer); at >= 0 {
		return from + at + len(closer)
	}
	return len(text)
}

// quoted takes a mark that its line does not close for a sign, as Rust's lifetimes need.
func quoted(text string) (Kind, int, bool) {
	for at := 1; at < len(text) && text[at] != '\n'; at++ {
		if text[at] == text[0] {
			return String, at + 1, true
		}
		if text[at] == '\\' {
			at++
		}
	}
	return Sign, 1, true
}

func number(text string) (length int) {
	for ; length < len(text); length++ {
		c := text[length]
		isSeparator := c == '\'' && length+1 < len(text) && isDigit(text[length+1])
		isPoint := c == '.' && !strings.HasPrefix(text[length:], "..")
		if !isWordByte(c) && !isPoint && !isSeparator {
			break
		}
	}
	return length
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return c == '_' || c >= 0x80 || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// Value is that of a whole number in any spelling, such as 1'000, 1e9 or 7LL.
func (t Token) Value() (int64, bool) {
	if t.Kind != Number {
		return 0, false
	}
	text := strings.TrimRight(strings.NewReplacer("'", "", "_", "").Replace(t.Text), "uUlL")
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
