package infer

import (
	"slices"

	"cfabs/internal/statement"
)

func (rd *reader) readHints(story []*statement.Sentence) hints {
	var text []statement.Token
	for _, s := range slices.Concat(story, rd.input) {
		text = append(text, s.Tokens...)
	}
	h := hints{
		saysTree:    statement.HasWord(text, "tree"),
		saysGraph:   statement.HasWord(text, "graph"),
		saysParents: statement.HasWord(text, treeWords),
		hasHoles: slices.ContainsFunc(rd.input, func(s *statement.Sentence) bool {
			return statement.HasWord(s.Tokens, "removed missing unknown erased lost replaced forgotten hidden empty undetermined")
		}),
	}
	hasPairs := false
	rd.tree.root.walk(func(n *node) {
		line := n.onlyLine()
		if n.kind != nodeRepeat || line == nil || len(line.fields) < 2 {
			return
		}
		hasPairs = true
		switch about := slices.Concat(n.about, line.about); {
		case statement.HasWord(about, "query"):
			h.queryRows = append(h.queryRows, n)
		case statement.HasWord(about, edgeWords):
			h.edgeRows = append(h.edgeRows, n)
		}
	})
	if hasPairs {
		h.isDirected = rd.Occurs(`directed/oriented/unidirectional/dag | one way/directional`, text) &&
			!statement.HasWord(text, "undirected bidirectional")
		h.isConnected = rd.Occurs(`connected $ | is/form connected | connected undirected/weighted/simple/graph
			| reach/reachable | any other`, text)
	}
	if slices.ContainsFunc(rd.tree.fields, (*Field).isText) {
		h.storyLetters = rd.storyLetters(story)
	}
	return h
}

// storyLetters gives the characters of each sentence about strings, and then all that are quoted.
func (rd *reader) storyLetters(story []*statement.Sentence) []mentions {
	var each []mentions
	var all mentions
	for _, s := range story {
		if statement.HasWord(s.Tokens, "string character letter word digit sequence") && !statement.HasWord(s.Tokens, "example") {
			each, all = append(each, lettersIn(rd.Matcher, s.Tokens)), all.with(quotedIn(s.Tokens))
		}
	}
	return append(each, all)
}
