package readable

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func negated(relation string) string {
	const plain, struck = "=∈≡|≤≥<>⊂⊆", "≠∉≢∤≰≱≮≯⊄⊈"
	for i, sign := range []rune(plain) {
		if relation == string(sign) {
			return string([]rune(struck)[i])
		}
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
	if strings.Trim(text, "†‡§¶‖*∗'") == "" || text == "th" {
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

// stacked writes a fraction or a binomial coefficient.
func stacked(isBinomial bool, above, below string) string {
	if isBinomial {
		return "C(" + above + ", " + below + ")"
	}
	return operand(above) + "/" + operand(below)
}

// accent gives the combining character that draws what a command puts over or through its argument.
func accent(command string) string {
	switch command {
	case `\overline`, `\bar`:
		return "\u0305"
	case `\vec`, `\overrightarrow`:
		return "\u20d7"
	case `\hat`, `\widehat`:
		return "\u0302"
	case `\tilde`, `\widetilde`:
		return "\u0303"
	case `\cancel`:
		return "\u0336"
	}
	return ""
}

// accented marks each letter and digit, but no index.
func accented(text, mark string) string {
	var out strings.Builder
	var last rune
	brackets := 0
	for _, c := range text {
		out.WriteRune(c)
		switch {
		case c == '[':
			brackets++
		case c == ']':
			brackets--
		case isAlphanumeric(c) && last != '_' && brackets == 0:
			out.WriteString(mark)
		}
		last = c
	}
	return out.String()
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
