package infer

import (
	"strings"
	"unicode"
)

// atomKind classifies the smallest pieces of a TeX formula.
type atomKind uint8

const (
	atomSign    atomKind = iota // an operator, a bracket or a command
	atomNumber                  // digits, with thousands joined
	atomName                    // a run of letters
	atomLiteral                 // typewriter text
	atomProse                   // words inside a formula, such as \text{ or }
)

type atom struct {
	kind atomKind
	text string
}

func (a atom) is(sign string) bool { return a.kind == atomSign && a.text == sign }

const dots = "..."

// canonicalSign gives one spelling to each operator. Spacing and sizing become "".
func canonicalSign(sign string) string {
	switch sign {
	case `\le`, `\leq`, `\leqslant`, `\leqq`, "≤", "⩽":
		return "<="
	case `\ge`, `\geq`, `\geqslant`, "≥", "⩾":
		return ">="
	case `\lt`:
		return "<"
	case `\gt`:
		return ">"
	case `\ne`, `\neq`, "≠":
		return "!="
	case `\in`, "∈":
		return "in"
	case `\cdot`, `\times`, `\ast`, "·", "⋅", "×", "∗":
		return "*"
	case `\dots`, `\ldots`, `\cdots`, `\dotsc`, `\dotsb`, "…", "⋯":
		return dots
	case `\bmod`, `\mod`, `\%`:
		return "%"
	case `\lvert`, `\rvert`, `\vert`, `\mid`:
		return "|"
	case `\dfrac`, `\tfrac`:
		return `\frac`
	case "−", "–":
		return "-"
	case `\left`, `\right`, `\big`, `\Big`, `\bigl`, `\bigr`, `\limits`, `\displaystyle`, `\quad`, `\qquad`,
		`\,`, `\;`, `\:`, `\!`, `\ `, `\\`, "~", `\space`, `\enspace`, `\bf`, `\rm`, `\it`,
		`\mathbf`, `\boldsymbol`, `\mathit`, `\textbf`, `\textit`, `\underline`, `\bm`:
		return ""
	}
	return sign
}

// lexTeX cuts a formula into atoms, dropping whatever only changes its look.
func lexTeX(tex string) []atom {
	var atoms []atom
	for rest := []rune(strings.ReplaceAll(tex, "{,}", `\,`)); len(rest) > 0; {
		var next []atom
		next, rest = lexAtom(rest)
		atoms = append(atoms, next...)
	}
	return respell(joinSigns(dropIdleBraces(atoms)))
}

func lexAtom(in []rune) ([]atom, []rune) {
	switch first := in[0]; {
	case unicode.IsSpace(first):
		return nil, in[1:]
	case isDigit(first):
		number, rest := lexNumber(in)
		return []atom{{atomNumber, number}}, rest
	case isLetter(first):
		n := runLength(in, isLetter)
		return []atom{{atomName, string(in[:n])}}, in[n:]
	case first == '\\' && len(in) > 1:
		n := 1 + max(1, runLength(in[1:], isLetter))
		return lexCommand(string(in[:n]), in[n:])
	case first == '.' && len(in) > 1 && in[1] == '.':
		return []atom{{atomSign, dots}}, in[runLength(in, func(r rune) bool { return r == '.' }):]
	}
	return signAtoms(string(in[0])), in[1:]
}

func signAtoms(sign string) []atom {
	if sign = canonicalSign(sign); sign == "" {
		return nil
	}
	return []atom{{atomSign, sign}}
}

func lexCommand(command string, in []rune) ([]atom, []rune) {
	switch command {
	case `\texttt`, `\mathtt`, `\tt`:
		text, rest := argument(in)
		return []atom{{atomLiteral, unescape(text)}}, rest
	case `\color`, `\textcolor`:
		_, rest := argument(in)
		return nil, rest
	case `\text`, `\textrm`, `\mathrm`, `\operatorname`, `\mbox`:
		text, rest := argument(in)
		if text = strings.TrimSpace(text); text == "" {
			return nil, rest
		}
		if runLength([]rune(text), isLetter) == len(text) && !among(text, "or and for if") {
			return []atom{{atomName, text}}, rest
		}
		return []atom{{atomProse, text}}, rest
	case `\min`, `\max`, `\gcd`, `\ell`, `\alpha`, `\beta`, `\lambda`:
		return []atom{{atomName, command[1:]}}, in
	}
	return signAtoms(command), in
}

// argument takes a command's argument: a group in braces, or one character.
func argument(in []rune) (string, []rune) {
	in = in[runLength(in, unicode.IsSpace):]
	if len(in) == 0 {
		return "", nil
	}
	if in[0] != '{' {
		return string(in[0]), in[1:]
	}
	depth := 0
	for i := 0; i < len(in); i++ {
		switch in[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return string(in[1:i]), in[i+1:]
			}
		}
	}
	return string(in[1:]), nil
}

func unescape(text string) string {
	for _, sign := range "#_{}%&$^~ " {
		text = strings.ReplaceAll(text, `\`+string(sign), string(sign))
	}
	return strings.TrimSpace(text)
}

// lexNumber reads "2.5", and "300\,000" or "300 000" as one number.
func lexNumber(in []rune) (string, []rune) {
	n := runLength(in, isDigit)
	number, in := string(in[:n]), in[n:]
	if len(in) > 1 && in[0] == '.' && isDigit(in[1]) {
		n = 1 + runLength(in[1:], isDigit)
		return number + string(in[:n]), in[n:]
	}
	for {
		gap := runLength(in, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`\,;:!~`, r) })
		if gap == 0 || runLength(in[gap:], isDigit) != 3 {
			return number, in
		}
		isList := (in[0] == ',' || in[0] == ';') && in[gap] != '0'
		if isList {
			return number, in
		}
		number, in = number+string(in[gap:gap+3]), in[gap+3:]
	}
}

// dropIdleBraces removes the braces that hold no subscript, power or part of a fraction.
func dropIdleBraces(atoms []atom) []atom {
	var kept []atom
	var openers []string
	closed := ""
	for _, a := range atoms {
		owner := ""
		if len(kept) > 0 && kept[len(kept)-1].kind == atomSign {
			owner = kept[len(kept)-1].text
		}
		switch {
		case a.is("{"):
			if owner == "}" && closed == `\frac` {
				owner = "denominator"
			}
			if !among(owner, `^ _ \frac denominator`) {
				openers = append(openers, "")
				continue
			}
			openers = append(openers, owner)
		case a.is("}") && len(openers) > 0:
			closed, openers = openers[len(openers)-1], openers[:len(openers)-1]
			if closed == "" {
				continue
			}
		}
		kept = append(kept, a)
	}
	return kept
}

// joinSigns makes one atom of the operators that are typed as two.
func joinSigns(atoms []atom) []atom {
	var joined []atom
	for _, a := range atoms {
		if last := len(joined) - 1; a.is("=") && last >= 0 && joined[last].kind == atomSign {
			switch joined[last].text {
			case `\not`, "!":
				joined[last].text = "!="
				continue
			case "<", ">":
				joined[last].text += "="
				continue
			}
		}
		joined = append(joined, a)
	}
	return joined
}

func (a atom) isRelation() bool {
	return a.kind == atomSign && among(a.text, `<= < >= > = != in \equiv`)
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func runLength(in []rune, belongs func(rune) bool) int {
	for i, r := range in {
		if !belongs(r) {
			return i
		}
	}
	return len(in)
}

// among reports whether word is in a list of words separated by spaces.
func among(word, list string) bool {
	for word != "" {
		at := strings.Index(list, word)
		if at < 0 {
			return false
		}
		end := at + len(word)
		if (at == 0 || list[at-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return true
		}
		_, list, _ = strings.Cut(list[at:], " ")
	}
	return false
}
