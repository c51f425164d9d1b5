package infer

import (
	"slices"
	"strings"
)

// mentions gathers what the statement says that a string is made of.
type mentions struct {
	// literals were quoted, numerals are formulas like 0 that may stand for characters.
	literals, numerals []string
	classes            string
	sources            []*sentence
	// anyCase is set by "Latin letters", whose case the samples must show.
	anyCase bool
}

func (d *draft) mentionsOf(f *field) *mentions {
	if d.mentions[f] == nil {
		d.mentions[f] = &mentions{}
	}
	return d.mentions[f]
}

// letterWords may be left over in a sentence that only lists a string's characters.
const letterWords = "string word character letter digit latin alphabet lowercase uppercase small capital large big binary " +
	"only either or zero one dot asterisk bracket parenthesis parenthese opening closing round question mark sign " +
	"can may occur appear nonempty decimal lower upper made up just entirely solely grid cell row without quote among exclusively hash hashe underscore period"

const (
	letterNoun pattern = `( lowercase/uppercase/small/capital/latin/binary/decimal/and/or )* character/letter/digit/bracket/zero`
	ofString   pattern = `( of each/this/these/all/both/given* string/word/line/sequence/name/it/them? @list? ( and @list )? )?`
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
func (r *reading) texts() []*field {
	if texts := filter(r.subject, (*field).isText); len(texts) > 0 || r.descriptive && len(r.fields) > 0 {
		return texts
	}
	return filter(r.topic(), (*field).isText)
}

// measured is like texts, but heeds the names in "the length of s".
func (r *reading) measured(m match) []*field {
	for _, t := range r.tokens {
		named := filter(r.scope.fieldsIn([]token{t}), (*field).isText)
		if t.isNames() && len(named) > 0 && len(r.fields) == 0 && !r.named {
			r.subject = named
		}
	}
	if limit := m.get("limit"); len(limit) > 0 && limit[len(limit)-1].isWord("one") {
		return nil
	}
	return r.texts()
}

func (r *reading) lengthRange(m match) bool {
	texts := r.measured(m)
	for _, f := range texts {
		if !r.relate(m.expr("low"), "<=", call("len", f.ref())) || !r.relate(call("len", f.ref()), "<=", m.expr("high")) {
			return r.fail()
		}
	}
	return len(texts) > 0
}

func (r *reading) lengthLimit(m match) bool {
	if r.begins(`@literal | @expr`, r.rest[m.length:]) {
		return r.fail() // "at most k characters '0'" counts some letters only
	}
	texts := r.measured(m)
	return len(texts) > 0 && !slices.ContainsFunc(texts, func(f *field) bool { return !r.compared(call("len", f.ref()), m) })
}

func (r *reading) exactLength(m match) bool {
	size, ok := r.scope.resolve(m.expr("size"))
	if r.rest[0].isWord("exactly one two") && len(r.fields) == 0 && !hasWord(r.before, "consist") && r.begins(`@literal`, r.rest[m.length:]) {
		return r.fail() // "exactly one character '#'" counts that letter
	}
	if !ok || size.op == opMul && hasWord(r.before, "grid board matrix table field map") || size.op == opField && !size.field.isScalar() {
		return false
	}
	texts := filter(r.measured(m), func(f *field) bool { return (f.size == nil || !r.descriptive) && !f.isArray })
	// In "a of length n and b of length m" each length goes to the string that has none yet.
	texts = filter(texts, func(f *field) bool {
		return !slices.ContainsFunc(r.found, func(t fact) bool { return t.field == f && t.kind == factHigh })
	})
	for _, f := range texts {
		r.compare(call("len", f.ref()), "=", size)
	}
	return len(r.texts()) > 0
}

func (r *reading) equalLengths(match) bool {
	texts := filter(r.draft.fields, (*field).isText)
	if len(texts) < 2 || slices.ContainsFunc(texts, func(f *field) bool { return f.rows() != nil }) {
		return false
	}
	for _, f := range texts[1:] {
		r.compare(call("len", f.ref()), "=", call("len", texts[0].ref()))
	}
	return true
}

func (r *reading) firstLetters(m match) bool {
	count, ok := m.expr("count").constant()
	if len(r.texts()) == 0 || !hasWord(r.rest[:min(len(r.rest), m.length+2)], "letter alphabet latin lowercase uppercase digit") {
		return false
	}
	if !ok && r.begins(`first @expr letter? of? lowercase/uppercase/small/capital/latin/alphabet`, r.rest) {
		return r.fewLetters(m.expr("count")) || r.fail()
	}
	if !ok || count < 1 || count > 26 {
		return r.fail()
	}
	class := lowercase
	if hasWord(r.tokens, "uppercase capital") {
		class = uppercase
	}
	return r.mentionLetters(class[:count])
}

// fewLetters reads "the first k letters of the alphabet", where k is in the input.
func (r *reading) fewLetters(k *expr) bool {
	count, ok := r.scope.resolve(k)
	if ok {
		r.claim(claim{property: fewLetters, count: count})
	}
	return ok
}

// settleFewLetters limits every string of Latin letters, since one often takes its alphabet from another.
func (d *draft) settleFewLetters(c claim) verdict {
	result := refuted
	for _, f := range filter(d.facts, func(f fact) bool { return f.kind == factAlphabet && strings.ContainsAny(f.text, "aA") }) {
		v := d.try(c.source, fact{kind: factFirst, field: f.field, value: c.count})
		if v != holds && slices.Contains(d.input, c.source) {
			return unsayable
		}
		result = result.or(v)
	}
	return result
}

func (r *reading) letterRange(m match) bool {
	low, high := letterOf(m.get("low")), letterOf(m.get("high"))
	for _, class := range []string{lowercase, uppercase, decimalDigits} {
		if from, to := strings.Index(class, low), strings.Index(class, high); len(low+high) == 2 && 0 <= from && from < to {
			return r.mentionLetters(class[from : to+1])
		}
	}
	return false
}

func letterOf(tokens []token) string {
	t := tokens[len(tokens)-1]
	if t.kind == tokenMath {
		return t.expr().String()
	}
	return t.text
}

func (r *reading) mentionLetters(letters string) bool {
	for _, f := range r.texts() {
		r.mentionsOf(f).literals = append(r.mentionsOf(f).literals, strings.Split(letters, "")...)
	}
	return len(r.texts()) > 0
}

// noteLetters records the characters and classes of characters that a remark names.
func (r *reading) noteLetters() {
	texts := filter(r.fields, (*field).isText)
	if len(r.fields) == 0 {
		if texts = filter(r.scope.fieldsIn(r.tokens), (*field).isText); len(texts) == 0 {
			texts = r.textsInView()
		}
	}
	for _, f := range texts {
		m := r.mentionsOf(f)
		before := len(m.literals) + len(m.numerals) + len(m.classes)
		m.note(r.matcher, r.tokens)
		if len(m.literals)+len(m.numerals)+len(m.classes) > before {
			m.sources = append(m.sources, r.source)
		}
	}
}

// textsInView are the latest string, and the earlier ones of which nothing is known yet.
func (r *reading) textsInView() []*field {
	texts := filter(r.draft.fields[:min(r.visible, len(r.draft.fields))], (*field).isText)
	isPlural := r.occurs(`all/both/each string | these @word`, r.tokens)
	return filter(texts, func(f *field) bool { return isPlural || f == texts[len(texts)-1] || len(r.mentionsOf(f).sources) == 0 })
}

func (r *reading) notedLetters() bool {
	return slices.ContainsFunc(r.draft.fields, func(f *field) bool { return slices.Contains(r.mentionsOf(f).sources, r.source) })
}

func (m *mentions) note(patterns matcher, tokens []token) {
	classes := []struct {
		pattern pattern
		letters string
	}{
		{`lowercase | small/lower ... letter`, lowercase},
		{`uppercase | capital/upper/large/big ... letter`, uppercase},
		{`digit`, decimalDigits},
	}
	for _, class := range classes {
		if patterns.occurs(class.pattern, tokens) {
			m.classes += class.letters
		}
	}
	if patterns.occurs(`binary/bit | zero and/or* one | one and/or* zero`, tokens) {
		m.literals = append(m.literals, "0", "1")
	}
	m.anyCase = m.anyCase || patterns.occurs(`latin letter | letter of latin alphabet`, tokens)
	for _, named := range [][2]string{
		{"bracket parenthese parenthesis", "()"}, {"question", "?"}, {"dot period", "."}, {"hash hashe", "#"},
		{"asterisk", "*"}, {"underscore", "_"}, {"plus pluse", "+"}, {"minus minuse hyphen", "-"},
	} {
		if hasWord(tokens, named[0]) {
			m.numerals = append(m.numerals, strings.Split(named[1], "")...)
		}
	}
	m.noteQuoted(tokens)
}

func (m *mentions) noteQuoted(tokens []token) {
	for _, t := range tokens {
		m.noteQuoted(t.inner)
		if t.kind == tokenLiteral && t.text != "" {
			m.literals = append(m.literals, t.text)
		}
		if t.kind != tokenMath {
			continue
		}
		for i, a := range t.math.atoms {
			alone := len(t.math.atoms) == 1 || i > 0 && t.math.atoms[i-1].is("=")
			if a.kind == atomLiteral && a.text != "" {
				m.literals = append(m.literals, a.text)
			} else if text := strings.TrimPrefix(a.text, `\`); alone && len(text) == 1 {
				m.numerals = append(m.numerals, text)
			}
		}
	}
}

// alphabet picks the narrowest reading of the mentions that the samples fit.
func (m *mentions) alphabet(f *field, shown *seen) (fact, bool) {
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
	if shown.longest > 1 && len(shown.words) <= fewWords && len(filter(shown.words, isWord)) == len(shown.words) {
		return fact{kind: factChoices, field: f, choices: shown.words}, true
	}
	if !listed.covers(shown.letters) || listed.String() == "" {
		classes := charsetOf(m.classes)
		if listed.add(m.classes); classes.covers(shown.letters) {
			listed = classes
		}
	}
	return fact{kind: factAlphabet, field: f, text: listed.String()}, listed.covers(shown.letters) && listed.String() != ""
}

// withShownCases reads letters of no stated case as the cases that the samples show.
func withShownCases(candidates []*mentions, shown charset) []*mentions {
	var cased []*mentions
	for _, m := range filter(candidates, func(m *mentions) bool { return m.anyCase && !strings.ContainsAny(m.classes, "aA") }) {
		widened := *m
		for _, class := range []string{lowercase, uppercase} {
			if strings.ContainsAny(shown.String(), class) {
				widened.classes += class
			}
		}
		cased = append(cased, &widened)
	}
	return cased
}

// settleAlphabets gives each string the characters named for it, or failing that for an
// earlier string, or failing that in the story.
func (d *draft) settleAlphabets(story []*sentence) {
	var candidates []*mentions
	for _, f := range filter(d.fields, (*field).isText) {
		candidates = slices.Insert(candidates, 0, d.mentionsOf(f))
		if !d.tryAlphabets(f, candidates) && !d.tryAlphabets(f, d.storyMentions(story)) {
			d.tryAlphabets(f, withShownCases(slices.Concat(candidates, d.storyMentions(story)), d.observed.of(f).letters))
		}
	}
}

func (d *draft) tryAlphabets(f *field, candidates []*mentions) bool {
	return slices.ContainsFunc(candidates, func(m *mentions) bool {
		alphabet, ok := m.alphabet(f, d.observed.of(f))
		return ok && d.try(f.source, alphabet) == holds
	})
}

func (d *draft) storyMentions(story []*sentence) []*mentions {
	var each []*mentions
	all := &mentions{}
	for _, s := range story {
		if hasWord(s.tokens, "string character letter word digit sequence") && !hasWord(s.tokens, "example") {
			each = append(each, &mentions{})
			each[len(each)-1].note(d.matcher, s.tokens)
			all.noteQuoted(s.tokens)
		}
	}
	return append(each, all)
}

// settleLengths ties a string of no stated length to the number that measures it in every
// sample, as when the first line gives "n, the length of the string".
func (d *draft) settleLengths() {
	for _, f := range filter(d.fields, func(f *field) bool { return f.isText() && !f.isArray }) {
		for _, size := range d.likelyCounts(f) {
			if size.op == opField && len(d.limits()[f].highs) == 0 {
				d.try(f.source, fact{kind: factLow, field: f, value: size}, fact{kind: factHigh, field: f, value: size})
			}
		}
	}
}
