// Package protocol reads how an interactive problem talks: what the solution is shown, how it asks
// and answers, how often it may ask, and whether it runs twice.
//
// What it finds goes into a file that the user reads and completes, so it leaves out what it is
// not sure of: a missing line is typed in a moment, but a wrong one blames a right solution.
package protocol

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// Protocol is what a statement says of the talk in one case.
type Protocol struct {
	// Games says that the solution first reads how many games it plays.
	Games bool
	// Shown are the names of the values that the solution reads before it asks.
	Shown []string
	// ShowsEdges says that it reads the edges of a tree or a graph too.
	ShowsEdges bool
	// Queries has one message for each word that a query may begin with.
	Queries []Message
	// Answer has no Word if the samples show none.
	Answer Message
	// Praise is what the solution reads after a right answer; empty if it reads nothing.
	Praise string
	Limit  Limit
	// Runs is nil unless the solution runs twice. It holds the word that opens each run, or two empty ones.
	Runs []string
}

// Message is a kind of line that the solution prints.
type Message struct {
	Word string
	// Rest describes what follows the word, if Known.
	Rest  []syntax.Statement
	Known bool
}

const games statement.Pattern = `number of ( test cases | testcases/tests/games ) | multiple/several test cases`

// Read finds what it can; a problem with no statement gives what its samples show.
func Read(p problem.Problem) Protocol {
	var s problem.Statement
	if p.Statement != nil {
		s = *p.Statement
	}
	rules := paragraphs(s.Interaction, s.Output, s.Input, s.Story)
	found := Protocol{Limit: findLimit(rules), Runs: findRuns(p)}
	found.Queries, found.Answer = findMessages(rules, sampleLines(p.Samples))
	found.Praise = findPraise(rules, found.Answer.Word)
	opening := slices.Concat(paragraphs(s.Input), beforeQueries(paragraphs(s.Interaction)))
	found.Games = statement.PassageOf(strings.Join(opening, "\n")).Has(games)
	found.Shown, found.ShowsEdges = findShown(strings.Join(opening, "\n"))
	return found
}

// paragraphs cuts each section off at its part on hacks, and marks formulas with single dollars.
func paragraphs(sections ...string) (all []string) {
	hacks := regexp.MustCompile(`(?im)^(?:input format for )?(?:hack|to (?:make a )?hack|for hack|взлом)`)
	for _, section := range sections {
		if at := hacks.FindStringIndex(section); at != nil {
			section = section[:at[0]]
		}
		section = strings.NewReplacer(statement.MathMark, "$", "−", "-", "“", `"`, "”", `"`, "«", `"`, "»", `"`).
			Replace(section)
		all = append(all, strings.FieldsFunc(section, func(r rune) bool { return r == '\n' })...)
	}
	return all
}

func beforeQueries(text []string) []string {
	m := statement.Matcher{}
	for i, paragraph := range text {
		if _, end, asks := m.Find(`quer-/question-/ask-/print-/output-`, statement.Spelled(paragraph)); asks {
			return append(text[:i:i], paragraph[:end])
		}
	}
	return text
}

// findShown takes the names that follow "integer" or "read". A hidden value is only talked about.
func findShown(opening string) (names []string, edges bool) {
	const aside = `(?: ?\((?:[^()]|\([^()]*\))*\))?`
	lead := regexp.MustCompile(`(?:integers?|numbers?|strings?|read(?:ing)?|test ?cases|of) ` +
		`((?:\$[^$]*\$` + aside + `(?:,? and |, | )?)+)`)
	name := regexp.MustCompile(`(?:[$,] ?)([A-Za-z]+)(?:_\{?(\w)\}?)?`)
	for _, match := range lead.FindAllStringSubmatch(opening, -1) {
		if strings.HasPrefix(match[0], "of ") {
			continue // as in "the length of $a$"
		}
		list := regexp.MustCompile(`\((?:[^()]|\([^()]*\))*\)`).ReplaceAllString(match[1], "")
		for _, part := range name.FindAllStringSubmatch(strings.ReplaceAll(list, "$ and ", ""), -1) {
			names = append(names, part[1], part[1]+part[2])
		}
	}
	slices.Sort(names)
	return slices.Compact(names), statement.PassageOf(opening).Has(`line/lines ... edge-/road-`)
}

// findPraise looks for the reply to a right answer, in the paragraph that gives its format and the next.
func findPraise(text []string, word string) string {
	at := slices.IndexFunc(text, func(paragraph string) bool { return len(formatsIn(paragraph, word)) > 0 })
	if at < 0 {
		return ""
	}
	const reply = `"?(1|0|ok|OK|Correct|CORRECT|YES)\b"?`
	const verb = `(?:receive|print|return|read|get|output|respond with|reply with)s?(?: an?| the)?(?: single)?` +
		`(?: integer| number| string| word)? `
	near := plainText(strings.Join(text[at:min(at+2, len(text))], " "))
	sign := regexp.MustCompile(`(?:\bcorrect|\bright)\b[^.]*?` + verb + reply + `|` +
		verb + reply + `(?: or "?-?[01]\b|,? if [^.]*\b(?:correct|right)\b)`)
	if match := sign.FindStringSubmatch(near); match != nil {
		return match[1] + match[2]
	}
	return ""
}
