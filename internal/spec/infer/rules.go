package infer

import (
	"slices"

	"cfabs/internal/statement"
)

// reader holds what every rule may consult. No rule changes it.
type reader struct {
	statement.Matcher
	phrases []phraseRule
	tree    *shape
	input   []*statement.Sentence
}

// readRules applies the rules to all that the layout left of a statement.
func readRules(m statement.Matcher, text wording, described description) findings {
	rd := &reader{Matcher: m, phrases: phraseRules(), tree: described.tree, input: text.input}
	input := rd.readInput(described.remarks)
	all := rd.readStory(described.story, slices.Clip(input))
	for _, s := range slices.Concat(text.output, text.note) {
		if rd.isGuarantee(s.Tokens) {
			all = append(all, rd.readGuarantee(s, all))
		}
	}
	return findings{input: input, elsewhere: all[len(input):], hints: rd.readHints(described.story)}
}

func (rd *reader) readInput(remarks []remark) []finding {
	var readings []*reading
	var all []finding
	for _, rem := range remarks {
		for _, part := range rd.splitRestatement(rem) {
			r := rd.newReading(part, all)
			r.out.isUnderstood = r.understand()
			readings, all = append(readings, r), append(all, r.result(ofInput, r.out.isUnderstood))
		}
	}
	for i := range all {
		if !all[i].isUnderstood && isExcused(readings, i) {
			all[i].isUnderstood, all[i].rules = true, append(all[i].rules, "said in other words")
		}
	}
	return all
}

// splitRestatement cuts "..., that is, ..." in two.
func (rd *reader) splitRestatement(rem remark) []remark {
	for at := 1; at < len(rem.tokens) && !rem.descriptive; at++ {
		if rem.tokens[at].IsWord("ie") || rem.tokens[at-1].IsMark(", "+statement.Dash) && rd.Begins(restatement, rem.tokens[at:]) {
			first, second := rem, rem
			first.tokens, second.tokens = rem.tokens[:at], rem.tokens[at:]
			return []remark{first, second}
		}
	}
	return []remark{rem}
}

// isExcused reports whether a remark only says in other words what its neighbour said in known ones.
func isExcused(readings []*reading, i int) bool {
	r := readings[i]
	if r.Begins(restatement, r.tokens) {
		return i > 0 && readings[i-1].out.isUnderstood && (readings[i-1].saidSomething() && !readings[i-1].descriptive || !r.failed && !r.isAlarming(r.leftover))
	}
	if i+1 == len(readings) || r.descriptive || statement.HasWord(r.tokens, "and") {
		return false
	}
	next := readings[i+1]
	return next.Begins(restatement, next.tokens) && next.out.isUnderstood && len(next.found) > 0
}
