package compile

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

func (c *compiler) set(v *model.Variable, members []*syntax.Expr) {
	var words []string
	for _, member := range members {
		if member.Form == syntax.FormString {
			if text := word(member); !slices.Contains(words, text) {
				words = append(words, text)
			}
			continue
		}
		if member.Form == syntax.FormName && c.find(member.Text) == nil {
			syntax.Fail(member.At, `a word in a set needs quotes; write "%s"`, member.Text)
		}
		value := c.Number(member)
		if value.Op != model.OpConstant {
			syntax.Fail(member.Start(), "a set holds constants; use a range with a `require`, or `either`")
		}
		v.Set = append(v.Set, value.Value)
	}
	switch {
	case len(members) == 0:
		syntax.Fail(v.At, syntax.NeedsValues, v.Name)
	case words != nil && v.Set != nil:
		syntax.Fail(v.At, "the set of %s mixes numbers and words; put the numbers in quotes too", v.Name)
	case words != nil:
		setSymbols(v, model.KindWord, words)
	default:
		slices.Sort(v.Set)
		v.Set = slices.Compact(v.Set)
		v.Lo, v.Hi = model.Constant(v.Set[0]), model.Constant(v.Set[len(v.Set)-1])
	}
}

// narrowSet drops the members that a modifier rules out.
func narrowSet(v *model.Variable) {
	if v.Set == nil {
		return
	}
	v.Set = slices.DeleteFunc(slices.Clone(v.Set), func(value int64) bool { return v.Objection(value) != "" })
	if len(v.Set) == 0 {
		syntax.Fail(v.At, "the modifiers of %s rule out its whole set; remove one", v.Name)
	}
}

func setSymbols(v *model.Variable, k model.Kind, symbols []string) {
	v.Kind, v.Symbols, v.Lo, v.Hi = k, symbols, model.Constant(0), model.Constant(int64(len(symbols)-1))
	if k == model.KindLetter {
		v.Letters = new([256]int16)
		for index, letter := range symbols {
			v.Letters[letter[0]] = int16(index + 1)
		}
	}
}

func word(quoted *syntax.Expr) string {
	text := quoted.Unquoted()
	if text == "" || strings.ContainsFunc(text, unicode.IsSpace) {
		syntax.Fail(quoted.At, `a word is one token, not empty and with no space; write two words as "a", "b"`)
	}
	return text
}

// alphabet lists the letters in the order written, which makes the first the simplest.
func alphabet(quoted *syntax.Expr) []string {
	text := quoted.Text
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		syntax.Fail(quoted.At, `an alphabet lists visible ASCII characters and no space; write it as in "a-z0-9"`)
	}
	take := func() byte {
		if text[0] == '\\' {
			text = text[1:]
		}
		letter := text[0]
		text = text[1:]
		return letter
	}
	var letters []string
	for text != "" {
		first := take()
		last := first
		if len(text) > 1 && text[0] == '-' {
			take()
			last = take()
			if last < first {
				syntax.Fail(quoted.At, `the range %c-%c runs backwards; swap its ends, or write \- for the sign itself`,
					first, last)
			}
		}
		for letter := first; letter <= last; letter++ {
			if !slices.Contains(letters, string(letter)) {
				letters = append(letters, string(letter))
			}
		}
	}
	return letters
}
