package rules

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const ordinals = "first second third fourth fifth"

// occurrenceRules understand "there is at least one ...".
func occurrenceRules() []phraseRule {
	const request = `query/operation/request/command/event`
	return []phraseRule{
		{"a letter occurs", `( least=( at least ) | most=( at most | no/not greater than ) | exactly ) count=@expr
			( occurrence of )? character/letter/digit? letter=( @literal | @expr ) character/letter?`,
			(*reading).letterOccurs},
		{"a letter occurs", `( least=( at least ) | most=( at most | no/not greater than ) | exactly ) count=@expr
			letter=asterisk/dot/question mark? ( on/in @word )?`, (*reading).letterOccurs},
		{"a letter occurs", `least=( at least ) count=one character/letter/digit ( of/in each/this? @word? @list? )?
			is? ( equal to )? letter=( @literal | @expr )`, (*reading).letterOccurs},
		{"a value occurs", `at least one value=@expr ( $ | and )`, (*reading).valueOccurs},
		{"a value occurs",
			`at least one ( of? element/number/integer/value ( of/in @word? @list? )? )? @list? is? equal to?
				value=@expr`, (*reading).valueOccurs},
		{"a type of query occurs",
			`at least one ( ` + request + ` ( is? of | have )? ( type=@word type | type type=( @expr | @literal ) )
				| ( type type=@expr | type=@word type ) ` + request + ` )`,
			(*reading).typeOccurs},
		{"a thing occurs",
			`at least one ( cell/element/character contain/is )? thing=@word cell/square? ( on/in @word )? $`,
			(*reading).thingOccurs},
	}
}

func (r *reading) letterOccurs(m statement.Match) bool {
	texts, letter := r.texts(), r.letterNamed(m.Get("letter"))
	count, ok := r.scope.Resolve(m.Expr("count"))
	if !ok || len(texts) != 1 || letter == "" || r.mayCountRows(texts[0]) {
		return false
	}
	// "Consists of exactly n characters 0 and 1" gives a length.
	isOnce := m.Has("least") && count.Equals(1)
	if !isOnce && (r.Descriptive || statement.HasWord(r.before, "consist") ||
		r.Begins(`and/or? ( @literal | @expr )`, r.rest[m.Length:])) {
		return false
	}
	demand := fact.LetterCounted(texts[0], letter)
	demand.Other = count
	switch {
	case m.Has("most"):
		demand.Text = "<="
	case !m.Has("least"):
		demand.Text = "=="
	}
	r.add(demand)
	return true
}

// letterNamed gives the one character that tokens end with, quoted or as a digit, or "".
func (r *reading) letterNamed(tokens []statement.Token) string {
	t := lists.Last(tokens)[0]
	if e := t.Expr(); e != nil && e.Op == expr.OpNumber && len(e.String()) == 1 {
		return e.String()
	}
	if letter := unquoted(t.Text); t.Kind == statement.Literal && len(letter) == 1 {
		return letter
	}
	return map[string]string{"asterisk": "*", "dot": ".", "question": "?"}[t.Text]
}

func (r *reading) typeOccurs(m statement.Match) bool {
	word := lists.Last(m.Get("type"))[0]
	keyword := int64(slices.Index(strings.Fields(ordinals), word.Text) + 1)
	if e := word.Expr(); e != nil {
		keyword, _ = e.Constant()
	}
	text := strconv.FormatInt(keyword, 10)
	if word.Kind == statement.Literal {
		text = strings.Trim(word.Text, statement.Quotes)
	}
	for _, f := range slices.Backward(r.tree.Fields) {
		switch {
		case f.Rows() == nil || f != f.Line.Fields[0]:
		case keyword > 0 && f.IsScalar() && statement.HasWord(f.Line.About, "type"):
			r.add(fact.Counted(f, expr.Number(keyword)))
			return true
		case f.Kind == layout.Keyword && f.Base == text && text != "0" && len(f.Line.Fields) > 1:
			// A keyword cannot be counted, but a positive sum of a field that only this type has says the same.
			witness := f.Line.Fields[1]
			r.out.Counted = append(r.out.Counted, witness)
			total := layout.Total(witness.Ref())
			if witness.IsText() {
				total = fact.Aggregate("len", witness)
			}
			r.add(fact.Require(total, ">=", expr.Number(1)))
			return true
		}
	}
	return false
}

// thingOccurs reads "at least one chip" when the Input section has said which letter or
// number is a chip. Rather than work out which, it demands each that every sample has.
func (r *reading) thingOccurs(m statement.Match) bool {
	thing := lists.Last(m.Get("thing"))[0]
	fields := lists.Filter(r.tree.Fields, func(f *layout.Field) bool { return f.IsText() || f.IsArray })
	isExplained := slices.ContainsFunc(r.input, func(s *statement.Sentence) bool {
		return s != r.Source && statement.HasWord(s.Tokens, thing.Text) &&
			r.Occurs(`@literal | @relation mean/denote/if | @expr if/mean | if @relation`, s.Tokens)
	})
	if len(fields) != 1 || !isExplained || isFiller(thing) || statement.HasWord(r.Tokens, "row column line") {
		return false
	}
	r.claim(fact.Claim{Property: fact.Occurrence, Named: fields})
	return true
}

func (r *reading) valueOccurs(m statement.Match) bool {
	fields, value := lists.Filter(r.numbers(), (*layout.Field).IsSequence), m.Expr("value")
	if named := lists.Filter(r.scope.FieldsIn(r.rest[:m.Length]), (*layout.Field).IsSequence); len(named) > 0 {
		fields = named
	}
	if r.Descriptive || len(fields) != 1 || value.Op != expr.OpNumber ||
		fields[0].IsArray && r.mayCountRows(fields[0]) {
		return false
	}
	r.add(fact.Counted(fields[0], value))
	return true
}
