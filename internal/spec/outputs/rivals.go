package outputs

import (
	"math/rand/v2"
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
// there are no others. Where there are too many, half are drawn at random, as the plainest are much alike.
func (s *Spec) Rivals(in *spec.Input, r Rivalry) (answers []string, complete bool) {
	st := s.stateOf(in)
	body := s.enterCases(st)
	new(model.Visitor).Block(st, body[:len(body)-1])
	w := &writer{spec: s, Rivalry: r, given: s.valuesOfInput(st), seen: map[string]bool{}}
	w.Checker = model.NewChecker(st, nil, w)
	w.Save(&w.empty, &s.answer.Region)
	if w.inOrder() {
		return w.answers, !w.leftOut
	}
	plainest := w.answers
	w.answers = nil
	w.atRandom(r.Most / 2)
	return append(plainest[:min(len(plainest), r.Most-len(w.answers))], w.answers...), false
}

const leastSteps, stepsPerAnswer = 2000, 40

// inOrder reports whether it got to the end. A walk over the spec takes the first value at every choice, and the next
// walk moves the last choice on. Each round gives a choice more values, until none is left out.
func (w *writer) inOrder() bool {
	w.stepsLeft = leastSteps + stepsPerAnswer*w.Most
	for w.width = 1; ; w.width += 1 + w.width/8 {
		w.narrowed = false
		for more := true; more; more = w.advance() {
			if w.stepsLeft <= 0 || len(w.answers) == w.Most {
				return false
			}
			w.walk()
		}
		if !w.narrowed {
			return true
		}
	}
}

// atRandom has a seed of its own, so that an input always gets the same rivals.
func (w *writer) atRandom(most int) {
	const width = 16
	w.random, w.width = rand.New(rand.NewPCG(1, 1)), max(w.width, width)
	for w.stepsLeft = stepsPerAnswer * width * most; w.stepsLeft > 0 && len(w.answers) < most; {
		w.choices = w.choices[:0]
		w.walk()
	}
}

func (w *writer) walk() {
	w.Discard(&w.empty)
	w.text, w.made, w.refused, w.stepsLeft = w.text[:0], 0, 0, w.stepsLeft-1
	if w.Block(w.spec.answer.Branches[0]) == nil && !w.seen[string(w.text)] {
		w.answers = append(w.answers, string(w.text))
		w.seen[w.answers[len(w.answers)-1]] = true
	}
}

// writer is the dialect that makes an answer up, where the reader takes it from a text.
type writer struct {
	*model.Checker
	Rivalry
	spec  *Spec
	given given
	empty model.Checkpoint
	// random, if not nil, makes the choices.
	random  *rand.Rand
	answers []string
	seen    map[string]bool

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
		all := values()
		if w.random != nil && len(all) > 0 {
			all = all[w.random.IntN(len(all)):]
		}
		w.choices = append(w.choices, all)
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
