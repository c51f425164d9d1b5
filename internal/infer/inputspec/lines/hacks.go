package lines

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// hackHeading opens the format for hacks. What follows it in the same sentence is a part of the format.
const hackHeading statement.Pattern = `( input/test? format? for/of? hack input/test? format? $
	| ( in order )? to ( make/perform? hack ( solution | this problem )? ) | for hack use )
	( please? use/follow? ... format ( of test | below )? $ )?`

// hackFormatAt finds the sentence that opens the format for hacks, or else gives the number of sentences.
func hackFormatAt(m statement.Matcher, all []*statement.Sentence) int {
	at := slices.IndexFunc(all, func(s *statement.Sentence) bool { return m.Begins(hackHeading, s.Tokens) })
	if at < 0 {
		return len(all)
	}
	return at
}

// ReadHackFormat gives a text whose Input is the format for hacks, in whichever section that stands.
// The promises and bounds of the real Input and Interaction sections hold for it too.
func ReadHackFormat(m statement.Matcher, st *problem.Statement) (Text, bool) {
	text, ok := ReadText(m, st)
	if !ok || len(st.Interaction) > longestStatement {
		return Text{}, false
	}
	var format, told []*statement.Sentence
	for _, section := range []string{st.Input, st.Interaction, st.Output, st.Note} {
		all := statement.Sentences(section)
		at := hackFormatAt(m, all)
		if len(format) == 0 {
			format = formatSentences(m, all[at:])
		}
		if section == st.Input || section == st.Interaction {
			told = append(told, all[:at]...)
		}
	}
	if !slices.ContainsFunc(format, func(s *statement.Sentence) bool { return statement.HasWord(s.Tokens, "line") }) ||
		slices.ContainsFunc(slices.Concat(format, told), isTooLong) {
		return Text{}, false
	}
	expandDefinitions(m, format)
	promises := lists.Filter(told, func(s *statement.Sentence) bool { return m.Occurs(`sum of @list`, s.Tokens) })
	story := lists.Filter(text.Story, func(s *statement.Sentence) bool {
		return !statement.HasWord(s.Tokens, "interactor adaptive")
	})
	return Text{Story: story, Input: slices.Concat(format, promises), Bounds: slices.Concat(told, story)}, true
}

// ReadShown gives a text whose Input is what the solution of an interactive problem reads before it asks.
func ReadShown(m statement.Matcher, st *problem.Statement) (Text, bool) {
	opening := *st
	if opening.Input == "" {
		opening.Input = st.Interaction
	}
	text, ok := ReadText(m, &opening)
	asks := slices.IndexFunc(text.Input, func(s *statement.Sentence) bool {
		return m.Occurs(`quer-/question-/ask-/print-/output-`, s.Tokens)
	})
	if st.Input == "" && asks >= 0 {
		text.Input = text.Input[:asks]
	}
	return text, ok
}

// formatSentences drops the headings and whatever follows the format, and puts its orders
// ("print n") as an Input section would.
func formatSentences(m statement.Matcher, all []*statement.Sentence) []*statement.Sentence {
	var format []*statement.Sentence
	for _, s := range all {
		if m.Begins(`for example | ... flush/fflush | example/sample | ... format ... example/sample`, s.Tokens) {
			break
		}
		heading, _ := m.Prefix(hackHeading, s.Tokens)
		tokens := slices.Clone(s.Tokens[heading.Length:])
		for i, t := range tokens {
			switch {
			case t.IsWord("print output write"):
				tokens[i].Text = "contain"
			case t.IsWord("ensure"):
				tokens[i].Text = "guarantee"
			}
		}
		if !statement.OnlyMarks(tokens) && !statement.HasWord(tokens, "adaptive") {
			format = append(format, &statement.Sentence{Text: s.Text, Tokens: tokens})
		}
	}
	return format
}
