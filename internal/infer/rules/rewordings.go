package rules

import (
	"slices"

	"cfabs/internal/statement"
)

// rewording says some words again as the rules know them. It must keep their meaning in any sentence.
// A capture called "plain" takes only nouns that pick out nothing.
type rewording struct {
	place place
	from  statement.Pattern
	to    string
}

// place is where in a sentence a rewording may begin.
type place uint8

const (
	anywhere place = iota
	clauseStart
)

const (
	// things are "elements of the array a", "a_i" or "monsters", with the name apart.
	things statement.Pattern = ` ( plain=( @word? @word ) | ( element/value/number/integer/entry of/in/among? )?
		given? array/sequence/list? name=@list ) `
	// inList is where a value occurs.
	inList statement.Pattern = ` ( in/among/within given/this? ( array/sequence/list/string/permutation name=@list?
		| name=@list ) ) `
)

func rewordings() []rewording {
	return slices.Concat(idleWords(), verbWordings(), limitWordings(), sumWordings(), distinctWordings(),
		orderWordings(), graphWordings(), letterWordings(), queryWordings())
}

// idleWords take out what only links a sentence to its neighbours or stresses it.
func idleWords() []rewording {
	return []rewording{
		{clauseStart, `however/importantly/lastly/further/again/overall/naturally/crucially/likewise/secondly/firstly
			| in/for this/easy/hard/easier/harder/medium/simple version/subtask/subproblem ( of this? problem )?
			| as usual/before/always | of course | in fact | what is greater | on top of that
			| initially | at/in very? beginning/start , | for convenience/simplicity | as reminder
				| recall/remember/observe that`, ``},
		{anywhere, `is further/additionally/hereby? promised/guarantee/stipulated`, `is guaranteed`},
		{clauseStart, `( input have | there is ) one? greater/extra/additional/important+ constraint`, `constraint`},
		{anywhere, `within/inside/throughout each/one/single/any? testcase/test`, `in each testcase`},
		{anywhere, `verb=is/form/contain/have actually/really/necessarily/definitely/indeed`, `{verb}`},
		{anywhere, `is always trait=even/odd/prime/positive/distinct/sorted/connected/divisible`, `is {trait}`},
		{anywhere, `is guarantee to not`, `does not`},
		{anywhere, `is guarantee to is`, `is`},
	}
}

func verbWordings() []rewording {
	return []rewording{
		{anywhere, `precisely`, `exactly`},
		{anywhere, `once and only once`, `exactly once`},
		{anywhere, `one and only one`, `exactly one`},
		{anywhere, `show up | is found/encountered/contained/included/present`, `appears`},
		{anywhere, `whenever/if/when guard=@relation $`, `for {guard}`},
		{anywhere, `is fulfilled`, `holds`},
		{anywhere, `difference/sum/product/value formula=@list verb=is`, `{formula} {verb}`},
		{anywhere, `can is met/found`, `appears`},
		{anywhere, `is power of number | is nonnegative/positive/exact/perfect/integer+ power of`, `is a power of`},
		{anywhere, `( that/which mean | meaning ) that?`, `, that is`},
		{anywhere, `is not empty`, `is nonempty`},
		{anywhere, `is not even $`, `is odd`},
		{anywhere, `is not odd $`, `is even`},
		{clauseStart, `a=@list differ from b=@list $ | a=@list and b=@list ( differ | not coincide ) $`,
			`{a} is not equal to {b}`},
		{anywhere, `meet/fulfill/obey condition/constraint/inequality`, `satisfies`},
	}
}

func limitWordings() []rewording {
	return []rewording{
		{anywhere, `( is/stay/remain within | is capped at/by | is ( upper bounded | bounded from? above ) by
			| is not above/over | is limited to | is maximum of ) limit=@expr $`, `is at most {limit}`},
		{anywhere, `is limit=@expr ( or less/lower/below | at most )`, `is at most {limit}`},
		{anywhere, `is limit=@expr ( or greater/above | at least )`, `is at least {limit}`},
		{anywhere, `is/stay/remain below/under limit=@expr $`, `is less than {limit}`},
		{anywhere, `is not below limit=@expr`, `is at least {limit}`},
		{clauseStart, `note? that? maximum/largest/greatest possible? value of name=@list can? is ( up to | at most )?
			limit=@expr $`, `{name} is at most {limit}`},
		{anywhere, `no/not lower than`, `not less than`},
	}
}

func sumWordings() []rewording {
	const scope = ` scope=( ` + totalScope + ` )? `
	const bound = ` ( at most | no/not greater than | up to ) limit=@expr `
	return []rewording{
		{anywhere, `cumulative/aggregate/accumulated/grand sum/total? of`, `sum of`},
		{anywhere, `limit=@expr ( in total/all/sum | altogether/overall/combined ) $`, `{limit}`},
		{clauseStart, `( value of )? what=@list` + scope + `sum/add/total up? to?` + bound,
			`sum of {what} {scope} is at most {limit}`},
		{clauseStart, `there is` + bound + `plain=@plural ( in total | altogether )? over/across/in all testcase/test
			| all testcase/test together/combined contain/have` + bound + `plain=@plural`,
			`total number of {plain} over all testcases is at most {limit}`},
		{anywhere, `;? and? ( neither/nor | same is true of | same bound/limit/constraint apply/hold to/for )
			what=( ( sum of )? @list ) $`,
			`and the same holds for {what}`},
		{clauseStart, `total plain=( @word of all? @plural ) verb=is/not`, `sum of {plain} {verb}`},
	}
}

func distinctWordings() []rewording {
	const (
		all    = `all {plain} {name} are distinct`
		values = ` element/value/number/integer/entry `
		twice  = ` ( twice | greater than once | multiple/several time ) `
	)
	return []rewording{
		{clauseStart, `no two` + things + `( is same/equal/identical | coincide | have/share same/equal value ) $
			| any/each two` + things + `( is distinct | differ ) $
			| all? of?` + things + `( not/never repeat | is not repeated | differ from ( each other | one another ) ) $
			| all of?` + things + `differ $`, all},
		{clauseStart, `array/sequence? name=@list ( not contain/have any? | contain/have no )
			( two? equal/repeated/repeating/identical/duplicate` + values + `| repetition/repeat/duplicate ) $
			| no` + values + `( appear/occur | is repeated ) (` + inList + twice + `|` + twice + inList + `) $
			| there is no repetition/repeat` + inList + `$`, all},
		{anywhere, `for any/all/each ( two | pair of ) distinct index/position? @list
			( and @list )? formula=@relation $`,
			`{formula}`},
		{clauseStart, `each of? integer/number/value? range=( from/between @expr to/and @expr inclusive?
			| @list ) appear/occur (` + inList + `exactly once | exactly once` + inList + `) $`,
			`{name} contains each integer {range} exactly once`},
		{anywhere, `occupy/stand/sit/live/lie in/at/on? distinct noun=cell/position/place/point/location/square`,
			`are located at distinct {noun}`},
		{anywhere, `share same? location/position/cell/place $`, `have the same position`},
		{clauseStart, things + `is not all same/equal/identical $`, `not all {plain} {name} are equal`},
		{clauseStart, `no plain=@word ( is located/placed/situated? | lie/stand ) at/in/on origin $`,
			`none of them is $$$(0,0)$$$`},
		{clauseStart, `no plain=@word ( is located/placed/situated? | lie/stand ) at/in/on point/cell? point=@list $
			| point/cell point=@list is not ( in this/given? set/list/input | among them )`, `none of them is {point}`},
	}
}

func orderWordings() []rewording {
	const sorted = `sorted/ordered/arranged/given/listed from `
	return []rewording{
		{anywhere, `arranged/presented/provided/written in how=( strictly? increasing/decreasing/nondecreasing/` +
			`nonincreasing )`, `sorted in {how}`},
		{anywhere, `monotonically/monotone how=increasing/decreasing/nondecreasing/nonincreasing`, `{how}`},
		{anywhere, sorted + `smallest/lowest/least to largest/highest/greatest/biggest`, `nondecreasing`},
		{anywhere, sorted + `largest/highest/greatest/biggest to smallest/lowest/least`, `nonincreasing`},
		{anywhere, `is given/listed/written/specified/described/presented in order
			( in which | that )? they/it is?
				happen/happened/occur/occurred/come/came/arrive/arrived/added/performed/made
			plain=( @word? @word? @word? @word? ) $`, `are in chronological order`},
		{anywhere, `not/never decrease $`, `is nondecreasing`},
		{anywhere, `not/never increase $`, `is nonincreasing`},
		{anywhere, `strictly increase/grow $`, `is strictly increasing`},
		{anywhere, `strictly decrease $`, `is strictly decreasing`},
	}
}

func graphWordings() []rewording {
	const vertex = ` vertex/city/town/station/junction/island/room `
	return []rewording{
		{anywhere, `graph ( formed/obtained/induced/described/defined/given/specified/built by/from/in
			these/given/this* edge/road/input/data | that these/given? edge/road form )`, `graph`},
		{anywhere, `( make up | give/specify/yield/produce/build/create/compose | correspond to )
			tree=( valid/correct/undirected* tree )`, `form {tree}`},
		{anywhere, `verb=form/is/describe spanning/unrooted/proper/legal tree`, `{verb} tree`},
		{clauseStart, `tree is formed/described/defined by given/these? edge $`, `edges form a tree`},
		{anywhere, `tree whose root is vertex? root=@expr`, `tree rooted at {root}`},
		{anywhere, `no ` + edgeNoun + ` ( appear/occur | is listed/given/mentioned/repeated ) ( in this? input/list )?
			( twice | greater than once ) ( in this? input/list )?
			| no pair of @word is connected in both direction`, `no pair appears twice`},
		{anywhere, `is free of/from`, `has no`},
		{anywhere, `( consist of | have/form ) exactly/only? one/single connected? component $`, `is connected`},
		{clauseStart, `given/these? ` + edgeNoun + ` connect all of? @list?` + vertex + `together? $
			| all?` + vertex + `is mutually/pairwise reachable $`, `graph is connected`},
		{clauseStart, `there is no ` + edgeNoun + ` ( from | connecting/between ) any?` + vertex + `to/with/and itself
			| no` + vertex + `is connected/joined to/with itself
			| endpoint/end of each/any ` + edgeNoun + ` is distinct`, `graph has no loops`},
		{clauseStart, edgeNoun + ` may/can/might connect/join/lead/go from?` + vertex + `to/with itself`,
			`graph may contain loops`},
		{anywhere, `( via/using/along/through/by ) zero or greater directed? ` + edgeNoun + ` $`, ``},
		{anywhere, `no cycle in given/this? ( graph | ` + edgeNoun + `? network/system )`, `no cycles`},
	}
}

func letterWordings() []rewording {
	return []rewording{
		{clauseStart, `( each name/login/username/title/password | name of each @word )
			verb=( is nonempty? string | consist )`, `each string {verb}`},
		{clauseStart, `no noun=character/letter/digit/value/number/element appear/occur greater than
			times=( twice | @expr time )`, `each {noun} appears at most {times}`},
		{clauseStart, `there is a=@list and b=@list among ( them | these @word ) $`,
			`{a} appears in the array and {b} appears in the array`},
		{anywhere, `contain/have nothing ( but | except | other than ) | use only | only use`, `consists only of`},
		{anywhere, `noun=( character/letter ( of/in @word? @list? )? ) ( belong to | come from | is taken/drawn from )
			set? set=@list`, `{noun} is one of {set}`},
	}
}

func queryWordings() []rewording {
	const (
		request = ` query/operation/request/command/event `
		kind    = ` ( kind=first/second/third/fourth type/kind | type/kind number=@expr ) `
		some    = `at least one query of {kind} type {number}`
	)
	return []rewording{
		{clauseStart, `among @list? given/these/all?` + request + `there is`, `there is`},
		{anywhere, `at least one of? @list? given/these?` + request + `( is? of | have | with )` + kind, some},
		{clauseStart, `there is/exist` + request + `of` + kind + `$
			|` + request + `of` + kind + `appear/occur at least once`, some},
	}
}
