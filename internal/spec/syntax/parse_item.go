package syntax

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
)

// Keyword is a modifier as the parser knows it.
type Keyword struct {
	Word string
	Args int // 0, 1 for an expression, or 2 for a range
	// IsValues marks a word that stands in place of an item's values, and gives an Any.
	IsValues bool
	// OnLiteral marks a modifier that a fixed token may have.
	OnLiteral bool
}

// NeedsValues is the fault of an item that is only a name.
const NeedsValues = `%s needs its values; write a range 1..100, a set {1,2} or an alphabet "a-z"`

// items parses to the end of the line.
func (p *parser) items() []Item {
	items := []Item{p.item()}
	for p.accept(",") {
		items = append(items, p.item())
	}
	p.expectEnd()
	return items
}

func (p *parser) item() Item {
	name := p.next()
	if name.kind == tokenString {
		item := Item{At: name.at, Values: Literal{node(name, FormString)}}
		if slices.Contains(p.keywords, Keyword{Word: p.peek(0).text, OnLiteral: true}) {
			item.Modifiers = []Modifier{p.modifier()}
		}
		return item
	}
	if name.kind != tokenName {
		Fail(name.at, "expected a variable's name but found %s; "+
			"write an item as in `n 1..100`, and a fixed token in quotes", name)
	}
	item := Item{At: name.at, Name: name.text}
	if p.accept("[") {
		p.indices(&item)
	}
	item.Values = p.values(item)
	for p.peek(0).kind == tokenName {
		item.Modifiers = append(item.Modifiers, p.modifier())
	}
	return item
}

func (p *parser) indices(item *Item) {
	item.Last = p.expression()
	if p.accept("..") {
		item.First, item.Last = item.Last, p.expression()
	}
	p.expect("]", "a[n] 1..100")
	if p.peek(0).is("[") {
		Fail(p.peek(0).at, "an array has one index; write a grid as `repeat n` over `%s[m] ...`", item.Name)
	}
}

func (p *parser) values(item Item) Values {
	first := p.peek(0)
	acceptWord := func(word string) bool { return !p.peek(1).is("..") && p.accept(word) }
	switch {
	case first.kind == tokenString:
		return Letters{node(p.next(), FormString)}
	case p.accept("{"):
		set := Set{p.list()}
		p.expect("}", "x {1,2,5}")
		return set
	case acceptWord("digits"):
		if item.Last != nil {
			return Digits{}
		}
		length := p.span()
		return Digits{&length}
	case acceptWord("permutation"):
		return Permutation{}
	case slices.Contains(p.keywords, Keyword{Word: first.text, IsValues: true}) && acceptWord(first.text):
		return Any{first.text}
	case first.kind == tokenEnd || first.is(","):
		Fail(first.at, NeedsValues, item.Name)
	}
	return p.span()
}

func (p *parser) modifier() Modifier {
	word := p.next()
	m := Modifier{At: word.at, Word: word.text}
	switch FindKeyword(p.keywords, m).Args {
	case 1:
		m.Args = []*Expr{p.expression()}
	case 2:
		span := p.span()
		m.Args = []*Expr{span.Lo, span.Hi}
	}
	return m
}

// FindKeyword fails for a modifier that is not among the keywords.
func FindKeyword(keywords []Keyword, m Modifier) Keyword {
	keywords = slices.DeleteFunc(slices.Clone(keywords), func(k Keyword) bool { return k.IsValues })
	at := slices.IndexFunc(keywords, func(k Keyword) bool { return k.Word == m.Word })
	if at < 0 {
		words := lists.Map(keywords, func(k Keyword) string { return k.Word })
		slices.Sort(words)
		Fail(m.At, "`%s` is not a modifier; put a comma before a new item, or use one of %s",
			m.Word, strings.Join(words, ", "))
	}
	return keywords[at]
}
