package statement

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// Sentences tokenizes a section of a statement.
func Sentences(section string) []*Sentence {
	var all []*Sentence
	for paragraph := range strings.Lines(section) {
		paragraph = strings.Join(strings.Fields(strings.ToValidUTF8(paragraph, " ")), " ")
		tokens := nestAsides(spellSigns(joinFormulas(joinPhrases(tokenize(paragraph)))))
		start, first := 0, len(all)
		for len(tokens) > 0 {
			n := slices.IndexFunc(tokens, func(t Token) bool { return t.IsMark(".") })
			end := len(paragraph)
			if n < 0 {
				n = len(tokens)
			} else {
				end = max(start, tokens[n].end)
			}
			switch text := readable(paragraph[start:end]); {
			case n == 1 && ownerOf(tokens[0], all[first:]) != nil:
				owner := ownerOf(tokens[0], all[first:])
				owner.Text, owner.Tokens = owner.Text+" "+text, slices.Concat(owner.Tokens, tokens[:n])
			case n > 0:
				all = append(all, &Sentence{Text: text, Tokens: tokens[:n], Continues: len(all) > first})
			}
			start, tokens = end, tokens[min(n+1, len(tokens)):]
		}
	}
	return all
}

// ownerOf finds the sentence that brought in a name, for bounds that stand in parentheses after a full stop.
func ownerOf(aside Token, paragraph []*Sentence) *Sentence {
	for _, bounded := range lists.First(RelationSymbols(aside.Inner)) {
		for _, s := range paragraph {
			if slices.ContainsFunc(Symbols(s.Tokens), func(e *expr.Expr) bool { return e.Name == bounded.Name }) {
				return s
			}
		}
	}
	return nil
}

const (
	// MathMark stands on both sides of a formula.
	MathMark = "$$$"
	// imageMark stands for a picture, which on old pages is often a formula.
	imageMark = "[image]"
)

func tokenize(paragraph string) []Token {
	var tokens []Token
	offset := 0
	for i, part := range strings.Split(paragraph, MathMark) {
		if i%2 == 0 {
			tokens = append(tokens, proseTokens(part, offset)...)
		} else {
			atoms := tex.Lex(part)
			if last := len(tokens) - 1; last >= 0 && isExponentOf(tokens[last], atoms) {
				atoms, tokens = slices.Concat(tokens[last].Math.Atoms, atoms), tokens[:last]
			}
			for _, t := range mathTokens(atoms) {
				t.end = min(len(paragraph), offset+len(part)+len(MathMark))
				tokens = append(tokens, t)
			}
		}
		offset += len(part) + len(MathMark)
	}
	return tokens
}

// isExponentOf tells the 9 of "10$^9$" from a footnote mark.
func isExponentOf(base Token, atoms []tex.Atom) bool {
	isNumber := func(a tex.Atom) bool { return a.Kind == tex.Number }
	return base.Kind == Math && len(atoms) > 1 && atoms[0].Is("^") && slices.ContainsFunc(atoms, isNumber) &&
		slices.Equal(lists.Last(base.Math.Atoms), []tex.Atom{{Kind: tex.Number, Text: "10"}})
}

func proseTokens(text string, offset int) []Token {
	var tokens []Token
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
func proseToken(in []rune) ([]Token, int) {
	switch first := in[0]; {
	case unicode.IsLetter(first):
		return proseWord(in)
	case first == '[' && strings.HasPrefix(string(in[:min(len(imageMark), len(in))]), imageMark):
		return []Token{{Text: "unreadable"}}, len(imageMark)
	case tex.IsDigit(first):
		digits, rest := tex.LexNumber(in)
		return []Token{mathToken([]tex.Atom{{Kind: tex.Number, Text: digits}})}, len(in) - len(rest)
	case strings.ContainsRune(Quotes, first):
		return quoted(in)
	case first == '…' || strings.HasPrefix(string(in[:min(3, len(in))]), expr.Dots):
		return []Token{mathToken([]tex.Atom{{Kind: tex.Sign, Text: expr.Dots}})},
			lists.RunLength(in, func(r rune) bool { return r == first })
	case first == '-' && len(in) > 1 && unicode.IsLetter(in[1]):
		return nil, 1
	case strings.ContainsRune("—–-―", first):
		return []Token{{Kind: Mark, Text: Dash}}, 1
	case strings.ContainsRune(".!?", first):
		return []Token{{Kind: Mark, Text: "."}}, 1
	case strings.ContainsRune(",;:()", first):
		return []Token{{Kind: Mark, Text: string(first)}}, 1
	case strings.ContainsRune("≤≥<>=≠", first):
		return []Token{mathToken(tex.SignAtoms(string(first)))}, 1
	}
	return nil, 1
}

// Quotes are the quotation marks.
const Quotes = `'"«»“”‘’` + "`"

// quoted reads a short quotation as a literal, and drops any other quotation mark.
func quoted(in []rune) ([]Token, int) {
	n := lists.RunLength(in[1:], func(r rune) bool { return !strings.ContainsRune(Quotes, r) && !unicode.IsSpace(r) })
	if n > 0 && n+1 < len(in) && strings.ContainsRune(Quotes, in[n+1]) {
		return []Token{{Kind: Literal, Text: string(in[1 : n+1])}}, n + 2
	}
	return nil, 1
}

func proseWord(in []rune) ([]Token, int) {
	for _, short := range []string{"i.e.", "i. e.", "e.g.", "e. g.", "i.e ", "i.e,", "i. e "} {
		if strings.EqualFold(string(in[:min(len(short), len(in))]), short) {
			return []Token{{Text: "ie"}}, len(short)
		}
	}
	n := lists.RunLength(in, unicode.IsLetter)
	if n+1 < len(in) && (in[n] == '\'' || in[n] == '’') && unicode.IsLetter(in[n+1]) {
		n += 1 + lists.RunLength(in[n+1:], unicode.IsLetter)
	}
	if initials := initialsLength(in); initials > 0 {
		return []Token{{Text: "name"}}, initials
	}
	word := string(in[:n])
	if n < len(in) && in[n] == '.' && lists.Among(word, "Mr Mrs Ms Dr Prof") {
		return nil, n + 1
	}
	opensList := word == "A" && len(in) > 1 && in[1] == ','
	if n == 1 && tex.IsLetter(in[0]) && (opensList || !lists.Among(word, "a A I s")) {
		return []Token{mathToken([]tex.Atom{{Kind: tex.Name, Text: word}})}, 1
	}
	return wordTokens(word), n
}

func mathToken(atoms []tex.Atom) Token {
	if len(atoms) == 1 && atoms[0].Kind == tex.Literal {
		return Token{Kind: Literal, Text: atoms[0].Text}
	}
	return Token{Kind: Math, Math: tex.Parse(atoms)}
}

// mathTokens moves a formula's punctuation out into the sentence, so that it makes
// no difference on which side of the $$$ an author put it.
func mathTokens(atoms []tex.Atom) []Token {
	if len(atoms) > 0 && atoms[0].Is("^") {
		return nil // a footnote mark
	}
	if len(atoms) == 1 {
		return []Token{mathToken(atoms)}
	}
	var tokens []Token
	start := 0
	flush := func(end int) {
		piece := atoms[start:end]
		for len(piece) > 0 && piece[0].Is(",") {
			piece, tokens = piece[1:], append(tokens, Token{Kind: Mark, Text: ","})
		}
		for len(piece) > 0 && (piece[len(piece)-1].Is(",") || piece[len(piece)-1].Is(".")) {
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
		case a.Kind == tex.Prose:
			flush(i)
			tokens = append(tokens, proseTokens(a.Text, 0)...)
		case a.Is(";") || a.Is(":") && atoms[0].Kind == tex.Prose || isProse[i]:
			flush(i)
			tokens = append(tokens, Token{Kind: Mark, Text: a.Text})
		}
	}
	flush(len(atoms))
	return tokens
}

// proseParentheses marks the parentheses that hold a relation or have no partner.
func proseParentheses(atoms []tex.Atom) []bool {
	marked := make([]bool, len(atoms))
	var open []int
	lastRelation := -1
	for i, a := range atoms {
		switch {
		case a.IsRelation():
			lastRelation = i
		case a.Is("("):
			open, marked[i] = append(open, i), true
		case a.Is(")") && len(open) == 0:
			marked[i] = true
		case a.Is(")"):
			partner := open[len(open)-1]
			open = open[:len(open)-1]
			marked[i] = lastRelation > partner
			marked[partner] = marked[i]
		}
	}
	return marked
}

// joinFormulas makes one formula of "$a_1$, $a_2$, ..., $a_n$" and of "$n$ ≤ $5$".
func joinFormulas(tokens []Token) []Token {
	var joined []Token
	for _, t := range tokens {
		last := len(joined) - 1
		switch {
		case t.Kind != Math || last < 0:
		case joined[last].Kind == Math && continues(joined[last].Math, t.Math):
			joined[last].Math = tex.Parse(slices.Concat(joined[last].Math.Atoms, t.Math.Atoms))
			continue
		case last > 0 && joined[last].IsMark(",") && sharesComma(joined[last-1], t):
			joined = joined[:last]
			joined[last-1].Math = tex.Parse(slices.Concat(joined[last-1].Math.Atoms,
				[]tex.Atom{{Kind: tex.Sign, Text: ","}}, t.Math.Atoms))
			continue
		}
		joined = append(joined, t)
	}
	return joined
}

// spellSigns turns the formula of "the total is $\le 5$" into words, which the rules know.
func spellSigns(tokens []Token) []Token {
	var spelled []Token
	for at, t := range tokens {
		if t.Kind == Math && len(t.Math.Atoms) == 1 && t.Math.Atoms[0].Text == "01" &&
			HasWord(lists.First(tokens[at+1:]), "string sequence") {
			t = Token{Text: "binary", end: t.end}
		}
		if t.Kind == Math && len(t.Math.Atoms) > 1 && t.Math.Atoms[0].Is("<=") {
			spelled = append(spelled, Token{Text: "at", end: t.end}, Token{Text: "most", end: t.end})
			t.Math = tex.Parse(t.Math.Atoms[1:])
		}
		spelled = append(spelled, t)
	}
	return spelled
}

// sharesComma recognises one list, or one "1 <= u, v <= n", typed as two formulas.
func sharesComma(left, right Token) bool {
	if left.Kind != Math || len(left.Math.Atoms) > tex.LongestFormula {
		return false
	}
	if left.IsNames() && right.IsNames() || isCounting(left, right) {
		return true
	}
	isHalf := func(f *tex.Formula, constantSide int) bool {
		return len(f.Chains) == 1 && slices.Equal(f.Chains[0].Signs, []string{"<="}) &&
			f.Chains[0].Groups[1-constantSide][0].Op == expr.OpSymbol
	}
	return isHalf(left.Math, 0) && !left.Math.Chains[0].Groups[0][0].Has(expr.OpSymbol) &&
		(right.IsNames() || isHalf(right.Math, 1) &&
			!slices.ContainsFunc(right.Math.Symbols(), func(s *expr.Expr) bool {
				return s.Name == left.Math.Chains[0].Groups[1][0].Name
			}))
}

// isCounting recognises the parts of "$1$, $2$, ..., $n$".
func isCounting(left, right Token) bool {
	isDots := func(e *expr.Expr) bool { return e.Op == expr.OpDots }
	return len(left.Math.List) > 0 && left.Math.List[0].Op == expr.OpNumber && len(right.Math.List) > 0 &&
		(isDots(right.Math.List[0]) || isDots(left.Math.List[len(left.Math.List)-1]))
}

func continues(left, right *tex.Formula) bool {
	if len(left.Atoms) == 0 || len(right.Atoms) == 0 || len(left.Atoms) > tex.LongestFormula {
		return false
	}
	end, start := left.Atoms[len(left.Atoms)-1], right.Atoms[0]
	isProduct := end.Is("*") && start.Kind == tex.Number || start.Is("*") && end.Kind == tex.Number
	return isProduct || end.IsRelation() || start.IsRelation() || end.Is(expr.Dots) || start.Is(expr.Dots)
}

// deepestAside bounds the recursion of everything that walks asides.
const deepestAside = 4

// nestAsides turns each pair of parentheses into one token, and drops unpaired ones.
func nestAsides(tokens []Token) []Token {
	var nested []Token
	var open []int
	for _, t := range tokens {
		switch {
		case t.IsMark("("):
			open = append(open, len(nested))
		case t.IsMark(")") && len(open) > 0:
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if len(open) < deepestAside {
				nested = append(nested[:start], Token{Kind: Aside, Inner: slices.Clone(nested[start:]), end: t.end})
			}
		case !t.IsMark(")"):
			nested = append(nested, t)
		}
	}
	return nested
}
