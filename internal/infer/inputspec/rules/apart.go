package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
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
		{"few different values", `( at most | no/not greater than ) count=@expr distinct
			character/letter/value/number/integer/element`, (*reading).fewKinds},
		{"a permutation in two parts", `joint/combined sequence/array/number/integer? @list is/form permutation
			| @list and @list together? is/form together? permutation of all? integer/number? from? @expr to @expr $`,
			(*reading).doubt},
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

// areTwoRows recognises a_i beside a_j.
func (r *reading) areTwoRows(a, b *expr.Expr) bool {
	return a.Op == expr.OpSymbol && b.Op == expr.OpSymbol && a.Name == b.Name && len(a.Args) == 1 && len(b.Args) == 1 &&
		r.scope.IsRunning(a.Args[0]) && r.scope.IsRunning(b.Args[0]) && a.Args[0].Name != b.Args[0].Name
}

func (r *reading) fewKinds(m statement.Match) bool {
	f := r.onlyList()
	count, ok := r.scope.Resolve(m.Expr("count"))
	if ok = ok && f != nil; ok {
		r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Kinds, Value: count})
	}
	return ok
}
