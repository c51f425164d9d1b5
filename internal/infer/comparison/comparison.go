// Package comparison reads from a statement how an output is to be compared with the answer.
package comparison

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// Compare works out how answers are judged, and quotes the phrase that tells.
//
// The two mistakes do not cost the same. Calling a several-answers problem unique turns a
// right solution red, while the opposite only softens a wrong answer to UNDECIDED. So
// whatever may have several answers, or a tolerance that cannot be read, is MultipleAnswers.
func Compare(statement problem.Statement, samples []problem.Sample) (problem.Comparison, string) {
	text := readWording(statement)
	if evidence := findInteraction(text, statement.Interaction != ""); evidence != "" {
		return problem.Comparison{Mode: problem.Interactive}, evidence
	}
	several := problem.Comparison{Mode: problem.MultipleAnswers}
	if isForeign(statement) {
		return several, "something in a language that cfabs does not read"
	}
	if evidence := findSeveralAnswers(text, samples); evidence != "" {
		return several, evidence
	}
	anyCase := findAnyCase(text)
	tolerance, inexact := findTolerance(text, samples)
	switch {
	case tolerance > 0 && anyCase == "":
		return problem.Comparison{Mode: problem.Float, Tolerance: tolerance}, inexact
	case inexact != "":
		// No mode allows for an unknown tolerance, or for one together with any case.
		return several, inexact
	case !showsOneAnswer(text, samples):
		return several, "nothing to show that one answer alone is right"
	case anyCase != "":
		return problem.Comparison{Mode: problem.AnyCase}, anyCase
	}
	return problem.Comparison{Mode: problem.Tokens}, ""
}

// isForeign holds for a text with next to none of the commonest words of English and Russian.
func isForeign(s problem.Statement) bool {
	const common = "the of and is to if you for each print output contains line that be " +
		"и в на если выведите что для из не каждого число строке содержит"
	var words []string
	for i, part := range strings.Split(strings.ToLower(s.Story+"\n"+s.Input+"\n"+s.Output), statement.MathMark) {
		if i%2 == 0 {
			words = append(words, strings.FieldsFunc(part, func(r rune) bool { return !unicode.IsLetter(r) })...)
		}
	}
	known := lists.Filter(words, func(word string) bool { return lists.Among(word, common) })
	const fewestLetters = 30
	return utf8.RuneCountInString(strings.Join(words, "")) >= fewestLetters && 20*len(known) < len(words)
}

const (
	interactiveSign = `this/it is a/an ( interactive/communication | run twice | double run )
		| problem-/task-/subtask is an? interactive-
		| program/solution will be run/executed exactly? ( twice | two times )
		| ^ interactive problem- | ( implement an interaction | program should/must/will interact ) with
		| интерактивная задача | задача является? интерактивн- | задача с двойным запуском`
	notInteractiveSign = `as ( you solve )? the/a/an usual/ordinary/regular ,? ( non interactive )? problem-`
)

func findInteraction(text wording, hasSection bool) string {
	if text.all().have(notInteractiveSign) {
		return ""
	}
	if evidence := text.all().find(interactiveSign); evidence != "" || !hasSection {
		return evidence
	}
	return "a section on interaction"
}

const (
	// Without a word of permission or a word to print before it, "in any case" means "anyway".
	anyCaseSign = `( ( can/may | allowed/free to ) @word? @word? print-/output-/display-/writ- ...60 | (/[
			| yes/no/letter/letters/word/words/answer/answers "/./,/)* )
			in any/arbitrary/either ( (/[ ...60 | letter )? case
		| in any/arbitrary register- | в любом/произвольном регистре | регистр- ...4 не ( важен | имеет значения )`
	anyCaseInOutputSign = `case insensitive- | not case sensitive
		| any/arbitrary ( letter case- | capitali- | case (/[ ( upper-/lower-/either | for example ) )
		| case/register ( of the? letters )? does not matter
		| upper-/lower- case? or in? lower-/upper- ...8 accepted`
	anyCaseElsewhereSign = `can/may print-/output- ...60 in any case-/register-
		| response/answer/output/checker is case insensitive`
)

func findAnyCase(text wording) string {
	evidence := cmp.Or(text.output.find(anyCaseSign), text.output.find(anyCaseInOutputSign),
		text.all().find(anyCaseElsewhereSign))
	for _, s := range text.output {
		if at := strings.Index(s.text, "yEs"); at >= 0 {
			return cmp.Or(evidence, s.quote(at))
		}
	}
	return evidence
}

const (
	toleranceSign = `absolute-/relative- ...8 error-/precision/accuracy/difference/value-
		| error/precision/accura-/inaccura-/tolerance/differ/differs/accepted | considered correct
		| погрешност-/точност-/ошибк- | ¦/| ...60 ¦/| </≤`
	digitsSign = `( at least | no/not less than | accurate to | accuracy/precision of | не менее чем? ) count=@word
		correct/exact? ( digits/signs/characters/places after | decimal-/знак- )`
	unreadToleranceSign = `absolute/relative ( or @word )? error-/precision/accuracy | погрешност-`
	fixedDigitsSign     = `exactly @word digit-/decimal- | round/rounded/rounding | ровно @word знак-`
)

// toleranceValue finds 5·10^-4, 1e-9 and 0.001.
var toleranceValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:(\d(?:\.\d+)?) ?\* ?)?10 ?\^ ?\{? ?- ?(\d\d?)\b|\b(\d) ?[eE] ?- ?(\d\d?)\b|` +
		`\b(0\.0+[1-9])\b`)
})

// findTolerance returns the tolerance and its phrase. With a phrase but no tolerance,
// answers are inexact by an amount that the text does not give, or gives as a picture.
func findTolerance(text wording, samples []problem.Sample) (float64, string) {
	for _, s := range slices.Concat(text.output, text.note, text.story) {
		if !s.has(toleranceSign) {
			continue
		}
		if tolerance := readTolerance(toleranceValue().FindStringSubmatch(s.text)); tolerance > 0 && tolerance < 1 {
			return tolerance, s.quote(toleranceValue().FindStringIndex(s.text)[1])
		}
	}
	for _, s := range text.output {
		if match, end, ok := s.matcher.Find(digitsSign, s.words); ok {
			digits := lists.Last(match.Get("count"))[0].Text
			if i := slices.Index(strings.Fields(statement.NumberWords), digits); i >= 2 {
				digits = strconv.Itoa(i)
			}
			if tolerance, _ := strconv.ParseFloat("1e-"+digits, 64); tolerance > 0 && tolerance < 1 {
				return tolerance, s.quote(end)
			}
		}
	}
	if evidence := text.output.find(unreadToleranceSign); evidence != "" {
		return 0, evidence
	}
	longFraction := regexp.MustCompile(`(?:^|\s)-?\d+\.\d{4,}(?:\s|$)`)
	hasFraction := func(sample problem.Sample) bool { return longFraction.MatchString(sample.Output) }
	if slices.ContainsFunc(samples, hasFraction) && text.all().find(fixedDigitsSign) == "" {
		return 0, "real numbers in the sample, but no tolerance in the text"
	}
	return 0, ""
}

// readTolerance takes the groups of toleranceValue. It gives 0 for none.
func readTolerance(groups []string) float64 {
	if groups == nil {
		return 0
	}
	number := cmp.Or(groups[5], cmp.Or(groups[1], groups[3], "1")+"e-"+cmp.Or(groups[2], groups[4]))
	tolerance, _ := strconv.ParseFloat(number, 64)
	return tolerance
}

// AllowsRelativeError looks for the word, or for the usual formula's max(1, |b|), where the tolerance is given.
func AllowsRelativeError(s problem.Statement) bool {
	const relative = `relative ...10 error-/precision/accuracy/difference/tolerance
		| error/precision/accuracy ...10 relative | absolute or relative | relative or absolute
		| относительн- ...10 погрешн-/ошибк-/точност- | ¦/| ...60 max (/{* 1 , | max (/{* 1 , ...60 ¦/|`
	return readWording(s).all().have(relative)
}

// AlwaysPrints reports that no right output is empty, as far as the statement and the samples show.
func AlwaysPrints(p problem.Problem) bool {
	isBlank := func(sample problem.Sample) bool { return strings.TrimSpace(sample.Output) == "" }
	if p.Statement == nil || len(p.Samples) == 0 || slices.ContainsFunc(p.Samples, isBlank) {
		return false
	}
	output := strings.ToLower(p.Statement.Output)
	// An answer for each of something, or a list, may have no entries.
	mayBeEmpty := []string{"empty", "nothing", "blank", "quer", "event", "request", "operation of", "type", " all ",
		"every", "after each", "lines", "numbers", "integers", "string", "пуст", "ничего", "запрос"}
	for _, phrase := range []string{"for each test", "for every test", "test cases"} {
		output = strings.ReplaceAll(output, phrase, "")
	}
	opening, _, _ := strings.Cut(output, ".")
	startsWithValue := slices.ContainsFunc([]string{"first line", "single", "one integer", "one number", "yes", "-1"},
		func(sign string) bool { return strings.Contains(opening, sign) })
	perSomething := strings.Contains(opening, "each") || strings.Contains(opening, "every")
	return startsWithValue && !perSomething && !strings.Contains(output, "empty") &&
		!strings.Contains(output, "nothing") ||
		output != "" && !strings.Contains(output, "each") &&
			!slices.ContainsFunc(mayBeEmpty, func(word string) bool { return strings.Contains(output, word) })
}

// IsSpaced holds where a sample's answer is indented or padded, as a picture is.
func IsSpaced(samples []problem.Sample) bool {
	return slices.ContainsFunc(samples, func(s problem.Sample) bool {
		return strings.Contains(s.Output, "  ") || strings.Contains("\n"+s.Output, "\n ")
	})
}
