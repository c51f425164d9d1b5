package code

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/spec/syntax"
)

// field translates an item, and declares its variable.
func (s *Scope) field(item syntax.Item) (*field, error) {
	f := &field{same: hasModifier(item, "same")}
	if literal, ok := item.Values.(syntax.Literal); ok {
		f.word = literal.Word.Unquoted()
		return f, nil
	}
	t := s.translator()
	v := Variable{Stated: item.Name, kind: kindOf(item), first: t.one()}
	var length string
	if item.Last != nil {
		if item.First != nil {
			v.first = t.operand(item.First)
		}
		length = t.binary("-", t.operand(item.Last), t.binary("-", v.first, t.one())).code
		if length == "" {
			return nil, ErrUntranslatable
		}
	}
	if isString(item) {
		f.lo, f.hi = length, length
	} else if item.Last != nil {
		v.isArray, f.length, f.index = true, length, s.index()
		t.element = t.binary("+", atom(f.index), v.first)
	}
	if !hasModifier(item, "clock") { // its bounds are numbers, and it is read as a word
		t.values(f, item)
	}
	f.v = s.declare(v)
	for _, m := range item.Modifiers {
		t.modifier(f, m)
	}
	return f, nil
}

func hasModifier(item syntax.Item, word string) bool {
	return slices.ContainsFunc(item.Modifiers, func(m syntax.Modifier) bool { return m.Word == word })
}

// isString reports whether an item's index counts the letters of one token.
func isString(item syntax.Item) bool {
	switch item.Values.(type) {
	case syntax.Letters, syntax.Digits:
		return true
	}
	return item.Values.String() == "string"
}

func kindOf(item syntax.Item) kind {
	switch values := item.Values.(type) {
	case syntax.Range, syntax.Permutation:
		if hasModifier(item, "decimals") {
			return fraction
		}
		if !hasModifier(item, "clock") {
			return integer
		}
	case syntax.Set:
		if values.Members[0].Form != syntax.FormString {
			return integer
		}
	}
	switch item.Values.String() {
	case "int":
		return integer
	case "real":
		return fraction
	}
	return text
}

func (t translator) values(f *field, item syntax.Item) {
	switch values := item.Values.(type) {
	case syntax.Range:
		f.lo, f.hi = t.bound(values.Lo), t.bound(values.Hi)
		isIndex := func(e *syntax.Expr) bool { return e.Is(syntax.FormName, "i") && t.name("i") == t.element }
		f.byIndex = f.length != "" && (values.Lo.Contains(isIndex) || values.Hi.Contains(isIndex))
	case syntax.Permutation:
		f.lo, f.hi, f.distinct = "1", f.length, true
		if f.length == "" && len(t.loops) > 0 {
			f.hi = t.loops[len(t.loops)-1].count
		}
	case syntax.Set:
		f.among = members(values)
	case syntax.Letters:
		f.letters = t.language.Quote(alphabet(values.Alphabet.Text))
	case syntax.Digits:
		f.letters = `"0123456789"`
		if values.Length != nil {
			f.lo, f.hi = t.bound(values.Length.Lo), t.bound(values.Length.Hi)
		}
		f.conditions = append(f.conditions, condition{text: item.Name + " has no leading zero"})
	}
}

// bound takes a real constant too.
func (t translator) bound(e *syntax.Expr) string {
	if regexp.MustCompile(`^-?\d*\.\d+$|^-?[\d.]+e-\d+$`).MatchString(e.String()) {
		return e.String()
	}
	return t.operand(e).code
}

func members(set syntax.Set) (tokens []string) {
	constants := NewScope(Python).translator()
	for _, member := range set.Members {
		if value := constants.operand(member).value; value != nil {
			tokens = append(tokens, value.String())
		} else {
			tokens = append(tokens, member.Unquoted())
		}
	}
	return tokens
}

// alphabet spells out the ranges of a spec's alphabet.
func alphabet(written string) string {
	var letters strings.Builder
	for _, part := range regexp.MustCompile(`\\?(.)(?:-\\?(.))?`).FindAllStringSubmatch(written, -1) {
		last := max(part[1], part[2])[0]
		for letter := part[1][0]; letter <= last && letter <= '~'; letter++ {
			letters.WriteByte(letter)
		}
	}
	return letters.String()
}

func (t translator) modifier(f *field, m syntax.Modifier) {
	switch m.Word {
	case "same", "decimals":
	case "length":
		f.lo, f.hi = t.bound(m.Args[0]), t.bound(m.Args[1])
	case "first":
		if count := t.bound(m.Args[0]); count != "" {
			f.letters = t.language.sprintf("%s[:%s]", "string(%s).substr(0, %s)", f.letters, count)
		}
	case "distinct", "sorted", "nondecreasing", "increasing", "nonincreasing", "decreasing":
		if f.v.kind == text && !f.v.isArray && f.letters != "" {
			f.conditions = append(f.conditions, condition{text: f.v.Name + " is " + m.Word})
			return
		}
		f.distinct = f.distinct || m.Word == "distinct" || m.Word == "increasing" || m.Word == "decreasing"
		if strings.HasPrefix(m.Word, "nonin") || m.Word == "decreasing" {
			f.order = descending
		} else if m.Word != "distinct" {
			f.order = ascending
		}
	case "rearranges":
		f.conditions = append(f.conditions, t.rearrangement(f.v, m.Args[0].Text))
	default:
		f.conditions = append(f.conditions, condition{text: f.v.Name + ": " + m.String()})
	}
}

func (t translator) rearrangement(v *Variable, of string) condition {
	c := condition{text: v.Name + " rearranges " + of}
	other, code, rank := t.reference(of)
	isAlike := other != nil && other.kind == v.kind && rank == v.rank()-len(v.loops)
	if isAlike && (v.isArray || v.kind == text) {
		c.code = t.language.sprintf("sorted(%s) == sorted(%s)",
			"multiset(%[1]s.begin(), %[1]s.end()) == multiset(%[2]s.begin(), %[2]s.end())", v.here(), code)
	}
	return c
}
