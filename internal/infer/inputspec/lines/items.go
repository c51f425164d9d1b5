package lines

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	adjectives = `positive/nonnegative/nonzero/negative/distinct/pairwise/even/odd/prime/spaced/single/only/exactly/` +
		`nonempty/binary/lowercase/uppercase/small/capital/latin/natural/real/decimal/whole/sorted/increasing/` +
		`nondecreasing/decreasing/nonincreasing/strictly/regular/balanced/correct/` +
		`bracket/greater/another/other/given/initial`
	nouns      = `integer/number/value/string/word/character/letter/digit/element/bit`
	containers = `sequence/array/permutation/list`
	groups     = `pair/couple/triple/triplet/quadruple`
)

// An item introduces fields: "two integers", "an array a of n distinct numbers", "a binary string".
const (
	Qualities   statement.Pattern = `quality=( ` + adjectives + ` )* `
	countedItem                   = Qualities + `( count=@expr of? | group=` + groups + ` of )? ` + Qualities +
		`noun=` + nouns + ` ( quality=( ` + adjectives + ` )* noun=number/value )?`
	containerItem = `one? ` + Qualities + `container=` + containers + ` name=@list? ( of/with length/size size=@expr )?
		( consist? of ` + countedItem + ` )?`
)

// introduction is what an item says of its fields before it names them.
type introduction struct {
	kind layout.Kind
	// count is nil when no number was given; many is set for a plural or a container.
	count       *expr.Expr
	many        bool
	isContainer bool
	isLetters   bool
	// isIndexed is set for a few numbers that are told apart by their places only.
	isIndexed bool
	names     []*expr.Expr
}

// startsItem reports whether tokens begin by introducing a field.
func (l *reader) startsItem(tokens []statement.Token) bool {
	if len(tokens) == 0 || tokens[0].IsSkippable() {
		return false
	}
	_, n := l.introduce(tokens)
	return n > 0 && !l.Begins(`number of`, tokens) || l.areNew(tokens[0]) || l.countName(tokens) > 0
}

// item declares the fields that tokens begin with. It tells how many tokens that took, and
// which of them may still say something about the values. Once a clause has fields,
// only a conjunction brings more: other nouns describe the ones it has.
func (l *reader) item(tokens []statement.Token, hasFields bool) (int, []statement.Token) {
	at := 0
	if hasFields {
		at = l.conjunction(tokens)
		if at == 0 {
			return 0, nil
		}
	}
	if at >= len(tokens) || tokens[at].IsSkippable() {
		return 0, nil
	}
	intro, n := l.introduce(tokens[at:])
	if skip := l.countName(tokens[at:]); skip > 0 {
		intro, n = introduction{}, skip
	} else if n == 0 && !l.areNew(tokens[at]) || l.Begins(`number of`, tokens[at:]) {
		return 0, nil
	}
	untyped := n == 0
	end := at + n + l.readNames(tokens[at+n:], &intro)
	if hasFields && len(intro.names) == 0 && intro.count == nil && !intro.isText() {
		return 0, nil
	}
	if l.isDoubtful(intro, untyped) {
		l.hasDoubts = true
		if l.mode == SkipDoubtful {
			return 0, nil
		}
	}
	intro.isIndexed = len(intro.names) == 0 && !hasFields && l.indexesItem()
	for _, f := range intro.fields() {
		f.Untyped = untyped
		l.declare(f)
	}
	return end, l.describing(tokens[at:end])
}

// isDoubtful reports whether an item may be a mere mention: its sentence does not bound it,
// and it is a bare name, or a noun with no count.
func (l *reader) isDoubtful(intro introduction, untyped bool) bool {
	bounded := statement.RelationSymbols(l.now.Tokens)
	if len(intro.names) == 0 {
		return len(bounded) == 0 && intro.count == nil && (intro.many || l.unfilled())
	}
	isBounded := slices.ContainsFunc(bounded, func(s *expr.Expr) bool { return s.Name == intro.names[0].Name })
	return !isBounded && len(intro.names) == 1 && (untyped || intro.count == nil && l.unfilled())
}

// describing keeps the words and asides of an item, less a number word that only counted.
func (l *reader) describing(item []statement.Token) []statement.Token {
	return lists.Filter(item, func(t statement.Token) bool {
		return !t.IsWord(statement.NumberWords + " exactly only")
	})
}

func (in introduction) isText() bool { return in.kind == layout.Text }

// conjunction measures the "and" or "followed by" before a further item of the same line.
func (l *reader) conjunction(tokens []statement.Token) int {
	if m, ok := l.Prefix(`( and? then follow? | ( which is | and )? followed by | after which follow/come? )`,
		tokens); ok && tokens[0].Kind != statement.Aside {
		return m.Length
	}
	if !tokens[0].IsWord("and") && !tokens[0].IsMark(",") || len(tokens) < 2 {
		return 0
	}
	// Inside a description "and" is common, so there the item must bring a new name or a count.
	intro, n := l.introduce(tokens[1:])
	if n == 0 {
		return 0
	}
	if intro.isLetters && !intro.many && l.Begins(`@literal ( — | @plural | is/if/for )`, tokens[1+n:]) {
		return 0 // the next entry of a legend
	}
	isNamed := 1+n < len(tokens) && l.areNew(tokens[1+n])
	if isNamed && !l.isDescribed(tokens[1+n]) ||
		!l.inDescription(tokens) &&
			(isNamed && tokens[0].IsWord("and") || intro.count != nil || intro.isText() && !intro.many) {
		return 1
	}
	return 0
}

// inDescription reports whether the sentence, before tokens, has begun to explain its fields.
func (l *reader) inDescription(tokens []statement.Token) bool {
	before := l.now.Tokens[:len(l.now.Tokens)-len(tokens)]
	return slices.ContainsFunc(before, func(t statement.Token) bool {
		return t.IsMark(statement.Dash) || t.IsWord("denoting representing indicating where meaning consist")
	}) && !l.Begins(`... consist of $`, before) && l.line != nil && len(l.line.Fields) > 0
}

// isDescribed reports whether a name is only mentioned: no relation of the sentence bounds it.
func (l *reader) isDescribed(name statement.Token) bool {
	if !name.IsNames() {
		return false
	}
	return !slices.ContainsFunc(statement.RelationSymbols(l.now.Tokens), func(s *expr.Expr) bool {
		return s.Name == name.Math.List[0].Name
	})
}

// countName measures "number of test cases" when a new name follows it.
func (l *reader) countName(tokens []statement.Token) int {
	m, ok := l.Prefix(`integer? number/length/size/amount/index of ( @word )+`, tokens)
	if !ok || tokens[0].Kind != statement.Word {
		return 0
	}
	at := m.Length
	if at < len(tokens) && tokens[at].IsMark(", "+statement.Dash) {
		at++
	}
	if at < len(tokens) && l.areNew(tokens[at]) {
		return at
	}
	if at < len(tokens) && slices.ContainsFunc(statement.RelationSymbols(tokens[at:at+1]), l.isNew) {
		return at
	}
	return 0
}

func (l *reader) introduce(tokens []statement.Token) (introduction, int) {
	m, ok := l.Prefix(containerItem, tokens)
	if !ok {
		m, ok = l.Prefix(countedItem, tokens)
		if !ok {
			return introduction{}, 0
		}
	}
	noun := m.Get("noun")
	if m.Length == 1 && statement.HasWord(m.Get("container"), "list array sequence") && !l.Begins(`of`, tokens[1:]) &&
		len(statement.RelationSymbols(tokens)) == 0 {
		return introduction{}, 0 // "the description of each list"
	}
	intro := introduction{isContainer: m.Has("container"),
		isLetters: statement.HasWord(noun, "character letter digit bit")}
	intro.many = intro.isContainer || slices.ContainsFunc(noun, func(t statement.Token) bool { return t.Plural })
	switch {
	case intro.isLetters || statement.HasWord(noun, "string word") || statement.HasWord(m.Get("quality"), "bracket"):
		intro.kind = layout.Text
		intro.isLetters = intro.isLetters || intro.isContainer && len(noun) == 0
	case statement.HasWord(m.Get("quality"), "real"):
		intro.kind = layout.Real
	}
	for _, t := range m.Get("name") {
		if t.IsNames() {
			intro.names = t.Math.List
		}
	}
	intro.count, ok = l.statedCount(m)
	if !ok {
		return introduction{}, 0
	}
	return intro, m.Length
}

func (l *reader) statedCount(m statement.Match) (*expr.Expr, bool) {
	switch group := m.Get("group"); {
	case m.Has("size"):
		return l.resolveCount(m.Expr("size"))
	case m.Has("count"):
		return l.resolveCount(m.Expr("count"))
	case statement.HasWord(group, "pair couple"):
		return expr.Number(2), true
	case statement.HasWord(group, "triple triplet"):
		return expr.Number(3), true
	case statement.HasWord(group, "quadruple"):
		return expr.Number(4), true
	}
	return nil, true
}

// readNames reads "n, m and k", with asides between them, and tells how many tokens that took.
func (l *reader) readNames(tokens []statement.Token, intro *introduction) int {
	end := 0
	for at := 0; at < len(tokens); at++ {
		t := tokens[at]
		switch {
		case t.Kind == statement.Aside || t.IsMark(", :") || t.IsWord("and"):
		case end == 0 && t.IsWord("each is given follow provided written"):
		case t.IsNames() && !l.isCount(tokens[at:], intro.names) && !intro.isFull() &&
			(end == 0 || !l.Begins(`@list is/denote/indicate`, tokens[at:])):
			if intro.isContainer && end == 0 {
				intro.names = nil
			}
			intro.names, end = append(slices.Clone(intro.names), t.Math.List...), at+1
		default:
			return end
		}
	}
	return end
}

// isCount tells the k of "k integers" from the n of "n, the number of ...".
func (l *reader) isCount(tokens []statement.Token, named []*expr.Expr) bool {
	isKnown := !l.areNew(tokens[0]) || slices.ContainsFunc(named, func(name *expr.Expr) bool {
		return name.String() == tokens[0].Math.List[0].String()
	})
	return len(tokens) > 1 && tokens[1].Kind == statement.Word && isKnown &&
		l.Begins(`@expr `+Qualities+nouns, tokens)
}

// isFull reports whether a singular noun already has its name.
func (in introduction) isFull() bool {
	return len(in.names) > 0 && (in.isText() && !in.many || in.count != nil && in.count.Equals(1))
}

// indexesItem recognises "... contains five integers. The j-th integer is ...".
func (l *reader) indexesItem() bool {
	return len(l.ahead) == 2 && l.ahead[0] == l.now && l.ahead[1].Continues &&
		len(statement.RelationSymbols(l.now.Tokens)) == 0 &&
		l.Begins(`if? ith integer/number/element/value`, l.ahead[1].Tokens)
}
