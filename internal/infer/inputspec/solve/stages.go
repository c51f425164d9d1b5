package solve

import (
	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
)

// needsAlphabet recognises "each letter occurs", which the samples can judge only once the letters are known.
func needsAlphabet(f fact.Fact) bool {
	return f.Kind == fact.Modifier && f.Text == fact.Each && f.Field.IsText()
}

func beforeAlphabets(facts []fact.Fact) []fact.Fact {
	return lists.Filter(facts, func(f fact.Fact) bool { return !needsAlphabet(f) })
}

func afterAlphabets(facts []fact.Fact) []fact.Fact { return lists.Filter(facts, needsAlphabet) }
