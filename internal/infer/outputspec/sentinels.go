package outputspec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// sentinel is a line that may stand for a whole answer, such as NO, "-1 -1" or "No solution".
type sentinel struct {
	words []string
	// sure says that it is a verdict: if one right answer has it, all do.
	sure bool
}

// word is the first, which tells it from any other answer.
func (s sentinel) word() string { return s.words[0] }

func (s sentinel) matches(line []string) bool {
	return slices.EqualFunc(line, s.words, strings.EqualFold)
}

func (s sentinel) startsLike(other sentinel) bool { return strings.EqualFold(s.word(), other.word()) }

func (s sentinel) isNumber() bool {
	_, ok := integer(s.word())
	return ok
}

// startsPhrase holds for the "No" of a quoted "No solution", and the "-1 -1" of "-1 -1 -1".
func (s sentinel) startsPhrase(said wording) bool {
	if s.isNumber() {
		return s.word() == "-1" && len(s.words) < 3 && said.has(`-1 -1 -1`)
	}
	return len(s.words) == 1 && isPlain(s.word()) &&
		said.has(`" `+statement.Pattern(strings.ToLower(s.word()))+` ,/!? @word ( @word | !/. )* "`)
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

func isPlain(word string) bool { return !strings.ContainsFunc(word, isNoLetter) }

func (s sentinel) line() string {
	var items []string
	for _, word := range s.words {
		items = append(items, strconv.Quote(word))
	}
	if s.sure {
		items[0] += " same"
	}
	return strings.Join(items, ", ")
}

// noAnswer is the condition of a sentinel that all right answers share.
const noAnswer = `impossible/no | not exist-/possible | can not`

// findSentinels takes what is to be printed as it stands. A quoted text comes first, as it is the whole line.
func findSentinels(sentences []*statement.Sentence, sections problem.Statement) (found []sentinel) {
	for _, s := range sentences {
		for _, next := range slices.Concat(quotedAnswers(s), numberAnswers(s), wordAnswers(s, sections)) {
			if !slices.ContainsFunc(found, next.startsLike) {
				found = append(found, next)
			}
		}
	}
	return found
}

// wordsOf are those of a quoted text, or the one word.
func wordsOf(t statement.Token) []string {
	return strings.Fields(strings.Trim(t.Text, statement.Quotes+"{}"))
}

// conditionalTexts are those that a sentence quotes, and orders to be printed on some condition.
func conditionalTexts(s *statement.Sentence) (all [][]string) {
	for at, t := range s.Tokens {
		if t.Kind == statement.Literal && len(strings.Join(wordsOf(t), "")) > 1 && isOrdered(s.Tokens[:at]) &&
			statement.HasWord(s.Tokens, "if otherwise else unless when case") {
			all = append(all, wordsOf(t))
		}
	}
	return all
}

// quotedAnswers takes a phrase or a sign, such as "No way" or ":(", that says that there is no answer.
func quotedAnswers(s *statement.Sentence) (all []sentinel) {
	texts := conditionalTexts(s)
	if len(texts) != 1 || len(texts[0]) == 1 && isPlain(texts[0][0]) {
		return nil
	}
	isOdd := func(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune(`\"_$`, r) }
	// A lone letter is a name for a value, as in "YES k".
	isName := func(word string) bool { return len(word) == 1 && isPlain(word) && word != "I" && word != "a" }
	if strings.ContainsFunc(strings.Join(texts[0], ""), isOdd) || slices.ContainsFunc(texts[0], isName) ||
		!statement.PassageOf(s.Text).Has(`if/when/case ...12 (`+noAnswer+`)`) {
		return nil
	}
	return []sentinel{{texts[0], true}}
}

func numberAnswers(s *statement.Sentence) (all []sentinel) {
	const printed = `print/output ( a/the/just/only/one/single/number/integer/line/with/containing/"
		| two/three numbers/integers ( equal to )? )* number=0/1/2+ "? ( if/in/on/instead/as/otherwise/or/./,/;/( )`
	// Patterns would take the end of "n-1" for it.
	minusOne := regexp.MustCompile(`(?:^|[\s"'«“(])-1(\s?-1\b| and \w+ = -1\b|, \w+ = -1\b)?(?:$|[^\d\w])`)
	if match := minusOne.FindStringSubmatch(s.Text); match != nil {
		all = append(all, sentinel{slices.Repeat([]string{"-1"}, 1+min(len(match[1]), 1)), true})
	}
	m, words := statement.Matcher{}, statement.Spelled(s.Text+" .")
	for at := range words {
		if match, ok := m.Prefix(printed, words[at:]); ok {
			number := sentinel{sure: m.Occurs(noAnswer, words) && !m.Occurs(`-1`, words)}
			for _, t := range match.Get("number") {
				number.words = append(number.words, t.Text)
			}
			all = append(all, number)
		}
	}
	return all
}

// wordAnswers takes the verdicts, and any other word that is quoted or in capitals.
func wordAnswers(s *statement.Sentence, sections problem.Statement) (all []sentinel) {
	standsOut := regexp.MustCompile(`["'«“]([A-Za-z]{2,})["'»”]|\b([A-Z]{2,}|Yes|No)\b`)
	words := statement.PassageOf(s.Text)
	for _, match := range standsOut.FindAllStringSubmatch(s.Text, -1) {
		word := match[1] + match[2]
		// "No two of them may touch" is no verdict.
		if isVerdict := problem.IsVerdict(word); (isVerdict || !isTerm(word, sections)) &&
			(match[2] != "No" || !words.Has(`^ no @word`)) {
			all = append(all, sentinel{[]string{word}, isVerdict})
		}
	}
	for _, word := range strings.FieldsFunc(s.Text, isNoLetter) {
		if problem.IsVerdict(word) && !lists.Among(word, "first second") &&
			words.Has(printedWord(`print/output `+fillers, word)) {
			all = append(all, sentinel{[]string{word}, true})
		}
	}
	return all
}

const fillers = `( a/the/just/only/one/single/word/string/line/with/containing/" )*`

// printedWord is the pattern for a word that is all that some verb orders to be printed.
func printedWord(order statement.Pattern, word string) statement.Pattern {
	return order + " " + statement.Pattern(strings.ToLower(word)) +
		` "? ( $ | ./,/;/( | if/in/on/instead/as/otherwise/or/followed | and then )`
}

// isTerm recognises a word such as LCM, which the story uses too, and which no sentence says to print.
func isTerm(word string, sections problem.Statement) bool {
	const order = `print-/output-/write/word/string/answer/contain- ...6`
	return strings.Contains(sections.Story, word) && !slices.ContainsFunc(statement.Sentences(sections.Output),
		func(s *statement.Sentence) bool { return statement.PassageOf(s.Text).Has(printedWord(order, word)) })
}

// hasUnreadAnswer holds where a quoted text is to be printed on some condition, and is no sentinel.
func (w wording) hasUnreadAnswer() bool {
	isUnread := func(text []string) bool {
		reads := func(s sentinel) bool { return s.matches(text) || allAre(text, s.word()) }
		return !slices.ContainsFunc(w.sentinels, reads)
	}
	return slices.ContainsFunc(w.sentences, func(s *statement.Sentence) bool {
		return slices.ContainsFunc(conditionalTexts(s), isUnread)
	})
}

// mayRepeat reports whether a line of so many equal numbers may be the sentinel, and not an answer like any other.
func (w wording) mayRepeat(s sentinel, times int) bool {
	count := statement.Pattern(strings.Fields(statement.NumberWords)[times])
	return s.word() == "-1" && times == 2 ||
		w.has(`print/output `+count+` numbers/integers ( equal to )? "? `+statement.Pattern(s.word()))
}

// isRefusedOneByOne holds where a number stands for "there is none" in the answer to each query or element.
func (w wording) isRefusedOneByOne() bool {
	const none = `impossible | no such/solution/answer/way | not exist-/possible | there is/are no`
	return len(w.sentinels) == 1 && w.sentinels[0].isNumber() && w.sentinels[0].sure &&
		(w.perQuery || w.has(`i/j th`)) && slices.ContainsFunc(w.words, func(words []statement.Token) bool {
		sentence := statement.Passage{words}
		return sentence.Has(none) && sentence.Has(statement.Pattern(w.sentinels[0].word()))
	})
}
