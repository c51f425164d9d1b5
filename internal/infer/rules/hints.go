package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/statement"
)

func (rd *reader) readHints(story []*statement.Sentence) fact.Hints {
	var text []statement.Token
	for _, s := range slices.Concat(story, rd.input) {
		text = append(text, s.Tokens...)
	}
	h := fact.Hints{
		SaysTree:    statement.HasWord(text, "tree"),
		SaysGraph:   statement.HasWord(text, "graph"),
		SaysParents: statement.HasWord(text, treeWords),
		HasHoles: slices.ContainsFunc(rd.input, func(s *statement.Sentence) bool {
			return statement.HasWord(s.Tokens,
				"removed missing unknown erased lost replaced forgotten hidden empty undetermined")
		}),
	}
	hasPairs := false
	rd.tree.Root.Walk(func(n *layout.Node) {
		line := n.OnlyLine()
		if n.Kind != layout.Repeat || line == nil || len(line.Fields) < 2 {
			return
		}
		hasPairs = true
		switch about := slices.Concat(n.About, line.About); {
		case statement.HasWord(about, "query"):
			h.QueryRows = append(h.QueryRows, n)
		case statement.HasWord(about, edgeWords):
			h.EdgeRows = append(h.EdgeRows, n)
		}
	})
	if hasPairs {
		h.IsDirected = rd.Occurs(`directed/oriented/unidirectional/dag | one way/directional`, text) &&
			!rd.Occurs(`undirected/bidirectional | non/not/bi directed/oriented/directional`, text)
		h.IsConnected = rd.Occurs(`connected $ | is/form connected | connected undirected/weighted/simple/graph
			| reach/reachable | any other`, text)
	}
	if slices.ContainsFunc(rd.tree.Fields, (*layout.Field).IsText) {
		h.StoryLetters = rd.storyLetters(story)
	}
	return h
}

// storyLetters gives the characters of each sentence about strings, and then all that are quoted.
func (rd *reader) storyLetters(story []*statement.Sentence) []fact.Letters {
	var each []fact.Letters
	var all fact.Letters
	for _, s := range story {
		if statement.HasWord(s.Tokens, "string character letter word digit sequence") &&
			!statement.HasWord(s.Tokens, "example") {
			each, all = append(each, lettersIn(rd.Matcher, s.Tokens)), all.With(quotedIn(s.Tokens))
		}
	}
	return append(each, all)
}
