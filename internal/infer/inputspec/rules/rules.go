// Package rules reads a statement's constraints. A rule writes only the finding of the remark
// at hand: it changes no layout, and sees no sample.
package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/internal/statement"
)

// reader holds what every rule may consult. No rule changes it.
type reader struct {
	statement.Matcher
	phrases []phraseRule
	tree    *layout.Tree
	input   []*statement.Sentence
	story   []*statement.Sentence
}

// Read applies the rules to all that the layout left of a statement.
func Read(m statement.Matcher, text lines.Text, described lines.Description) fact.Findings {
	rd := &reader{Matcher: m, phrases: phraseRules(), tree: described.Tree, input: text.Input, story: text.Story}
	input := rd.readInput(described.Remarks)
	all := rd.readStory(described.Story, slices.Clip(input))
	for _, s := range slices.Concat(text.Output, text.Note) {
		if rd.isGuarantee(s.Tokens) && !rd.Occurs(narrowsAnswers, s.Tokens) {
			all = append(all, rd.readGuarantee(s, all)...)
		}
	}
	all = append(all, rd.doubtOrigins(described.Story, text.Output)...)
	hints := rd.readHints(described.Story)
	hints.Codes = rd.readCodes()
	return fact.Findings{Input: input, Elsewhere: all[len(input):], Hints: hints, Bounds: rd.readBounds(text.Bounds)}
}

// readBounds takes the bounds that stand in parentheses after a name, as in "a length n (1 <= n <= 9)".
func (rd *reader) readBounds(sentences []*statement.Sentence) []fact.Fact {
	var bounds []fact.Fact
	for _, s := range sentences {
		for i, t := range s.Tokens {
			if i == 0 || len(t.Inner) == 0 || !s.Tokens[i-1].IsNames() {
				continue
			}
			r := rd.storyReading(s, s.Tokens, nil)
			for _, formula := range lists.Filter(t.Inner, statement.Token.IsRelation) {
				r.relation(formula.Math)
			}
			bounds = append(bounds, r.found...)
		}
	}
	return bounds
}

func (rd *reader) readInput(remarks []layout.Remark) []fact.Finding {
	var readings []*reading
	var all []fact.Finding
	for _, rem := range remarks {
		for _, part := range rd.splitRestatement(rem) {
			for _, r := range rd.readAnyWording(part, all) {
				readings, all = append(readings, r), append(all, r.result(fact.OfInput, r.out.IsUnderstood))
			}
		}
	}
	for i := range all {
		if !all[i].IsUnderstood && isExcused(readings, i) {
			all[i].IsUnderstood, all[i].Rules = true, append(all[i].Rules, "said in other words")
		}
	}
	settleBoundsPerCase(all)
	return all
}

// readRemark reads a remark whole, then clause by clause, and at last asks whether it restricts anything at all.
func (rd *reader) readRemark(rem layout.Remark, earlier []fact.Finding) []*reading {
	first := rd.newReading(rem, earlier)
	if first.out.IsUnderstood = first.understand(); first.out.IsUnderstood || rem.Descriptive {
		return []*reading{first}
	}
	if parts := rd.readInParts(rem, earlier, (*reading).understand); parts != nil {
		return parts
	}
	kind := first.harmlessKind()
	if kind == "" {
		return []*reading{first}
	}
	r := rd.newReading(rem, earlier)
	r.noteLetters()
	if kind == "permission" {
		r.allow(rem.Tokens)
	}
	r.Descriptive, r.out.IsUnderstood = true, r.took(kind)
	return []*reading{r}
}

// splitRestatement cuts "..., that is, ..." in two.
func (rd *reader) splitRestatement(rem layout.Remark) []layout.Remark {
	for at := 1; at < len(rem.Tokens) && !rem.Descriptive; at++ {
		if rem.Tokens[at].IsWord("ie") ||
			rem.Tokens[at-1].IsMark(", "+statement.Dash) && rd.Begins(restatement, rem.Tokens[at:]) {
			first, second := rem, rem
			first.Tokens, second.Tokens = rem.Tokens[:at], rem.Tokens[at:]
			return []layout.Remark{first, second}
		}
	}
	return []layout.Remark{rem}
}

// isExcused reports whether a remark only says in other words what its neighbour said in known ones.
func isExcused(readings []*reading, i int) bool {
	r := readings[i]
	if r.Begins(restatement, r.Tokens) {
		return i > 0 && readings[i-1].out.IsUnderstood &&
			(readings[i-1].saidSomething() && !readings[i-1].Descriptive || !r.failed && !r.isAlarming(r.leftover))
	}
	if i+1 == len(readings) || r.Descriptive || statement.HasWord(r.Tokens, "and") {
		return false
	}
	next := readings[i+1]
	return next.Begins(restatement, next.Tokens) && next.out.IsUnderstood && len(next.found) > 0
}
