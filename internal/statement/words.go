package statement

import (
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// wordTokens gives the stems of a word. Articles give none and "doesn't" gives two.
func wordTokens(word string) []Token {
	word = strings.ReplaceAll(strings.ToLower(word), "’", "'")
	switch {
	case lists.Among(word, "a an the s"):
		return nil
	case lists.Among(word, "it's there's"):
		return []Token{{Text: strings.TrimSuffix(word, "'s")}, {Text: "is"}}
	case word == "you're":
		return []Token{{Text: "you"}, {Text: "is"}}
	case lists.Among(word, "can't cannot"):
		return []Token{{Text: "can"}, {Text: "not"}}
	case lists.Among(word, "isn't aren't"):
		return []Token{{Text: "is"}, {Text: "not"}}
	case strings.HasSuffix(word, "n't"):
		return []Token{{Text: "not"}}
	}
	// No promise may slip by for being misspelled.
	if strings.HasPrefix(word, "g") && strings.HasSuffix(word, "nteed") {
		return []Token{{Text: "guarantee"}}
	}
	word = strings.TrimSuffix(word, "'s")
	singular := singularOf(word)
	return []Token{{Text: synonym(corrected(singular)), Plural: singular != word}}
}

func singularOf(word string) string {
	switch {
	case word == "vertices" || word == "vertexes":
		return "vertex"
	case word == "indices" || word == "indexes":
		return "index"
	case word == "matrices":
		return "matrix"
	case lists.Among(word, "zeroes does goes"):
		return strings.TrimSuffix(word, "es")
	case len(word) <= 3 || lists.Among(word, "this always besides thus plus minus various previous radius"):
		return word
	case strings.HasSuffix(word, "ies") && len(word) > 4:
		return strings.TrimSuffix(word, "ies") + "y"
	case strings.HasSuffix(word, "ss"):
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// synonym folds the words that no rule needs to tell apart.
func synonym(word string) string {
	switch word {
	case "are", "be", "was", "were", "being":
		return "is"
	case "has", "having":
		return "have"
	case "containing", "containt":
		return "contain"
	case "consisting", "comprising", "comprise", "composed", "consisted":
		return "consist"
	case "interger", "integral":
		return "integer"
	case "symbol", "char":
		return "character"
	case "node":
		return "vertex"
	case "every":
		return "each"
	case "different", "unique":
		return "distinct"
	case "english":
		return "latin"
	case "constitute", "forming":
		return "form"
	case "neighboring", "neighbouring":
		return "adjacent"
	}
	return constraintSynonym(word)
}

// constraintSynonym folds the words of promises, comparisons and orders.
func constraintSynonym(word string) string {
	switch word {
	case "ensured", "assured":
		return "guarantee"
	case "exceeding":
		return "exceed"
	case "larger", "bigger", "more", "longer", "higher":
		return "greater"
	case "smaller", "fewer", "shorter":
		return "less"
	case "ascending":
		return "increasing"
	case "descending":
		return "decreasing"
	case "subsequent", "following":
		return "next"
	case "dataset", "subtest":
		return "testcase"
	}
	return word
}

// compound gives the single word that two neighbours stand for, or "".
func compound(first, second string) string {
	switch pair := first + " " + second; pair {
	case "test case", "data set", "test set", "input case", "input testcase", "test testcase", "testcase set",
		"input set":
		return "testcase"
	case "lower case", "upper case", "non empty", "non negative", "non zero", "non decreasing", "non increasing",
		"self loop":
		return first + second
	case "co prime":
		return "coprime"
	case "space separated":
		return "spaced"
	case "multi edge", "multiple edge", "parallel edge", "duplicate edge", "repeated edge", "multiple arc",
		"multiple road":
		return "multiedge"
	}
	return ""
}

// joinPhrases makes one token of "test case", "set of input data", "$i$-th" and the like.
func joinPhrases(tokens []Token) []Token {
	var joined []Token
	for _, t := range tokens {
		joined = append(joined, t)
		for n := 1; n > 0; {
			var word string
			word, n = phraseAtEnd(joined)
			if n > 0 {
				plural := joined[len(joined)-n].Plural || t.Plural
				joined = append(joined[:len(joined)-n], Token{Text: word, Plural: plural, end: t.end})
			}
		}
	}
	return joined
}

// phraseAtEnd finds a phrase that ends the tokens, and gives its word and its length.
func phraseAtEnd(tokens []Token) (string, int) {
	n := len(tokens)
	if n < 2 || tokens[n-1].Kind != Word {
		return "", 0
	}
	before, last := tokens[n-2], tokens[n-1]
	if before.Kind == Math && last.IsWord("th st nd rd") {
		if e := before.Expr(); e != nil && e.Op == expr.OpNumber {
			return strings.Fields("second first second third fourth")[min(max(e.Value, 0), 4)], 2
		}
		return "ith", 2
	}
	if word := compound(before.Text, last.Text); word != "" && before.Kind == Word {
		return word, 2
	}
	if n >= 4 && tokens[n-4].IsWord("set") && tokens[n-3].IsWord("of") && before.IsWord("input test") &&
		last.IsWord("data") {
		return "testcase", 4
	}
	return "", 0
}

// readable shows a sentence without TeX, for the list of what was not understood.
func readable(text string) string {
	var out strings.Builder
	for i, part := range strings.Split(text, MathMark) {
		if i%2 == 0 {
			out.WriteString(part)
		} else {
			out.WriteString(tex.Readable(tex.Lex(part)))
		}
	}
	return strings.Join(strings.Fields(out.String()), " ")
}
