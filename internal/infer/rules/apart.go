package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	placeNouns = "point cell position square location place coordinate spot"
	// extendedNouns name things that cover more than the numbers that give them.
	extendedNouns = "segment interval range rectangle circle polygon line path route wall subarray substring"
	// clauseEnd is what may follow a complete claim.
	clauseEnd statement.Pattern = `$ | , | ; | and | ie`
)

// apartRules understand the ways to say that no two things have something in common.
func apartRules() []phraseRule {
	const (
		lead = `( there is/exist )? no ( two | pair of )? distinct? `
		verb = `( that/which/who )? is/can/may? ever? initially?
			( have/share/contain/with/of | located/situated/placed/stand/lie/start/occupy/sit
				| given/depart/happen/occur/appear )?
			at/in/on/to? exactly? `
		tail = ` ( initially | simultaneously | at same time | at initial moment | in beginning/input | on plane
			| on/in same @word )?`
		equal = `equal=@relation ( and equal=@relation )* hold? simultaneously? $`
	)
	return []phraseRule{
		{"no two have the same", lead + `things=( @word @word? ) ` + verb +
			`( same/equal/identical ( value of )? names=( @list and? )+ | both? names=( @list and? )+ same
				| same noun=square/cell/point of @word | same/equal/identical noun=( @word? @word ) )` + tail + `
					end=( ` + clauseEnd + ` )`,
			(*reading).noTwoAlike},
		{"no two coincide", lead + `things=( @word @word? ) coincide` + tail + ` $`, (*reading).noTwoAlike},
		{"one at each place", `( there is )? ( at most | no/not greater than ) one things=( @word @word? )
			at/in/on each/any noun=@word $
			| each/any noun=point/cell/position/square contain/have ( at most
				| no/not greater than ) one things=@word $`, (*reading).noTwoAlike},
		{"no two are equal in a formula",
			lead + `@word ( @relation | @list ( and @list )? ) ( such that | with | for which ) ` +
				equal, (*reading).noTwoEqual},
		{"two numbers differ", `first=@expr and second=@expr is not equal/same $
			| first=@expr ( is? not equal to? | is distinct from ) second=@expr`, (*reading).twoDiffer},
		{"segments do not meet", `( no two segment/interval | segment/interval ( is )? pairwise? not ) intersect/overlap
			( ( or/nor | and not ) touch )? ( with? each other )? | segment/interval is pairwise? disjoint`,
			(*reading).segmentsApart},
		{"few different values", `( at most | no/not greater than ) count=@expr distinct
			character/letter/value/number/integer/element`, (*reading).fewKinds},
		{"a permutation in two parts", `joint/combined? sequence/array/number/integer? names=@list ( and names=@list )?
			together? is/form together? permutation of all? integer/number? from? low=@expr to high=@expr $`,
			(*reading).jointPermutation},
	}
}

func (r *reading) noTwoAlike(m statement.Match) bool {
	things := m.Get("things")
	if statement.HasWord(things, logicWords+" adjacent consecutive "+edgeWords) ||
		statement.HasWord(r.before, "if unless such so") || statement.HasWord(m.Get("noun"), logicWords) ||
		!statement.HasWord(r.rest[:m.Length], "two pair one") && !lists.Last(things)[0].Plural {
		return false
	}
	keys := r.sharedThing(m)
	for _, key := range keys {
		r.claim(fact.Claim{Property: fact.KeyColumns, Named: key})
	}
	if len(keys) > 1 {
		r.claim(fact.Claim{Property: fact.Distinctness, Named: slices.Concat(keys...)})
	}
	return len(keys) > 0
}

// sharedThing finds the lists, or the groups of columns, that hold what no two things may share.
func (r *reading) sharedThing(m statement.Match) (keys [][]*layout.Field) {
	if m.Has("names") {
		return oneKey(r.scope.FieldsIn(m.Get("names")))
	}
	noun := lists.Last(m.Get("noun"))
	if len(noun) == 0 || noun[0].IsWord(placeNouns) {
		if statement.HasWord(m.Get("things"), extendedNouns) {
			return nil
		}
		if points := r.pointColumns(); len(points) > 0 || len(noun) == 0 {
			return lists.Filter(points, func([]*layout.Field) bool { return len(points) == 1 })
		}
	}
	for _, g := range r.called(noun[0]) {
		// "The ends of a segment" are not what "the same end" speaks of.
		if len(g.fields) > 1 && g.isPlural() {
			return nil
		}
		keys = append(keys, oneKey(g.fields)...)
	}
	if len(keys) > 1 {
		return nil
	}
	if len(keys) == 0 {
		return r.keyOutsideGlosses(noun[0])
	}
	return keys
}

// keyOutsideGlosses takes "the time s_i" in the sentence itself, or "a_i is the strength" in a description.
func (r *reading) keyOutsideGlosses(noun statement.Token) (keys [][]*layout.Field) {
	for at, t := range r.Tokens {
		if at > 0 && t.IsNames() && r.Tokens[at-1].IsWord(noun.Text) {
			return oneKey(r.scope.FieldsIn(r.Tokens[at : at+1]))
		}
	}
	if noun.IsWord("number integer value") {
		all := lists.Filter(r.tree.Fields, func(f *layout.Field) bool { return f.Length() != nil || f.IsText() })
		return lists.Filter(oneKey(all), func(key []*layout.Field) bool { return len(key) == 1 })
	}
	for _, f := range r.tree.Fields {
		if !statement.HasWord(f.Line.About, noun.Text) || f.Length() == nil {
			continue
		}
		if len(f.Line.Fields) > 1 || f.IsText() {
			return nil
		}
		keys = append(keys, oneKey(f.Line.Fields)...)
	}
	return keys
}

// oneKey accepts one list, or columns of one block.
func oneKey(fields []*layout.Field) [][]*layout.Field {
	if len(fields) == 0 || slices.ContainsFunc(fields, func(f *layout.Field) bool {
		isLone := len(fields) == 1 && f.IsArray && f.Rows() == nil
		return !isLone && (f.IsArray || f.IsText() || f.Rows() == nil || f.Rows() != fields[0].Rows() ||
			f.Line.Parent.Kind == layout.Either)
	}) {
		return nil
	}
	return [][]*layout.Field{fields}
}

// pointColumns lists the coordinates of each block whose rows have a point.
func (r *reading) pointColumns() (points [][]*layout.Field) {
	r.tree.Root.Walk(func(n *layout.Node) {
		if point := fact.Point(n); n.Kind == layout.Repeat && point != nil {
			points = append(points, point)
		}
	})
	return points
}

// noTwoEqual reads "no two i and j with u_i = u_j and v_i = v_j".
func (r *reading) noTwoEqual(m statement.Match) bool {
	var key []*layout.Field
	for _, t := range lists.Filter(m.Get("equal"), statement.Token.IsRelation) {
		for _, c := range t.Math.Chains {
			if !c.IsSingle("=") || !r.areTwoRows(c.Groups[0][0], c.Groups[1][0]) {
				return false
			}
			key = append(key, r.scope.Lookup(running(c.Groups[0][0].Name))...)
		}
	}
	for _, key := range oneKey(key) {
		r.claim(fact.Claim{Property: fact.KeyColumns, Named: key})
	}
	return oneKey(key) != nil
}

// areTwoRows recognises a_i beside a_j.
func (r *reading) areTwoRows(a, b *expr.Expr) bool {
	return a.Op == expr.OpSymbol && b.Op == expr.OpSymbol && a.Name == b.Name && len(a.Args) == 1 && len(b.Args) == 1 &&
		r.scope.IsRunning(a.Args[0]) && r.scope.IsRunning(b.Args[0]) && a.Args[0].Name != b.Args[0].Name
}

func (r *reading) twoDiffer(m statement.Match) bool {
	if r.Descriptive || statement.HasWord(r.before, "if not no least of") || r.rest[0].Kind != statement.Math {
		return false
	}
	return r.relate(m.Expr("first"), "!=", m.Expr("second"))
}

func (r *reading) segmentsApart(statement.Match) bool {
	if !r.Descriptive {
		r.claim(fact.Claim{Property: fact.Disjointness})
	}
	return !r.Descriptive
}

func (r *reading) fewKinds(m statement.Match) bool {
	f := r.onlyList()
	count, ok := r.scope.Resolve(m.Expr("count"))
	if ok = ok && f != nil; ok {
		r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Kinds, Value: count})
	}
	return ok
}

func (r *reading) jointPermutation(m statement.Match) bool {
	parts := lists.Filter(r.scope.FieldsIn(m.Get("names")), isWholeList)
	high, ok := r.scope.Resolve(m.Expr("high"))
	if !ok || len(parts) != 2 || !m.Expr("low").Equals(1) || !parts[0].IsArray || !parts[1].IsArray ||
		parts[0].Order > parts[1].Order {
		return false
	}
	total := expr.Binary(expr.OpAdd, parts[0].Count, parts[1].Count)
	isDoubled := parts[0].Count.String() == parts[1].Count.String() && high.String() == "2*"+parts[0].Count.String()
	if ok = high.String() == total.String() || isDoubled; ok {
		r.claim(fact.Claim{Property: fact.Joint, Named: parts, Count: high})
	}
	return ok
}
