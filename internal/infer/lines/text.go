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
}

// ReadText cuts a statement into sentences. It fails on a text far larger than any real one.
func ReadText(m statement.Matcher, st *problem.Statement) (Text, bool) {
	if len(st.Story)+len(st.Input)+len(st.Output)+len(st.Note) > longestStatement {
		return Text{}, false
	}
	text := Text{statement.Sentences(st.Story), inputSentences(m, st.Input), statement.Sentences(st.Output),
		statement.Sentences(st.Note)}
	isTooLong := func(s *statement.Sentence) bool { return len(s.Tokens) > longestSentence }
	if slices.ContainsFunc(slices.Concat(text.Story, text.Input, text.Output, text.Note), isTooLong) {
		return Text{}, false
	}
	expandDefinitions(m, text.Input)
	return text, true
}

// inputSentences stops at the format for hacks, which is another input altogether.
func inputSentences(m statement.Matcher, section string) []*statement.Sentence {
	all := statement.Sentences(section)
	if end := slices.IndexFunc(all, func(s *statement.Sentence) bool {
		return m.Begins(`hack format? $ | to hack`, s.Tokens)
	}); end >= 0 {
		return all[:end]
	}
	return all
}
