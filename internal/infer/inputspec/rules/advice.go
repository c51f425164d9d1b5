package rules

import (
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
