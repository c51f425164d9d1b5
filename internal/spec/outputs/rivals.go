package outputs

import (
	"slices"

	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
)

// Direction is the way in which a score gets better. The zero one is neither.
type Direction int

// The directions.
const (
	Lower  Direction = -1
	Higher Direction = 1
)

// Rivalry says which answers to list.
type Rivalry struct {
	// Own is the claim to beat: a rival has fewer refusals, or none and an optimum that is Better. With no
	// direction, it has any optimum.
	Own    Claim
	Better Direction
	Usual  Usual
	Most   int
}

// Rivals lists answers that the spec allows to an input of one case, the plainest first. complete says that
// there are no others.
//
// A walk over the spec takes the first value at every choice, and the next walk moves the last choice on. Each
// round gives a choice more values, until none is left out.
func (s *Spec) Rivals(in *spec.Input, r Rivalry) (answers []string, complete bool) {
	const leastSteps, stepsPerAnswer = 2000, 40
	st := s.stateOf(in)
	body := s.enterCases(st)
	new(model.Visitor).Block(st, body[:len(body)-1])
	w := &writer{spec: s, Rivalry: r, stepsLeft: leastSteps + stepsPerAnswer*r.Most, given: s.valuesOfInput(st)}
	w.Checker = model.NewChecker(st, nil, w)
	var empty model.Checkpoint
	w.Save(&empty, &s.answer.Region)
	seen := map[string]bool{}
	for w.width = 1; ; w.width += 1 + w.width/8 {
		w.narrowed = false
		for more := true; more; more = w.advance() {
			if w.stepsLeft--; w.stepsLeft <= 0 || len(answers) == r.Most {
				return answers, false
			}
			w.Discard(&empty)
			w.text, w.made, w.refused = w.text[:0], 0, 0
			if w.Block(s.answer.Branches[0]) == nil && !seen[string(w.text)] {
				answers = append(answers, string(w.text))
				seen[answers[len(answers)-1]] = true
			}
		}
		if !w.narrowed {
			return answers, !w.leftOut
		}
	}
}

// writer is the dialect that makes an answer up, where the reader takes it from a text.
type writer struct {
	*model.Checker
	Rivalry
	spec  *Spec
	given given
	// choices have the values that are still to be taken, the present one first. made counts those of this walk.
	choices       [][]int64
	made, refused int
	text          []byte

	width, stepsLeft int
	// narrowed says that a wider round has more values, and leftOut that no round has them all.
	narrowed, leftOut bool
}

func deadEnd() *model.Fault { return &model.Fault{} }

func (w *writer) advance() bool {
	for at, values := range slices.Backward(w.choices) {
		if len(values) > 1 {
			w.choices = append(w.choices[:at], values[1:])
			return true
		}
	}
	w.choices = w.choices[:0]
	return false
}

// choose repeats the choice of the walk before, or takes the first value.
func (w *writer) choose(values func() []int64) (int64, bool) {
	const mostChoices = 200
	if w.stepsLeft--; w.made == mostChoices {
		w.leftOut = true
		return 0, false
	}
	if w.made == len(w.choices) {
		w.choices = append(w.choices, values())
	}
	w.made++
	if len(w.choices[w.made-1]) == 0 {
		return 0, false
	}
	return w.choices[w.made-1][0], true
}

func (*writer) Quote([]byte) string { return "" }

func (w *writer) Choose(c *model.Choice) *model.Fault {
	index, ok := w.choose(func() (all []int64) {
		for index := range c.Branches {
			all = append(all, int64(index))
		}
		return all
	})
	if ok && slices.Contains(w.spec.refusals, model.FirstItem(c.Branches[index])) {
		w.refused++
		ok = w.refused < w.Own.Refusals
	}
	if !ok {
		return deadEnd()
	}
	return w.Block(c.Branches[index])
}

func (w *writer) Load(v *model.Variable, length int64) *model.Fault {
	if v.Kind == model.KindReal {
		w.leftOut = true
		return deadEnd()
	}
	start := len(w.Columns[v.ID].Values)
	for at := range length {
		if v.IsList() {
			w.Index = w.Eval(v.FirstIndex) + at
		}
		value, ok := w.choose(func() []int64 { return w.valuesOf(v, w.Columns[v.ID].Values[start:]) })
		if !ok {
			return deadEnd()
		}
		w.Push(v, value)
		if !v.Hidden {
			if at > 0 && v.Kind != model.KindLetter {
				w.text = append(w.text, ' ')
			}
			w.text = append(w.text, v.Show(value)...)
		}
	}
	switch {
	case w.spec.endsLine[v]:
		w.text = append(w.text, '\n')
	case !v.Hidden:
		w.text = append(w.text, ' ')
	}
	return nil
}
