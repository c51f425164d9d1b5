package lines

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// This file reads the types of a query that are told in prose, as in "for the second type, two integers follow".

const (
	typeNoun statement.Pattern = `type/kind/operator/character/letter/command`
	keywords statement.Pattern = `keyword=( @expr | @literal ) ( or keyword=( @expr | @literal ) )*`
	// typeOpening begins the words about one type.
	typeOpening = `then/and/while/whereas? ( if/for/when/in/otherwise/else | @word? @word? @word?
		( first/second/third/fourth | @expr ) type | @word? @word? type @expr )`
	// typeName tells which type that is.
	typeName = `equation=@relation | ( ` + typeNoun + ` ( of @word @word? )? | name=@expr ) is/equal equal? to? ` +
		keywords + ` | ordinal=first/second/third/fourth type | type keyword=@expr`
	// leadingKeyword is the first thing on the line of a type.
	leadingKeyword = `( contain | consist of | start/begin with ) ( @expr integer/number | capital? ` + typeNoun +
		`/integer/number )? keyword=( @expr | @literal )`
)

// readTypes cuts a sentence where it turns to another type, and reads the parts.
func (l *reader) readTypes(tokens []statement.Token) {
	start := 0
	for at := 1; at <= len(tokens); at++ {
		if at < len(tokens) && (!tokens[at-1].IsMark(", ;") || !l.Begins(typeOpening, tokens[at:]) ||
			!l.namesType(tokens[at:])) {
			continue
		}
		if !l.typeClause(tokens[start:at]) {
			l.readClauses(tokens[start:at])
		}
		start = at
	}
}

func (l *reader) namesType(tokens []statement.Token) bool {
	if !l.awaitsTypes() {
		return l.Begins(`if @relation then? ( there is | @expr? another/greater? integer/number )`, tokens)
	}
	keys, _ := l.keywordsOf(tokens)
	return len(keys) > 0
}

// awaitsTypes reports whether the open block holds nothing yet but the number that selects a type, or other types.
func (l *reader) awaitsTypes() bool {
	if l.open == nil || len(l.open.Children) > 1 {
		return false
	}
	line := l.open.OnlyLine()
	return line == nil && (l.unfilled() || l.open.Children[0].Kind == layout.Either) ||
		line != nil && !line.Fields[0].IsArray && line.Fields[0].Order+len(line.Fields) == len(l.Fields) &&
			!slices.ContainsFunc(line.Fields[1:], func(f *layout.Field) bool { return f.Base != "" })
}

// typeClause makes an alternative line for each type that a clause names.
func (l *reader) typeClause(tokens []statement.Token) bool {
	if !l.awaitsTypes() || !l.Begins(typeOpening, tokens) {
		return false
	}
	keys, rest := l.keywordsOf(tokens)
	opening := tokens[:len(tokens)-len(rest)]
	if len(keys) == 0 || slices.ContainsFunc(keys, l.hasType) ||
		statement.HasWord(opening, "guarantee no not least most exactly only") {
		return false
	}
	l.openTypes()
	for _, key := range keys {
		l.addType(key)
		in := listing{isAnnounced: true}
		words := l.declareBounded(&in, rest)
		l.adoptNames(words)
		l.line.About = rest
		l.remarks = append(l.remarks, layout.Remark{Source: l.now, Tokens: words, Fields: in.fields,
			Visible: len(l.Fields), Descriptive: true, Rule: "fields of one type of query"})
	}
	return true
}

// openTypes turns the open block into a choice. Its selector, if it had one, tells which types there are.
func (l *reader) openTypes() {
	if line := l.open.OnlyLine(); line != nil {
		selector := line.Fields[0]
		l.selector, l.choices = selector.Base, append(l.choices, choice{l.open, constantsIn(line.About)})
		l.remarks = lists.Filter(l.remarks, func(rem layout.Remark) bool {
			return !slices.Contains(rem.Fields, selector) || statement.HasWord(rem.Tokens, "guarantee")
		})
		l.forgetLine(line)
	} else if l.unfilled() && l.Occurs(`@literal or @literal`, l.open.About) {
		l.choices = append(l.choices, choice{l.open, constantsIn(l.open.About)})
	}
	if l.unfilled() {
		l.open.Add(layout.Either)
	}
}

// choice is a block of queries with the values that its selector was said to take.
type choice struct {
	block  *layout.Node
	values []string
}

func (l *reader) addType(key string) {
	l.into, l.line = l.open.Children[0], nil
	l.declare(&layout.Field{Base: key, Kind: layout.Keyword, Sketched: true})
}

func (l *reader) hasType(key string) bool {
	return !l.unfilled() && slices.ContainsFunc(l.open.Children[0].Children, func(line *layout.Node) bool {
		return line.Fields[0].Base == key
	})
}

// addSilentTypes gives a line of its own to each value of a selector of which nothing more was said.
func (l *reader) addSilentTypes() {
	open := l.open
	for _, c := range l.choices {
		l.open = c.block
		for _, key := range lists.Filter(c.values, func(key string) bool { return !l.hasType(key) }) {
			l.addType(key)
		}
	}
	l.open = open
}

// keywordsOf gives the first tokens of the lines that a clause is about, and the clause without them.
func (l *reader) keywordsOf(tokens []statement.Token) (keys []string, rest []statement.Token) {
	const farthest = 8
	rest = tokens
	for at := range min(len(tokens), farthest) {
		if m, ok := l.Prefix(typeName, tokens[at:]); ok && !tokens[at].IsSkippable() {
			keys, rest = l.namedKeywords(m), tokens[at+m.Length:]
			break
		}
	}
	for at := range rest {
		if m, ok := l.Prefix(leadingKeyword, rest[at:]); ok && !l.Begins(`@word? @plural`, rest[at+m.Length:]) {
			if stated := keywordsIn(m.Get("keyword")); len(stated) > 0 {
				return stated, slices.Concat(rest[:at+m.Length-1], rest[at+m.Length:])
			}
		}
	}
	if len(keys) == 0 && l.Begins(`otherwise/else`, tokens) && len(l.choices) > 0 && l.awaitsTypes() {
		keys = lists.Filter(l.choices[len(l.choices)-1].values, func(key string) bool { return !l.hasType(key) })
	}
	return keys, rest
}

func (l *reader) namedKeywords(m statement.Match) []string {
	name, keys := m.Expr("name"), keywordsIn(m.Get("keyword"))
	switch {
	case m.Has("ordinal"):
		word := lists.Last(m.Get("ordinal"))[0].Text
		return []string{strconv.Itoa(1 + slices.Index(strings.Fields("first second third fourth"), word))}
	case m.Has("equation"):
		chains := lists.Last(m.Get("equation"))[0].Math.Chains
		if len(chains) != 1 || !chains[0].IsSingle("=") {
			return nil
		}
		name, keys = chains[0].Groups[0][0], keywordOf(chains[0].Groups[1][0])
	}
	if name != nil && !l.isSelector(name) {
		return nil
	}
	return keys
}

func (l *reader) isSelector(name *expr.Expr) bool {
	line := l.open.OnlyLine()
	return name.Op == expr.OpSymbol && (name.Name == l.selector || line != nil && line.Fields[0].Base == name.Name)
}

func keywordsIn(tokens []statement.Token) (keys []string) {
	for _, t := range tokens {
		if t.Kind == statement.Literal {
			keys = append(keys, strings.Trim(t.Text, statement.Quotes))
		} else if t.Kind == statement.Math && t.Expr() != nil {
			keys = append(keys, keywordOf(t.Expr())...)
		}
	}
	return lists.Filter(keys, func(key string) bool { return len(strings.Fields(key)) == 1 })
}

func keywordOf(e *expr.Expr) []string {
	if e.Op == expr.OpLiteral || e.Op == expr.OpNumber && len(e.String()) == 1 {
		return []string{e.String()}
	}
	return nil
}

// constantsIn lists the values of "1 <= t <= 3" and of "either 1 or 2".
func constantsIn(tokens []statement.Token) (values []string) {
	for _, c := range chainsIn(tokens) {
		low, high := keywordOf(c.Groups[0][0]), keywordOf(c.Groups[len(c.Signs)][0])
		if slices.Equal(c.Signs, []string{"<=", "<="}) && len(low)+len(high) == 2 {
			for value := c.Groups[0][0].Value; value <= c.Groups[2][0].Value; value++ {
				values = append(values, expr.Number(value).String())
			}
			return values
		}
	}
	for _, t := range tokens {
		values = append(values, constantsIn(t.Inner)...)
	}
	if statement.HasWord(tokens, "or") {
		values = append(values, keywordsIn(tokens)...)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// unseenTypes lists the sentences of the types that are a guess, where no sample confirms it.
func (l *reader) unseenTypes(observed *layout.Observations) (sources []*statement.Sentence) {
	for _, f := range l.Fields {
		isGuess := f.Kind == layout.Keyword && (f.Untyped || f.Sketched && len(f.Line.Fields) == 1)
		if isGuess && observed.Visits[f.Line] == 0 {
			sources = append(sources, f.Source)
		}
	}
	return sources
}
