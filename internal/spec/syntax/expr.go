package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// Form says what an expression is, and so what its Text and Args hold.
type Form uint8

// The forms of an expression.
const (
	FormNumber   Form = iota // Text is the number without a sign: 7, 2e5 or 0.5
	FormName                 // Text is a variable's name, or i or row
	FormString               // Text is what stands between the quotes, escapes untouched
	FormOperator             // Text is one of + - * / % ^; a minus may have a single operand
	FormCall                 // Text is the function
	FormElement              // Text is the list, and the one argument its index
)

// Expr is an expression whose names are not yet looked up.
type Expr struct {
	At     Position // of its Text
	Form   Form
	Text   string
	Args   []*Expr
	Parens bool // print it in parentheses even where none are needed
}

// Number writes a value as a contestant would: 1000, 10^9, 2e5.
func Number(value int64) *Expr {
	text, negative := strings.CutPrefix(strconv.FormatInt(value, 10), "-")
	head := strings.TrimRight(text, "0")
	zeros := strconv.Itoa(len(text) - len(head))
	e := &Expr{Text: text}
	switch {
	case len(head) != 1 || len(text) < 5:
	case head == "1":
		e = Binary("^", &Expr{Text: "10"}, &Expr{Text: zeros})
	default:
		e.Text = head + "e" + zeros
	}
	if negative {
		return Negative(e)
	}
	return e
}

// Name is a variable.
func Name(name string) *Expr { return &Expr{Form: FormName, Text: name} }

// Binary joins two operands by one of + - * / % ^.
func Binary(sign string, left, right *Expr) *Expr {
	return &Expr{Form: FormOperator, Text: sign, Args: []*Expr{left, right}}
}

// Negative is -e.
func Negative(e *Expr) *Expr { return &Expr{Form: FormOperator, Text: "-", Args: []*Expr{e}} }

// Call applies a function such as min or count.
func Call(function string, args ...*Expr) *Expr {
	return &Expr{Form: FormCall, Text: function, Args: args}
}

// Element is list[index].
func Element(list string, index *Expr) *Expr {
	return &Expr{Form: FormElement, Text: list, Args: []*Expr{index}}
}

// Word is a token or a letter in quotes.
func Word(word string) *Expr {
	return &Expr{Form: FormString, Text: strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(word)}
}

// Alphabet quotes a list of letters, with a range for each run of four or more letters or digits.
func Alphabet(letters string) *Expr {
	continues := func(at int) bool {
		return letters[at] == letters[at-1]+1 && isAlphanumeric(letters[at]) && isAlphanumeric(letters[at-1])
	}
	var text []byte
	for at := 0; at < len(letters); at++ {
		if strings.IndexByte(`"\-`, letters[at]) >= 0 {
			text = append(text, '\\')
		}
		text = append(text, letters[at])
		last := at
		for last+1 < len(letters) && continues(last+1) {
			last++
		}
		if last-at >= 3 {
			text, at = append(text, '-', letters[last]), last
		}
	}
	return &Expr{Form: FormString, Text: string(text)}
}

func isAlphanumeric(b byte) bool { return b != '_' && isNameRune(rune(b)) }

// IsFunction reports whether expressions may call this name.
func IsFunction(name string) bool {
	return slices.Contains([]string{"min", "max", "abs", "gcd", "len", "sum", "count"}, name)
}

// Is reports whether the expression has this form and text.
func (e *Expr) Is(form Form, text string) bool { return e.Form == form && e.Text == text }

// Contains reports whether the expression or any part of it matches.
func (e *Expr) Contains(matches func(*Expr) bool) bool {
	return matches(e) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Contains(matches) })
}

// Start is where the expression's text begins.
func (e *Expr) Start() Position {
	if e.Form == FormOperator && len(e.Args) == 2 {
		return e.Args[0].Start()
	}
	return e.At
}

// Unquoted is the text of a string without its escapes.
func (e *Expr) Unquoted() string {
	var text strings.Builder
	for at := 0; at < len(e.Text); at++ {
		if e.Text[at] == '\\' {
			at++
		}
		text.WriteByte(e.Text[at])
	}
	return text.String()
}
