package rules

import (
	"slices"

	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
)

// isAdvice recognises sentences for the programmer rather than about the input.
func (r *reading) isAdvice() bool {
	const advice = `lld/cin/cout/scanf/printf/specificator/specifier/hack/pretest/overflow/pypy
		| @expr bit integer/type/data/signed
		| fast/faster input/io/method/reading | see/refer ... example/sample/note | long long
		| one or several/multiple testcase/test
		| one or greater testcase/test | solve testcase separately/independently | testcase is completely? independent
		| unusual/standard/nonstandard/low/tight memory/time limit`
	// remark is advice only when it is the whole sentence.
	const remark = `please? note? that? all/each? ( query/testcase/update/change/modification/operation is? not? (
		independent/persistent/permanent/persist/cumulative )
			( of/from/between/across ( each other | one another | query ) )?
		| query/testcase/operation is processed/answered/performed/handled/considered ( independently/separately
		| in given? order )
		| vertex/city @expr is root ( of tree )? | constraint on @list ( and @list )? differ between version
		| @word? @word can/may? is given/listed/numbered/not* in any/arbitrary/no particular? order
		| @word? @word is given/listed in order ( in which )? they/it is? @word | @plural is independent
		| @word ( @list ( and @list )? )? is given/written in decimal notation/form/system
		| what follow is description of each? testcase | input contain one or greater independent? testcase
		| testcase is separated by empty/blank line/string | each? testcase
			( contain/consist/span/occupy/take of/up? ) exactly? @expr line
		| interactor/judge/jury ( in/for this @word )? is not? adaptive ) $`
	const denial = `please? note? that? it is not guarantee that`
	if r.Begins(remark, r.Tokens) || r.Begins(denial, r.Tokens) && !statement.HasWord(r.Tokens, "but however") &&
		!statement.HasWord(r.Tokens, "loop selfloop multiedge distinct equal") || r.followsFromBounds() {
		return true
	}
	return r.Begins(`for example/instance | note? that? in/for hack/pretest
		| note? that? ( it can is easily? shown/proved/proven | we/one can show/prove
		| you need/have to find/output/print/answer/calculate/solve/process )`, r.Tokens) ||
		!statement.HasWord(r.Tokens, "guarantee") && len(statement.RelationSymbols(r.Tokens)) == 0 &&
			r.Occurs(advice, r.Tokens)
}

// followsFromBounds recognises "under these constraints, there is always a cycle".
func (r *reading) followsFromBounds() bool {
	const opening = `( please? note | it is guarantee )? that? under given/these/such/problem/above* constraint`
	return !statement.HasWord(r.Tokens, "and") && (r.Begins(opening, r.Tokens) ||
		r.Occurs(byConstraints, r.Tokens) &&
			r.Occurs(`answer/solution always? exist ( `+byConstraints+` )? $`, r.Tokens))
}

// isAside recognises a whole sentence of a kind that never restricts the input, whatever words it uses.
func (r *reading) isAside() bool {
	const (
		opening = `( please? note/notice/remember/recall that? | keep in mind that | pay attention to? that? )? `
		// ofReading points at the statement or at the judge.
		ofReading = `unusual/nonstandard/special/tight constraint/limit ( on/for/of @list ( and @list )? )?
			| memory/time limit | for better? understanding/clarity/clarification ... example/sample/note/picture
			| it is recommended/advised to use ...
			| there is exactly? @expr test in/for this? problem | this? problem have/contain exactly? @expr test
			| constraint ( on @list ( and @list )? )? is distinct in/between/from ... version`
		// ofAnswer is a remark that needs no proof, so it follows from the rest.
		ofAnswer = `( it is ( easy/trivial to see/show/prove | obviou/clear ) that | obviously )
			( answer/solution ... | ... answer/solution always? exist )`
		ofQueries = `all/each? query/update/change/modification/operation (
				not affect ( each other | one another | array )
				| is not? saved/kept/retained/temporary/reverted/undone ( between/across/after/from ... query )? )
			| array/string/tree/graph not change after/between each? query`
		ofEdges = `all/each? of? given/these? ` + edgeNoun + ` ( in graph )? ( is bidirectional/undirected/directed
				| is two/one way | can is traversed/used/passed/traveled/travelled in both/either/any direction )
			| all of them is two way ` + edgeNoun + `? | graph is undirected/directed
			| you can move/go/travel/walk along/on/through/by each/any/all? ` + edgeNoun + `
				in both/either/any direction
			| order of @list and @list not matter`
		ofNumbers = `all? of? @word @word? @word? is measured/given/expressed/specified in
				second/minute/hour/day/meter/kilometer/centimeter/gram/kilogram/burle/dollar/degree/percent
			| indexing/numbering/numeration/index start from/at/with @expr | root ( of tree )? is vertex @expr
			| all/both? @word? @word? end/endpoint/bound/border/range/interval/segment is inclusive
			| all? of? given/input? coordinate/number/value ( in input )? is integer`
	)
	return !statement.HasWord(r.Tokens, "guarantee") && len(statement.RelationSymbols(r.Tokens)) == 0 &&
		r.Begins(opening+`( `+ofReading+` | `+ofAnswer+` | `+ofQueries+` | `+ofEdges+` | `+ofNumbers+` ) $`, r.Tokens)
}

// ordersTimelessQueries recognises "the events come in chronological order", of events that carry no time.
func (r *reading) ordersTimelessQueries() bool {
	const times = "time moment day second minute hour year date timestamp instant"
	return r.Begins(`all? event/query/operation/request is given/listed/described in chronological order $`,
		r.Tokens) &&
		!slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
			return f.Rows() != nil && (f.Line.Parent.Kind != layout.Either || lists.Among(f.Base, "t T time d") ||
				statement.HasWord(f.Line.About, times))
		})
}
