package spec

import (
	"math/big"
	"slices"
	"strings"
	"unicode"
)

// maxVariables keeps the analysis of a spec, which is cubic at worst, instant.
const maxVariables = 300

// line parses items to the end of the line; given is what the line's keyword declared.
func (p *parser) line(given []*variable) *line {
	l := &line{items: given}
	for len(l.items) == 0 || p.accept(",") {
		v := p.item()
		if v.ownLength != nil {
			l.items = append(l.items, p.declare(v.ownLength))
		}
		l.items = append(l.items, p.declare(v))
	}
	p.expectEnd()
	p.sites = append(p.sites, site{l, p.scope})
	return l
}

func (p *parser) declare(v *variable) *variable {
	if len(p.spec.vars) == maxVariables {
		fail(v.at, "a spec has at most %d items; use an array or a repeat", maxVariables)
	}
	v.id, v.region, v.loop = len(p.spec.vars), p.region, p.loop
	p.spec.vars = append(p.spec.vars, v)
	p.names = &binding{variable: v, next: p.names}
	if v.spansRows() {
		if p.repeat == nil || p.region != &p.repeat.region {
			fail(v.at, "this modifier of %s compares rows; put the line directly inside a repeat, or make it an array such as %[1]s[n]", v.name)
		}
		p.repeat.columns = append(p.repeat.columns, v)
	}
	return v
}

func (p *parser) item() *variable {
	name := p.next()
	v := &variable{name: name.text, at: name.at}
	if name.kind == tokenString {
		v.name = "the literal"
		v.setSymbols(kindWord, []string{word(name)})
		return v
	}
	if name.kind != tokenName {
		fail(name.at, "expected a variable's name but found %s; write an item as in `n 1..100`, and a fixed token in quotes", name)
	}
	for b := p.names; b != p.siblings; b = b.next {
		if b.over == nil && b.variable.name == v.name {
			fail(name.at, "%s is already declared on line %d; choose another name", v.name, b.variable.at.line)
		}
	}
	if p.accept("[") {
		p.indices(v)
	}
	bounds := p.values(v)
	for p.peek(0).kind == tokenName {
		p.modifier(v, p.next())
	}
	if bounds != nil {
		v.lo, v.hi = p.bound(v, bounds[0]), p.bound(v, bounds[1])
	}
	finish(v)
	return v
}

func (p *parser) indices(v *variable) {
	v.firstIndex, v.length = constant(1), p.number(p.expression())
	if p.accept("..") {
		v.firstIndex = v.length
		v.length = binary(opSub, p.number(p.expression()), v.firstIndex.plus(-1))
	}
	p.expect("]", "a[n] 1..100")
	if p.peek(0).is("[") {
		fail(p.peek(0).at, "an array has one index; write a grid as `repeat n` over `%s[m] ...`", v.name)
	}
}

// values parses what the variable may hold. It returns a range unresolved, because a
// later `decimals` changes its meaning.
func (p *parser) values(v *variable) []*syntax {
	first := p.peek(0)
	isWord := func(word string) bool { return first.is(word) && !p.peek(1).is("..") }
	switch {
	case first.kind == tokenString:
		v.setSymbols(kindLetter, alphabet(p.next()))
	case p.accept("{"):
		p.set(v)
	case isWord("digits"):
		p.next()
		v.setSymbols(kindLetter, strings.Split("0123456789", ""))
		if v.noLeadingZero = true; !v.isList() {
			p.ownLength(v)
		}
	case isWord("permutation"):
		p.next()
		v.lo, v.hi, v.distinct, v.permutation = constant(1), v.length, true, true
		if !v.isList() && p.repeat != nil {
			v.hi = p.repeat.count
		}
	case first.kind == tokenEnd || first.is(","):
		fail(first.at, `%s needs its values; write a range 1..100, a set {1,2} or an alphabet "a-z"`, v.name)
	default:
		return p.span()
	}
	return nil
}

func (p *parser) span() []*syntax {
	lo := p.expression()
	p.expect("..", "n 1..100")
	return []*syntax{lo, p.expression()}
}

func (p *parser) bound(v *variable, s *syntax) *expr {
	sc := p.scope
	sc.hasIndex = v.isList()
	if v.kind != kindReal {
		return sc.number(s)
	}
	unit := powerOfTen(v.decimals)
	var scaled *expr
	if value := s.literal(); value == nil {
		scaled = binary(opMul, sc.number(s), constant(unit))
	} else if value.Mul(value, big.NewRat(unit, 1)).IsInt() {
		scaled = wideConstant(value.Num())
	} else {
		fail(s.start(), "this bound has more than %d decimals; raise `decimals`", v.decimals)
	}
	if scaled.wide != nil {
		fail(s.start(), "this bound with %d decimals has more than 18 digits; lower `decimals`", v.decimals)
	}
	return scaled
}

func (p *parser) ownLength(v *variable) {
	bounds := p.span()
	v.ownLength = &variable{name: "len(" + v.name + ")", at: v.at, hidden: true, lo: p.number(bounds[0]), hi: p.number(bounds[1])}
	// An empty string leaves no token to be read.
	v.ownLength.lo = binary(opMax, v.ownLength.lo, constant(1))
	v.firstIndex, v.length = constant(1), scalar(v.ownLength)
}

func (p *parser) set(v *variable) {
	var words []string
	for more := true; more; more = p.accept(",") {
		member := p.expression()
		if member.head.kind == tokenString {
			if text := word(member.head); !slices.Contains(words, text) {
				words = append(words, text)
			}
			continue
		}
		if member.isName() && p.find(member.head.text) == nil {
			fail(member.head.at, `a word in a set needs quotes; write "%s"`, member.head.text)
		}
		value := p.number(member)
		if value.op != opConstant {
			fail(member.start(), "a set holds constants; use a range with a `require`, or `either`")
		}
		v.set = append(v.set, value.value)
	}
	p.expect("}", "x {1,2,5}")
	if words != nil && v.set != nil {
		fail(v.at, "the set of %s mixes numbers and words; put the numbers in quotes too", v.name)
	}
	if words != nil {
		v.setSymbols(kindWord, words)
		return
	}
	slices.Sort(v.set)
	v.set = slices.Compact(v.set)
	v.lo, v.hi = constant(v.set[0]), constant(v.set[len(v.set)-1])
}

func (v *variable) setSymbols(k kind, symbols []string) {
	v.kind, v.symbols, v.lo, v.hi = k, symbols, constant(0), constant(int64(len(symbols)-1))
	if k == kindLetter {
		v.letters = new([256]int16)
		for index, letter := range symbols {
			v.letters[letter[0]] = int16(index + 1)
		}
	}
}

func (p *parser) modifier(v *variable, word token) {
	isInteger, isString := v.kind == kindInteger && !v.permutation, v.kind == kindLetter
	applies := true
	switch word.text {
	case "odd", "even":
		applies = isInteger && v.parity == anyParity
		v.parity = map[string]parity{"odd": odd, "even": even}[word.text]
	case "prime":
		applies, v.prime = isInteger, true
	case "nonzero":
		applies, v.nonzero = !v.isSymbolic(), true
	case "tree":
		applies, v.tree = isInteger && v.set == nil, true
	case "balanced":
		applies, v.balanced = isString && len(v.symbols) == 2, true
	case "palindrome":
		v.palindrome = true
	case "first":
		applies = p.firstLetters(v)
	case "length":
		applies = p.length(v)
	case "decimals":
		applies = isInteger && v.lo == nil && v.parity == anyParity && !v.prime
		p.decimals(v)
	default:
		applies = orderModifier(v, word)
	}
	if !applies {
		fail(word.at, "%s does not apply to %s as it is declared; remove it", word, v.name)
	}
}

func (p *parser) firstLetters(v *variable) (applies bool) {
	if applies = v.kind == kindLetter && !v.noLeadingZero; applies {
		v.hi = binary(opMin, v.hi, p.number(p.expression()).plus(-1))
	}
	return applies
}

func (p *parser) length(v *variable) (applies bool) {
	if applies = v.kind == kindLetter && !v.isList(); applies {
		p.ownLength(v)
	}
	return applies
}

func orderModifier(v *variable, word token) (applies bool) {
	before := v.order
	switch word.text {
	case "distinct":
		v.distinct = true
	case "all-distinct":
		v.distinct, v.allDistinct = true, v.isList()
		return v.kind != kindLetter
	case "sorted", "nondecreasing":
		v.order = ascending
	case "increasing":
		v.order, v.distinct = ascending, true
	case "nonincreasing":
		v.order = descending
	case "decreasing":
		v.order, v.distinct = descending, true
	default:
		fail(word.at, "%s is not a modifier; put a comma before a new item, or use odd, even, prime, nonzero, distinct, all-distinct, "+
			"sorted, increasing, nonincreasing, decreasing, tree, balanced, palindrome, first, length or decimals", word)
	}
	return before == anyOrder || before == v.order
}

func (p *parser) decimals(v *variable) {
	count := p.expression()
	e := p.number(count)
	if e.op != opConstant || e.value < 1 || e.value > 18 {
		fail(count.start(), "the number of decimals is a constant from 1 to 18; write it as in `decimals 6`")
	}
	v.kind, v.decimals = kindReal, int(e.value)
}

// finish checks what only the whole item can tell.
func finish(v *variable) {
	if v.kind == kindLetter && !v.isList() {
		fail(v.at, `the string %s needs a length; write %[1]s[n] "a-z" or %[1]s "a-z" length 1..100`, v.name)
	}
	if v.balanced && (v.hi.op != opConstant || v.hi.value != 1) {
		fail(v.at, "a balanced string needs both its letters; remove `first`")
	}
	if v.palindrome && !v.isList() {
		fail(v.at, "only a string or an array can be a palindrome; remove the modifier")
	}
	if v.prime && v.parity == even && v.set == nil {
		v.set = []int64{2}
	}
	if v.set != nil {
		allowed := slices.DeleteFunc(slices.Clone(v.set), func(value int64) bool { return v.objection(value) != "" })
		if v.set = allowed; len(allowed) == 0 {
			fail(v.at, "the modifiers of %s rule out its whole set; remove one", v.name)
		}
	}
}

func unescape(quoted token) string {
	var text strings.Builder
	for at := 0; at < len(quoted.text); at++ {
		if quoted.text[at] == '\\' {
			at++
		}
		text.WriteByte(quoted.text[at])
	}
	return text.String()
}

func word(quoted token) string {
	text := unescape(quoted)
	if text == "" || strings.ContainsFunc(text, unicode.IsSpace) {
		fail(quoted.at, `a word is one token, not empty and with no space; write two words as "a", "b"`)
	}
	return text
}

// alphabet lists the letters in the order written, which makes the first the simplest.
func alphabet(quoted token) []string {
	text := quoted.text
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		fail(quoted.at, `an alphabet lists visible ASCII characters and no space; write it as in "a-z0-9"`)
	}
	take := func() byte {
		if text[0] == '\\' {
			text = text[1:]
		}
		letter := text[0]
		text = text[1:]
		return letter
	}
	var letters []string
	for text != "" {
		first := take()
		last := first
		if len(text) > 1 && text[0] == '-' {
			take()
			if last = take(); last < first {
				fail(quoted.at, `the range %c-%c runs backwards; swap its ends, or write \- for the sign itself`, first, last)
			}
		}
		for letter := first; letter <= last; letter++ {
			if !slices.Contains(letters, string(letter)) {
				letters = append(letters, string(letter))
			}
		}
	}
	return letters
}
