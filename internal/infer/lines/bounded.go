package lines

import (
	"slices"

	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// This file reads a clause by its formulas, for wording that the grammar of items does not know:
// whatever a clause names and bounds is a field, and the words only tell its kind.

// listing is the state of a walk through a clause.
type listing struct {
	fields []*layout.Field
	// intro is the last noun, and isListed holds as long as only names follow it.
	intro    introduction
	isListed bool
	// isDescribing is set once the clause turns to what its fields mean.
	isDescribing bool
	hasNumbers   bool
}

// boundedFields lists the fields of a clause in the order in which it names them, and the tokens that may say more.
func (l *reader) boundedFields(clause []statement.Token, hasHead bool) ([]*layout.Field, []statement.Token) {
	var in listing
	var rest []statement.Token
	for at := 0; at < len(clause); {
		n := l.takeNoun(&in, clause, at, hasHead)
		kept := clause[at : at+max(n, 1)]
		if n == 0 {
			l.takeNames(&in, clause[at], hasHead)
		} else if !in.isDescribing && !statement.HasWord(clause[max(at-1, 0):at], "most least than") {
			kept = l.describing(kept)
		}
		at, rest = at+max(n, 1), append(rest, kept...)
	}
	for _, name := range subjectsIn(clause) {
		if l.isNew(name) && !expr.IsIndexLetter(name.Name) && (hasHead && in.hasNumbers || len(in.fields) > 0) && !in.intro.isText() {
			in.fields = l.withNames(in.fields, []*expr.Expr{name}, in.intro, false)
		}
	}
	return in.fields, rest
}

// takeNoun measures the introduction at clause[at], if there is one.
func (l *reader) takeNoun(in *listing, clause []statement.Token, at int, hasHead bool) int {
	intro, n := l.introduce(clause[at:])
	if n == 0 || clause[at].IsSkippable() || l.Begins(`number of`, clause[at:]) {
		return 0
	}
	if intro.count != nil || !in.isListed {
		in.intro = intro
	}
	if last := lists.Last(in.fields); len(last) > 0 && last[0].IsArray && last[0].Count == nil && intro.many {
		last[0].Count = intro.count // "an array a of k integers"
	}
	in.hasNumbers = in.hasNumbers || !intro.isText()
	if at > 0 && clause[at-1].IsWord("and") && clause[at].IsWord("integer character letter") && !intro.many {
		in.isDescribing = false
	}
	in.isListed = true
	in.fields = l.withNames(in.fields, intro.names, in.intro, hasHead && len(in.fields) == 0)
	return n
}

func (l *reader) takeNames(in *listing, t statement.Token, hasHead bool) {
	names := namesIn(t)
	in.isListed = in.isListed && (len(names) > 0 || t.IsSkippable() || t.IsWord("and"))
	in.isDescribing = in.isDescribing || len(in.fields) > 0 &&
		(t.IsMark(statement.Dash) || t.IsWord("of where which denoting representing indicating meaning"))
	in.fields = l.withNames(in.fields, names, in.intro, in.isListed && hasHead && !in.isDescribing)
}

// withNames adds the fields among some names. Those listed after a noun need no bounds.
func (l *reader) withNames(
	fields []*layout.Field, names []*expr.Expr, intro introduction, isListed bool,
) []*layout.Field {
	for _, f := range namedFields(names) {
		name := names[slices.IndexFunc(names, func(e *expr.Expr) bool {
			return e.Name == f.Base && (f.IsArray || layout.FixedSubscript(e) == f.Sub)
		})]
		at := slices.IndexFunc(fields, func(other *layout.Field) bool {
			return other.Base == f.Base && (other.Sub == f.Sub || other.IsArray || f.IsArray ||
				f.Sub == "" && len(name.Args) > 0)
		})
		switch {
		case at >= 0 && f.IsArray && !fields[at].IsArray && fields[at].Sub == "":
			fields[at] = l.shaped(f, intro)
		case at < 0 && l.isField(name, isListed):
			fields = append(fields, l.shaped(f, intro))
		}
	}
	return fields
}

func (l *reader) isField(name *expr.Expr, isListed bool) bool {
	isOwn := func(s *expr.Expr) bool { return s.Name == name.Name }
	isSubject := slices.ContainsFunc(subjectsIn(l.now.Tokens), isOwn)
	isNew := !slices.ContainsFunc(l.Everything().Lookup(name), func(f *layout.Field) bool {
		return f.Line.Parent.Kind != layout.Either || f.Line == l.line
	})
	if !isNew || expr.IsIndexLetter(name.Name) {
		return isListed && isSubject
	}
	return isListed || isSubject
}

// shaped settles whether f is a number, an array or a string.
func (l *reader) shaped(f *layout.Field, intro introduction) *layout.Field {
	isOwn := func(s *expr.Expr) bool { return s.Name == f.Base }
	uses := lists.Filter(statement.RelationSymbols(l.now.Tokens), isOwn)
	isPlain := len(uses) > 0 && !slices.ContainsFunc(uses, func(s *expr.Expr) bool { return len(s.Args) > 0 })
	isNumber := isPlain && slices.ContainsFunc(bareSubjects(l.now.Tokens), isOwn)
	f.Indexed = f.Indexed || len(uses) > 0 && !isPlain && f.Sub == ""
	areDigits := intro.isLetters && intro.count != nil && layout.Latest(intro.count) == nil &&
		slices.ContainsFunc(bareSubjects(l.now.Tokens), isOwn)
	if intro.isText() && !isNumber && !areDigits {
		if intro.isLetters {
			return intro.letters([]*layout.Field{f})
		}
		f.Kind, f.IsArray = layout.Text, false
		return f
	}
	if intro.kind == layout.Real {
		f.Kind = layout.Real
	}
	f.Untyped = true
	if intro.count != nil && layout.Latest(intro.count) != nil && !isNumber {
		f.IsArray, f.Count = true, intro.count
	}
	f.IsArray = f.IsArray || intro.isContainer && !isNumber
	return f
}

// namesIn lists the names of "a, b", of "(x, y)" and of "x_1 < x_2 < ... < x_k".
func namesIn(t statement.Token) []*expr.Expr {
	if t.IsNames() {
		return t.Math.List
	}
	isName := func(e *expr.Expr) bool { return e.Op == expr.OpSymbol || e.Op == expr.OpDots }
	var names []*expr.Expr
	if e := t.Expr(); e != nil && e.Op == expr.OpTuple {
		names = e.Args
	} else if t.IsRelation() && len(t.Math.Chains) == 1 && len(t.Math.Chains[0].Signs) > 2 {
		names = slices.Concat(t.Math.Chains[0].Groups...)
	}
	if len(lists.Filter(names, isName)) < len(names) {
		return nil
	}
	return names
}

// subjectsIn lists the names that the relations bound: x of 1 <= x <= n and of |x| <= n, but not n.
func subjectsIn(tokens []statement.Token) []*expr.Expr {
	var subjects []*expr.Expr
	for _, e := range boundedTerms(tokens) {
		if e.Op == expr.OpCall && e.Name == "abs" {
			e = e.Args[0]
		}
		if e.Op == expr.OpSymbol {
			subjects = append(subjects, e)
		}
	}
	return subjects
}

func bareSubjects(tokens []statement.Token) []*expr.Expr {
	return lists.Filter(boundedTerms(tokens), func(e *expr.Expr) bool { return e.Op == expr.OpSymbol })
}

func boundedTerms(tokens []statement.Token) []*expr.Expr {
	var terms []*expr.Expr
	for _, c := range chainsIn(tokens) {
		switch last := len(c.Signs); {
		case c.Signs[0] == "=" || c.Signs[0] == "!=":
		case last > 1:
			terms = append(terms, slices.Concat(c.Groups[1:last]...)...)
		case !c.Groups[0][0].Has(expr.OpSymbol):
			terms = append(terms, c.Groups[1]...)
		default:
			terms = append(terms, c.Groups[0]...)
		}
	}
	return terms
}

// readBounded is readItems by the formulas. It declares nothing if the clause bounds no field.
func (l *reader) readBounded(
	tokens []statement.Token, at int, hasHead bool,
) (rest []statement.Token, end int, fields []*layout.Field) {
	end = at
	for end < len(tokens) && !l.startsClause(tokens, end) {
		end++
	}
	if !hasHead && !l.mayBringFields(tokens[:end]) {
		return nil, 0, nil
	}
	fields, rest = l.boundedFields(tokens[at:end], hasHead || l.unfilled())
	if len(fields) == 0 {
		return nil, 0, nil
	}
	if !hasHead && !l.row(statement.Match{}) && l.line == nil {
		l.into = l.scope
	}
	for _, f := range fields {
		l.declare(f)
	}
	return rest, end, fields
}

// mayBringFields rules out a promise or a condition, and a sentence that names the fields of the last line.
func (l *reader) mayBringFields(tokens []statement.Token) bool {
	opening := tokens[:slices.IndexFunc(append(slices.Clip(tokens), statement.Token{Kind: statement.Aside}),
		func(t statement.Token) bool { return t.Kind == statement.Aside })]
	return !statement.HasWord(opening, doubtfulOpenings) && (!l.awaitsNames() || l.line.Parent == l.open &&
		!l.line.Fields[0].IsArray)
}

// looseHead finds the words that announce a line anywhere before the first bounds of a sentence.
func (l *reader) looseHead(tokens []statement.Token) (string, int) {
	if statement.HasWord(tokens, "guarantee sum if") {
		return "", 0
	}
	for at, t := range tokens {
		if t.IsRelation() || len(statement.RelationSymbols(t.Inner)) > 0 || t.IsMark(statement.Dash) {
			break
		}
		m, ok := l.Prefix(`count=@expr next? line/row | ith/each of next count=@expr`, tokens[at:])
		if ok && m.Get("count")[0].Kind == statement.Math && l.repeatedLines(m) {
			return "repeated lines", at + m.Length
		}
		if t.IsWord("line") && !t.Plural && l.announces(tokens[at+1:]) {
			if l.unfilled() && (l.open.Count == nil || layout.Latest(l.open.Count) != nil) {
				l.row(m)
			} else {
				l.singleLine(m)
			}
			return "single line", at + 1
		}
	}
	return "", 0
}

// announces reports whether the rest of a sentence brings fields, and does not only speak of a line.
func (l *reader) announces(tokens []statement.Token) bool {
	return slices.ContainsFunc(subjectsIn(tokens), l.isNew) ||
		l.Begins(`with/of/contain @expr `+Qualities+nouns, tokens)
}
