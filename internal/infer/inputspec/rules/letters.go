package rules

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// letterWords may be left over in a sentence that only lists a string's characters.
const letterWords = "string word character letter digit latin alphabet lowercase uppercase small capital large " +
	"big binary " +
	"only either or zero one dot asterisk bracket parenthesis parenthese opening closing round question mark sign " +
	"can may occur appear nonempty decimal lower upper made up just entirely solely grid cell row without quote " +
	"among exclusively hash hashe underscore period"

func (r *reading) letterRange(m statement.Match) bool {
	low, high := letterOf(m.Get("low")), letterOf(m.Get("high"))
	for _, class := range []string{layout.Lowercase, layout.Uppercase, layout.DecimalDigits} {
		if from, to := strings.Index(class, low), strings.Index(class, high); len(low+high) == 2 && 0 <= from &&
			from < to {
			return r.mentionLetters(class[from : to+1])
		}
	}
	return false
}

// digitRange reads 0 <= s_i <= 1 of the characters of a string.
func (r *reading) digitRange(c tex.Chain) bool {
	if !slices.Equal(c.Signs, []string{"<=", "<="}) || len(c.Groups[0])+len(c.Groups[2]) != 2 {
		return false
	}
	low, okLow := c.Groups[0][0].Constant()
	high, okHigh := c.Groups[2][0].Constant()
	var texts []*layout.Field
	for _, e := range lists.Filter(c.Groups[1], func(e *expr.Expr) bool { return e.Op != expr.OpDots }) {
		fields := r.scope.Lookup(e)
		if e.Op != expr.OpSymbol || len(e.Args) == 0 || len(fields) != 1 || !fields[0].IsText() {
			return false
		}
		texts = append(texts, fields[0])
	}
	if !okLow || !okHigh || low < 0 || low > high || high > 9 {
		return false
	}
	for _, f := range texts {
		r.out.Letters = append(r.out.Letters,
			fact.Letters{Field: f, Literals: strings.Split(layout.DecimalDigits[low:high+1], "")})
	}
	r.isSettled = true
	return true
}

// danglingLetters takes "s_i in" or "s_i =" where the characters follow outside the formula.
func (r *reading) danglingLetters(m statement.Match) bool {
	atoms := lists.Last(m.Get("formula"))[0].Math.Atoms
	sign, element := atoms[len(atoms)-1], tex.Parse(atoms[:len(atoms)-1]).List
	return r.Descriptive && (sign.Is("=") || sign.Is("in")) && len(element) == 1 && len(element[0].Args) == 1 &&
		r.scope.IsRunning(element[0].Args[0]) && slices.ContainsFunc(r.scope.Lookup(element[0]), (*layout.Field).IsText)
}

func letterOf(tokens []statement.Token) string {
	t := tokens[len(tokens)-1]
	if t.Kind == statement.Math {
		return t.Expr().String()
	}
	return t.Text
}

func (r *reading) mentionLetters(letters string) bool {
	for _, f := range r.texts() {
		r.out.Letters = append(r.out.Letters, fact.Letters{Field: f, Literals: strings.Split(letters, "")})
	}
	return len(r.texts()) > 0
}

// noteLetters records the characters and classes of characters that a remark names.
func (r *reading) noteLetters() {
	texts := lists.Filter(r.Fields, (*layout.Field).IsText)
	if len(r.Fields) == 0 {
		texts = lists.Filter(r.scope.FieldsIn(r.Tokens), (*layout.Field).IsText)
		if len(texts) == 0 {
			texts = r.textsInView()
		}
	}
	if len(texts) == 0 {
		return
	}
	m := lettersIn(r.Matcher, r.Tokens)
	m.IsListing = len(m.Literals)+len(m.Numerals)+len(m.Classes) > 0
	if m.IsListing {
		r.took("characters of a string")
	}
	for _, f := range texts {
		m.Field = f
		r.out.Letters = append(r.out.Letters, m)
	}
}

// notedLetters reports whether the sentence has listed the characters of a string.
func (r *reading) notedLetters() bool {
	return r.soFar(func(f fact.Finding) bool {
		return f.Source == r.Source && slices.ContainsFunc(f.Letters, func(m fact.Letters) bool { return m.IsListing })
	})
}

// hasLetters reports whether any sentence so far has listed the characters of a string.
func (r *reading) hasLetters(text *layout.Field) bool {
	return r.soFar(func(f fact.Finding) bool {
		return slices.ContainsFunc(f.Letters, func(m fact.Letters) bool { return m.IsListing && m.Field == text })
	})
}

// textsInView are the latest string, and the earlier ones of which nothing is known yet.
func (r *reading) textsInView() []*layout.Field {
	texts := lists.Filter(r.tree.Fields[:min(r.Visible, len(r.tree.Fields))], (*layout.Field).IsText)
	isPlural := r.Occurs(`all/both/each string | these @word`, r.Tokens) ||
		slices.ContainsFunc(r.Tokens, func(t statement.Token) bool { return t.IsWord("string") && t.Plural })
	return lists.Filter(texts, func(f *layout.Field) bool {
		return isPlural || f == texts[len(texts)-1] || !r.hasLetters(f)
	})
}

// lettersIn finds the characters and classes of characters that tokens name.
func lettersIn(patterns statement.Matcher, tokens []statement.Token) fact.Letters {
	var m fact.Letters
	classes := []struct {
		pattern statement.Pattern
		letters string
	}{
		{`lowercase | small/lower ... letter`, layout.Lowercase},
		{`uppercase | capital/upper/large/big ... letter`, layout.Uppercase},
		{`digit`, layout.DecimalDigits},
	}
	// "The digits 0 and 1" are those two alone.
	listsDigits := patterns.Occurs(`digit ( can? is either? )? ( @expr | @list )+ and/or @expr`, tokens) &&
		!patterns.Occurs(`from/between @expr | @expr to/through/— @expr`, tokens) &&
		!slices.ContainsFunc(tokens, func(t statement.Token) bool {
			return t.Kind == statement.Math && slices.ContainsFunc(t.Math.Atoms, isDots)
		})
	// "The names consist of small letters, and the codes consist of capital ones" gives each string one case.
	if patterns.Occurs(`consist ... letter ... consist ... letter`, tokens) &&
		patterns.Occurs(classes[0].pattern, tokens) && patterns.Occurs(classes[1].pattern, tokens) {
		classes, m.AnyCase = classes[2:], true
	}
	for _, class := range classes {
		if patterns.Occurs(class.pattern, tokens) && (!listsDigits || class.letters != layout.DecimalDigits) {
			m.Classes += class.letters
		}
	}
	if patterns.Occurs(`zero and/or* one | one and/or* zero`, tokens) ||
		statement.HasWord(tokens, "binary bit") && !patterns.Occurs(`binary tree/search/heap`, tokens) {
		m.Literals = append(m.Literals, "0", "1")
	}
	m.AnyCase = m.AnyCase || patterns.Occurs(`latin letter | letter of latin alphabet`, tokens)
	for _, named := range [][2]string{
		{"bracket parenthese parenthesis", "()"}, {"question", "?"}, {"dot period", "."}, {"hash hashe", "#"},
		{"asterisk", "*"}, {"underscore", "_"}, {"plus pluse", "+"}, {"minus minuse hyphen", "-"},
	} {
		if statement.HasWord(tokens, named[0]) {
			m.Numerals = append(m.Numerals, strings.Split(named[1], "")...)
		}
	}
	return m.With(quotedIn(tokens))
}

// isListOfAtoms recognises "0, 1, 2" and "A, B".
func isListOfAtoms(f *tex.Formula) bool {
	return len(f.Atoms) == 2*len(f.List)-1 && !slices.ContainsFunc(f.Atoms, isDots)
}

func isDots(a tex.Atom) bool { return a.Is(expr.Dots) }

// unquoted takes the quotes off a letter that has them inside its typewriter text.
func unquoted(literal string) string {
	if inner := strings.Trim(literal, statement.Quotes); len(inner) == 1 {
		return inner
	}
	return literal
}

func quotedIn(tokens []statement.Token) fact.Letters {
	var m fact.Letters
	for _, t := range tokens {
		m = m.With(quotedIn(t.Inner))
		if t.Kind == statement.Literal && t.Text != "" {
			m.Literals = append(m.Literals, unquoted(t.Text))
		}
		if t.Kind != statement.Math {
			continue
		}
		for i, a := range t.Math.Atoms {
			alone := isListOfAtoms(t.Math) && !a.Is(",") || len(t.Math.Atoms) == 1 || i > 0 && t.Math.Atoms[i-1].Is("=")
			if a.Kind == tex.Literal && a.Text != "" {
				m.Literals = append(m.Literals, unquoted(a.Text))
			} else if text := strings.TrimPrefix(a.Text, `\`); alone && len(text) == 1 {
				m.Numerals = append(m.Numerals, text)
			}
		}
	}
	return m
}
