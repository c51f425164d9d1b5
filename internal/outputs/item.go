package outputs

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// item reads a variable's next occurrence.
func (r *reader) item(v *model.Variable) *flaw {
	it, start := &r.items[v.ID], r.tokens.upcoming()
	r.starts[v.ID], r.Undefined = start, false
	if it.any == Rest {
		r.skipRest()
		return nil
	}
	length, f := r.length(v)
	switch {
	case f != nil:
	case v.Kind == model.KindLetter:
		f = r.letters(v, length)
	case v.Kind == model.KindInteger:
		f = r.integers(v, length)
	default:
		f = r.others(v, length)
	}
	if r.Undefined {
		return flawf(start, undefined, v.At.Line)
	}
	if f != nil {
		return f
	}
	if it.same {
		r.marks = append(r.marks, mark{int32(v.ID), int32(start), int32(max(start, r.tokens.to))})
	}
	if !it.kept {
		return nil
	}
	r.Seal(v)
	r.Advance(v)
	if !v.IsList() {
		return nil
	}
	if at, message := r.disorder(v, r.Latest(v)); message != "" {
		return &flaw{r.offsetOf(v, at), message}
	}
	return nil
}

// offsetOf is the token that holds an element of the variable's latest occurrence.
func (r *reader) offsetOf(v *model.Variable, element int) int {
	if v.Kind == model.KindLetter {
		return r.starts[v.ID]
	}
	return skip(r.tokens.text, r.starts[v.ID], element)
}

func (r *reader) length(v *model.Variable) (int64, *flaw) {
	if own := v.OwnLength; own != nil {
		token := r.tokens.peek()
		length, lo, hi := int64(len(token)), r.Eval(own.Lo), r.Eval(own.Hi)
		if length == 0 {
			return 0, flawf(r.tokens.upcoming(), "expected a string for %s, found %s", v.Name, quote(token))
		}
		if length < lo || length > hi {
			return 0, flawf(r.tokens.upcoming(), "expected a length %s for %s, found %d characters",
				interval(lo, hi), v.Name, length)
		}
		r.Put(own, length)
		return length, nil
	}
	if !v.IsList() {
		return 1, nil
	}
	length := r.Eval(v.Length)
	if length < 0 {
		return 0, flawf(r.tokens.from, "expected a length that is not negative for %s, found %d", v.Name, length)
	}
	return length, nil
}

// room is a variable's column with space for more values, but never for more than the text can hold.
func (r *reader) room(v *model.Variable, length int64) []int64 {
	if !r.items[v.ID].kept {
		return nil
	}
	return slices.Grow(r.Columns[v.ID].Values, int(min(length, int64(len(r.tokens.text)-r.tokens.to)/2+1)))
}

func (r *reader) integers(v *model.Variable, length int64) *flaw {
	kept, indexed, restricted := r.items[v.ID].kept, v.Indexed(), v.Set != nil || v.Rules != nil
	values := r.room(v, length)
	var lo, hi int64
	for at := range length {
		if indexed {
			r.Index = r.Eval(v.FirstIndex) + at
		}
		if indexed || at == 0 {
			lo, hi = r.Eval(v.Lo), r.Eval(v.Hi)
		}
		value, ok := r.tokens.integer()
		if !ok || value < lo || value > hi {
			return r.unexpected(v, at)
		}
		if restricted && v.Objection(value) != "" {
			return flawf(r.tokens.from, "%s is %d, which is not %s", r.label(v, at), value, v.Objection(value))
		}
		if kept {
			values = append(values, value)
		}
	}
	r.Columns[v.ID].Values = values
	return nil
}

// others reads words or reals.
func (r *reader) others(v *model.Variable, length int64) *flaw {
	for at := range length {
		token, index := r.tokens.next(), -1
		if v.Kind == model.KindWord {
			index = r.word(v, token)
		} else if _, ok := parseReal(token); ok {
			index = 0
		}
		if index < 0 {
			return r.unexpected(v, at)
		}
		if r.items[v.ID].kept {
			r.Columns[v.ID].Values = append(r.Columns[v.ID].Values, int64(index))
		}
	}
	return nil
}

// word is the token's index among the variable's words, or -1.
func (r *reader) word(v *model.Variable, token []byte) int {
	index := slices.IndexFunc(v.Symbols, func(word string) bool { return word == string(token) })
	// Codeforces mostly takes these in any case, also where the statement does not say so.
	if index >= 0 || !r.anyCase && !bytes.EqualFold(token, []byte("yes")) && !bytes.EqualFold(token, []byte("no")) {
		return index
	}
	return slices.IndexFunc(v.Symbols, func(word string) bool {
		return len(word) == len(token) && strings.EqualFold(word, string(token))
	})
}

func (r *reader) letters(v *model.Variable, length int64) *flaw {
	if length == 0 {
		return nil
	}
	token := r.tokens.next()
	if int64(len(token)) != length {
		found := quote(token)
		if len(token) > 0 {
			found = fmt.Sprintf("%d in %s", len(token), found)
		}
		return flawf(r.tokens.from, "expected %d characters for %s, found %s", length, v.Name, found)
	}
	allowed := int16(max(0, r.Eval(v.Hi)+1))
	for at, letter := range token {
		if index := v.Letters[letter]; index == 0 || index > allowed {
			return flawf(r.tokens.from, "expected %s for character %d of %s, found %q",
				alphabet(v.Symbols[:allowed]), at+1, v.Name, token[at:at+1])
		}
	}
	if r.items[v.ID].kept {
		values := slices.Grow(r.Columns[v.ID].Values, len(token))
		for _, letter := range token {
			values = append(values, int64(v.Letters[letter]-1))
		}
		r.Columns[v.ID].Values = values
	}
	return nil
}

// skipRest stops before a word that starts a case.
func (r *reader) skipRest() {
	var words []*model.Variable
	if !r.inLastCase {
		words = openers(r.answer)
	}
	for {
		ahead := r.tokens
		token := ahead.next()
		if len(token) == 0 ||
			slices.ContainsFunc(words, func(v *model.Variable) bool { return r.word(v, token) >= 0 }) {
			return
		}
		r.tokens = ahead
	}
}

// accepts reports whether a token can be the variable's first.
func (r *reader) accepts(v *model.Variable, token []byte) bool {
	switch v.Kind {
	case model.KindWord:
		return r.word(v, token) >= 0
	case model.KindLetter:
		return len(token) > 0 && !slices.ContainsFunc(token, func(letter byte) bool { return v.Letters[letter] == 0 })
	case model.KindReal:
		_, ok := parseReal(token)
		return ok
	}
	if v.IsList() {
		r.Index = r.Eval(v.FirstIndex)
	}
	value, ok := parseInteger(token)
	return ok && r.Eval(v.Lo) <= value && value <= r.Eval(v.Hi) && v.Objection(value) == ""
}

// selection checks that a list takes its elements from another: all of them, or some.
func (r *reader) selection(v *model.Variable, source *model.Expr, all bool) *flaw {
	own, other, name := r.Latest(v), r.ValuesOf(source), source.Variable.Name
	if all && len(own) != len(other) {
		return flawf(r.starts[v.ID], "expected the %d elements of %s in %s, found %d", len(other), name, v.Name,
			len(own))
	}
	if all && multisetHash(v, own) == multisetHash(source.Variable, other) {
		return nil
	}
	left := map[int64]int{}
	for _, value := range other {
		left[source.Variable.Meaning(value)]++
	}
	for at, value := range own {
		left[v.Meaning(value)]--
		if left[v.Meaning(value)] < 0 {
			return flawf(r.offsetOf(v, at), "expected an element of %s that is not used up for %s, found %s",
				name, r.label(v, int64(at)), v.Show(value))
		}
	}
	return nil
}

func multisetHash(v *model.Variable, values []int64) (hash uint64) {
	for _, value := range values {
		hash += arith.Mix(uint64(v.Meaning(value)))
	}
	return hash
}
