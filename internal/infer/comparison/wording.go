package comparison

import (
	"slices"
	"strings"
	"unicode/utf8"

	"cfabs/internal/statement"
	"cfabs/problem"
)

// maxQuote is the most characters of a sentence that still fit a line of a report.
const maxQuote = 100

// wording is a statement cut into sentences, for finding what it says about judging.
type wording struct {
	story, input, output, note sentences
}

type sentences []sentence

// sentence has its text to quote, and its words to match.
type sentence struct {
	text    string
	words   []statement.Token
	matcher statement.Matcher
}

func (s sentence) has(sign statement.Pattern) bool { return s.matcher.Occurs(sign, s.words) }

func readWording(s problem.Statement) wording {
	m := statement.Matcher{}
	w := wording{
		splitSentences(m, s.Story), splitSentences(m, s.Input), splitSentences(m, s.Output), splitSentences(m, s.Note),
	}
	if s.Output == "" {
		// Some statements have no sections, and say it all in the story.
		w.output, w.story = w.story, nil
	}
	return w
}

func (w wording) all() sentences { return slices.Concat(w.output, w.story, w.input, w.note) }

// task is what is asked for: the Output section, and the question that a story ends with.
func (w wording) task() sentences {
	const questionLength = 3
	return slices.Concat(w.output, w.story[max(0, len(w.story)-questionLength):])
}

func splitSentences(m statement.Matcher, section string) (all sentences) {
	plainSigns := strings.NewReplacer("−", "-", "’", "'")
	for _, s := range statement.Sentences(section) {
		text := plainSigns.Replace(s.Text)
		all = append(all, sentence{text, statement.Spelled(text), m})
	}
	return all
}

// find quotes the first sentence that has the sign and none of the exceptions, or returns "".
func (all sentences) find(sign statement.Pattern, exceptions ...statement.Pattern) string {
	for _, s := range all {
		if _, end, ok := s.matcher.Find(sign, s.words); ok && !slices.ContainsFunc(exceptions, s.has) {
			return s.quote(end)
		}
	}
	return ""
}

func (all sentences) have(sign statement.Pattern) bool { return all.find(sign) != "" }

// quote gives the sentence or, of a long one, the words around the byte offset at.
func (s sentence) quote(at int) string {
	text := []rune(strings.TrimSuffix(s.text, "."))
	if len(text) <= maxQuote {
		return string(text)
	}
	end := min(len(text), max(maxQuote, utf8.RuneCountInString(s.text[:at])+maxQuote/5))
	words := strings.Split(string(text[end-maxQuote:end]), " ")
	// The first and last word may be cut in two.
	if end > maxQuote && len(words) > 2 {
		words[0] = "…"
	}
	if end < len(text) && len(words) > 2 {
		words[len(words)-1] = "…"
	}
	return strings.Join(words, " ")
}
