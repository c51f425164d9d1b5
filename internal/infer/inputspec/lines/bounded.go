package lines

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// This file reads a clause by its formulas, for wording that the grammar of items does not know:
// whatever a clause names and bounds is a field, and the words only tell its kind.

// listing is the state of a walk through a clause.
type listing struct {
	fields []*layout.Field
	// place finds the line for the first field, if no head has.
	place func()
	// isAnnounced is set where a line is due, so that a noun and a name are enough for a field.
	isAnnounced bool
	// intro is the last noun, and isListed holds as long as only names follow it.
	intro    introduction
	isListed bool
	// isDescribing is set once the clause turns to what its fields mean.
	isDescribing bool
	hasNumbers   bool
}

// declareBounded declares the fields of a clause in the order in which it names them. It returns the tokens
// that may say more.
func (l *reader) declareBounded(in *listing, clause []statement.Token) (rest []statement.Token) {
	for at := 0; at < len(clause); {
		n := l.takeNoun(in, clause, at)
		kept := clause[at : at+max(n, 1)]
		if n == 0 {
			l.takeToken(in, clause[at])
		} else if !in.isDescribing && !statement.HasWord(clause[max(at-1, 0):at], "most least than") {
			kept = l.describing(kept)
		}
		at, rest = at+max(n, 1), append(rest, kept...)
	}
	if in.intro.isText() || len(in.fields) == 0 && (!in.isAnnounced || !in.hasNumbers) {
		return rest
	}
	for _, name := range subjectsIn(clause) {
		if l.isNew(name) && !expr.IsIndexLetter(name.Name) && !in.awaitsName() {
			l.takeNames(in, []*expr.Expr{name}, false)
		}
	}
	return rest
}

func (in *listing) awaitsName() bool {
	return len(in.fields) > 0 && in.fields[len(in.fields)-1].Base == ""
}

// takeNoun measures the introduction at clause[at], if there is one.
func (l *reader) takeNoun(in *listing, clause []statement.Token, at int) int {
	intro, n := l.introduce(clause[at:])
	if n == 0 || clause[at].IsSkippable() || l.Begins(`number of`, clause[at:]) {
		return 0
	}
	if intro.count != nil || !in.isListed {
		in.intro = intro
	}
	if at > 0 && clause[at-1].IsWord("and") && clause[at].IsWord("integer character letter") && !intro.many {
		in.isDescribing = false
	}
	in.isListed, in.hasNumbers = true, in.hasNumbers || !intro.isText()
	l.takeNames(in, intro.names, in.isAnnounced && len(in.fields) == 0)
	if intro.count != nil && len(in.fields) > 0 {
		l.takeCount(in, intro, clause[at+n:])
	}
	return n
}

// takeCount reads "k integers" after a field: the length of "an array a of k integers", or the row that k counts.
func (l *reader) takeCount(in *listing, intro introduction, after []statement.Token) {
	switch last := in.fields[len(in.fields)-1]; {
	case last.IsArray && last.Count == nil:
		last.Count = intro.count
	case layout.Latest(intro.count) == last && l.readNames(after, &introduction{}) == 0:
		l.take(in, intro.fields()[0])
	case layout.Latest(intro.count) == last:
		in.isDescribing = false
	}
}

func (l *reader) takeToken(in *listing, t statement.Token) {
	names := namesIn(t)
	in.isListed = in.isListed && (len(names) > 0 || t.IsSkippable() || t.IsWord("and"))
	in.isDescribing = in.isDescribing || len(in.fields) > 0 &&
		(t.IsMark(statement.Dash) || t.IsWord("of where which denoting representing indicating meaning"))
	l.takeNames(in, names, in.isListed && in.isAnnounced && !in.isDescribing)
}

// takeNames declares the fields among some names. Those listed after a noun need no bounds.
func (l *reader) takeNames(in *listing, names []*expr.Expr, isListed bool) {
	for _, f := range namedFields(names) {
		name := names[slices.IndexFunc(names, func(e *expr.Expr) bool {
			return e.Name == f.Base && (f.IsArray || layout.FixedSubscript(e) == f.Sub)
		})]
		at := slices.IndexFunc(in.fields, func(other *layout.Field) bool {
			return other.Base == f.Base && (other.Sub == f.Sub || other.IsArray || f.IsArray ||
				f.Sub == "" && len(name.Args) > 0)
		})
		if at < 0 && l.isField(name, isListed) && (!in.awaitsName() || !l.isNew(name)) {
			l.take(in, l.shaped(f, in.intro))
		}
	}
}

func (l *reader) take(in *listing, f *layout.Field) {
	if len(in.fields) == 0 && in.place != nil {
		in.place()
	}
	l.declare(f)
	in.fields = append(in.fields, f)
}

func (l *reader) isField(name *expr.Expr, isListed bool) bool {
	if name.Name == l.selector && l.line != nil && l.line.Parent.Kind == layout.Either {
		return false
	}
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
	if intro.count != nil && !isNumber && layout.Latest(intro.count) != nil {
		f.IsArray, f.Count = true, intro.count
	}
	f.IsArray = f.IsArray || intro.isContainer && !isNumber
	return f
}

// namesIn lists the names of "a, b", of a quoted "a b", of "(x, y)" and of "x_1 < x_2 < ... < x_k".
func namesIn(t statement.Token) []*expr.Expr {
	if t.IsNames() {
		return t.Math.List
	}
	if t.Kind == statement.Literal && strings.Contains(t.Text, " ") {
		names, _ := tex.JuxtaposedNames(tex.Lex(t.Text))
		return names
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
	in := listing{isAnnounced: hasHead || l.unfilled()}
	if !hasHead {
		in.place = func() {
			if !l.row(statement.Match{}) && l.line == nil {
				l.into = l.scope
			}
		}
	}
	rest = l.declareBounded(&in, tokens[at:end])
	return rest, end, in.fields
}

// mayBringFields rules out a promise or a condition, and a sentence that names the fields of the last line.
func (l *reader) mayBringFields(tokens []statement.Token) bool {
	opening := tokens[:slices.IndexFunc(append(slices.Clip(tokens), statement.Token{Kind: statement.Aside}),
		func(t statement.Token) bool { return t.Kind == statement.Aside })]
	return !statement.HasWord(opening, doubtfulOpenings) && (!l.awaitsNames() || l.line.Parent == l.open &&
		!l.line.Fields[0].IsArray)
}
