// Package answers reads from a statement how an output is to be compared with the answer.
package answers

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"cfabs/internal/lists"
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

var (
	interactiveSign = lazyRegexp(
		`(?:this|it) is an? (?:interactive|run-twice|communication|double-run)\b`,
		`(?:problem|task) is (?:an )?interactive`,
		`(?:program|solution) will be (?:run|executed) (?:exactly )?(?:twice|two times)`,
		`^interactive problem`,
		`(?:implement an interaction|program (?:should|must|will) interact) with`,
		`интерактивная задача`,
		`задача (?:является )?интерактивн`,
		`задача с двойным запуском`,
	)
	notInteractiveSign = lazyRegexp(
		`as (?:you solve )?(?:the|an?) (?:usual|ordinary|regular),? (?:non-interactive )?problem`,
	)
)

func findInteraction(text wording, hasSection bool) string {
	hints := text.all().mentioning("interact", "twice", "two times", "communication", "-run", "интерактивн", "запуском")
	if hints.find(notInteractiveSign()) != "" {
		return ""
	}
	if evidence := hints.find(interactiveSign()); evidence != "" || !hasSection {
		return evidence
	}
	return "a section on interaction"
}

var (
	// Without a word of permission or a word to print before it, "in any case" means "anyway".
	anyCaseSign = lazyRegexp(
		`(?:(?:can|may|allowed to|free to) (?:\w+ ){0,2}(?:print|output|display|writ).*|\(|`+
			`(?:yes|no|letters?|words?|answers?)\W* )in (?:any|arbitrary|either) (?:\(.*\) |letter ?)?case(?:[^s]|$)`,
		`in (?:any|arbitrary) register`,
		`в (?:любом|произвольном) регистре`,
		`регистр.{0,20}не (?:важен|имеет значения)`,
	)
	anyCaseInOutputSign = lazyRegexp(
		`case.?insensitive`, `not case.?sensitive`,
		`\b(?:any|arbitrary) (?:letter case|capitali[sz]ation|case \((?:upper|lower|for example|either))`,
		`(?:case|register)(?: of (?:the )?letters)? (?:does not|doesn't) matter`,
		`(?:upper|lower).?(?:case)? or (?:in )?(?:lower|upper).?case.{0,30}accepted`,
	)
	anyCaseElsewhereSign = lazyRegexp(
		`(?:can|may) (?:print|output).*\bin any (?:case|register)`,
		`(?:response|answer|output|checker) is case.?insensitive`,
	)
)

func findAnyCase(text wording) string {
	evidence := cmp.Or(text.output.find(anyCaseSign()), text.output.find(anyCaseInOutputSign()),
		text.all().mentioning("in any", "insensitive").find(anyCaseElsewhereSign()))
	for _, s := range text.output {
		if at := strings.Index(s.text, "yEs"); at >= 0 {
			return cmp.Or(evidence, s.quote(at))
		}
	}
	return evidence
}

var (
	toleranceSign = lazyRegexp(
		`(?:absolute|relative).{0,40}(?:error|precision|accuracy|difference|value)`,
		`\b(?:error|precision|(?:in)?accura\w+|tolerance|differs?|considered correct|accepted)\b`,
		`погрешност`, `точност`, `ошибк`, `\|.*\| ?<`,
	)
	toleranceValue = lazyRegexp(
		`(?:(\d(?:\.\d+)?) ?\* ?)?10 ?\^ ?\{? ?- ?(\d\d?)\b`,
		`\b(\d) ?e ?- ?(\d\d?)\b`,
		`\b(0\.0+[1-9])\b`,
	)
	digitsSign = lazyRegexp(
		`(?:at least|no less than|not less than|accurate to|accuracy of|precision of|не менее(?: чем)?) ([1-9]\d?|` +
			`two|three|four|five|six|seven|eight|nine) (?:correct |` +
			`exact )?(?:(?:digits|signs|characters|places) after|decimal|знак)`,
	)
	unreadToleranceSign = lazyRegexp(`(?:absolute|relative) (?:or \w+ )?(?:error|precision|accuracy)|погрешност`)
	fixedDigitsSign     = lazyRegexp(`exactly \w+ (?:digits?|decimal)|round(?:ed|ing)? |ровно \d+ знак`)
	longFraction        = lazyRegexp(`(?:^|\s)-?\d+\.\d{4,}(?:\s|$)`)
)

// findTolerance returns the tolerance and its phrase. With a phrase but no tolerance,
// answers are inexact by an amount that the text does not give, or gives as a picture.
func findTolerance(text wording, samples []problem.Sample) (float64, string) {
	for _, s := range slices.Concat(text.output, text.note, text.story).mentioning("-", "0.0") {
		if at := toleranceValue().FindStringSubmatchIndex(s.lower); at != nil && toleranceSign().MatchString(s.lower) {
			if tolerance := readTolerance(toleranceValue().FindStringSubmatch(s.lower)); tolerance > 0 &&
				tolerance < 1 {
				return tolerance, s.quote(at[1])
			}
		}
	}
	for _, s := range text.output {
		if at := digitsSign().FindStringSubmatchIndex(s.lower); at != nil {
			digits := s.lower[at[2]:at[3]]
			if i := slices.Index(strings.Fields("two three four five six seven eight nine"), digits); i >= 0 {
				digits = strconv.Itoa(i + 2)
			}
			tolerance, _ := strconv.ParseFloat("1e-"+digits, 64)
			return tolerance, s.quote(at[1])
		}
	}
	if evidence := text.output.find(unreadToleranceSign()); evidence != "" {
		return 0, evidence
	}
	hasFraction := func(sample problem.Sample) bool { return longFraction().MatchString(sample.Output) }
	if slices.ContainsFunc(samples, hasFraction) && text.all().find(fixedDigitsSign()) == "" {
		return 0, "real numbers in the sample, but no tolerance in the text"
	}
	return 0, ""
}

// readTolerance takes the groups of toleranceValue: 5·10^-4, 1e-9 or 0.001.
func readTolerance(groups []string) float64 {
	number := cmp.Or(groups[5], cmp.Or(groups[1], groups[3], "1")+"e-"+cmp.Or(groups[2], groups[4]))
	tolerance, _ := strconv.ParseFloat(number, 64)
	return tolerance
}

// AllowsRelativeError looks for the word, or for the usual formula's max(1, |b|), where the tolerance is given.
func AllowsRelativeError(s problem.Statement) bool {
	relative := regexp.MustCompile(`\brelative\b.{0,40}\b(?:error|precision|accuracy|difference|tolerance)|` +
		`\b(?:error|precision|accuracy)\b.{0,40}\brelative\b|absolute or relative|relative or absolute|` +
		`относительн.{0,60}(?:погрешн|ошибк|точност)|max ?\(?\{? ?1 ?,`)
	return readWording(s).all().mentioning("relative", "относительн", "max").
		find(relative, regexp.MustCompile(`^[^|]*max ?\(1 ?,[^|]*$`)) != ""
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
