package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// remark is a part of a sentence that is left when the layout has taken its share.
type remark struct {
	source *statement.Sentence
	tokens []statement.Token
	// fields were introduced by the same clause. visible counts all introduced so far.
	fields  []*Field
	visible int
	// descriptive marks a remark that stands beside a line of the input and explains it.
	// Unlike a sentence of its own, it is harmless unless a word in it suggests otherwise.
	descriptive bool
	// rule names the one that took the rest of the clause for the layout, if any did.
	rule string
}

// layout reads the Input section for lines and the fields on them.
type layout struct {
	statement.Matcher
	shape
	remarks []remark
	now     *statement.Sentence
	// scope takes the next line. open is the repeated block last announced, if any.
	scope, open *node
	// into is the block where the current clause puts its line, and line is that line.
	into, line *node
	// manyCases is set once the statement says that there are several test cases.
	manyCases bool
	// selector is the name of the number that tells the types of queries apart.
	selector string
	stance   stance
	// hasDoubts is set once an item may have been a mere mention.
	hasDoubts bool
}

// stance settles what the wording leaves in doubt. The samples tell which stance was right.
type stance uint8

const (
	trusting stance = iota
	// wary passes over a doubtful field, as in "the next lines describe the matrix a".
	wary
	// inCases takes a first line of t alone for the number of cases, whatever they are called.
	inCases
)

// otherStances lists those that would give another layout.
func (l *layout) otherStances() []stance {
	var others []stance
	if l.hasDoubts {
		others = append(others, wary)
	}
	if l.cases == nil && len(l.fields) > 1 && len(l.fields[0].line.fields) == 1 && lists.Among(l.fields[0].base, "t T") {
		others = append(others, inCases)
	}
	return others
}

const (
	leadIn statement.Pattern = `( then/finally/and/now/lastly/afterward/below/next | after that/this/it/them
		| this/it/which/they? is? followed by | there? follow/come/go | there is
		| for/in each testcase/test | in/on/for )* `
	ordinal  = `first/second/third/fourth/fifth/sixth/seventh/next/last/final/only/single/one/another/sole`
	lineWord = `line/row`
	linking  = "contain have consist describe give provide include hold specify represent list follow is of " +
		"with by there you given written described specified represented provided begin start starting each which that " +
		"in on input testcase test case description file data for one line single separate as them these per it " +
		"defined denoted characterized presented describing"
)

// headRule recognises the words that announce a line, and says where that line goes.
type headRule struct {
	name    string
	pattern statement.Pattern
	// loose heads may be followed by any words. The others count only when a field follows at once.
	loose bool
	place func(*layout, statement.Match) bool
}

func headRules() []headRule {
	return []headRule{
		{"repeated lines", leadIn + `( each/ith line/one? of/in/among )? these/those/each? next/first/another/last/remaining/other/further*
			exactly? count=@expr next/more? nonempty? ( ` + lineWord + ` | string follow/contain/each | describe )`, true, (*layout).repeatedLines},
		{"repeated strings", leadIn + `( each/ith of )? next count=@expr ahead=( binary? string )`, true, (*layout).repeatedLines},
		{"two named lines", leadIn + `( each of )? first/second/third and second/third/fourth ` + lineWord, true, (*layout).twoLines},
		{"lines of no stated number", leadIn + `each/ith of next ` + lineWord, true, (*layout).repeatedLines},
		{"repeated records", leadIn + `( description of )? count=@expr @word? @word? noun=@plural ( of @word+ )? follow/come`, true, (*layout).records},
		{"records in the next lines", leadIn + `( description of )? @word? @word? is? follow/given/described/listed in/on next count=@expr ` + lineWord,
			true, (*layout).repeatedLines},
		{"a line that follows", `followed by one/single/another? line`, true, (*layout).singleLine},
		{"records that follow", `then/next? ( follow | this is followed by ) ( description of )? count=@expr noun=@plural`, true, (*layout).records},
		{"case of several lines", leadIn + `( description of )? ( each? testcase/test/case | input | each @word )
			description? consist/contain/have/is/take/occupy described/represented/given/specified? of/by/in/on/with?
			exactly? count=@expr lines=@plural`, true, (*layout).severalLines},
		{"single line", leadIn + `which=( ` + ordinal + `/and )+ input/given/nonempty? ` + lineWord + `/one/string
			owner=( of/in/for description? of? each/this? @word )?`, true, (*layout).singleLine},
		{"an ordinal alone", `and? which=first/second/third of? them/which? contain/with`, false, (*layout).singleLine},
		{"row of a block", leadIn + `( each/ith ( of them/these/those/which ` + lineWord + `? | one | @word @word? ) | @word @expr | each
			| description/they/it )`, false, (*layout).row},
		{"line of a case", leadIn + `( each? testcase/test/case | input | line )`, false, (*layout).plainLine},
		{"fields that follow", `then/next | followed by | this is followed by`, false, (*layout).continuation},
	}
}

func readLayout(m statement.Matcher, input []*statement.Sentence, how stance) *layout {
	l := &layout{Matcher: m, stance: how, manyCases: how == inCases, shape: shape{root: &node{}}}
	l.scope = l.root
	for _, s := range input {
		l.read(s)
	}
	return l
}

func (l *layout) read(s *statement.Sentence) {
	l.now = s
	l.manyCases = l.manyCases || l.Occurs(`multiple/several/many independent? testcase/test`, s.Tokens)
	if l.queryType(s.Tokens) || l.conditionalType(s.Tokens) {
		return
	}
	for tokens := s.Tokens; len(tokens) > 0; {
		tokens = l.clause(tokens, len(tokens) == len(s.Tokens))
	}
	l.adoptNames(s.Tokens)
}

// clause reads a head, its fields and their description, and returns what is left.
func (l *layout) clause(tokens []statement.Token, opensSentence bool) []statement.Token {
	rule, at := l.head(tokens)
	hasHead := rule != ""
	if hasHead && l.unfilled() && nextForm(tokens) < len(tokens) && l.queryType(tokens[at:]) {
		return nil
	}
	ok := hasHead
	if !ok && opensSentence {
		rule = "fields with no word of their line"
		at, ok = l.headless(tokens)
	}
	known := len(l.fields)
	if !ok {
		l.remarks = append(l.remarks, remark{source: l.now, tokens: tokens, visible: known})
		return nil
	}
	rest, end := l.readItems(tokens, at)
	if !hasHead {
		rest = slices.Concat(tokens[:at], rest)
	}
	at = end
	if len(l.fields) == known && l.unfilled() && l.into == l.open && l.Occurs(`contain/describe/represent ( description of )? @word? @word? grid/matrix/map/field/table/board/maze/picture`, tokens[:at]) {
		l.declare(&Field{kind: kindText, sketched: true})
	}
	fields := slices.Clone(l.fields[known:])
	l.remarks = append(l.remarks, remark{l.now, rest, fields, len(l.fields), true, rule})
	if len(fields) > 0 {
		l.line.about = append(l.line.about, tokens[:at]...)
		l.adoptNames(rest)
		l.noticeCases(tokens[:at])
	} else if l.open != nil {
		l.open.about = append(l.open.about, tokens[:at]...)
	}
	return tokens[at:]
}

// readItems declares the fields of a clause from tokens[at] on. It returns the tokens that
// were no part of the layout, and where the clause ends.
func (l *layout) readItems(tokens []statement.Token, at int) (rest []statement.Token, end int) {
	known := len(l.fields)
	for at < len(tokens) && !l.startsClause(tokens, at) {
		n, kept := l.item(tokens[at:], len(l.fields) > known)
		if n == 0 {
			n, kept = 1, tokens[at:at+1]
		}
		at, rest = at+n, append(rest, kept...)
	}
	return rest, at
}

// head applies the first rule that fits the start of tokens, and tells its name, if any, and where the head ends.
func (l *layout) head(tokens []statement.Token) (string, int) {
	for _, rule := range headRules() {
		m, ok := l.Prefix(rule.pattern, tokens)
		if !ok {
			continue
		}
		end := m.Length - len(m.Get("ahead"))
		if !rule.loose {
			if end, ok = l.linkToItem(tokens, m); !ok {
				continue
			}
		}
		if rule.place(l, m) {
			return rule.name, end
		}
	}
	return "", 0
}

// headless finds fields in a sentence that no head rule knows, such as "Edge i is denoted
// by two integers u and v". They belong where a line is awaited, or else to the last line.
func (l *layout) headless(tokens []statement.Token) (int, bool) {
	for at := range tokens {
		if tokens[at].IsWord("guarantee if otherwise mean sum least most no not product") {
			break
		}
		if !l.bringsFields(tokens, at) {
			continue
		}
		switch {
		case l.row(statement.Match{}):
		case l.line == nil || statement.HasWord(tokens, "line"):
			l.into, l.line = l.scope, nil
		}
		return at, true
	}
	return 0, false
}

// bringsFields is stricter than startsItem: a noun must come with new names, or be said to follow.
func (l *layout) bringsFields(tokens []statement.Token, at int) bool {
	if !l.startsItem(tokens[at:]) {
		return false
	}
	intro, n := l.introduce(tokens[at:])
	if len(l.fields) == 0 && (at == 0 || intro.count != nil) {
		return true
	}
	n += l.readNames(tokens[at+n:], &intro)
	isBounded := func(name *expr.Expr) bool {
		return slices.ContainsFunc(statement.RelationSymbols(tokens), func(s *expr.Expr) bool { return s.Name == name.Name })
	}
	if len(intro.names) > 0 && l.isNew(intro.names[0]) && isBounded(intro.names[0]) {
		return n > 1 && (intro.count != nil || !l.isSketched()) || l.unfilled()
	}
	awaited := l.unfilled() || len(l.scope.children) == 0
	return intro.count != nil && !intro.isText() && (awaited && len(intro.names) > 1 || l.Begins(`follow`, tokens[at+n:]))
}

// linkToItem looks for a field after a head, passing over words like "is described by".
func (l *layout) linkToItem(tokens []statement.Token, head statement.Match) (int, bool) {
	for at := min(head.Length, 1); at < len(tokens); at++ {
		if at >= head.Length-1 && at > 0 && l.startsItem(tokens[at:]) && (at >= head.Length || tokens[at-1].IsWord(linking)) {
			return at, true
		}
		if t := tokens[at]; at >= head.Length && !t.IsWord(linking) && !t.IsSkippable() {
			break
		}
	}
	return 0, false
}

// startsClause reports whether a second line is announced in the middle of a sentence.
func (l *layout) startsClause(tokens []statement.Token, at int) bool {
	if at == 0 || !tokens[at-1].IsMark(", ; :") && !tokens[at].IsWord("and then followed") {
		return false
	}
	const another = `and? then? in? ( second/third/fourth/next/last ` + lineWord + `/one | ( each of )? next? @expr ` + lineWord + ` follow/contain
		| second/third contain/with | followed by ( one/single/another? line | @expr line ) )`
	return l.Begins(another, tokens[at:]) || tokens[at-1].IsMark(":") && l.Begins(`first line/row/contain/with`, tokens[at:])
}
