package outputspec

import (
	"slices"
	"strings"

	"cfabs/internal/statement"
)

const (
	superlatives = "minimum/maximum/minimal/maximal/smallest/largest/least/greatest/biggest/lowest/highest/" +
		"shortest/longest/fewest/cheapest"
	printVerb = "print/output/contain/write/consist "
	// printedHead is all that comes before the words for what a printed number is.
	printedHead = printVerb + `of? ( in/on first/only/single/separate/one line )? out? exactly? only?
		( single/one? line contain/with | answer ( to problem )? )?
		( pair of )? ( @expr? single? spaced? nonnegative/positive? integer? integer/number @list* ( and @list )? )?
		@list? ( between @expr and @expr )? ( in/on first/single/separate line ( of output )? )? ( where @list )?
		( —/denoting/representing/indicating/meaning/showing/is/as | equal to | which is ( equal to )? )? `
	measure = "size/length/cost/weight/sum/value"
)

// countOptima finds how many of the first printed numbers the statement calls the least or the greatest.
func countOptima(m statement.Matcher, w wording) int {
	const (
		best = printedHead + "( your | expected | " + measure + " of | total? number of @plural in/of )? required? " +
			superlatives + " possible? total? noun=( @word | @list )"
		// "And lcm(a, b) is the least possible" is about no printed number.
		second = "and ( " + superlatives + " | @list is " + superlatives + " possible? number/total/length/cost/size )"
		// Where a near miss is accepted, the best value need not be printed.
		roughly = `at most twice | absolute or relative | relative or absolute | your @word? score for/on`
	)
	if w.has(roughly) || w.story.Has(roughly) {
		return 0
	}
	clause := firstPrinted(m, w)
	match, ok := m.Prefix(best, clause)
	switch {
	case !ok:
		return map[bool]int{true: 1}[taskAsksForBest(m, clause, w)]
	case !describesNumber(m, clause[:match.Length], match.Get("noun")[0]):
		return 0
	case m.Occurs(second, clause[match.Length:]):
		return 2
	}
	return 1
}

// firstPrinted is the clause that tells of the first value, from its verb on.
func firstPrinted(m statement.Matcher, w wording) []statement.Token {
	const besideVerdict = printVerb + `( @literal | yes ) ( and | followed by ) ( @list | @word of )`
	for _, s := range w.sentences {
		for at := range s.Tokens {
			rest := s.Tokens[at:]
			if m.Begins(besideVerdict, rest) || m.Begins(printVerb, rest) &&
				!isFrame(m, s.Tokens[:at], rest, w.sentinels) {
				return rest
			}
		}
	}
	return nil
}

// describesNumber tells "the shortest length" from "the shortest path", whose first number need not be the same.
func describesNumber(m statement.Matcher, phrase []statement.Token, noun statement.Token) bool {
	const witnesses = "path route sequence subsequence set subset permutation array cycle tree string segment pair " +
		"subarray substring"
	return !noun.IsWord(witnesses) || m.Occurs("( "+measure+" of | @plural in/of ) "+superlatives, phrase)
}

// isFrame holds for a clause that prints a verdict, or only announces the answer.
func isFrame(m statement.Matcher, before, clause []statement.Token, sentinels []sentinel) bool {
	const (
		announces = printVerb + `of? ( answer/next/description
			| exactly? one/two/three/four additional? line ( of output )? $
			| should/of/contain | two/three/four line ( first | in/on first ) )`
		explains = printVerb + `answer ( to problem )? — ` + superlatives
		filler   = "( single/only/one/line/word/integer/number/string/with/contain/in/on/first/just )* "
	)
	isNoun := clause[0].IsWord("output") && m.Occurs("of/in/your $", before)
	if isNoun || m.Begins(announces, clause) && !m.Begins(explains, clause) {
		return true
	}
	match, ok := m.Prefix(printVerb+filler+"—? object=( @literal | @expr | @word )", clause)
	return ok && slices.ContainsFunc(sentinels, func(s sentinel) bool {
		t := match.Get("object")[0]
		if e := t.Expr(); e != nil && t.Kind == statement.Math {
			return e.String() == s.word() || s.word() == "-1" && e.String() == "1"
		}
		words := wordsOf(t)
		return len(words) > 0 && strings.EqualFold(words[0], s.word())
	})
}

// taskAsksForBest holds where "the number of moves" is printed first, and the task is to have the fewest moves.
func taskAsksForBest(m statement.Matcher, clause []statement.Token, w wording) bool {
	const most = `( minimum/minimal/maximum/maximal/smallest/largest/least | minimize/minimise/maximize/maximise the? )
		possible? `
	if w.has(waived) || w.story.Has(waived) {
		return false
	}
	if match, ok := m.Prefix(printedHead+"total? number of @word? noun=@plural", clause); ok {
		noun := statement.Pattern(strings.TrimRight(match.Get("noun")[0].Text, "y")) + "-"
		asks := most + `total? number of ` + noun + ` | as few/many ` + noun + ` as possible | the number of @word? ` +
			noun + ` ...6 is/be the? minim-/maxim-`
		// Where so many are allowed, the wish for few is only the story's.
		allows := `( at most | no/not more than | up to ) ...8 ` + noun
		all := slices.Concat(w.story, w.words)
		return all.Has(asks) && !all.Has(allows)
	}
	match, ok := m.Prefix(printedHead+"total? noun=cost/size/weight", clause)
	return ok && slices.Concat(w.task, w.words).Has(most+`total? `+statement.Pattern(match.Get("noun")[0].Text))
}
