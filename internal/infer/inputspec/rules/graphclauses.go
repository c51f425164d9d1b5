package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/tex"
)

// graphClause is one thing that a sentence may say of a graph, with no words but these and filler.
type graphClause struct {
	pattern statement.Pattern
	apply   func(*reading, statement.Match) bool
}

const (
	// anyLink and anyVertex take the story's own nouns, which hasPlainNouns then looks at.
	anyLink statement.Pattern = ` ( two/one way | direct/directed/undirected/bidirectional
		| distinct/given/these/existing )* noun=@word `
	anyVertex statement.Pattern = ` distinct? noun=@word `
	atMostOne statement.Pattern = ` ( at most | no/not greater than ) one `
	anyPair   statement.Pattern = ` each/any/all? ( ordered=ordered | unordered )?
		( ( pair of two? | two ) distinct? noun=@word? | pair ) ( @list ( and @list )? )? `
	betweenThem statement.Pattern = ` ( between/connecting/connect ( them | these @word | @list and @list )
		| leading/going? ordered=from @list to @list )? `
	alongLinks statement.Pattern = ` ( only/just? by? only?
		( moving/travelling/traveling/walking/going/next/using only? )? along/through/via/using/by/on? only?
		some/these/given/existing* ( one or greater | sequence of )? ` + anyLink + ` ( of tree/graph )? )? `
	canReach statement.Pattern = ` ( it is always? possible ( for @word )? to | you/one/we can
		| there is/exist ( at least one )? path/way/route to? ) reach/get/travel/go/move/walk? `
	defects statement.Pattern = ` any? ( loop=selfloop/loop
		| multi=( multiedge | multi/multiple/parallel/duplicate/repeated/double ` + edgeNoun + ` ) )
		( between same pair of @word )? `
)

func graphClauses() []graphClause {
	const (
		has   = `( there is | it? contain/have )? `
		toAll = ` each/any/all other? noun=@word? other? `
	)
	return []graphClause{
		{has + `( no | neither | without | not contain/have | can not contain/have | nor it contain/have )` + defects +
			`( and/or/nor? no?` + defects + `)*`, (*reading).simpleGraph},
		{`( it/there? can/may/might contain/have/is )` + defects + `( and/or?` + defects + `)*
			|` + defects + `( and/or?` + defects + `)* is allowed/possible
			| there can/may/might is multi=( several/multiple
				| greater than one )` + anyLink + `between same?` + anyPair, (*reading).defectsAllowed},
		{`no` + anyLink + `connect/lead/go/join from?` + anyVertex + `to/with itself
			| each` + anyLink + `connect/join two distinct noun=@word`, (*reading).simpleGraph},
		{`( there is )? no ( two | pair of )?` + anyLink + `that/which? is? connect/join/share/have/between same
			( ( pair of | two ) noun=@word | endpoint/end | ordered=origin/start/source and destination/end )
				simultaneously?
			| each` + anyLink + `connect/join distinct pair of noun=@word
			| ( for/between` + anyPair + `)? there can? is/exist` + atMostOne + anyLink + betweenThem + `(
				between` + anyPair + `)?
			| there can not is greater than one` + anyLink + `between` + anyPair + `
			|` + anyPair + `can? ( is connected/joined directly? by/with | have
				| play )` + atMostOne + anyLink + betweenThem + `
			| same?` + anyPair + `( appear/occur/meet | is listed/given/mentioned ) ( in this? @word )?
				( exactly | at most | no/not greater than ) once
			| no` + anyPair + `( appear/occur/meet | is listed/given/mentioned ) ( in this? @word )?
				( twice | greater than once ) ( in this? @word )?`, (*reading).pairOnce},
		{`simple |` + defects + `( and/or?` + defects + `)* is ( not allowed | forbidden )`, (*reading).simpleGraph},
		{`( if we/you consider/treat/ignore ... )? ( undirected edge graph is | weakly ) connected`,
			claims(fact.Connectivity, fact.Connected)},
		{canReach + ` from @word? first=@expr to ( @word? last=@list |` + toAll + `)` + alongLinks + `
			|` + canReach + ` to? @word? last=@list from @word? first=@expr
			| ( each/any/all other? noun=@word | @word? last=@list ) ( is reachable
				| can is reached ) from @word? first=@expr` + alongLinks,
			(*reading).reachFromFirst},
		{`connected | ` + canReach + ` from?` + toAll + `to/from` + toAll + alongLinks + `
			|` + canReach + ` between` + anyPair + alongLinks + `
			| each/any noun=@word can reach ( noun=@word of )?` + toAll + alongLinks + `
			| each/any/all noun=@word ( is reachable | can is reached ) from` + toAll + alongLinks + `
			|` + anyPair + `is connected by path/sequence of noun=@word`, (*reading).reachable},
		{`( is )? not necessarily connected | ( may/might/can ) ( not is connected | is disconnected )`,
			func(*reading, statement.Match) bool { return true }},
		{`( form/is )? tree`, claims(fact.Treeness)},
	}
}

// graphClausesOf reads a sentence that is nothing but a list of a graph's properties, in any order.
func (r *reading) graphClausesOf(tokens []statement.Token) bool {
	if !r.hasPairs() {
		return false
	}
	inner := *r
	inner.out = &fact.Finding{Source: r.Source}
	clauses := graphClauses()
	for at := 0; at < len(tokens); {
		n := inner.graphClause(clauses, tokens[at:])
		if n == 0 && !isBetweenClauses(tokens[at]) {
			return false
		}
		if slices.ContainsFunc(tokens[at:at+max(n, 1)], r.mayAddToGraph) {
			return false
		}
		at += max(n, 1)
	}
	r.out.Claims, r.out.EdgeTraits = append(r.out.Claims, inner.out.Claims...), append(r.out.EdgeTraits,
		inner.out.EdgeTraits...)
	return len(inner.out.Claims)+len(inner.out.EdgeTraits) > 0
}

func (r *reading) graphClause(clauses []graphClause, tokens []statement.Token) int {
	r.rest = tokens
	for _, clause := range clauses {
		if m, ok := r.Prefix(clause.pattern, tokens); ok && m.Length > 0 && r.hasPlainNouns(m) && clause.apply(r, m) {
			return m.Length
		}
	}
	return 0
}

func isBetweenClauses(t statement.Token) bool {
	return t.Kind == statement.Mark || t.Kind == statement.Aside ||
		t.IsWord("it is guarantee that and also but in for each the given input testcase test graph to note do will "+
			"additionally additional constraint on moreover furthermore this list "+
			"undirected directed edge resulting please")
}

// mayAddToGraph finds parentheses that may do more than explain a word such as "simple".
func (r *reading) mayAddToGraph(t statement.Token) bool {
	const explaining = graphVocabulary + " ie loop selfloop multiedge itself but valid allowed there"
	return slices.ContainsFunc(t.Inner, func(t statement.Token) bool {
		return t.Kind == statement.Word && !isFiller(t) && !t.IsWord(explaining) && !r.isAbout(t) ||
			t.IsRelation() && slices.ContainsFunc(t.Math.Atoms, func(a tex.Atom) bool { return a.Kind == tex.Number })
	})
}

func (r *reading) hasPairs() bool {
	return slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
		return f.Rows().OnlyLine() != nil && len(f.Line.Fields) > 1
	})
}

// hasPlainNouns is false where a noun is a path, a colour or the like, which say more than a vertex or an edge does.
func (r *reading) hasPlainNouns(m statement.Match) bool {
	strangers := map[string]bool{}
	for _, t := range m.Get("noun") {
		if t.Kind == statement.Word && !t.IsSkippable() && !t.IsWord(graphVocabulary+" one") && !r.isAbout(t) {
			strangers[t.Text] = true
		}
	}
	// With a column of kinds or a second list of edges, "only by rail" may speak of some edges.
	columns := lists.Filter(r.tree.Fields, func(f *layout.Field) bool { return f.Rows() != nil })
	if len(columns) > 2 && statement.HasWord(r.rest[:m.Length], "only just") {
		return false
	}
	return len(strangers) < 2 && !statement.HasWord(m.Get("noun"), logicWords+" path way cycle and is")
}

func (r *reading) defectsAllowed(m statement.Match) bool {
	if m.Has("loop") {
		r.out.EdgeTraits = append(r.out.EdgeTraits, fact.Loops)
	}
	if m.Has("multi") {
		r.out.EdgeTraits = append(r.out.EdgeTraits, fact.Multi)
	}
	return true
}

func (r *reading) pairOnce(m statement.Match) bool {
	phrase := r.rest[:m.Length]
	if !statement.HasWord(phrase, "pair two same between") && !m.Has("ordered") ||
		statement.HasWord(phrase, "exactly") && !statement.HasWord(phrase, "connected") {
		return false // "each pair occurs exactly once" asks for them all
	}
	if sharesOneEnd(phrase) {
		return false
	}
	if !m.Has("ordered") {
		r.out.EdgeTraits = append(r.out.EdgeTraits, fact.OnePerPair)
	}
	return r.simpleGraph(m)
}

func (r *reading) reachFromFirst(m statement.Match) bool {
	c := fact.Claim{Property: fact.Connectivity, Traits: []string{fact.Rooted}}
	if m.Has("last") {
		if last := r.scope.FieldsIn(m.Get("last")); len(last) != 1 || last[0].IsSequence() {
			return false
		}
		c.Property = fact.PathToLast
	}
	if m.Expr("first").Equals(1) {
		r.claim(c)
	}
	return m.Expr("first").Equals(1)
}

// deniedOfGraph reads "no two roads join the same cities" wherever it stands.
func (r *reading) deniedOfGraph(statement.Match) bool {
	return r.graphClausesOf(r.rest)
}
