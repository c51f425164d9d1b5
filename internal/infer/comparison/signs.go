package comparison

// The signs are patterns over a sentence's words as they are spelled.

const (
	printVerb   = ` print/output/return/find/report/display/write/give/provide/choose `
	answerNoun  = ` answer-/solution-/output/outputs/way/ways/variant-/construction- `
	severalWord = ` ( several/multiple/many/various | more than/then one ) `
	// A witness is an object that proves an answer; there is seldom only one.
	witnessNoun = ` ( permutation/permutations/array/arrays/sequence/sequences/subsequence/subsequences/string/strings
		| matrix/matrices/grid/table/board/tree/graph/path/route/cycle/coloring/colouring/arrangement/assignment
		| partition/division/distribution/configuration/construction/schedule/order/ordering/subset/set/pair/pairs
		| triple/triples/plan/placement/example ) `
	fewWords = ` @word? @word? @word? @word? `
)

// A statement that allows several answers in so many words.
const (
	anyAnswerSign = printVerb + `out? ( any/anyone/either/whichever | an? arbitrary )
		| print/output ...5 containing/with/describing/— any @word?` + witnessNoun + `
		| any one? of ( them/these/those/which/such | the possible/valid/correct/optimal/answers/solutions )
		| any` + fewWords + `will/would/is/are/can/may also? be?
			( accepted/acceptable/allowed/printed/output-/do | considered correct-/valid )
		| any valid/correct/possible/suitable/optimal/such/appropriate (` + answerNoun + `|` + witnessNoun + `)
		| выведите/вывести люб- | любое/любой/любог-/любую из них`
	anyAnswerElsewhereSign = `print/output any
		| you ( can/may | are allowed/free to ) @word any correct/valid/suitable
		| whichever/whatever ...6 will/would/is do/fine/accepted
		| find/construct/reconstruct/restore/provide/report/determine ( and print/output )? any
		| any` + fewWords + `will/would/is also? be? ( accepted | considered correct- )
		| выведите/вывести/найдите/найти люб-`
	printNothingSign = `not/never/without @word? @word? (` + printVerb + `| printing/outputing/finding ) any-
		|` + printVerb + `any/either letter-/character- in | print/output either`
	anyOrderSign = `in ( any/either | an/the? arbitrary ) order- | order` + fewWords + `@word? @word?
		does/is not matter-/important | в любом/произвольном порядке`
	printInAnyOrderSign = `print-/output- ...14 in any/arbitrary order-`
	severalSign         = `if/case/when of? ( there are/is/exist/exists )?` + severalWord + `
		| there may/might/can/could be` + severalWord + `@word? @word?` + answerNoun + `
		|` + answerNoun + `is/are not unique | если ...8 несколько`
	// What follows "if there are several" may pick one of them.
	tieBreakSign = `(` + printVerb + `| select/pick/take/выведите ) ...9
		( minim-/maxim-/smallest/largest/least/greatest/lowest/highest/first/last/earliest/latest/shortest/longest
			| lexicograph-/alphabetic-/leftmost/rightmost/biggest/closest/earlier/smaller/larger/all
			| наименьш-/наибольш-/минимальн-/максимальн- )
		|` + printVerb + `( "? -1 | " @word " )`
	noOptimumSign = `( not have/need/required/necessary/asked | no need ) to minimi-/maximi-
		| not have/need/required to be the? minim-/maxim-/shortest/optimal/smallest
		| не требуется/нужно/обязательно минимизировать`
	otherAnswerSign = `other/another/multiple/several possible/valid/correct/acceptable+ answer-/output-/solution-
		| other answers/outputs/solutions are/exist-/may/might
		| also be? a/an? ( accepted/acceptable | considered? correct/valid/possible answer-/output-/solution-
			| considered correct )
		| answer/answers/output/outputs ...16 is/are/be also correct/valid/possible
		| answer/answers/output/outputs/solution/solutions ...10 not unique
		| not the only @word? answer-/solution-/output-`
	scoredSign = `your @word? score for/on a/the/each/this test-
		| solution-/submission-/test/tests ( will be | is/are ) scored/ranked
		| sum of the? scores for/on/over all tests`
)

// Signs of a constructive problem, which often does not say that any answer will do.
const (
	constructSign = `^/to/should/must/please/and/, ( construct/build/generate/create/find/restore/reconstruct
			| come up with ) such? a/an/some/one/two/three/n ...3 (` + witnessNoun + `| way/integer/integers/numbers )
		| your solution/construction should/must @word ( no more than | at most ) | постройте/построить`
	// What is to be done so that some conditions hold can seldom be done in only one way.
	conditionsSign = `( task/goal/job is | need/needs/want/wants/have/has/asked ) to @word ...25
		( so/such that | in such a way )`
	witnessSign = `print/output out? a/an/one/some possible/valid/suitable/correct/optimal/example/such/good/beautiful
		| print/output ( ...8 | ...7 ,/≤ ...6 ,/≤ ...4 ) ( such that | satisfying | that/which satisf- | that meet- )
		| your @word? (` + witnessNoun + `| operation/operations/move/moves/action/actions/steps )
		| you have? ( constructed/found/chose/built | want to perform/make/do | will? perform/use/make/choose )
		| describe/describes/description/descriptions/describing of? ...3
			operation/operations/move/moves/swap/swaps/action/actions/step/steps/edge/edges
		| indices/indexes of the? chosen/selected/taken/picked
		| sequence/list of operations/moves/swaps/actions/steps/commands
		| number of operations/moves/swaps/actions/steps ...7 0/1 ≤`
	// "YES, and then…" asks for a witness.
	afterYesSign = `yes ...18 ( followed by | and then | then print/output | second/next/following @word? line- )
		| ^ ( if | in case ) ...14 yes/possible/impossible/exist/exists/positive ...10
			second/next/following @word? line-`
	// An optimum or a verdict comes first, and what achieves it follows.
	laterLinesSign = `second/next/following ...4 line- | ( then | after that ) ...7 print-/output-/lines/follow-`
	optimumSign    = `minim-/maxim-/smallest/largest/shortest/longest/optimal-`
	impossibleSign = `impossible | not possible/exist- | no such/solution-/answer-/way- | if it is possible
		| solution/answer exists`
	achievesSign = `that/which minimizes/minimises/maximizes/maximises/achieves
		| denoting/representing/describing a/an/the? possible`
	// Only what has to be searched for needs a promise that it exists.
	alwaysExistsSign = `always possible/exist/exists
		| ( there is/exists always? at least one | there is always a/an )
			@word? (` + answerNoun + `|` + witnessNoun + `)
		| at least one @word? (` + answerNoun + `|` + witnessNoun + `) exists`
	rearrangeSign = `shuffle/rearrange/reorder/permute ...14 ( so/such that | such a way )`
	verdictSign   = `yes | " possible/win "`
)

// Signs of a single right answer.
const (
	// A list in a given order, or of all that qualify, is a value like any other.
	fixedListSign = `increasing/ascending/decreasing/descending/alphabetical/lexicographical/sorted order-
		| order of increas-/decreas- | modulo | for each query`
	countSign  = `print/output ...5 ( the number of @word @word? ,? such that | i th of them )`
	uniqueSign = `lexicographically the? @word? small-/min-/large-/max-/great-/least/first
		| answer/solution/it/they/which always? ( exists and )? is/are always? unique-
		| determined uniquely | uniquely determined | exactly/only one @word? answer-/solution-`
	// An output that starts so is a value, however the story is worded.
	valueSign = `minim-/maxim-/smallest/largest/least/greatest/modulo/probability/expected | number/sum of
		| integer/number ,? which/that should? be/is equal to | print/output the size/length`
)
