package strategy

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/problem"
)

// Hints are what the statement and the solution's source suggest trying.
type Hints struct {
	// Numbers has those of the statement first.
	Numbers []int64
	Words   []string
	Targets []Target
	// Divisors says that the statement speaks of them, or may for all that is known.
	Divisors bool
}

// Smaller numbers come up all the time by chance.
const leastNotable, mostNotable = 5, 24

// Read looks through a statement, which may be nil, and the code of a solution.
func Read(text *problem.Statement, code []lex.Token, family lex.Family) Hints {
	h := Hints{Targets: targetsIn(code, family), Divisors: true}
	if text != nil {
		h.Divisors = regexp.MustCompile(`(?i)prime|divi[sd]|gcd|lcm|factor|multipl|product|square|\bmod\b|bmod|дел`).
			MatchString(text.Story + text.Output)
		for _, sentence := range statement.Sentences(text.Story + "\n" + text.Output) {
			h.readProse(sentence.Tokens)
		}
	}
	for _, constant := range lex.Constants(code) {
		h.addNumber(constant.Value)
	}
	for _, t := range code {
		if t.Kind == lex.String && !strings.ContainsAny(t.Text, `\% `) {
			h.addWord(strings.Trim(t.Text, `"'`))
		}
	}
	return h
}

func (h *Hints) readProse(prose []statement.Token) {
	for _, t := range prose {
		h.readProse(t.Inner)
		if t.Kind == statement.Literal {
			h.addWord(t.Text)
		}
		if t.Kind != statement.Math {
			continue
		}
		formulas := slices.Clone(t.Math.List)
		for _, chain := range t.Math.Chains {
			formulas = append(formulas, slices.Concat(chain.Groups...)...)
		}
		for _, formula := range formulas {
			h.readFormula(formula)
		}
	}
}

func (h *Hints) readFormula(e *expr.Expr) {
	if value, constant := e.Constant(); constant {
		h.addNumber(value)
		return
	}
	for _, part := range e.Args {
		h.readFormula(part)
	}
}

func (h *Hints) addNumber(value int64) {
	if value >= leastNotable && len(h.Numbers) < mostNotable && !slices.Contains(h.Numbers, value) {
		h.Numbers = append(h.Numbers, value)
	}
}

func (h *Hints) addWord(word string) {
	const longest = 30
	if len(word) > 1 && len(word) <= longest && len(h.Words) < mostNotable && !slices.Contains(h.Words, word) {
		h.Words = append(h.Words, word)
	}
}
