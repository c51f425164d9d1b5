package infer

import (
	"slices"
	"strconv"
	"strings"
)

const ordinals = "first second third fourth fifth"

// occurrenceRules understand "there is at least one ...".
func occurrenceRules() []phraseRule {
	const request = `query/operation/request/command/event`
	return []phraseRule{
		{"one positive value", `at least one of? number/value/element/integer? what=@list? is
			( positive | nonzero | not zero | strictly? greater than low=@expr )`, (*reading).somePositive},
		{"a letter occurs", `( least=( at least ) | most=( at most | no/not greater than ) | exactly ) count=@expr
			( occurrence of )? character/letter/digit? letter=( @literal | @expr ) character/letter?`, (*reading).letterOccurs},
		{"a value occurs", `at least one ( of? element/number/integer/value ( of/in @word? @list? )? )? @list? is? equal to? value=@expr`, (*reading).valueOccurs},
		{"a type of query occurs", `at least one ( ` + request + ` ( is? of | have )? ( type=@word type | type type=@expr ) | type type=@expr ` + request + ` )`,
			(*reading).typeOccurs},
		{"a thing occurs", `at least one ( cell/element/character contain/is )? thing=@word cell/square? ( on/in @word )? $`, (*reading).thingOccurs},
	}
}

func counted(f *field, what *expr) fact {
	return require(&expr{op: opTotal, name: "count", args: []*expr{f.ref(), what}}, ">=", number(1))
}

func letterCounted(f *field, letter string) fact {
	return counted(f, &expr{op: opLiteral, name: quoteAlphabet(letter)})
}

func (r *reading) letterOccurs(m match) bool {
	texts, letter := r.texts(), r.letterNamed(m.get("letter"))
	count, ok := r.scope.resolve(m.expr("count"))
	if !ok || len(texts) != 1 || letter == "" || r.isOfEachRow(texts[0]) {
		return false
	}
	// "Consists of exactly n characters 0 and 1" gives a length.
	isOnce := m.has("least") && count.equals(1)
	if !isOnce && (r.descriptive || hasWord(r.before, "consist") || r.begins(`and/or? ( @literal | @expr )`, r.rest[m.length:])) {
		return false
	}
	demand := letterCounted(texts[0], letter)
	switch demand.other = count; {
	case m.has("most"):
		demand.text = "<="
	case !m.has("least"):
		demand.text = "=="
	}
	r.add(demand)
	return true
}

// letterNamed gives the one character that tokens end with, quoted or as a digit, or "".
func (r *reading) letterNamed(tokens []token) string {
	t := lastOf(tokens)[0]
	if e := t.expr(); e != nil && e.op == opNumber && len(e.String()) == 1 {
		return e.String()
	}
	if t.kind == tokenLiteral && len(t.text) == 1 {
		return t.text
	}
	return ""
}

// isOfEachRow reports whether a count may be meant for every row, while a spec counts over them all.
func (r *reading) isOfEachRow(f *field) bool {
	return f.rows() != nil && (hasWord(r.tokens, "row column line string word") || len(r.fields) > 0 || r.named)
}

func (r *reading) valueOccurs(m match) bool {
	fields, value := filter(r.numbers(), (*field).isSequence), m.expr("value")
	if named := filter(r.scope.fieldsIn(r.rest[:m.length]), (*field).isSequence); len(named) > 0 {
		fields = named
	}
	if r.descriptive || len(fields) != 1 || value.op != opNumber || fields[0].isArray && r.isOfEachRow(fields[0]) {
		return false
	}
	r.add(counted(fields[0], value))
	return true
}

func (r *reading) somePositive(m match) bool {
	fields := r.numbers()
	if m.has("what") {
		fields = filter(r.scope.fieldsIn(m.get("what")), (*field).isSequence)
	}
	low, ok := number(0), len(fields) == 1 && fields[0].isSequence()
	if m.has("low") && ok {
		low, ok = r.scope.resolve(m.expr("low"))
	}
	if ok {
		r.add(require(&expr{op: opTotal, name: "max", args: []*expr{fields[0].ref()}}, ">", low))
	}
	return ok
}

func (r *reading) typeOccurs(m match) bool {
	word := lastOf(m.get("type"))[0]
	keyword := int64(slices.Index(strings.Fields(ordinals), word.text) + 1)
	if e := word.expr(); e != nil {
		keyword, _ = e.constant()
	}
	for _, f := range slices.Backward(r.draft.fields) {
		switch {
		case keyword < 1 || f.rows() == nil || f != f.line.fields[0]:
		case f.isScalar() && hasWord(f.line.about, "type"):
			r.add(counted(f, number(keyword)))
			return true
		case f.kind == kindKeyword && f.base == strconv.FormatInt(keyword, 10) && len(f.line.fields) > 1:
			// A keyword cannot be counted, but a positive sum of a field that only this type has says the same.
			witness := f.line.fields[1]
			r.makeUnique(witness)
			r.add(require(total(witness.ref()), ">=", number(1)))
			return true
		}
	}
	return false
}

// thingOccurs reads "at least one chip" when the Input section has said which letter or
// number is a chip. Rather than work out which, it demands each that every sample has.
func (r *reading) thingOccurs(m match) bool {
	thing := lastOf(m.get("thing"))[0]
	fields := filter(r.draft.fields, func(f *field) bool { return f.isText() || f.isArray })
	isExplained := slices.ContainsFunc(r.input, func(s *sentence) bool {
		return s != r.source && hasWord(s.tokens, thing.text) && r.occurs(`@literal | @relation mean/denote/if | @expr if/mean | if @relation`, s.tokens)
	})
	if len(fields) != 1 || !isExplained || isFiller(thing) || hasWord(r.tokens, "row column line") {
		return false
	}
	r.claim(claim{property: occurrence, named: fields})
	return true
}

// mostKinds is the most different letters or numbers for which it is fair to demand them all.
const mostKinds = 3

func (d *draft) settleOccurrence(c claim) verdict {
	f := c.named[0]
	letters := strings.Split(d.observed.of(f).letters.String(), "")
	if len(letters) > mostKinds {
		return unsayable
	}
	result := refuted
	for _, letter := range letters {
		demand := letterCounted(f, letter)
		if value, ok := parseInteger(letter); ok && !f.isText() {
			demand = counted(f, number(value))
		}
		result = result.or(d.try(c.source, demand))
	}
	return result
}
