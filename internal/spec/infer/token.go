package infer

import (
	"slices"
	"strings"
	"unicode"
)

type tokenKind uint8

const (
	tokenWord    tokenKind = iota // text is the stem
	tokenMark                     // text is one of , ; : — . ( )
	tokenMath                     // math is set
	tokenLiteral                  // quoted or typewriter text
	tokenAside                    // inner is what stood in parentheses
)

const dash = "—"

// token is a word, a mark or a formula of a sentence.
type token struct {
	kind   tokenKind
	text   string
	plural bool
	math   *formula
	inner  []token
	// end is the offset in the paragraph just after the token.
	end int
}

func (t token) isWord(list string) bool { return t.kind == tokenWord && among(t.text, list) }
func (t token) isMark(list string) bool { return t.kind == tokenMark && among(t.text, list) }
func (t token) isRelation() bool        { return t.kind == tokenMath && t.math.isRelation() }

// expr gives the single expression or the number word that t is, or nil.
func (t token) expr() *expr {
	if t.kind == tokenMath && len(t.math.list) == 1 {
		return t.math.list[0]
	}
	if t.isWord(numberWords) {
		return number(int64(slices.Index(strings.Fields(numberWords), t.text)))
	}
	return nil
}

const numberWords = "zero one two three four five six seven eight nine ten"

// hasWord reports whether any of the tokens, or of their asides, is a word of the list.
func hasWord(tokens []token, list string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.isWord(list) || hasWord(t.inner, list) })
}

// sentence is the unit that is either understood or reported.
type sentence struct {
	text   string
	tokens []token
}

// Real statements stay far below these limits, which keep the work on any text small.
const (
	longestStatement = 1 << 16
	longestSentence  = 300
)

// sentences tokenizes a section of a statement.
func sentences(section string) []*sentence {
	var all []*sentence
	for paragraph := range strings.Lines(section) {
		paragraph = strings.Join(strings.Fields(strings.ToValidUTF8(paragraph, " ")), " ")
		tokens := nestAsides(spellSigns(joinFormulas(joinPhrases(tokenize(paragraph)))))
		start := 0
		for len(tokens) > 0 {
			n := slices.IndexFunc(tokens, func(t token) bool { return t.isMark(".") })
			end := len(paragraph)
			if n < 0 {
				n = len(tokens)
			} else {
				end = max(start, tokens[n].end)
			}
			if n > 0 {
				all = append(all, &sentence{text: readable(paragraph[start:end]), tokens: tokens[:n]})
			}
			start, tokens = end, tokens[min(n+1, len(tokens)):]
		}
	}
	return all
}

const (
	mathMark = "$$$"
	// imageMark stands for a picture, which on old pages is often a formula.
	imageMark = "[image]"
)

func tokenize(paragraph string) []token {
	var tokens []token
	offset := 0
	for i, part := range strings.Split(paragraph, mathMark) {
		if i%2 == 0 {
			tokens = append(tokens, proseTokens(part, offset)...)
		} else {
			for _, t := range mathTokens(lexTeX(part)) {
				t.end = min(len(paragraph), offset+len(part)+len(mathMark))
				tokens = append(tokens, t)
			}
		}
		offset += len(part) + len(mathMark)
	}
	return tokens
}

func proseTokens(text string, offset int) []token {
	var tokens []token
	for in := []rune(text); len(in) > 0; {
		next, n := proseToken(in)
		offset += len(string(in[:n]))
		for _, t := range next {
			t.end = offset
			tokens = append(tokens, t)
		}
		in = in[n:]
	}
	return tokens
}

// proseToken reads the start of in, and tells how many runes it used.
func proseToken(in []rune) ([]token, int) {
	switch first := in[0]; {
	case unicode.IsLetter(first):
		return proseWord(in)
	case first == '[' && strings.HasPrefix(string(in[:min(len(imageMark), len(in))]), imageMark):
		return []token{{text: "unreadable"}}, len(imageMark)
	case isDigit(first):
		digits, rest := lexNumber(in)
		return []token{mathToken([]atom{{atomNumber, digits}})}, len(in) - len(rest)
	case strings.ContainsRune(quotes, first):
		return quoted(in)
	case first == '…' || strings.HasPrefix(string(in[:min(3, len(in))]), dots):
		return []token{mathToken([]atom{{atomSign, dots}})}, runLength(in, func(r rune) bool { return r == first })
	case first == '-' && len(in) > 1 && unicode.IsLetter(in[1]):
		return nil, 1
	case strings.ContainsRune("—–-―", first):
		return []token{{kind: tokenMark, text: dash}}, 1
	case strings.ContainsRune(".!?", first):
		return []token{{kind: tokenMark, text: "."}}, 1
	case strings.ContainsRune(",;:()", first):
		return []token{{kind: tokenMark, text: string(first)}}, 1
	case strings.ContainsRune("≤≥<>=≠", first):
		return []token{mathToken(signAtoms(string(first)))}, 1
	}
	return nil, 1
}

const quotes = `'"«»“”‘’` + "`"

// quoted reads a short quotation as a literal, and drops any other quotation mark.
func quoted(in []rune) ([]token, int) {
	n := runLength(in[1:], func(r rune) bool { return !strings.ContainsRune(quotes, r) && !unicode.IsSpace(r) })
	if n > 0 && n+1 < len(in) && strings.ContainsRune(quotes, in[n+1]) {
		return []token{{kind: tokenLiteral, text: string(in[1 : n+1])}}, n + 2
	}
	return nil, 1
}

func proseWord(in []rune) ([]token, int) {
	for _, short := range []string{"i.e.", "i. e.", "e.g.", "e. g."} {
		if strings.EqualFold(string(in[:min(len(short), len(in))]), short) {
			return []token{{text: "ie"}}, len(short)
		}
	}
	n := runLength(in, unicode.IsLetter)
	if n+1 < len(in) && (in[n] == '\'' || in[n] == '’') && unicode.IsLetter(in[n+1]) {
		n += 1 + runLength(in[n+1:], unicode.IsLetter)
	}
	word := string(in[:n])
	if n == 1 && isLetter(in[0]) && !among(word, "a A I s") {
		return []token{mathToken([]atom{{atomName, word}})}, 1
	}
	return wordTokens(word), n
}

func mathToken(atoms []atom) token {
	if len(atoms) == 1 && atoms[0].kind == atomLiteral {
		return token{kind: tokenLiteral, text: atoms[0].text}
	}
	return token{kind: tokenMath, math: parseFormula(atoms)}
}

// mathTokens moves a formula's punctuation out into the sentence, so that it makes
// no difference on which side of the $$$ an author put it.
func mathTokens(atoms []atom) []token {
	if len(atoms) > 0 && atoms[0].is("^") {
		return nil // a footnote mark
	}
	if len(atoms) == 1 {
		return []token{mathToken(atoms)}
	}
	var tokens []token
	start := 0
	flush := func(end int) {
		piece := atoms[start:end]
		for len(piece) > 0 && piece[0].is(",") {
			piece, tokens = piece[1:], append(tokens, token{kind: tokenMark, text: ","})
		}
		for len(piece) > 0 && (piece[len(piece)-1].is(",") || piece[len(piece)-1].is(".")) {
			piece = piece[:len(piece)-1]
		}
		if len(piece) > 0 {
			tokens = append(tokens, mathToken(piece))
		}
		start = end + 1
	}
	isProse := proseParentheses(atoms)
	for i, a := range atoms {
		switch {
		case a.kind == atomProse:
			flush(i)
			tokens = append(tokens, proseTokens(a.text, 0)...)
		case a.is(";") || isProse[i]:
			flush(i)
			tokens = append(tokens, token{kind: tokenMark, text: a.text})
		}
	}
	flush(len(atoms))
	return tokens
}

// proseParentheses marks the parentheses that hold a relation or have no partner.
func proseParentheses(atoms []atom) []bool {
	marked := make([]bool, len(atoms))
	var open []int
	lastRelation := -1
	for i, a := range atoms {
		switch {
		case a.isRelation():
			lastRelation = i
		case a.is("("):
			open, marked[i] = append(open, i), true
		case a.is(")") && len(open) == 0:
			marked[i] = true
		case a.is(")"):
			partner := open[len(open)-1]
			open = open[:len(open)-1]
			marked[i] = lastRelation > partner
			marked[partner] = marked[i]
		}
	}
	return marked
}

// joinFormulas makes one formula of "$a_1$, $a_2$, ..., $a_n$" and of "$n$ ≤ $5$".
func joinFormulas(tokens []token) []token {
	var joined []token
	for _, t := range tokens {
		last := len(joined) - 1
		switch {
		case t.kind != tokenMath || last < 0:
		case joined[last].kind == tokenMath && continues(joined[last].math, t.math):
			joined[last].math = parseFormula(slices.Concat(joined[last].math.atoms, t.math.atoms))
			continue
		case last > 0 && joined[last].isMark(",") && sharesComma(joined[last-1], t):
			joined = joined[:last]
			joined[last-1].math = parseFormula(slices.Concat(joined[last-1].math.atoms, []atom{{atomSign, ","}}, t.math.atoms))
			continue
		}
		joined = append(joined, t)
	}
	return joined
}

// spellSigns turns the formula of "the total is $\le 5$" into words, which the rules know.
func spellSigns(tokens []token) []token {
	var spelled []token
	for _, t := range tokens {
		if t.kind == tokenMath && len(t.math.atoms) > 1 && t.math.atoms[0].is("<=") {
			spelled = append(spelled, token{text: "at", end: t.end}, token{text: "most", end: t.end})
			t.math = parseFormula(t.math.atoms[1:])
		}
		spelled = append(spelled, t)
	}
	return spelled
}

// sharesComma recognises one list, or one "1 <= u, v <= n", typed as two formulas.
func sharesComma(left, right token) bool {
	if left.kind != tokenMath || len(left.math.atoms) > longestFormula {
		return false
	}
	if left.isNames() {
		return right.isNames()
	}
	isHalf := func(f *formula, constantSide int) bool {
		return len(f.chains) == 1 && slices.Equal(f.chains[0].signs, []string{"<="}) && f.chains[0].groups[1-constantSide][0].op == opSymbol
	}
	return isHalf(left.math, 0) && !left.math.chains[0].groups[0][0].has(opSymbol) && (right.isNames() || isHalf(right.math, 1) &&
		!slices.ContainsFunc(right.math.symbols(), func(s *expr) bool { return s.name == left.math.chains[0].groups[1][0].name }))
}

func continues(left, right *formula) bool {
	if len(left.atoms) == 0 || len(right.atoms) == 0 || len(left.atoms) > longestFormula {
		return false
	}
	end, start := left.atoms[len(left.atoms)-1], right.atoms[0]
	return end.isRelation() || start.isRelation() || end.is(dots) || start.is(dots)
}

// isNames reports whether t is a list of plain names, perhaps with dots.
func (t token) isNames() bool {
	return t.kind == tokenMath && len(t.math.list) > 0 &&
		!slices.ContainsFunc(t.math.list, func(e *expr) bool { return e.op != opSymbol && e.op != opDots })
}

// deepestAside bounds the recursion of everything that walks asides.
const deepestAside = 4

// nestAsides turns each pair of parentheses into one token, and drops unpaired ones.
func nestAsides(tokens []token) []token {
	var nested []token
	var open []int
	for _, t := range tokens {
		switch {
		case t.isMark("("):
			open = append(open, len(nested))
		case t.isMark(")") && len(open) > 0:
			start := open[len(open)-1]
			if open = open[:len(open)-1]; len(open) < deepestAside {
				nested = append(nested[:start], token{kind: tokenAside, inner: slices.Clone(nested[start:]), end: t.end})
			}
		case !t.isMark(")"):
			nested = append(nested, t)
		}
	}
	return nested
}
