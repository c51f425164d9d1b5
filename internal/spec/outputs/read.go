package outputs

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
	"cfabs/problem"
)

// Read reads an output to its last token, in linear time. The input must come from the spec that
// Parse was given. With a fault, the output holds the cases up to the faulty one.
func (s *Spec) Read(in *spec.Input, text []byte, c problem.Comparison) (*Output, *Fault) {
	return s.read(in, text, c, nil)
}

func (s *Spec) read(in *spec.Input, text []byte, c problem.Comparison, usual Usual) (*Output, *Fault) {
	text = text[:min(len(text), math.MaxInt32)]
	r := &reader{out: &Output{spec: s, comparison: c, text: text}, anyCase: IgnoresCase(c), usual: usual}
	r.Checker = model.NewChecker(s.stateOf(in), text, r)
	r.LoadsInRange = true
	f := r.cases(in.Cases())
	if extra := r.Tokens.Next(); f == nil && len(extra) > 0 {
		f = model.Mismatch(r.Tokens.From, "the end of the output", quote(extra))
	}
	if f == nil {
		return r.out, nil
	}
	if f.Unmet != nil {
		f = r.unmet(f)
	}
	return r.out, r.out.fail(f)
}

// stateOf begins a walk that has the input's values.
func (s *Spec) stateOf(in *spec.Input) *model.State {
	columns := make([]model.Column, len(s.model.Vars))
	copy(columns[:s.answer.FirstVar], in.Model().Columns)
	return new(s.model.NewState(columns))
}

// enterCases walks up to the first case, and returns its statements. The last of them is the answer.
func (s *Spec) enterCases(st *model.State) []model.Statement {
	body, cases := s.model.Body, s.model.Cases
	if cases == nil {
		return body
	}
	new(model.Visitor).Block(st, body[:len(body)-1])
	st.Enter(&cases.Region)
	return cases.Body
}

// reader is the dialect of outputs. It is as lenient as checkers are, and never goes back: one token decides a choice.
type reader struct {
	*model.Checker
	out        *Output
	anyCase    bool
	inLastCase bool
	// usual, if not nil, gathers the values.
	usual Usual
}

// cases walks the input and the output together.
func (r *reader) cases(count int) *model.Fault {
	var input model.Visitor
	body, answer := r.out.spec.enterCases(r.State), r.out.spec.answer
	var empty model.Checkpoint
	r.Save(&empty, &answer.Region)
	r.out.cases = make([]caseEnd, 0, count)
	for index := range count {
		input.Block(r.State, body[:len(body)-1])
		r.inLastCase = index == count-1
		f := r.Block(answer.Branches[0])
		r.out.cases = append(r.out.cases, caseEnd{int32(r.Tokens.To), int32(len(r.out.marks))})
		if f != nil {
			return f
		}
		r.Discard(&empty)
	}
	return nil
}

func (*reader) Quote(token []byte) string { return quote(token) }

func (r *reader) Choose(c *model.Choice) *model.Fault {
	ahead, last := r.Tokens, len(c.Branches)-1
	token, taken, marked := ahead.Next(), last, false
	for index, branch := range slices.Backward(c.Branches) {
		first := model.FirstItem(branch)
		marked = marked || first != nil && first.Same
		if index < last && r.accepts(first, token) {
			taken = index
		}
	}
	if first := model.FirstItem(c.Branches[taken]); marked && (first == nil || !first.Same) {
		r.out.marks = append(r.out.marks, mark{otherBranch, int32(ahead.From), int32(ahead.To)})
	}
	f := r.Block(c.Branches[taken])
	if f != nil && f.Wanted != "" && taken == last && f.Offset >= ahead.From && r.Tokens.To == ahead.To {
		for _, branch := range slices.Backward(c.Branches[:last]) {
			f.Wanted = r.expectation(model.FirstItem(branch)) + " or " + f.Wanted
		}
	}
	return f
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

func (r *reader) Load(v *model.Variable, length int64) (f *model.Fault) {
	start, before := r.Tokens.Upcoming(), len(r.Columns[v.ID].Values)
	switch {
	case v.IsRest:
		r.skipRest()
		r.Push(v, 0)
	case v.Hidden:
		f = r.ownLength(v)
	case v.Kind == model.KindLetter:
		f = r.LoadString(v, length)
	case v.Kind == model.KindInteger:
		f = r.integers(v, length)
	default:
		f = r.others(v, length)
	}
	if r.usual != nil {
		r.usual[v] = append(r.usual[v], r.Columns[v.ID].Values[before:]...)
	}
	if f == nil && v.Same {
		r.out.marks = append(r.out.marks, mark{int32(v.ID), int32(start), int32(max(start, r.Tokens.To))})
	}
	return f
}

// ownLength measures the string that is declared right after its length.
func (r *reader) ownLength(v *model.Variable) *model.Fault {
	length, lo, hi := int64(len(r.Tokens.Peek())), r.Eval(v.Lo), r.Eval(v.Hi)
	if length < lo || length > hi {
		return r.wrongLength(r.Spec.Vars[v.ID+1], length, lo, hi)
	}
	r.Push(v, length)
	return nil
}

// integers stops at the first one that is out of range, which a short output would otherwise hide.
func (r *reader) integers(v *model.Variable, length int64) *model.Fault {
	mostInText := int64(len(r.Tokens.Text)-r.Tokens.To)/2 + 1
	values, indexed := slices.Grow(r.Columns[v.ID].Values, int(min(length, mostInText))), v.Indexed()
	var lo, hi int64
	for at := range length {
		if indexed {
			r.Index = r.Eval(v.FirstIndex) + at
		}
		if indexed || at == 0 {
			lo, hi = r.Eval(v.Lo), r.Eval(v.Hi)
		}
		value, ok := nextInteger(&r.Tokens)
		if !ok || value < lo || value > hi {
			return r.unexpected(v, at)
		}
		values = append(values, value)
	}
	r.Columns[v.ID].Values = values
	return nil
}

// others reads words or reals.
func (r *reader) others(v *model.Variable, length int64) *model.Fault {
	for at := range length {
		token, index := r.Tokens.Next(), -1
		if v.Kind == model.KindWord {
			index = r.word(v, token)
		} else if _, ok := parseReal(token); ok {
			index = 0
		}
		if index < 0 {
			return r.unexpected(v, at)
		}
		r.Push(v, int64(index))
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

// skipRest stops before a word that starts a case.
func (r *reader) skipRest() {
	var words []*model.Variable
	if !r.inLastCase {
		words = openers(r.out.spec.answer)
	}
	for {
		ahead := r.Tokens
		token := ahead.Next()
		if len(token) == 0 ||
			slices.ContainsFunc(words, func(v *model.Variable) bool { return r.word(v, token) >= 0 }) {
			return
		}
		r.Tokens = ahead
	}
}
