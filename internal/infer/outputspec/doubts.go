package outputspec

import (
	"cmp"
	"slices"

	"cfabs/internal/spec/outputs"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// doubtAbout says why a layout that fits the samples may yet refuse a right answer; empty if there is no reason.
func doubtAbout(l layout, slots []slot, said wording) string {
	if doubt := doubtAboutLengths(l, slots, said); doubt != "" {
		return doubt
	}
	for _, s := range slots {
		if doubt := doubtAboutSlot(s, l.body[s.block], said); doubt != "" {
			return doubt
		}
	}
	switch {
	case l.ambiguous, isOnlyRows(l) && said.has(`second line`):
		return "The samples fit more than one layout."
	case said.perQuery && len(l.lengths()) == 0 && (len(slots) < 2 || !said.several) && !queriesAreCases(l, said):
		return "The samples do not show how many answers there are."
	case said.has(`print/output nothing | optional- | may omit/skip | do not print-/output-
		| if ... empty/nonempty/blank line-/output- | empty/nonempty/blank line-/output- ... if`):
		return "A part of the answer may be left out."
	}
	return cmp.Or(doubtAboutSentinels(l, slots, said), doubtAboutBranches(l, slots, said))
}

func doubtAboutLengths(l layout, slots []slot, said wording) string {
	if unused := unusedCounts(l, said, slots); len(unused) > 0 {
		return "This was not understood: " + unused[0].phrase
	}
	if said.has(`print/output/contain-/next [ image ] lines/numbers/integers`) {
		return "A count in the Output section is a picture."
	}
	if len(l.lengths()) == 0 && len(slots) > 1 && said.has(`in/on the next/following lines | one @word per line`) {
		return "The samples do not show how many lines there are."
	}
	for _, length := range l.lengths() {
		if doubt := doubtAboutLength(length, l, said); doubt != "" {
			return doubt
		}
	}
	if slices.ContainsFunc(l.body, func(b block) bool { return isSquareByChance(b, l, said) }) ||
		slices.ContainsFunc(said.sureWidths, l.lacksWidth) {
		return widthUnknown
	}
	if said.opensWithEach() && !l.repeatsByInput() && !queriesAreCases(l, said) {
		return "The samples do not show how many answers there are."
	}
	return ""
}

func doubtAboutLength(length *length, l layout, said wording) string {
	// A short list may start with the length of its rest by chance.
	const countWords = `number/amount/quantity/count/length/size | how many`
	values := l.seen.valuesOf(length)
	_, constant := length.value.Constant()
	// One or two values may as well be a line of fixed width, or follow a printed count.
	mayBeChance := length.phrase == "" && !length.usesSlot() && len(l.body) > 2 &&
		!slices.ContainsFunc(values, func(value int64) bool { return value > 2 })
	switch {
	case !length.stated && len(values) < 2, mayBeChance, constant && len(l.lengths()) > 2:
		return "The samples do not show for sure how many values there are."
	case length.usesSlot() && !length.stated && !said.has(countWords):
		return "The Output section does not say that a count is printed."
	}
	return ""
}

// lacksWidth holds where a list stands for what is said to be so many values.
func (l layout) lacksWidth(width int) bool {
	isWidth := func(length *length) bool {
		value, constant := length.value.Constant()
		return constant && value == int64(width)
	}
	return width > 1 && slices.ContainsFunc(l.body, func(b block) bool { return b.array != nil }) &&
		!slices.ContainsFunc(l.body, func(b block) bool { return b.singles >= width }) &&
		!slices.ContainsFunc(l.lengths(), isWidth)
}

// repeatsByInput holds where the whole answer has a part for each of something in the input.
func (l layout) repeatsByInput() bool {
	if l.queries != nil || len(l.body) != 1 {
		return l.queries != nil
	}
	times := cmp.Or(l.body[0].rows, l.body[0].array)
	if times == nil {
		return false
	}
	_, constant := times.value.Constant()
	return !constant && !times.usesSlot()
}

// isOnlyRows holds for rows that may fit by chance, as when the cases' sizes add up to the number of lines.
func isOnlyRows(l layout) bool {
	return l.lead == nil && len(l.body) == 1 && l.body[0].rows != nil
}

const widthUnknown = "The samples do not show for sure how many values a line has."

// isSquareByChance holds for "m lines of two values" where the samples have no m but 2.
func isSquareByChance(b block, l layout, said wording) bool {
	if b.rows == nil || b.array == nil || !b.array.is(b.rows.count) {
		return false
	}
	widths := l.seen.valuesOf(b.array)
	return len(widths) == 1 && (widths[0] <= mostSingles || slices.Contains(said.widths, int(widths[0])))
}

func doubtAboutSlot(s slot, b block, said wording) string {
	switch {
	case len(s.seen) == 0:
		return "No sample shows a part of the answer."
	case b.singles > 1 && !slices.Contains(said.widths, b.singles) &&
		(len(s.seen) < 4 || said.has(`arbitrary/any positive? number of`)):
		return widthUnknown
	case s.kind == outputs.String && s.letters == nil && s.modifiers == nil && mayBeEmptyOrSpaced(said):
		return "A string of the answer may be empty or hold spaces."
	}
	return ""
}

func mayBeEmptyOrSpaced(said wording) bool {
	return !said.several || said.has(`empty/nonempty/expression-/sentence-/text-/program-`) ||
		said.story.Has(`empty/nonempty`)
}

// queriesAreCases holds for "for each query" where the input calls its cases so.
func queriesAreCases(l layout, said wording) bool {
	hasRows := slices.ContainsFunc(said.sizes, func(size *expr.Expr) bool { return size.Name == "q" })
	return said.caseCount != "" && !hasRows && (len(l.body) == 0 || len(l.seen.slots[0]) > 2)
}

func doubtAboutSentinels(l layout, slots []slot, said wording) string {
	if len(slots) == 0 {
		if len(l.alone) != 2 || said.has(`then/next/second/following`) || said.several {
			return "No sample shows what follows the first word."
		}
		return ""
	}
	for _, s := range l.alone {
		if s.isNumber() && l.lead == nil && mayOpenBody(s, l, slots, said) {
			return "An answer that starts with " + s.word() + " may end there or go on."
		}
	}
	// A sentinel that may stand in any place of the body is no value that the bounds allow for.
	isInBody := slices.ContainsFunc(said.sentinels, func(s sentinel) bool {
		return s.sure && !slices.ContainsFunc(l.alone, func(other sentinel) bool { return other.word() == s.word() }) &&
			(l.lead == nil || l.lead.word() != s.word())
	})
	if isInBody || said.perQuery && l.queries == nil && len(l.alone) > 0 && len(l.lengths()) > 0 && !said.several {
		return "A special answer may stand in place of any value."
	}
	return ""
}

// doubtAboutScope asks whether each sentinel stands for what the layout takes it for: a case's whole
// answer, or one query's.
func doubtAboutScope(l layout, said wording, samples samples) string {
	switch {
	case said.hasUnreadAnswer(), slices.ContainsFunc(l.alone, func(s sentinel) bool { return s.startsPhrase(said) }):
		return "A special answer is more than one plain word."
	case l.queries != nil && l.lead == nil && !slices.ContainsFunc(l.alone, samples.hasLine),
		l.queries == nil && slices.ContainsFunc(l.alone, samples.hasAmongOthers):
		return "A special answer may stand for the whole output or for a part of it."
	}
	return ""
}

// mayOpenBody reports that a number which stands for a whole answer may also be the start of a longer one.
func mayOpenBody(s sentinel, l layout, slots []slot, said wording) bool {
	first := slots[0]
	least, isBounded := integer(first.lo)
	word, _ := integer(s.word())
	isBounded = isBounded && least > word || first.values == "permutation" && word < 1
	// "The i-th number is the distance, or -1" is about one value of a list.
	isElement := first.array != nil && !said.several || said.has(`th ... `+statement.Pattern(s.word()))
	isValue := !isBounded && (s.word() != "-1" || said.negatives) || isElement
	startsWithList := first.array != nil || l.body[0].rows != nil || l.body[0].singles > 1
	return isValue && (startsWithList || len(slots) > 1 && first.lo == "")
}

// doubtAboutBranches counts the sentences that print something on a condition. Each sentinel explains
// two: its own, and the other way.
func doubtAboutBranches(l layout, slots []slot, said wording) string {
	const (
		condition = ` ( if/otherwise/unless | in the? case of/when/there/that ) `
		prints    = ` print-/output-/write-/contain- `
		// An "if" far behind the verb, with no other way beside it, only says what a value means.
		branch = condition + `...` + prints + `|` + prints + `( ...10` + condition +
			`| ... or/otherwise/else/(/, ...6` + condition + `| ... otherwise )`
		permits = `any/multiple/several/many/considered/accepted/guaranteed | more than one
			| can be proven/proved/shown | if @word ( > | is greater than | is not | ≠ ) 0/zero`
	)
	m, branches := statement.Matcher{}, 0
	for _, sentence := range said.words {
		if m.Occurs(branch, sentence) && !m.Occurs(permits, sentence) {
			branches++
		}
	}
	explained := 2 * len(l.alone)
	if l.lead != nil {
		explained++
	}
	// "Print 1 if it is taken, and otherwise 0" is said of the values of one list.
	isFlags := len(slots) == 1 && slots[0].values != "permutation" && said.several &&
		(slots[0].array != nil || l.body[0].rows != nil || slots[0].kind == outputs.String)
	if branches > explained && !isFlags {
		return "The Output section has more cases than the samples show."
	}
	return ""
}
