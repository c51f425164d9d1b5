package lines

import (
	"cmp"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// reader reads the Input section for lines and the fields on them.
type reader struct {
	statement.Matcher
	layout.Tree
	remarks []layout.Remark
	// story holds its sentences that gave no form of a query.
	story []*statement.Sentence
	now   *statement.Sentence
	// ahead is the present sentence of the Input section, and the next.
	ahead []*statement.Sentence
	// scope takes the next line. open is the repeated block last announced, if any.
	scope, open *layout.Node
	// into is the block where the current clause puts its line, and line is that line.
	into, line *layout.Node
	// manyCases is set once the statement says that there are several test cases.
	manyCases bool
	// selector is the name of the number that tells the types of queries apart.
	selector string
	choices  []choice
	mode     Mode
	// listsPromises is set below "It is guaranteed that:", where a name is no new field.
	listsPromises bool
	// hasDoubts is set once an item may have been a mere mention.
	hasDoubts bool
	// bare are the heads that no field has followed, and sketches those of an earlier pass.
	bare, sketches []bareHead
}

const (
	leadIn statement.Pattern = `( then/finally/and/now/lastly/afterward/below/next | after that/this/it/them
		| this/it/which/they? is? followed by | there? follow/come/go | there is
		| for/in each testcase/test | in/on/for )* `
	ordinal  = `first/second/third/fourth/fifth/sixth/seventh/next/last/final/only/single/one/another/sole`
	lineWord = `line/row`
	linking  = "contain have consist describe give provide include hold specify represent list follow is of " +
		"with by there you given written described specified represented provided begin start starting each " +
		"which that " +
		"in on input testcase test case description file data for one line single separate as them these per it " +
		"defined denoted characterized presented describing"
)

const promisesFollow statement.Pattern = `( guarantee that | additional constraint ( on/for input/test )? ) $`

// doubtfulOpenings begin a promise or a condition, whose names are no new fields.
const doubtfulOpenings = "guarantee if otherwise mean sum least most no not product"

// headRule recognises the words that announce a line, and says where that line goes.
type headRule struct {
	name    string
	pattern statement.Pattern
	// loose heads may be followed by any words. The others count only when a field follows at once.
	loose bool
	place func(*reader, statement.Match) bool
}

func headRules() []headRule {
	return []headRule{
		{"repeated lines",
			leadIn + `( if @relation )? ( each/ith line/one? of/in/among? )? these/those/each?
				next/first/another/last/remaining/other/further*
			exactly? count=@expr next/more? nonempty? ( ` + lineWord + ` | string follow/contain/each | describe )`,
			true, (*reader).repeatedLines},
		{"repeated strings", leadIn + `( each/ith of )? next count=@expr ahead=( binary? string )`, true,
			(*reader).repeatedLines},
		{"two named lines", leadIn + `( each of )? first/second/third and second/third/fourth ` + lineWord, true,
			(*reader).twoLines},
		{"a block for each index", leadIn + `for each @expr from @expr to count=@expr ... block`, true,
			(*reader).repeatedLines},
		{"lines of no stated number", leadIn + `each/ith of next ` + lineWord, true, (*reader).repeatedLines},
		{"repeated records",
			leadIn + `( description of )? count=@expr @word? @word? noun=@plural ( of @word+ )? follow/come`, true,
			(*reader).records},
		{"records in the next lines",
			leadIn + `( description of )? @word? @word? is? follow/given/described/listed in/on next count=@expr ` +
				lineWord,
			true, (*reader).repeatedLines},
		{"a line that follows", `followed by one/single/another? line`, true, (*reader).singleLine},
		{"records that follow",
			`then/next? ( follow | this is followed by ) ( description of )? count=@expr noun=@plural`, true,
			(*reader).records},
		{"case of several lines", leadIn + `( description of )? ( each? testcase/test/case | input | each @word )
			description? consist/contain/have/is/take/occupy described/represented/given/specified? of/by/in/on/with?
			exactly? count=@expr lines=@plural`, true, (*reader).severalLines},
		{"case of one line",
			leadIn + `each? testcase consist/contain/is of? single/one/only+ line ( and contain | in which )?`,
			true, (*reader).singleLine},
		{"single line", leadIn + `which=( ` + ordinal + `/and )+ input/given/nonempty? ` + lineWord + `/one/string
			owner=( of/in/for description? of? each/this? @word )?`, true, (*reader).singleLine},
		{"an ordinal alone", `and? which=first/second/third of? them/which? contain/with`, false, (*reader).singleLine},
		{"row of a block", leadIn + `( each/ith ( of them/these/those/which ` + lineWord + `? | one | @word @word? )
			| @word @expr | each
			| description/they/it | these line )`, false, (*reader).row},
		{"line of a case", leadIn + `( each? testcase/test/case | input | line )`, false, (*reader).plainLine},
		{"fields that follow", `then/next | followed by | this is followed by`, false, (*reader).continuation},
	}
}

func readLayout(m statement.Matcher, text Text, how Mode) *reader {
	l := readPass(m, text, how, nil)
	if bare := l.bareHeads(); how == ByBounds && len(bare) > 0 {
		return readPass(m, text, how, bare)
	}
	return l
}

func readPass(m statement.Matcher, text Text, how Mode, sketches []bareHead) *reader {
	l := &reader{Matcher: m, mode: how, manyCases: how == InCases, sketches: sketches}
	l.Root = &layout.Node{}
	l.scope = l.Root
	for at, s := range text.Input {
		l.ahead = text.Input[at:min(at+2, len(text.Input))]
		l.read(s)
	}
	l.addSilentTypes()
	l.story = text.Story
	if how != ByBounds || l.open != nil && statement.HasWord(l.open.About, "query operation event command request") {
		l.story = l.readQueriesFrom(text.Story)
	}
	return l
}

func (l *reader) read(s *statement.Sentence) {
	l.now = s
	l.manyCases = l.manyCases || l.Occurs(`multiple/several/many independent? testcase/test`, s.Tokens)
	isPromised := l.listsPromises && !statement.HasWord(s.Tokens, "line")
	l.listsPromises = isPromised || strings.HasSuffix(s.Text, ":") && l.Occurs(promisesFollow, s.Tokens)
	switch {
	case isPromised:
		l.remarks = append(l.remarks, l.remarkOn(s.Tokens))
	case l.queryType(s.Tokens):
	case l.mode == ByBounds:
		l.readTypes(s.Tokens)
	default:
		l.readClauses(s.Tokens)
	}
}

func (l *reader) readClauses(sentence []statement.Token) {
	nameless := lists.Filter(l.Fields, func(f *layout.Field) bool { return f.Base == "" })
	for tokens := sentence; len(tokens) > 0; {
		tokens = l.clause(tokens, len(tokens) == len(sentence))
	}
	l.adoptNames(sentence)
	l.describeAdopted(nameless)
}

// clause reads a head, its fields and their description, and returns what is left.
func (l *reader) clause(tokens []statement.Token, opensSentence bool) []statement.Token {
	rule, at := l.head(tokens)
	var passed []statement.Token // what a loose head has gone past may still say something
	if rule == "" && l.mode == ByBounds {
		rule, at = l.looseHead(tokens)
		passed = tokens[:at]
	}
	hasHead := rule != ""
	if hasHead && l.unfilled() && l.nextForm(tokens) < len(tokens) && l.queryType(tokens[at:]) {
		return nil
	}
	rest, end, fields, ok := l.fieldsOf(tokens, at, hasHead, opensSentence)
	if !ok {
		l.remarks = append(l.remarks, l.remarkOn(tokens))
		return nil
	}
	rest = slices.Concat(passed, rest)
	l.noteHead(rule, tokens[:end], len(fields) > 0)
	if len(fields) == 0 && l.isSketchedBy(tokens[:end]) {
		l.declare(&layout.Field{Kind: layout.Text, Sketched: true})
		fields = slices.Clone(lists.Last(l.Fields))
	}
	l.remarks = append(l.remarks, layout.Remark{Source: l.now, Tokens: rest, Fields: fields, Visible: len(l.Fields),
		Descriptive: true, Rule: cmp.Or(rule, "fields with no word of their line")})
	if len(fields) > 0 {
		l.line.About = append(l.line.About, tokens[:end]...)
		l.adoptNames(rest)
		l.noticeCases(tokens[:end])
	} else if l.open != nil {
		l.open.About = append(l.open.About, tokens[:end]...)
	}
	return tokens[end:]
}

// fieldsOf declares the fields that follow a head. It fails on a clause with neither.
func (l *reader) fieldsOf(
	tokens []statement.Token, at int, hasHead, opensSentence bool,
) (rest []statement.Token, end int, fields []*layout.Field, ok bool) {
	if l.mode == ByBounds {
		if rest, end, fields = l.readBounded(tokens, at, hasHead); len(fields) > 0 {
			return rest, end, fields, true
		}
	}
	ok = hasHead
	if !hasHead && opensSentence {
		at, ok = l.headless(tokens)
	}
	if !ok {
		return nil, 0, nil, false
	}
	known := len(l.Fields)
	rest, end = l.readItems(tokens, at)
	if !hasHead {
		rest = slices.Concat(tokens[:at], rest)
	}
	return rest, end, slices.Clone(l.Fields[known:]), true
}

// readItems declares the fields of a clause from tokens[at] on. It returns the tokens that
// were no part of the layout, and where the clause ends.
func (l *reader) readItems(tokens []statement.Token, at int) (rest []statement.Token, end int) {
	known := len(l.Fields)
	for at < len(tokens) && !l.startsClause(tokens, at) {
		n, kept := l.item(tokens[at:], len(l.Fields) > known)
		if n == 0 {
			n, kept = 1, tokens[at:at+1]
		}
		at, rest = at+n, append(rest, kept...)
	}
	return rest, at
}

// head applies the first rule that fits the start of tokens, and tells its name, if any, and where the head ends.
func (l *reader) head(tokens []statement.Token) (string, int) {
	for _, rule := range headRules() {
		m, ok := l.Prefix(rule.pattern, tokens)
		if !ok {
			continue
		}
		end := m.Length - len(m.Get("ahead"))
		if !rule.loose {
			end, ok = l.linkToItem(tokens, m)
			if !ok {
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
func (l *reader) headless(tokens []statement.Token) (int, bool) {
	for at := range tokens {
		if tokens[at].IsWord(doubtfulOpenings) {
			break
		}
		if !l.bringsFields(tokens, at) || l.awaitsNames() && l.Begins(`integer/number/string is`, tokens[at:]) {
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
func (l *reader) bringsFields(tokens []statement.Token, at int) bool {
	if !l.startsItem(tokens[at:]) {
		return false
	}
	intro, n := l.introduce(tokens[at:])
	if len(l.Fields) == 0 && (at == 0 || intro.count != nil) {
		return true
	}
	n += l.readNames(tokens[at+n:], &intro)
	isBounded := func(name *expr.Expr) bool {
		return slices.ContainsFunc(statement.RelationSymbols(tokens), func(s *expr.Expr) bool {
			return s.Name == name.Name
		})
	}
	if at == 0 && len(intro.names) > 0 && l.isNew(intro.names[0]) && l.Occurs(`follow/given on/in @word line`, tokens) {
		return true
	}
	if len(intro.names) > 0 && l.isNew(intro.names[0]) && isBounded(intro.names[0]) {
		return n > 1 && (intro.count != nil || !l.isSketched()) || l.unfilled()
	}
	awaited := l.unfilled() || len(l.scope.Children) == 0
	return intro.count != nil && !intro.isText() &&
		(awaited && len(intro.names) > 1 || l.Begins(`follow`, tokens[at+n:]))
}

// linkToItem looks for a field after a head, passing over words like "is described by".
func (l *reader) linkToItem(tokens []statement.Token, head statement.Match) (int, bool) {
	for at := min(head.Length, 1); at < len(tokens); at++ {
		if at >= head.Length-1 && at > 0 && l.startsItem(tokens[at:]) &&
			(at >= head.Length || tokens[at-1].IsWord(linking)) {
			return at, true
		}
		if t := tokens[at]; at >= head.Length && !t.IsWord(linking) && !t.IsSkippable() {
			break
		}
	}
	return 0, false
}

// startsClause reports whether a second line is announced in the middle of a sentence.
func (l *reader) startsClause(tokens []statement.Token, at int) bool {
	if at == 0 || !tokens[at-1].IsMark(", ; :") && !tokens[at].IsWord("and then followed") {
		return false
	}
	if tokens[at-1].IsWord("first") {
		return false // "the first and the second row"
	}
	const another = `and? then? in? ( second/third/fourth/next/last ` + lineWord + `/one | ( each of )? next? @expr ` +
		lineWord + ` follow/contain
		| second/third contain/with | followed by ( one/single/another? line | @expr line ) )`
	return l.Begins(another, tokens[at:]) ||
		tokens[at-1].IsMark(":") && l.Begins(`first line/row/contain/with`, tokens[at:])
}
