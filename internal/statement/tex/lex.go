package tex

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
)

// Kind classifies the smallest pieces of a TeX formula.
type Kind uint8

// The kinds of atom.
const (
	Sign    Kind = iota // an operator, a bracket or a command
	Number              // digits, with thousands joined
	Name                // a run of letters
	Literal             // typewriter text
	Prose               // words inside a formula, such as \text{ or }
)

// Atom is the smallest piece of a formula. A sign has one spelling, such as "<=" for \le, \leq and ≤.
type Atom struct {
	Kind Kind
	Text string
}

// Is reports whether a is that sign.
func (a Atom) Is(sign string) bool { return a.Kind == Sign && a.Text == sign }

// canonicalSign gives one spelling to each operator. Spacing and sizing become "".
func canonicalSign(sign string) string {
	if IsLook(sign) || IsSpace(sign) || sign == `\\` {
		return ""
	}
	symbol, _ := Symbol(sign)
	switch cmp.Or(symbol, sign) {
	case "≤", "⩽":
		return "<="
	case "≥", "⩾":
		return ">="
	case "≠":
		return "!="
	case "∈":
		return "in"
	case "*", "·", "⋅", "×", "∗":
		return "*"
	case "…", "⋯":
		return expr.Dots
	case `\bmod`, `\mod`, `\%`:
		return "%"
	case `\dfrac`, `\tfrac`:
		return `\frac`
	case `\dbinom`, `\tbinom`:
		return `\binom`
	case "−", "–":
		return "-"
	}
	switch symbol {
	case "<", ">", "|", "[", "]":
		return symbol
	case "{", "}":
		return `\` + symbol
	}
	return sign
}

// Lex cuts a formula into atoms, dropping whatever only changes its look.
func Lex(source string) []Atom {
	for _, same := range [][2]string{{"{,}", `\,`}, {`^\prime`, "'"}, {`^{\prime}`, "'"}} {
		source = strings.ReplaceAll(source, same[0], same[1])
	}
	var atoms []Atom
	for rest := []rune(source); len(rest) > 0; {
		var next []Atom
		isLetter := IsLetter(rest[0]) && (len(atoms) == 0 || !takesScript(atoms[len(atoms)-1]))
		next, rest = lexAtom(rest)
		if isLetter && len(rest) > 0 && IsDigit(rest[0]) {
			next = append(next, Atom{Sign, "_"}) // x1 is x_1
		}
		atoms = append(atoms, next...)
	}
	atoms = joinSigns(dropIdleBraces(spellInfixes(atoms)))
	return withoutOwnName(respell(mendSigns(closeRanges(atoms))))
}

func takesScript(a Atom) bool {
	return a.Kind == Sign && lists.Among(a.Text, `_ ^ \frac \binom`)
}

func lexAtom(in []rune) ([]Atom, []rune) {
	switch first := in[0]; {
	case unicode.IsSpace(first):
		return nil, in[1:]
	case IsDigit(first):
		number, rest := LexNumber(in)
		if len(rest) > 1 && rest[0] == 'e' && IsDigit(rest[1]) {
			return []Atom{{Number, number}, {Sign, "*"}, {Number, "10"}, {Sign, "^"}}, rest[1:]
		}
		return []Atom{{Number, number}}, rest
	case IsLetter(first):
		n := lists.RunLength(in, IsLetter)
		return []Atom{{Name, functionName(string(in[:n]))}}, in[n:]
	case strings.ContainsRune("αβλ", first):
		return lexCommand(map[rune]string{'α': `\alpha`, 'β': `\beta`, 'λ': `\lambda`}[first], in[1:])
	case first == '\\' && len(in) > 1:
		return lexCommand(Cut(in))
	case first == '.' && len(in) > 1 && in[1] == '.':
		return []Atom{{Sign, expr.Dots}}, in[lists.RunLength(in, func(r rune) bool { return r == '.' }):]
	}
	return SignAtoms(string(in[0])), in[1:]
}

// SignAtoms gives the atom of a sign, or none if the sign only changes a formula's look.
func SignAtoms(sign string) []Atom {
	sign = canonicalSign(sign)
	if sign == "" {
		return nil
	}
	return []Atom{{Sign, sign}}
}

func lexCommand(command string, in []rune) ([]Atom, []rune) {
	switch command {
	case `\texttt`, `\mathtt`, `\tt`:
		text, rest := Argument(in)
		return []Atom{{Literal, unescape(text)}}, rest
	case `\text`, `\textrm`, `\mathrm`, `\operatorname`, `\mbox`, `\textsf`, `\textnormal`:
		text, rest := Argument(in)
		return textAtoms(strings.TrimSpace(text)), rest
	case `\mathbb`:
		text, rest := Argument(in)
		return []Atom{{Name, NumberSet + text}}, rest
	case `\forall`:
		return []Atom{{Prose, "for all"}}, in
	case `\land`, `\wedge`:
		return []Atom{{Prose, "and"}}, in
	}
	if IsSetting(command) {
		_, rest := Argument(in)
		return nil, rest
	}
	if IsAmong(command, wholeNames) {
		return []Atom{{Name, command[1:]}}, in
	}
	return SignAtoms(command), in
}

// wholeNames are the commands that stand for a name, which is no product of its letters.
const wholeNames = "min max gcd ell alpha beta gamma delta Delta epsilon varepsilon theta lambda mu sigma tau omega"

// NumberSet stands before the Z of the integers, in the name that \mathbb{Z} gets.
const NumberSet = "set"

// textAtoms tells what upright text is: a name, words of the sentence, or what stands in the input.
func textAtoms(text string) []Atom {
	words := strings.Fields(text)
	isLong := func(word string) bool { return len(word) > 1 }
	switch bare := strings.Trim(text, "'\"`"); {
	case text == "":
		return nil
	case len(bare) == 1 && len(text) > 2:
		return []Atom{{Literal, bare}}
	case lists.RunLength([]rune(text), IsLetter) == len(text) && !lists.Among(text, "or and for if"):
		return []Atom{{Name, functionName(text)}}
	case lists.Among(text, "? # * +"),
		len(words) > 1 && IsDigit(rune(text[0])) && !slices.ContainsFunc(words, isLong):
		return []Atom{{Literal, text}}
	}
	return []Atom{{Prose, text}}
}

func functionName(name string) string {
	if name == "GCD" {
		return "gcd"
	}
	return name
}

func unescape(text string) string {
	text = strings.NewReplacer(`\textbackslash{}`, `\`, `\textbackslash`, `\`).Replace(text)
	for _, sign := range "#_{}%&$^~ " {
		text = strings.ReplaceAll(text, `\`+string(sign), string(sign))
	}
	return strings.TrimSpace(text)
}

// LexNumber reads "2.5", and "300\,000" or "300 000" as one number.
func LexNumber(in []rune) (string, []rune) {
	n := lists.RunLength(in, IsDigit)
	number, in := string(in[:n]), in[n:]
	if len(in) > 1 && in[0] == '.' && IsDigit(in[1]) {
		n = 1 + lists.RunLength(in[1:], IsDigit)
		return number + string(in[:n]), in[n:]
	}
	for {
		gap := lists.RunLength(in, isThousandsGap)
		if gap == 0 || lists.RunLength(in[gap:], IsDigit) != 3 {
			return number, in
		}
		isList := (in[0] == ',' || in[0] == ';') && in[gap] != '0'
		if isList {
			return number, in
		}
		number, in = number+string(in[gap:gap+3]), in[gap+3:]
	}
}

func isThousandsGap(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`\,;:!~'`, r) }

// dropIdleBraces removes the braces that hold no subscript, power or part of a fraction.
func dropIdleBraces(atoms []Atom) []Atom {
	var kept []Atom
	var openers []string
	closed := ""
	for _, a := range atoms {
		owner := ""
		if len(kept) > 0 && kept[len(kept)-1].Kind == Sign {
			owner = kept[len(kept)-1].Text
		}
		switch {
		case a.Is("{"):
			if owner == "}" && lists.Among(closed, `\frac \binom`) {
				owner = "denominator"
			}
			if !lists.Among(owner, `^ _ \frac \binom denominator`) {
				openers = append(openers, "")
				continue
			}
			openers = append(openers, owner)
		case a.Is("}") && len(openers) > 0:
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
func joinSigns(atoms []Atom) []Atom {
	var joined []Atom
	for _, a := range atoms {
		if last := len(joined) - 1; a.Is("=") && last >= 0 && joined[last].Kind == Sign {
			switch joined[last].Text {
			case `\not`, "!":
				joined[last].Text = "!="
				continue
			case "<", ">":
				joined[last].Text += "="
				continue
			}
		}
		joined = append(joined, a)
	}
	return joined
}

// IsRelation reports whether a is a sign such as <= or =.
func (a Atom) IsRelation() bool {
	return a.Kind == Sign && lists.Among(a.Text, `<= < >= > = != in \equiv`)
}

// IsDigit reports whether r is an ASCII digit.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsLetter reports whether r is a Latin letter.
func IsLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
