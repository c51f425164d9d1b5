package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// gloss is the words with which a line's description names some of its fields.
type gloss struct {
	fields []*layout.Field
	words  []statement.Token
}

// glossesOf matches "— the time and the cost of a trip" with the fields of its line. It is nil where the
// description does not fall into a part for each.
func glossesOf(line *layout.Node) (glosses []gloss) {
	dash := slices.IndexFunc(line.About, func(t statement.Token) bool {
		return t.IsMark(statement.Dash) || t.IsWord("denoting representing")
	})
	if dash < 0 || len(line.Fields) == 0 {
		return nil
	}
	parts := lists.Filter(cutAtJoints(line.About[dash+1:]), func(part []statement.Token) bool {
		return !part[0].IsWord("respectively correspondingly")
	})
	var things [][]*layout.Field
	point := fact.Point(line.Parent)
	for _, f := range line.Fields {
		if len(parts) < len(line.Fields) && slices.Index(point, f) > 0 {
			things[len(things)-1] = append(things[len(things)-1], f)
		} else {
			things = append(things, []*layout.Field{f})
		}
	}
	if len(parts) == 1 {
		things = [][]*layout.Field{line.Fields}
	}
	if len(parts) != len(things) {
		return nil
	}
	for at, part := range parts {
		glosses = append(glosses, gloss{things[at], part})
	}
	return glosses
}

// cutAtJoints cuts a list at its commas and at "and".
func cutAtJoints(tokens []statement.Token) (parts [][]statement.Token) {
	start := 0
	for at := 0; at <= len(tokens); at++ {
		if at == len(tokens) || tokens[at].IsMark(", ; .") || tokens[at].IsWord("and") {
			if at > start {
				parts = append(parts, tokens[start:at])
			}
			start = at + 1
		}
	}
	return parts
}

// head is the name itself, without the "of the i-th trip" that says whose it is.
func (g gloss) head() []statement.Token {
	end := slices.IndexFunc(g.words, func(t statement.Token) bool {
		return t.IsWord("of when where which that in on at for to from")
	})
	if end < 0 {
		return g.words
	}
	return g.words[:end]
}

func (g gloss) isPlural() bool {
	return slices.ContainsFunc(g.head(), func(t statement.Token) bool { return t.Plural })
}

// called gives the glosses of lists and columns whose head has the noun.
func (r *reading) called(noun statement.Token) (found []gloss) {
	r.tree.Root.Walk(func(n *layout.Node) {
		glosses := glossesOf(n)
		for _, g := range glosses {
			// In "the results of the one and of the other", the noun is that of both.
			isShared := len(glosses) > 1 && len(g.fields) == 1 && !g.fields[0].IsArray && g.isPlural()
			if g.fields[0].Length() != nil && statement.HasWord(g.head(), noun.Text) && !isShared {
				found = append(found, g)
			}
		}
	})
	return found
}

// counterOf finds the one field that is glossed as the number of some things.
func (r *reading) counterOf(nouns []statement.Token) *layout.Field {
	var found []*layout.Field
	r.tree.Root.Walk(func(n *layout.Node) {
		glosses := glossesOf(n)
		for _, g := range glosses {
			isCount := r.Begins(`number/count/amount of`, g.words) ||
				r.Begins(`number/count/amount of`, glosses[0].words) && g.words[0].IsWord(nouns[0].Text)
			if isCount && len(g.fields) == 1 && g.fields[0].IsScalar() &&
				!slices.ContainsFunc(nouns, func(t statement.Token) bool {
					return !statement.HasWord(g.words,
						t.Text)
				}) {
				found = append(found, g.fields[0])
			}
		}
	})
	if len(found) != 1 {
		return nil
	}
	return found[0]
}
