package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// legendRules count things by the names that the Input section gives to letters and codes.
func legendRules() []phraseRule {
	return []phraseRule{
		{"a count by the legend", howMany + ` count=@expr thing=( @word ... ) ( $ | and )`, (*reading).countByLegend},
	}
}

// placeWords name a list or its parts, and so pick no letter.
const placeWords = "cell square tile position character letter grid board field map table strip row string " +
	"present located marked"

// countByLegend reads "exactly one cell is a lab" after "'L' is a lab".
func (r *reading) countByLegend(m statement.Match) bool {
	f := r.codedList()
	count, ok := r.scope.Resolve(m.Expr("count"))
	if !ok || f == nil {
		return false
	}
	demand, ok := counted(f, r.codeOf(m.Get("thing")))
	if ok {
		r.add(fact.Require(demand.Value, signOf(m), count))
	}
	return ok
}

// codeOf gives the one letter or digit that the words stand for, or "" if any of them may add a condition.
func (r *reading) codeOf(words []statement.Token) string {
	var found []string
	for _, word := range words {
		if word.Kind == statement.Mark || isFiller(word) && !word.IsWord("first blank empty") ||
			word.IsWord(placeWords) {
			continue
		}
		codes := r.codesBeside(word)
		switch {
		case word.Kind != statement.Word || len(codes) == 0 || slices.Contains(codes, ""):
			return ""
		case len(codes) == 1 && !slices.Contains(found, codes[0]):
			found = append(found, codes[0])
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// codesBeside lists the codes of the legend's entries that use a word, with "" for an entry that is not plain.
func (r *reading) codesBeside(word statement.Token) (codes []string) {
	for _, s := range r.input {
		if s == r.Source || statement.HasWord(s.Tokens, promiseWords) {
			continue
		}
		for _, entry := range legendEntries(s.Tokens) {
			named := codesIn(entry)
			if len(named) == 0 || !statement.HasWord(entry, word.Text) {
				continue
			}
			if len(named) > 1 || statement.HasWord(entry, "no not non without") ||
				statement.HasWord(s.Tokens, "respectively correspondingly") {
				named = []string{""}
			}
			if !slices.Contains(codes, named[0]) {
				codes = append(codes, named[0])
			}
		}
	}
	return codes
}

// legendEntries cuts a sentence wherever it may pass from one code to the next.
func legendEntries(tokens []statement.Token) (entries [][]statement.Token) {
	start := 0
	for at, t := range tokens {
		goesOn := at+1 < len(tokens) && tokens[at+1].IsWord("if which denoting meaning representing indicating then") ||
			tokens[start].IsWord("if")
		if t.IsWord("and or while") || t.IsMark("; :") || t.IsMark(",") && !goesOn {
			entries, start = append(entries, tokens[start:at]), min(at+1, len(tokens)-1)
		}
	}
	return append(entries, tokens[start:])
}

// codesIn lists the quoted characters and the digits that stand alone or after "a_i =".
func codesIn(tokens []statement.Token) (codes []string) {
	quoted := quotedIn(tokens)
	for _, numeral := range quoted.Numerals {
		if _, ok := layout.ParseInteger(numeral); ok {
			codes = append(codes, numeral)
		}
	}
	codes = append(codes, lists.Filter(quoted.Literals, func(text string) bool { return len(text) == 1 })...)
	slices.Sort(codes)
	return slices.Compact(codes)
}
