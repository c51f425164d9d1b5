package rules

import (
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

// inList is where a value occurs.
const inList statement.Pattern = ` ( in/among/within given/this? ( array/sequence/list/string/permutation name=@list?
	| name=@list ) ) `

func rewordings() []rewording {
	return []rewording{
		{clauseStart, `however/importantly/lastly/further/again/overall/naturally/crucially/likewise/secondly/firstly
			| in/for this/easy/hard/easier/harder/medium/simple version/subtask/subproblem ( of this? problem )?
			| as usual/before/always | of course | in fact | what is greater | on top of that
			| initially | at/in very? beginning/start , | for convenience/simplicity | as reminder
				| recall/remember/observe that`, ``},
		{anywhere, `is guarantee to is`, `is`},
		{anywhere, `show up | is found/encountered/contained/included/present`, `appears`},
		{anywhere, `difference/sum/product/value formula=@list verb=is`, `{formula} {verb}`},
		{anywhere, `can is met/found`, `appears`},
		{anywhere, `is power of number | is nonnegative/positive/exact/perfect/integer+ power of`, `is a power of`},
		{anywhere, `( that/which mean | meaning ) that?`, `, that is`},
		{clauseStart, `note? that? maximum/largest/greatest possible? value of name=@list can? is ( up to | at most )?
			limit=@expr $`, `{name} is at most {limit}`},
		{anywhere, `occupy/stand/sit/live/lie in/at/on? distinct noun=cell/position/place/point/location/square`,
			`are located at distinct {noun}`},
		{clauseStart, `no plain=@word ( is located/placed/situated? | lie/stand ) at/in/on point/cell? point=@list $
			| point/cell point=@list is not ( in this/given? set/list/input | among them )`, `none of them is {point}`},
		{anywhere, `is given/listed/written/specified/described/presented in order
			( in which | that )? they/it is?
				happen/happened/occur/occurred/come/came/arrive/arrived/added/performed/made
			plain=( @word? @word? @word? @word? ) $`, `are in chronological order`},
		{anywhere, `no ` + edgeNoun + ` ( appear/occur | is listed/given/mentioned/repeated ) ( in this? input/list )?
			( twice | greater than once ) ( in this? input/list )?
			| no pair of @word is connected in both direction`, `no pair appears twice`},
		{clauseStart, `( each name/login/username/title/password | name of each @word )
			verb=( is nonempty? string | consist )`, `each string {verb}`},
		{clauseStart, `there is a=@list and b=@list among ( them | these @word ) $`,
			`{a} appears in the array and {b} appears in the array`},
	}
}
