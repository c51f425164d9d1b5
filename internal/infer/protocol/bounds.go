package protocol

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// bound narrows each number of a message by the first chain of <= that names it. It returns the
// conditions that two of them differ.
func bound(items []syntax.Item, text []string) (conditions []syntax.Statement) {
	var chains []tex.Chain
	for _, sentence := range statement.Sentences(strings.ReplaceAll(ownText(text), "$", statement.MathMark)) {
		chains = append(chains, chainsOf(sentence.Tokens)...)
	}
	for i := range items {
		if _, isNumber := items[i].Values.(syntax.Range); !isNumber {
			continue
		}
		for _, chain := range chains {
			if values, ok := rangeIn(chain, items, i); ok {
				items[i].Values = values
				break
			}
		}
	}
	for _, chain := range chains {
		if !chain.IsSingle("!=") {
			continue
		}
		a, b := position(items, chain.Groups[0][0]), position(items, chain.Groups[1][0])
		if a >= 0 && b >= 0 && items[a].Last == nil && items[b].Last == nil {
			conditions = append(conditions, &syntax.Require{
				Operands:  []*syntax.Expr{syntax.Name(items[a].Name), syntax.Name(items[b].Name)},
				Relations: []syntax.Relation{syntax.Unequal},
			})
		}
	}
	return conditions
}

// ownText ends before the reply is described, or another message: their names may be the same.
func ownText(text []string) string {
	other := regexp.MustCompile(`(?i)\b(?:if|read|receive|respon|reply|return|get)|[?!][ }]`)
	own := text[0]
	for _, paragraph := range text[1:] {
		if at := other.FindStringIndex(paragraph); at != nil {
			break
		}
		own += "\n" + paragraph
	}
	return own
}

// chainsOf leaves out what follows "if", which is no promise.
func chainsOf(tokens []statement.Token) (chains []tex.Chain) {
	for _, t := range tokens {
		if t.IsWord("if") && chains != nil || t.IsWord("whether") {
			break
		}
		if t.Kind == statement.Math {
			chains = append(chains, t.Math.Chains...)
		}
		chains = append(chains, chainsOf(t.Inner)...)
	}
	return chains
}

// position is the item that a symbol names, or -1.
func position(items []syntax.Item, e *expr.Expr) int {
	return slices.IndexFunc(items, func(item syntax.Item) bool {
		if e.Op != expr.OpSymbol {
			return false
		}
		if item.Last != nil {
			return item.Name == e.Name && len(e.Args) == 1
		}
		return item.Name == e.Name+e.Subscript()
	})
}

// rangeIn finds the nearest terms on both sides of an item that are known by the time it is read.
func rangeIn(chain tex.Chain, items []syntax.Item, item int) (syntax.Range, bool) {
	at := slices.IndexFunc(chain.Groups, func(group []*expr.Expr) bool {
		return slices.ContainsFunc(group, func(e *expr.Expr) bool { return position(items, e) == item })
	})
	rises := !slices.ContainsFunc(chain.Signs, func(sign string) bool { return sign != "<=" && sign != "<" })
	if at < 0 || !rises || len(chain.Groups) < 3 {
		return syntax.Range{}, false
	}
	values := anyInteger()
	isLater := func(e *expr.Expr) bool { return position(items, e) >= item || e.Op == expr.OpDots }
	nearest := func(direction int, sign string, end **syntax.Expr) {
		strict := false
		for i := at + direction; 0 <= i && i < len(chain.Groups); i += direction {
			strict = strict || chain.Signs[min(i, i-direction)] == "<"
			term := chain.Groups[i][0]
			value, ok := parts{}.ratio(term)
			if !ok || value.under != nil || term.Contains(isLater) {
				continue
			}
			if *end = value.over; strict {
				*end = syntax.Binary(sign, value.over, syntax.Number(1))
			}
			return
		}
	}
	nearest(-1, "+", &values.Lo)
	nearest(1, "-", &values.Hi)
	return values, true
}
