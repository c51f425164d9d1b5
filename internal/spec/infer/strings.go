package infer

import (
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// letterWords may be left over in a sentence that only lists a string's characters.
const letterWords = "string word character letter digit latin alphabet lowercase uppercase small capital large big binary " +
	"only either or zero one dot asterisk bracket parenthesis parenthese opening closing round question mark sign " +
	"can may occur appear nonempty decimal lower upper made up just entirely solely grid cell row without quote among exclusively hash hashe underscore period"

const (
	letterNoun statement.Pattern = `( lowercase/uppercase/small/capital/latin/binary/decimal/and/or )* character/letter/digit/bracket/zero`
	ofString   statement.Pattern = `( of each/this/these/all/both/given* string/word/line/sequence/name/it/them? @list? ( and @list )? )?`
)

func stringRules() []phraseRule {
	return []phraseRule{
		{"range of lengths", `length/size ` + ofString + ` ` + span + ` character/letter?`, (*reading).lengthRange},
		{"letters long", span + ` character/letter long`, (*reading).lengthRange},
		{"limit on the length", `length/size ` + ofString + ` of? ` + comparison + ` character/letter?`, (*reading).lengthLimit},
		{"exact length", `length/size ` + ofString + ` is? ( equal to? )? exactly? size=@expr`, (*reading).exactLength},
		{"range of letter counts", span + ` ` + letterNoun, (*reading).lengthRange},
		{"limit on the letters", comparison + ` ` + letterNoun, (*reading).lengthLimit},
		{"first letters", `first count=@expr @word`, (*reading).firstLetters},
		{"count of letters", `exactly? size=@expr ` + letterNoun, (*reading).exactLength},
		{"range of letters", `from/between? low=( @literal | @expr ) to/through/— high=( @literal | @expr ) inclusive?`, (*reading).letterRange},
		{"equal lengths", `same/equal length | length ` + ofString + ` is same/equal`, (*reading).equalLengths},
	}
}

// texts are the strings that a phrase may be measuring.
func (r *reading) texts() []*Field {
	if texts := lists.Filter(r.subject, (*Field).isText); len(texts) > 0 || r.descriptive && len(r.fields) > 0 {
		return texts
	}
	return lists.Filter(r.topic(), (*Field).isText)
}

// measured is like texts, but heeds the names in "the length of s".
func (r *reading) measured(m statement.Match) []*Field {
	for _, t := range r.tokens {
		named := lists.Filter(r.scope.fieldsIn([]statement.Token{t}), (*Field).isText)
		if t.IsNames() && len(named) > 0 && len(r.fields) == 0 && !r.named {
			r.subject = named
		}
	}
	if limit := m.Get("limit"); len(limit) > 0 && limit[len(limit)-1].IsWord("one") {
		return nil
	}
	return r.texts()
}

func (r *reading) lengthRange(m statement.Match) bool {
	texts := r.measured(m)
	for _, f := range texts {
		if !r.relate(m.Expr("low"), "<=", expr.Call("len", f.ref())) || !r.relate(expr.Call("len", f.ref()), "<=", m.Expr("high")) {
			return r.fail()
		}
	}
	return len(texts) > 0
}

func (r *reading) lengthLimit(m statement.Match) bool {
	if r.Begins(`@literal | @expr`, r.rest[m.Length:]) {
		return r.fail() // "at most k characters '0'" counts some letters only
	}
	texts := r.measured(m)
	return len(texts) > 0 && !slices.ContainsFunc(texts, func(f *Field) bool { return !r.compared(expr.Call("len", f.ref()), m) })
}

func (r *reading) exactLength(m statement.Match) bool {
	size, ok := r.scope.resolve(m.Expr("size"))
	if r.rest[0].IsWord("exactly one two") && len(r.fields) == 0 && !statement.HasWord(r.before, "consist") && r.Begins(`@literal`, r.rest[m.Length:]) {
		return r.fail() // "exactly one character '#'" counts that letter
	}
	if !ok || size.Op == expr.OpMul && statement.HasWord(r.before, "grid board matrix table field map") || size.Op == expr.OpVar && !fieldOf(size).isScalar() {
		return false
	}
	texts := lists.Filter(r.measured(m), func(f *Field) bool { return (f.size == nil || !r.descriptive) && !f.isArray })
	// In "a of length n and b of length m" each length goes to the string that has none yet.
	texts = lists.Filter(texts, func(f *Field) bool {
		return !slices.ContainsFunc(r.found, func(t fact) bool { return t.field == f && t.kind == factHigh })
	})
	for _, f := range texts {
		r.compare(expr.Call("len", f.ref()), "=", size)
	}
	return len(r.texts()) > 0
}

func (r *reading) equalLengths(statement.Match) bool {
	texts := lists.Filter(r.tree.fields, (*Field).isText)
	if len(texts) < 2 || slices.ContainsFunc(texts, func(f *Field) bool { return f.rows() != nil }) {
		return false
	}
	for _, f := range texts[1:] {
		r.compare(expr.Call("len", f.ref()), "=", expr.Call("len", texts[0].ref()))
	}
	return true
}

func (r *reading) firstLetters(m statement.Match) bool {
	count, ok := m.Expr("count").Constant()
	if len(r.texts()) == 0 || !statement.HasWord(r.rest[:min(len(r.rest), m.Length+2)], "letter alphabet latin lowercase uppercase digit") {
		return false
	}
	if !ok && r.Begins(`first @expr letter? of? lowercase/uppercase/small/capital/latin/alphabet`, r.rest) {
		return r.fewLetters(m.Expr("count")) || r.fail()
	}
	if !ok || count < 1 || count > 26 {
		return r.fail()
	}
	class := lowercase
	if statement.HasWord(r.tokens, "uppercase capital") {
		class = uppercase
	}
	return r.mentionLetters(class[:count])
}

// fewLetters reads "the first k letters of the alphabet", where k is in the input.
func (r *reading) fewLetters(k *expr.Expr) bool {
	count, ok := r.scope.resolve(k)
	if ok {
		r.claim(claim{property: fewLetters, count: count, isFromInput: slices.Contains(r.input, r.source)})
	}
	return ok
}

// settleFewLetters limits every string of Latin letters, since one often takes its alphabet from another.
func (d *draft) settleFewLetters(c claim) verdict {
	result := refuted
	for _, f := range lists.Filter(d.accepted(), func(f fact) bool { return f.kind == factAlphabet && strings.ContainsAny(f.text, "aA") }) {
		v := d.try(c.source, fact{kind: factFirst, field: f.field, value: c.count})
		if v != holds && c.isFromInput {
			return unsayable
		}
		result = result.or(v)
	}
	return result
}

func (r *reading) letterRange(m statement.Match) bool {
	low, high := letterOf(m.Get("low")), letterOf(m.Get("high"))
	for _, class := range []string{lowercase, uppercase, decimalDigits} {
		if from, to := strings.Index(class, low), strings.Index(class, high); len(low+high) == 2 && 0 <= from && from < to {
			return r.mentionLetters(class[from : to+1])
		}
	}
	return false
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
		r.out.letters = append(r.out.letters, mentions{field: f, literals: strings.Split(letters, "")})
	}
	return len(r.texts()) > 0
}

// noteLetters records the characters and classes of characters that a remark names.
func (r *reading) noteLetters() {
	texts := lists.Filter(r.fields, (*Field).isText)
	if len(r.fields) == 0 {
		if texts = lists.Filter(r.scope.fieldsIn(r.tokens), (*Field).isText); len(texts) == 0 {
			texts = r.textsInView()
		}
	}
	if len(texts) == 0 {
		return
	}
	m := lettersIn(r.Matcher, r.tokens)
	m.isListing = len(m.literals)+len(m.numerals)+len(m.classes) > 0
	if m.isListing {
		r.took("characters of a string")
	}
	for _, f := range texts {
		m.field = f
		r.out.letters = append(r.out.letters, m)
	}
}

// notedLetters reports whether the sentence has listed the characters of a string.
func (r *reading) notedLetters() bool {
	return r.soFar(func(f finding) bool {
		return f.source == r.source && slices.ContainsFunc(f.letters, func(m mentions) bool { return m.isListing })
	})
}

// hasLetters reports whether any sentence so far has listed the characters of a string.
func (r *reading) hasLetters(text *Field) bool {
	return r.soFar(func(f finding) bool {
		return slices.ContainsFunc(f.letters, func(m mentions) bool { return m.isListing && m.field == text })
	})
}

// textsInView are the latest string, and the earlier ones of which nothing is known yet.
func (r *reading) textsInView() []*Field {
	texts := lists.Filter(r.tree.fields[:min(r.visible, len(r.tree.fields))], (*Field).isText)
	isPlural := r.Occurs(`all/both/each string | these @word`, r.tokens)
	return lists.Filter(texts, func(f *Field) bool { return isPlural || f == texts[len(texts)-1] || !r.hasLetters(f) })
}

// lettersIn finds the characters and classes of characters that tokens name.
func lettersIn(patterns statement.Matcher, tokens []statement.Token) mentions {
	var m mentions
	classes := []struct {
		pattern statement.Pattern
		letters string
	}{
		{`lowercase | small/lower ... letter`, lowercase},
		{`uppercase | capital/upper/large/big ... letter`, uppercase},
		{`digit`, decimalDigits},
	}
	for _, class := range classes {
		if patterns.Occurs(class.pattern, tokens) {
			m.classes += class.letters
		}
	}
	if patterns.Occurs(`binary/bit | zero and/or* one | one and/or* zero`, tokens) {
		m.literals = append(m.literals, "0", "1")
	}
	m.anyCase = patterns.Occurs(`latin letter | letter of latin alphabet`, tokens)
	for _, named := range [][2]string{
		{"bracket parenthese parenthesis", "()"}, {"question", "?"}, {"dot period", "."}, {"hash hashe", "#"},
		{"asterisk", "*"}, {"underscore", "_"}, {"plus pluse", "+"}, {"minus minuse hyphen", "-"},
	} {
		if statement.HasWord(tokens, named[0]) {
			m.numerals = append(m.numerals, strings.Split(named[1], "")...)
		}
	}
	return m.with(quotedIn(tokens))
}

func quotedIn(tokens []statement.Token) mentions {
	var m mentions
	for _, t := range tokens {
		m = m.with(quotedIn(t.Inner))
		if t.Kind == statement.Literal && t.Text != "" {
			m.literals = append(m.literals, t.Text)
		}
		if t.Kind != statement.Math {
			continue
		}
		for i, a := range t.Math.Atoms {
			alone := len(t.Math.Atoms) == 1 || i > 0 && t.Math.Atoms[i-1].Is("=")
			if a.Kind == tex.Literal && a.Text != "" {
				m.literals = append(m.literals, a.Text)
			} else if text := strings.TrimPrefix(a.Text, `\`); alone && len(text) == 1 {
				m.numerals = append(m.numerals, text)
			}
		}
	}
	return m
}

// alphabet picks the narrowest reading of the mentions that the samples fit.
func (m mentions) alphabet(f *Field, shown *seen) (fact, bool) {
	var listed charset
	for _, literal := range m.literals {
		if len(literal) == 1 {
			listed.add(literal)
		}
	}
	for _, numeral := range m.numerals {
		if shown.letters.covers(charsetOf(numeral)) && !strings.Contains(m.classes, numeral) {
			listed.add(numeral)
		}
	}
	isWord := func(word string) bool { return slices.Contains(m.literals, word) }
	if shown.longest > 1 && len(shown.words) <= fewWords && len(lists.Filter(shown.words, isWord)) == len(shown.words) {
		return fact{kind: factChoices, field: f, choices: shown.words}, true
	}
	if !listed.covers(shown.letters) || listed.String() == "" {
		classes := charsetOf(m.classes)
		listed.add(m.classes)
		if classes.covers(shown.letters) {
			listed = classes
		}
	}
	return fact{kind: factAlphabet, field: f, text: listed.String()}, listed.covers(shown.letters) && listed.String() != ""
}

// withShownCases reads letters of no stated case as the cases that the samples show.
func withShownCases(candidates []mentions, shown charset) []mentions {
	var cased []mentions
	for _, m := range lists.Filter(candidates, func(m mentions) bool { return m.anyCase && !strings.ContainsAny(m.classes, "aA") }) {
		widened := m
		for _, class := range []string{lowercase, uppercase} {
			if strings.ContainsAny(shown.String(), class) {
				widened.classes += class
			}
		}
		cased = append(cased, widened)
	}
	return cased
}

func (d *draft) tryAlphabets(f *Field, candidates []mentions) bool {
	return slices.ContainsFunc(candidates, func(m mentions) bool {
		alphabet, ok := m.alphabet(f, d.observed.of(f))
		return ok && d.try(f.source, alphabet) == holds
	})
}

// settleLengths ties a string of no stated length to the number that measures it in every
// sample, as when the first line gives "n, the length of the string".
func (d *draft) settleLengths() {
	for _, f := range lists.Filter(d.fields, func(f *Field) bool { return f.isText() && !f.isArray }) {
		for _, size := range d.likelyCounts(f) {
			if size.Op == expr.OpVar && len(d.limits()[f].highs) == 0 {
				d.try(f.source, fact{kind: factLow, field: f, value: size}, fact{kind: factHigh, field: f, value: size})
			}
		}
	}
}

// settleAlphabets gives each string the characters named for it, or failing that for an
// earlier string, or failing that in the story.
func (d *draft) settleAlphabets(named, story []mentions) {
	var candidates []mentions
	for _, f := range lists.Filter(d.fields, (*Field).isText) {
		var own mentions
		for _, m := range named {
			if m.field == f {
				own = own.with(m)
			}
		}
		candidates = slices.Insert(candidates, 0, own)
		if !d.tryAlphabets(f, candidates) && !d.tryAlphabets(f, story) {
			d.tryAlphabets(f, withShownCases(slices.Concat(candidates, story), d.observed.of(f).letters))
		}
	}
}
