package readable

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Real formulas nest a few levels. Deeper ones are printed as they are.
const deepest = 40

// reader takes a formula apart from the left.
type reader struct {
	rest  string
	depth int
	// verbatim is set inside \text and its like, where signs are not spaced.
	verbatim bool
}

// sequence reads up to the end of the group that it is in, and takes the closing brace.
func (r *reader) sequence() string {
	var out strings.Builder
	for r.rest != "" {
		if after, closed := strings.CutPrefix(r.rest, "}"); closed {
			r.rest = after
			break
		}
		item := r.item()
		if !r.verbatim && isRelation(item) {
			item = " " + item + " "
		}
		out.WriteString(item)
	}
	return out.String()
}

func (r *reader) item() string {
	if r.depth++; r.depth > deepest {
		text := r.rest
		r.rest = ""
		return text
	}
	defer func() { r.depth-- }()
	first, size := utf8.DecodeRuneInString(r.rest)
	r.rest = r.rest[size:]
	switch {
	case first == '{':
		return r.sequence()
	case first == '\\':
		return r.command()
	case first == '~':
		return " "
	case r.verbatim:
	case first == '^':
		return superscript(r.argument())
	case first == '_':
		return subscript(r.argument())
	case first == '&':
		return " "
	}
	return string(first)
}

// argument reads a group, a command or one character.
func (r *reader) argument() string {
	if r.rest = strings.TrimLeft(r.rest, " "); r.rest == "" || r.rest[0] == '}' {
		return ""
	}
	return strings.Join(strings.Fields(r.item()), " ")
}

// optional reads an argument in square brackets.
func (r *reader) optional() string {
	inside, after, closed := strings.Cut(r.rest, "]")
	if !closed || !strings.HasPrefix(inside, "[") {
		return ""
	}
	r.rest = after
	nested := reader{rest: inside[1:], depth: r.depth}
	return nested.sequence()
}

func (r *reader) name() string {
	end := strings.IndexFunc(r.rest, func(c rune) bool { return c > unicode.MaxASCII || !unicode.IsLetter(c) })
	if end < 0 {
		end = len(r.rest)
	} else if end == 0 {
		_, end = utf8.DecodeRuneInString(r.rest)
	}
	name := r.rest[:end]
	r.rest = r.rest[end:]
	return name
}

func (r *reader) command() string {
	name := r.name()
	if symbol, known := lookUp(symbols, name); known {
		return symbol
	}
	among := func(names string) bool { return slices.Contains(strings.Fields(names), name) }
	switch {
	case among(textStyles):
		return r.text()
	case among(silent):
		r.rest = strings.TrimPrefix(r.rest, ".")
		return ""
	case among(silentWithArgument):
		r.argument()
		return ""
	case among(functions):
		return r.function(name)
	case among("frac dfrac tfrac cfrac"):
		above := operand(r.argument())
		return above + "/" + operand(r.argument())
	case among("binom dbinom tbinom"):
		above := r.argument()
		return "C(" + above + ", " + r.argument() + ")"
	case among("xrightarrow xleftarrow"):
		return arrow(name, r.optional()+r.argument())
	case among("stackrel overset underset"):
		label := r.argument()
		return " " + r.argument() + "(" + label + ") "
	}
	return r.construct(name)
}

func (r *reader) construct(name string) string {
	switch name {
	case "\\":
		return "\n"
	case ",", ";", ":", " ", "quad", "qquad", "enspace", "space":
		return r.space()
	case "sqrt":
		if degree := r.optional(); degree != "" {
			return operand(r.argument()) + "^(1/" + degree + ")"
		}
		return "√" + operand(r.argument())
	case "pmod":
		return " (mod " + r.argument() + ")"
	case "bmod", "mod":
		return " mod "
	case "not":
		return negated(r.argument())
	case "begin":
		return r.environment()
	case "end":
		r.argument()
		return "\n"
	case "operatorname":
		return r.function(r.text())
	}
	if len(name) > 1 && strings.HasPrefix(r.rest, "{") {
		return name + "(" + r.argument() + ")"
	}
	return name
}

// space keeps the digits of 998\,244\,353 together, so that the number can be copied.
func (r *reader) space() string {
	digits := len(r.rest) - len(strings.TrimLeft(r.rest, "0123456789"))
	if digits == 3 {
		return ""
	}
	return " "
}

func (r *reader) text() string {
	outer := r.verbatim
	r.verbatim = true
	defer func() { r.verbatim = outer }()
	if r.rest = strings.TrimLeft(r.rest, " "); r.rest == "" {
		return ""
	}
	return r.item()
}

// function sets a name such as log off from a letter that follows.
func (r *reader) function(name string) string {
	if next, _ := utf8.DecodeRuneInString(r.rest); unicode.IsLetter(next) || unicode.IsDigit(next) {
		return name + " "
	}
	return name
}

func (r *reader) environment() string {
	if r.argument() == "array" {
		r.argument() // the columns
	}
	return "\n"
}

func arrow(name, label string) string {
	if name == "xleftarrow" {
		return " ←(" + label + ") "
	}
	return " →(" + label + ") "
}

func negated(relation string) string {
	if symbol, known := lookUp("= ≠ ∈ ∉ ≡ ≢ | ∤ ≤ ≰ ≥ ≱ < ≮ > ≯ ⊂ ⊄ ⊆ ⊈", relation); known {
		return symbol
	}
	return " not " + relation
}

// operand gets brackets unless it is one name or one number.
func operand(text string) string {
	isWord := !strings.ContainsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && c != '_' })
	isNumber := strings.Trim(text, "0123456789") == ""
	if isNumber || isWord && (utf8.RuneCountInString(text) == 1 || strings.Count(text, "_") == 1) {
		return text
	}
	return "(" + text + ")"
}

// superscript raises numbers only: raised letters are too small to read.
func superscript(text string) string {
	const plain, raised = "0123456789-+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
	if strings.Trim(text, "†‡§*∗'") == "" {
		return text
	}
	if text == "∘" {
		return "°"
	}
	if strings.ContainsFunc(text, func(c rune) bool { return !strings.ContainsRune(plain, c) }) {
		return "^" + operand(compact(text))
	}
	return strings.Map(func(c rune) rune { return []rune(raised)[strings.IndexRune(plain, c)] }, text)
}

// subscript writes an index as a program would.
func subscript(text string) string {
	if text = compact(text); utf8.RuneCountInString(text) == 1 || strings.Trim(text, "0123456789") == "" {
		return "_" + text
	}
	return "[" + text + "]"
}

// compact drops the spaces around signs, but not those between words.
func compact(text string) string {
	var out strings.Builder
	var last rune
	for word := range strings.FieldsSeq(text) {
		first, _ := utf8.DecodeRuneInString(word)
		if isAlphanumeric(last) && isAlphanumeric(first) {
			out.WriteByte(' ')
		}
		out.WriteString(word)
		last, _ = utf8.DecodeLastRuneInString(word)
	}
	return out.String()
}

func isAlphanumeric(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }
