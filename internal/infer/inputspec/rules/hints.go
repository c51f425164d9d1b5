package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

func (rd *reader) readHints(story []*statement.Sentence) fact.Hints {
	var text []statement.Token
	for _, s := range slices.Concat(story, rd.input) {
		text = append(text, s.Tokens...)
	}
	h := fact.Hints{
		SaysTree:    statement.HasWord(text, "tree"),
		SaysGraph:   slices.ContainsFunc(slices.Concat(story, rd.input), rd.speaksOfGraph),
		SaysParents: statement.HasWord(text, treeWords),
		NamesParents: slices.ContainsFunc(rd.tree.Fields, func(f *layout.Field) bool {
			return f.IsSequence() &&
				(glossesOf(f.Line) == nil || statement.HasWord(f.Line.About, treeWords+" "+edgeWords))
		}),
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
		h.IsConnected = slices.ContainsFunc(slices.Concat(story, rd.input), func(s *statement.Sentence) bool {
			return rd.suggestsConnected(s.Tokens)
		})
	}
	if slices.ContainsFunc(rd.tree.Fields, (*layout.Field).IsText) {
		h.StoryLetters = rd.storyLetters(story)
	}
	return h
}

// speaksOfGraph passes over "a tree is a connected graph without cycles", which gives no graph.
func (rd *reader) speaksOfGraph(s *statement.Sentence) bool {
	return statement.HasWord(s.Tokens, "graph") &&
		!rd.Begins(`( recall/note that )? tree ( with/of/on @expr @word )? is @word* graph`, s.Tokens)
}

// suggestsConnected tells talk of the whole graph from that of one edge or one journey.
func (rd *reader) suggestsConnected(tokens []statement.Token) bool {
	if rd.Occurs(`not guarantee/necessarily/necessary | may/might/need not | not have/need to`, tokens) {
		return false
	}
	for at := range tokens {
		if rd.Begins(`is/form connected`, tokens[at:]) && !rd.Begins(`is connected directly? by/with/to`, tokens[at:]) {
			return true
		}
	}
	return rd.joinsAll(tokens) || rd.Occurs(`connected $ | connected undirected/weighted/simple/graph`, tokens) ||
		rd.Occurs(`from/between ... any/each/all ... any/each other | from @word @expr? to any/each/all`, tokens) ||
		statement.HasWord(tokens, "reach reachable reached") && statement.HasWord(tokens, "any each all")
}

// joinsAll recognises "all the towns are connected by roads", which may mean that the graph is connected.
func (rd *reader) joinsAll(tokens []statement.Token) bool {
	return rd.Occurs(`all/any/each ... is connected`, tokens) && !statement.HasWord(tokens, "no most some")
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
