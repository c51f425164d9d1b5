package readable

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/tex"
)

const (
	// Real formulas nest a few levels. Deeper ones are printed as they are.
	deepest = 40
	// textStyles take an argument that is words, not a formula.
	textStyles = "text texttt textbf textit textrm textsf textup textnormal mbox hbox emph"
	functions  = "max min gcd lcm log ln lg exp sin cos tan lim deg det"
	relations  = "= < > ≤ ≥ ≠ ≡ ≈ ∈ ∉ ⊂ ⊆ → ← ↔ ⇒ ⇔ × ⊕ ∩ ∪ ∧ ∨"
)

// writer writes out a formula, or a group of one, from the left.
type writer struct {
	rest  []rune
	depth int
	// verbatim is set inside \text and its like, where signs are not spaced.
	verbatim bool
}

// group writes out a part of the formula.
func (w writer) group(source string) string {
	w.rest = []rune(source)
	return w.sequence()
}

func (w *writer) sequence() string {
	var out strings.Builder
	for len(w.rest) > 0 {
		if piece, rest := tex.Cut(w.rest); tex.IsAmong(piece, "over choose") && w.depth < deepest {
			w.rest, w.depth = rest, w.depth+1
			return stacked(piece == `\choose`, oneLine(out.String()), oneLine(w.sequence()))
		}
		item := w.item()
		if !w.verbatim && lists.Among(item, relations) {
			item = " " + item + " "
		}
		out.WriteString(item)
	}
	return out.String()
}

func (w *writer) item() (piece string) {
	if w.depth++; w.depth > deepest {
		piece, w.rest = string(w.rest), nil
		return piece
	}
	defer func() { w.depth-- }()
	if w.rest[0] == '{' {
		return w.group(w.source())
	}
	switch piece, w.rest = tex.Cut(w.rest); {
	case piece == "~":
		return " "
	case tex.IsSpace(piece):
		return w.space()
	case piece[0] == '\\':
		return w.command(piece)
	case piece == "}":
		return ""
	case piece == "$" && slices.Contains(w.rest, '$'):
		return w.nestedFormula()
	case w.verbatim:
	case piece == "^":
		return superscript(w.argument())
	case piece == "_":
		return subscript(w.argument())
	case piece == "&":
		return " "
	}
	return piece
}

// nestedFormula reads the $x$ inside \text.
func (w *writer) nestedFormula() string {
	end := slices.Index(w.rest, '$')
	inner := writer{rest: w.rest[:end], depth: w.depth}
	w.rest = w.rest[end+1:]
	return inner.sequence()
}

// source takes an argument as it was typed.
func (w *writer) source() (argument string) {
	argument, w.rest = tex.Argument(w.rest)
	return argument
}

// argument writes out a group, one character, or a command with its own arguments.
func (w *writer) argument() string {
	if w.rest = w.rest[lists.RunLength(w.rest, unicode.IsSpace):]; len(w.rest) == 0 {
		return ""
	}
	return oneLine(w.item())
}

// optional reads an argument in square brackets.
func (w *writer) optional() string {
	if len(w.rest) == 0 || w.rest[0] != '[' || !slices.Contains(w.rest, ']') {
		return ""
	}
	end := slices.Index(w.rest, ']')
	inside := string(w.rest[1:end])
	w.rest = w.rest[end+1:]
	return w.group(inside)
}

func (w *writer) command(command string) string {
	if symbol, known := tex.Symbol(command); known {
		return symbol
	}
	switch {
	case tex.IsAmong(command, textStyles):
		return w.text()
	case tex.IsLook(command), tex.IsAmong(command, "underbrace overbrace substack"):
		if len(w.rest) > 0 && w.rest[0] == '.' {
			w.rest = w.rest[1:] // the missing bracket of \left.
		}
		return ""
	case tex.IsSetting(command):
		w.source()
		return ""
	case tex.IsAmong(command, functions):
		return w.function(command[1:])
	case tex.IsAmong(command, "frac dfrac tfrac cfrac binom dbinom tbinom"):
		return stacked(strings.HasSuffix(command, "binom"), w.argument(), w.argument())
	case tex.IsAmong(command, "stackrel overset underset"):
		label := w.argument()
		return " " + w.argument() + "(" + label + ") "
	}
	if mark := accent(command); mark != "" {
		return accented(w.argument(), mark)
	}
	return w.construct(command[1:])
}

func (w *writer) construct(name string) string {
	switch name {
	case `\`, "cr":
		return "\n"
	case "xrightarrow":
		return " →(" + w.optional() + w.argument() + ") "
	case "xleftarrow":
		return " ←(" + w.optional() + w.argument() + ") "
	case "sqrt":
		if degree := w.optional(); degree != "" {
			return operand(w.argument()) + "^(1/" + degree + ")"
		}
		return "√" + operand(w.argument())
	case "pmod":
		return " (mod " + w.argument() + ")"
	case "bmod", "mod":
		return " mod "
	case "not":
		return negated(w.argument())
	case "begin", "end":
		if w.source() == "array" && name == "begin" {
			w.source() // the columns
		}
		return "\n"
	case "operatorname":
		return w.function(w.text())
	case "def":
		// A macro's uses show its name, which authors choose to be read.
		w.rest = w.rest[lists.RunLength(w.rest, func(r rune) bool { return r != '{' }):]
		w.source()
		return ""
	}
	if len(name) > 1 && len(w.rest) > 0 && w.rest[0] == '{' {
		return name + "(" + w.argument() + ")"
	}
	return name
}

// space keeps the digits of 998\,244\,353 together, so that the number can be copied.
func (w *writer) space() string {
	if !w.verbatim && lists.RunLength(w.rest, tex.IsDigit) == 3 {
		return ""
	}
	return " "
}

func (w *writer) text() string {
	words := writer{depth: w.depth, verbatim: true}
	return words.group(w.source())
}

// function sets a name such as log off from a letter that follows.
func (w *writer) function(name string) string {
	if len(w.rest) > 0 && isAlphanumeric(w.rest[0]) {
		return name + " "
	}
	return name
}
