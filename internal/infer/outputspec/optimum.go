package outputspec

import (
	"slices"
	"strings"

	"cfabs/internal/statement"
)

const superlatives = "minimum/maximum/minimal/maximal/smallest/largest/least/greatest/biggest/lowest/highest/" +
	"shortest/longest/fewest"

// countOptima finds how many of the first printed numbers the statement calls the least or the greatest.
func countOptima(m statement.Matcher, w wording) int {
	const (
		verb = "print/output/contain/write ( in/on first/only/single line )? out? exactly? only? "
		head = "( @expr? single? nonnegative/positive? integer/number @list* ( and @list )? )? @list? " +
			"( in/on first/single/separate line )? " +
			"( —/denoting/representing/indicating/meaning/is | equal to | which is | where @list is )? "
		best = statement.Pattern(verb + head + "( size/length/cost of )? " + superlatives + " noun=( @word | @list )")
		// "And lcm(a, b) is the least possible" is about no printed number.
		second = "and ( " + superlatives + " | @list is " + superlatives + " possible? number/total/length/cost/size )"
	)
	const waived = `( not | no need ) @word? @word? @word?
		( minimiz-/minimis-/maximiz-/maximis- | be the? minim-/maxim-/shortest/optimal/smallest )
		| not necessar- | at most twice | absolute or relative | relative or absolute`
	if w.has(waived) || w.has(`score-`) || w.story.Has(waived) {
		return 0
	}
	for _, s := range w.sentences {
		for at := range s.Tokens {
			rest := s.Tokens[at:]
			if match, ok := m.Prefix(best, rest); ok {
				if !describesNumber(match.Get("noun")[0], rest[match.Length:]) {
					return 0
				}
				if m.Occurs(second, rest[match.Length:]) {
					return 2
				}
				return 1
			}
			if !m.Begins(verb, rest) || isFrame(m, rest, w.sentinels) {
				continue
			}
			// The first thing that is printed is not called an optimum here.
			return map[bool]int{true: 1}[storyAsksForBest(m, rest, w)]
		}
	}
	return 0
}

// describesNumber tells "the shortest length" from "the shortest path", whose first number need not be the same.
func describesNumber(noun statement.Token, after []statement.Token) bool {
	if noun.IsWord("possible total") && len(after) > 0 {
		noun = after[0]
	}
	return !noun.IsWord("path route sequence subsequence set subset permutation array cycle tree string segment pair")
}

// isFrame holds for a clause that prints a verdict, or only announces the answer.
func isFrame(m statement.Matcher, clause []statement.Token, sentinels []sentinel) bool {
	const verb = "print/output/contain/write "
	if m.Begins(verb+"( answer | one/two/three/four line $ | next | description )", clause) {
		return true
	}
	const filler = "( single/only/one/line/word/integer/number/string/with/contain/in/on/first/just )* "
	match, ok := m.Prefix(verb+filler+"—? object=( @literal | @expr | @word )", clause)
	return ok && slices.ContainsFunc(sentinels, func(s sentinel) bool {
		t := match.Get("object")[0]
		if e := t.Expr(); e != nil && t.Kind == statement.Math {
			return e.String() == s.word || s.word == "-1" && e.String() == "1"
		}
		return strings.EqualFold(t.Text, s.word)
	})
}

// storyAsksForBest holds where "the number of moves" is printed first, and the task is to have the fewest moves.
func storyAsksForBest(m statement.Matcher, clause []statement.Token, w wording) bool {
	match, ok := m.Prefix("print/output/contain/write ( @expr? single? integer/number @list? )? "+
		"( —/denoting/representing )? number of noun=@plural", clause)
	if !ok {
		return false
	}
	noun := statement.Pattern(strings.TrimRight(match.Get("noun")[0].Text, "y")) + "-"
	asks := `( minimum/minimal/maximum/maximal/smallest/largest/least | minimize/minimise/maximize/maximise the )
		possible? number of ` + noun + ` | as few/many ` + noun + ` as possible`
	return w.story.Has(asks) || w.has(asks)
}
