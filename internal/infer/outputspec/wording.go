package outputspec

import (
	"slices"
	"strings"

	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/problem"
)

// wording is what an Output section says, before any look at the samples.
type wording struct {
	names
	sentences []*statement.Sentence
	// words are those of the section, story those of the rest of the statement, and task those that end the story.
	words, story, task statement.Passage
	// negatives says that the problem has negative numbers.
	several, negatives bool
	sentinels          []sentinel
	counts             []*count
	// widths are the numbers of values that a line may be said to have, and sureWidths those that it surely is.
	widths, sureWidths []int
	// groups are the names that are given to printed values, as they are listed together.
	groups []group
	// perQuery says that there is an answer for each of something within a case.
	perQuery bool
	// optima is how many numbers at the start of an answer are best values, and so the same in all.
	optima int
}

// count is a number of values, lines or letters that the statement gives.
type count struct {
	// value is nil if it cannot be computed. own is the name of the printed number that it uses, if any.
	value *expr.Expr
	own   string
	// phrase is set for a count that a layout must account for.
	phrase string
	// ofLines says that it counts lines or whole strings, and so not the letters of one.
	ofLines bool
	// ofNumbers says that it counts single numbers, so that its adjectives are about each of them.
	ofNumbers bool
	// before are the words between it and its noun, and after what follows the noun.
	before, after []statement.Token
}

// group is names such as "x_i, y_i", or one array such as "a_1, ..., a_n".
type group struct {
	names   []string
	isArray bool
}

func readWording(p problem.Problem, n names) wording {
	section := strings.ReplaceAll(p.Statement.Output, "−", "-")
	w := wording{
		names: n, sentences: statement.Sentences(section), several: p.Comparison.Mode == problem.MultipleAnswers,
		story: statement.PassageOf(p.Statement.Story + "\n" + p.Statement.Note),
	}
	const taskLength = 3
	story := statement.Sentences(p.Statement.Story)
	for _, s := range story[max(0, len(story)-taskLength):] {
		w.task = append(w.task, statement.Spelled(s.Text))
	}
	matcher := statement.Matcher{}
	for _, s := range w.sentences {
		w.words = append(w.words, statement.Spelled(s.Text))
		w.readCounts(s)
		w.readGroups(s.Tokens)
		w.perQuery = w.perQuery || isPerQuery(matcher, s.Tokens)
	}
	w.sentinels = findSentinels(w.sentences, *p.Statement)
	w.optima = countOptima(matcher, w)
	return w
}

func isPerQuery(m statement.Matcher, tokens []statement.Token) bool {
	if m.Begins("answer query", tokens) {
		return true
	}
	for at := range tokens {
		match, ok := m.Prefix("( for | after | per | to | before ) each/all of? @expr? noun=@word", tokens[at:])
		if ok && !match.Get("noun")[0].IsWord("testcase test case input set") {
			return true
		}
	}
	return false
}

// opensWithEach holds where the first thing to print, special answers aside, comes "for each" of something.
func (w wording) opensWithEach() bool {
	for _, s := range w.sentences {
		at := slices.IndexFunc(s.Tokens, func(t statement.Token) bool { return t.IsWord("print output write contain") })
		if at >= 0 && isPerQuery(statement.Matcher{}, s.Tokens[:at]) {
			return true
		} else if at >= 0 && !statement.HasWord(s.Tokens, "if") {
			break
		}
	}
	return false
}

func (w wording) has(pattern statement.Pattern) bool { return w.words.Has(pattern) }

const (
	printedNouns = "integer number line row value index pair triple token character letter element string digit word"
	adjectives   = "spaced distinct pairwise positive nonnegative nonzero non negative real more additional other " +
		"lowercase uppercase latin separate single space separated greater natural extra binary"
	// A verb such as "exists" looks like a plural.
	verbs   = "exist mean denote represent contain equal satisfy follow consist become get go do indicate describe"
	holders = "line array sequence consist string list permutation next each ith these row"
)

func (w *wording) readCounts(s *statement.Sentence) {
	tokens := s.Tokens
	for at, t := range tokens {
		switch {
		case t.IsWord("pair"):
			w.widths = append(w.widths, 2)
		case t.IsWord("triple triplet"):
			w.widths = append(w.widths, 3)
		case t.Kind == statement.Math && slices.ContainsFunc(t.Math.List, isDots):
			w.addCount(lengthOfList(t.Math.List), count{})
		case t.Expr() == nil && (t.Kind != statement.Math || t.IsRelation()):
		case at > 0 && tokens[at-1].IsWord("length size"):
			w.addCount(t.Expr(), count{})
		default:
			w.readCountedNoun(s, at)
		}
	}
}

func (w *wording) readCountedNoun(s *statement.Sentence, at int) {
	tokens, end := s.Tokens, at+1
	for end < len(tokens) && tokens[end].IsWord(adjectives) {
		end++
	}
	if end == len(tokens) || !tokens[end].Plural && !tokens[end].IsWord(printedNouns) || tokens[end].IsWord(verbs) {
		return
	}
	c, e := count{before: tokens[at+1 : end], after: tokens[end+1:]}, tokens[at].Expr()
	c.ofLines = tokens[end].IsWord("line row string word")
	c.ofNumbers = !c.ofLines && !tokens[end].IsWord("pair triple edge point cell segment")
	if e != nil {
		if width, constant := e.Constant(); constant {
			if !tokens[end].IsWord("line row") {
				w.widths = append(w.widths, int(width))
			}
			if tokens[end].IsWord("integer number index") && isOrdered(tokens[:at]) {
				w.sureWidths = append(w.sureWidths, int(width))
			}
			w.addCount(e, c)
			return
		}
	}
	if tokens[end].IsWord(printedNouns) && (tokens[end].Plural || tokens[end].IsWord("line")) &&
		!isPart(tokens[:at], tokens[end]) {
		c.phrase = s.Text
	}
	w.addCount(e, c)
}

// isOrdered holds for what follows a word of printing.
func isOrdered(before []statement.Token) bool {
	return statement.Matcher{}.Occurs(`( print/output/write/contain | consist of | line with )
		( a/one/the/single/only/exactly/word/string/line/phrase/message/with/containing )* $`, before)
}

// isPart holds for the count in "any of the n numbers" or "at most n numbers", which is not how many are printed.
func isPart(before []statement.Token, noun statement.Token) bool {
	is := func(back int, words string) bool {
		return len(before) >= back && before[len(before)-back].IsWord(words)
	}
	return is(1, "of among") && len(before) > 1 && !is(2, holders) || is(1, "all") ||
		is(1, "most least than first last") && !noun.IsWord("line")
}

func isDots(e *expr.Expr) bool { return e.Op == expr.OpDots }

// lengthOfList is that of "a_1, ..., a_n"; nil for any other list.
func lengthOfList(list []*expr.Expr) *expr.Expr {
	first, last := list[0], list[len(list)-1]
	if first.Op != expr.OpSymbol || last.Op != expr.OpSymbol || first.Name != last.Name ||
		len(first.Args) == 0 || len(last.Args) == 0 {
		return nil
	}
	start, constant := first.Args[len(first.Args)-1].Constant()
	if !constant {
		return nil
	}
	return last.Args[len(last.Args)-1].Plus(1 - start)
}

// addCount offers both readings of a name that the input has too.
func (w *wording) addCount(e *expr.Expr, c count) {
	if e == nil {
		w.counts = append(w.counts, &c)
		return
	}
	if e.String() == w.caseCount {
		return
	}
	byInput, byOwn := c, c
	byInput.value = w.resolve(e, noOwn)
	symbols := e.Collect(expr.OpSymbol)
	if at := slices.IndexFunc(symbols, func(s *expr.Expr) bool { return w.resolve(s, noOwn) == nil }); at >= 0 {
		byOwn.own = nameOf(symbols[at])
	} else if len(symbols) == 1 && w.declares(nameOf(symbols[0])) {
		byOwn.own = nameOf(symbols[0])
	}
	if byOwn.own != "" && byInput.value == nil || w.declares(byOwn.own) {
		byOwn.value = w.resolve(e, func(s *expr.Expr) string {
			return map[bool]string{true: ownValue}[nameOf(s) == byOwn.own]
		})
		w.counts = append(w.counts, &byOwn)
		byInput.phrase = ""
	}
	if byInput.value != nil || byOwn.own == "" {
		w.counts = append(w.counts, &byInput)
	}
}

func (w wording) declares(name string) bool {
	return slices.ContainsFunc(w.groups, func(g group) bool { return !g.isArray && slices.Contains(g.names, name) })
}

// readGroups takes the names that follow a verb of printing or a noun for what is printed.
func (w *wording) readGroups(tokens []statement.Token) {
	const introducers = printedNouns + " print output contain permutation array sequence"
	for at := 1; at < len(tokens); at++ {
		if !tokens[at].IsNames() {
			continue
		}
		before := tokens[at-1]
		if before.IsMark(", : —") && at > 1 {
			before = tokens[at-2]
		}
		g, end := groupAt(tokens, at)
		isInput := w.numbers[g.names[0]] != nil || w.lists[g.names[0]] != nil && !g.isArray
		g.isArray = g.isArray || before.IsWord("permutation array sequence") && len(g.names) == 1
		isKnown := slices.ContainsFunc(w.groups, func(other group) bool {
			return slices.Contains(other.names, g.names[0])
		})
		isPrinted := namesPrinted(before.IsWord(introducers), isInput, tokens[end:])
		if isPrinted && !isKnown && !isCounted(tokens[max(at-5, 0):at]) {
			w.groups = append(w.groups, g)
			if !g.isArray {
				w.widths = append(w.widths, len(g.names))
			}
		}
		at = end
	}
}

// namesPrinted weighs the signs that some names are those of printed values.
func namesPrinted(introduced, isInput bool, after []statement.Token) bool {
	if len(after) > 0 && (after[0].IsWord(adjectives+" line") || after[0].Plural) {
		return false // it is a count
	}
	hasBounds := len(after) > 0 && len(statement.RelationSymbols(after[:1])) > 0
	return introduced && !isInput || hasBounds && (introduced || !isInput)
}

// isCounted holds after "the number of indices" or "there exists", where a name is nothing that is printed.
func isCounted(before []statement.Token) bool {
	m := statement.Matcher{}
	return m.Occurs("number of @word? @word? @plural $", before) ||
		m.Occurs("exist/such/each/all @word? @word? $", before)
}

func groupAt(tokens []statement.Token, at int) (g group, end int) {
	for end = at; ; {
		for _, e := range tokens[end].Math.List {
			g.isArray = g.isArray || isDots(e)
			if !isDots(e) {
				g.names = append(g.names, nameOf(e))
			}
		}
		if g.isArray || len(g.names) == 0 {
			return group{[]string{tokens[at].Math.List[0].Name}, true}, end + 1
		}
		next := end + 1
		for next < len(tokens) && (tokens[next].IsMark(",") || tokens[next].IsWord("and")) {
			next++
		}
		if next == len(tokens) || !tokens[next].IsNames() || slices.ContainsFunc(tokens[next].Math.List, isDots) {
			return g, end + 1
		}
		end = next
	}
}
