package lines

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// bareHead is a clause that announces lines and names nothing on them, as "the next line holds the word" does.
type bareHead struct {
	first *statement.Token
	// block is nil for a single line.
	block *layout.Node
	// isEmpty is set for a single line once another one is announced.
	isEmpty bool
}

// noteHead keeps track of the heads that wait for fields.
func (l *reader) noteHead(rule string, clause []statement.Token, hasFields bool) {
	if last := len(l.bare) - 1; last >= 0 && l.bare[last].block == nil && !l.bare[last].isEmpty {
		l.bare[last].isEmpty = true
		if hasFields && rule == "" {
			l.bare = l.bare[:last]
		}
	}
	switch {
	case hasFields || rule == "" || statement.HasWord(clause, "empty blank those these") ||
		l.Occurs(`description of each? testcase/case`, clause):
	case l.unfilled() && l.into == l.open:
		l.bare = lists.Filter(l.bare, func(h bareHead) bool { return h.block != l.open })
		l.bare = append(l.bare, bareHead{first: &clause[0], block: l.open})
	case rule == "single line" && l.Occurs(`contain/consist/hold`, clause):
		l.bare = append(l.bare, bareHead{first: &clause[0]})
	}
}

// bareHeads lists those whose lines the rest of the section did not describe either.
func (l *reader) bareHeads() []bareHead {
	return lists.Filter(l.bare, func(h bareHead) bool {
		return h.block == nil || len(h.block.Children) == 0 && slices.Contains(h.block.Parent.Children, h.block)
	})
}

// isSketchedBy reports whether a clause with no fields stands for a line of text.
func (l *reader) isSketchedBy(clause []statement.Token) bool {
	return slices.ContainsFunc(l.sketches, func(h bareHead) bool { return h.first == &clause[0] }) ||
		l.unfilled() && l.into == l.open && l.Occurs(`contain/describe/represent ( description of )? @word? @word?
			grid/matrix/map/field/table/board/maze/picture`, clause)
}
