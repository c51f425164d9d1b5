package answers

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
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

// sentence has its text twice, with the same byte offsets: to quote and to match.
type sentence struct{ text, lower string }

// lazyRegexp matches any of the alternatives. It compiles on first use, as most statements meet
// only a few of the patterns.
func lazyRegexp(alternatives ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(alternatives, "|")) })
}

func readWording(s problem.Statement) wording {
	w := wording{splitSentences(s.Story), splitSentences(s.Input), splitSentences(s.Output), splitSentences(s.Note)}
	if s.Output == "" {
		// Some statements have no sections, and say it all in the story.
		w.output, w.story = w.story, nil
	}
	return w
}

func (w wording) all() sentences { return slices.Concat(w.output, w.story, w.input, w.note) }

func splitSentences(section string) (all sentences) {
	plainSigns := strings.NewReplacer("−", "-", "’", "'")
	for _, s := range statement.Sentences(section) {
		text := plainSigns.Replace(s.Text)
		all = append(all, sentence{text, strings.Map(lowerSameWidth, text)})
	}
	return all
}

func lowerSameWidth(r rune) rune {
	if lower := unicode.ToLower(r); utf8.RuneLen(lower) == utf8.RuneLen(r) {
		return lower
	}
	return r
}

// mentioning keeps the sentences with one of the words, which spares long texts the slower patterns.
func (all sentences) mentioning(words ...string) sentences {
	var kept sentences
	for _, s := range all {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(s.lower, word) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// find quotes the first sentence that has the sign and none of the exceptions, or returns "".
func (all sentences) find(sign *regexp.Regexp, exceptions ...*regexp.Regexp) string {
	for _, s := range all {
		at := sign.FindStringIndex(s.lower)
		if at != nil &&
			!slices.ContainsFunc(exceptions, func(e *regexp.Regexp) bool { return e.MatchString(s.lower) }) {
			return s.quote(at[1])
		}
	}
	return ""
}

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
