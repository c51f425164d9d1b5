package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// This file tells in which sense the story uses a word: of the input's values, or of something else.

// valueNouns name what a list may hold, so that "different" before them restricts it.
const valueNouns = "integer number value element index string word letter character digit positive nonnegative " +
	"real " + rowNouns + " " + placeNouns

// distinguishesThings reports whether every "different" only tells the story's things apart, as in
// "two different towns" and "a unique path".
func (r *reading) distinguishesThings(tokens []statement.Token) bool {
	for at, t := range tokens {
		if !t.IsWord("distinct") {
			continue
		}
		if at == 0 || at+1 == len(tokens) || !r.isThing(tokens[at-1], tokens[at+1]) {
			return false
		}
	}
	return statement.HasWord(tokens, "distinct")
}

// isThing looks at the words on both sides of "different".
func (r *reading) isThing(before, noun statement.Token) bool {
	switch {
	case noun.IsWord("path way route"):
		return !r.isAbout(noun) || !noun.Plural
	case noun.Kind != statement.Word || noun.IsWord(valueNouns) || before.Expr() == nil:
		return false
	case before.IsWord("two"):
		return true
	}
	// "n different boxes" may weigh the same, if the values are "the weight of the i-th box".
	return slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
		for at, t := range f.Line.About {
			m, ok := r.Prefix(`@word of/in ith noun=@word`, f.Line.About[at:])
			if ok && statement.HasWord(m.Get("noun"), noun.Text) && !t.IsWord(valueNouns+" id name label type") {
				return f.IsSequence()
			}
		}
		return false
	})
}

// deniesOfOthers recognises "no two bricks overlap" where the Input section has no word of bricks,
// nor any rows that might be some.
func (r *reading) deniesOfOthers() bool {
	at := max(0, slices.IndexFunc(r.leftover, func(t statement.Token) bool { return t.IsWord("no") }))
	m, ok := r.Prefix(`no two/three adjacent/consecutive? noun=@plural`, r.leftover[at:])
	if !ok || len(r.scope.FieldsIn(r.Tokens)) > 0 ||
		r.Occurs(inexpressibleWords, slices.Concat(r.leftover[:at], r.leftover[at+m.Length:])) {
		return false
	}
	noun := lists.Last(m.Get("noun"))[0]
	return (!noun.IsWord(valueNouns) || noun.IsWord(extendedNouns)) &&
		!slices.ContainsFunc(r.input, func(s *statement.Sentence) bool {
			return statement.HasWord(s.Tokens, noun.Text)
		}) &&
		!slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
			// The values of one array are no segments or other things that take several numbers.
			return f.IsSequence() && !isGrid(f) && (!noun.IsWord(extendedNouns) || !r.isOnlyOfItsKind(f))
		})
}

func (r *reading) isOnlyOfItsKind(f *layout.Field) bool {
	return isWholeList(f) && len(lists.Filter(r.tree.Fields, (*layout.Field).IsSequence)) == 1
}

// hidesRestriction finds a restriction in the part of a sentence that its verb makes look like the task.
func (rd *reader) hidesRestriction(tokens []statement.Token, earlier []fact.Finding) bool {
	if statement.HasWord(tokens, "if such so should must when whether example you") {
		return false
	}
	if rd.Occurs(`and no three ... same/one/single straight? line`, tokens) {
		return true
	}
	m, ok := rd.Prefix(`... can not have/share same noun=@word`, tokens)
	isApplied := slices.ContainsFunc(earlier, func(f fact.Finding) bool {
		return slices.ContainsFunc(f.Claims, func(c fact.Claim) bool { return c.Property == fact.Distinctness })
	})
	return ok && !isApplied && slices.ContainsFunc(rd.tree.Fields, func(f *layout.Field) bool {
		return f.IsSequence() && describes(f.Line, m.Get("noun")[0])
	})
}

// unreadShape reports "a bitonic sequence", and "a good array" where the story says which arrays are good.
func (r *reading) unreadShape(m statement.Match) bool {
	const (
		shapes = "bitonic unimodal convex concave monotone monotonic alternating periodic superincreasing"
		plain  = "binary nonempty rooted undirected directed weighted connected bracket lowercase integer square " +
			"simple given initial this such"
	)
	word := m.Get("kind")[0]
	if !slices.ContainsFunc(r.Fields, func(f *layout.Field) bool { return f.IsSequence() || f.IsText() }) ||
		word.IsWord(plain) || isFiller(word) || statement.HasWord(r.before, "if whether which that") {
		return false
	}
	return (r.isDefinedTerm(word) || word.IsWord(shapes)) && r.fail()
}
