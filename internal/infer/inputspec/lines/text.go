package lines

import (
	"slices"

	"cfabs/internal/statement"
	"cfabs/problem"
)

// Real statements stay far below these limits, which keep the work on any text small.
const (
	longestStatement = 1 << 16
	longestSentence  = 300
	mostFields       = 60
)

// Text is a statement in sentences.
type Text struct {
	Story, Input, Output, Note []*statement.Sentence
	// Bounds are sentences elsewhere that may bound the fields which Input leaves open.
	Bounds []*statement.Sentence
}

// ReadText cuts a statement into sentences. It fails on a text far larger than any real one.
func ReadText(m statement.Matcher, st *problem.Statement) (Text, bool) {
	if len(st.Story)+len(st.Input)+len(st.Output)+len(st.Note) > longestStatement {
		return Text{}, false
	}
	text := Text{Story: statement.Sentences(st.Story), Input: inputSentences(m, st.Input),
		Output: statement.Sentences(st.Output), Note: statement.Sentences(st.Note)}
	text.Bounds = text.Story
	if slices.ContainsFunc(slices.Concat(text.Story, text.Input, text.Output, text.Note), isTooLong) {
		return Text{}, false
	}
	text.Input = joinGlosses(m, text.Input)
	expandDefinitions(m, text.Input)
	return text, true
}

// inputSentences stops at the format for hacks, which is another input altogether.
func inputSentences(m statement.Matcher, section string) []*statement.Sentence {
	all := statement.Sentences(section)
	return all[:hackFormatAt(m, all)]
}

func isTooLong(s *statement.Sentence) bool { return len(s.Tokens) > longestSentence }
