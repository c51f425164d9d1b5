package outputspec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// sentinel is a line that may stand for a whole answer, such as NO or -1.
type sentinel struct {
	word string
	// times is 2 for "-1 -1".
	times int
	// sure says that it is a verdict: if one right answer has it, all do.
	sure bool
}

func (s sentinel) matches(line []string) bool { return len(line) == s.times && allAre(line, s.word) }

func (s sentinel) isNumber() bool {
	_, ok := integer(s.word)
	return ok
}

// startsPhrase holds for the "No" of a quoted "No solution", and the "-1 -1" of "-1 -1 -1".
func (s sentinel) startsPhrase(said wording) bool {
	if s.isNumber() {
		return s.word == "-1" && said.has(`-1 -1 -1`)
	}
	return said.has(`" ` + statement.Pattern(strings.ToLower(s.word)) + ` ,/!? @word ( @word | !/. )* "`)
}

func (s sentinel) line() string {
	first := strconv.Quote(s.word)
	if s.sure {
		first += " same"
	}
	return first + strings.Repeat(", "+strconv.Quote(s.word), s.times-1)
}

func findSentinels(sentences []*statement.Sentence, sections problem.Statement) (found []sentinel) {
	var (
		minusOne = regexp.MustCompile(`(?:^|[\s"'«“(])-1(\s?-1\b| and \w+ = -1\b|, \w+ = -1\b)?(?:$|[^\d\w])`)
		printed  = regexp.MustCompile(`(?i)\b(?:print|output)(?: (?:a|the|just|only|one|single|word|number|integer|` +
			`string|line|with|containing))* ["'«“]?(\w+)\b["'»”]?` +
			`(?:[.,;]|$| \(| (?:if|in|on|instead|as|otherwise|or)\b)`)
		quoted = regexp.MustCompile(`["'«“]([A-Za-z]{2,})["'»”]|\b([A-Z]{2,}|Yes|No)\b`)
	)
	const negation = `impossible/no | not exist-/possible | can not`
	add := func(s sentinel) {
		if !slices.ContainsFunc(found, func(other sentinel) bool { return strings.EqualFold(other.word, s.word) }) {
			found = append(found, s)
		}
	}
	for _, s := range sentences {
		if match := minusOne.FindStringSubmatch(s.Text); match != nil {
			add(sentinel{"-1", 1 + min(len(match[1]), 1), true})
		}
		for _, match := range printed.FindAllStringSubmatch(s.Text, -1) {
			if _, isNumber := integer(match[1]); isNumber {
				words := statement.PassageOf(s.Text)
				add(sentinel{match[1], 1, words.Has(negation) && !words.Has(`-1`)})
			} else if problem.IsVerdict(match[1]) && !lists.Among(match[1], "first second") {
				add(sentinel{match[1], 1, true})
			}
		}
		for _, match := range quoted.FindAllStringSubmatch(s.Text, -1) {
			word := match[1] + match[2]
			if isVerdict := problem.IsVerdict(word); isVerdict || !isTerm(word, sections) {
				add(sentinel{word, 1, isVerdict})
			}
		}
	}
	return found
}

// isTerm recognises a word such as LCM, which the story uses too, and which no sentence says to print.
func isTerm(word string, sections problem.Statement) bool {
	if !strings.Contains(sections.Story, word) {
		return false
	}
	printed := regexp.MustCompile(`(?i:print|output|write|word|string|answer|contain)[^.]{0,30}\b` + word + `\b\W*` +
		`(?:$|[.,;(]|\b(?:if|in|on|otherwise|or|followed|and then)\b)`)
	return !printed.MatchString(sections.Output)
}

// hasUnreadAnswer holds where a quoted text is to be printed on some condition, and is no sentinel.
func (w wording) hasUnreadAnswer() bool {
	for _, s := range w.sentences {
		for at, t := range s.Tokens {
			text := strings.Fields(strings.Trim(t.Text, statement.Quotes+"{}"))
			isRead := func(s sentinel) bool { return allAre(text, s.word) }
			if t.Kind == statement.Literal && len(strings.Join(text, "")) > 1 && isOrdered(s.Tokens[:at]) &&
				statement.HasWord(s.Tokens, "if otherwise else unless when case") &&
				!slices.ContainsFunc(w.sentinels, isRead) {
				return true
			}
		}
	}
	return false
}
