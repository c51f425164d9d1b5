package spec

import (
	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/reduce"
	"cfabs/internal/spec/shrink"
)

// Input is an input held by its structure, and a shrink.Input. It never changes, so goroutines may share it.
type Input struct {
	plan *plan.Plan
	data *model.Input
}

// Text is the input as Codeforces would give it: single spaces and a final newline.
func (in *Input) Text() []byte { return in.data.Text() }

// Cases is the number of test cases; 1 where the problem has no such count.
func (in *Input) Cases() int { return in.data.Cases() }

// Valid reports whether the spec allows this input.
func (in *Input) Valid() bool { return in.data.Valid() }

// Model is the input's columns, for code that walks them or evaluates expressions. They must not be changed.
func (in *Input) Model() *model.Input { return in.data }

// Values shows the whole input: a variable of the cases has its values of all of them.
func (in *Input) Values() View { return in.data.Values() }

// CaseValues shows the case at index i, from 0, together with the lines outside the cases.
func (in *Input) CaseValues(i int) View { return in.data.CaseValues(i) }

// Case is the input that holds only the case at index i, from 0. It is not valid if the
// spec asks for more than one case.
func (in *Input) Case(i int) shrink.Input { return in.with(edit.Case(in.plan, in.data, i)) }

// Singles are the valid inputs that each hold one of the first cases, and at most so many.
func (in *Input) Singles(most int) (singles []*Input) {
	for i := range min(in.Cases(), most) {
		if single := in.Case(i).(*Input); single.Valid() {
			singles = append(singles, single)
		}
	}
	return singles
}

// ReadSingles gives the cases of some texts, such as the samples, each as an input. It passes over a text that the
// spec does not read, and a long one, whose cases nobody has looked at.
func (s *Spec) ReadSingles(texts [][]byte) (singles []*Input) {
	const longest = 1 << 14
	for _, text := range texts {
		if len(text) > longest {
			continue
		}
		if whole, err := s.Read(text); err == nil {
			singles = append(singles, whole.Singles(whole.Cases())...)
		}
	}
	return singles
}

// Weight orders inputs: the lexicographically lower one is the smaller.
func (in *Input) Weight() []uint64 { return reduce.Weight(in.data) }

// Reduce offers smaller forms of the input to the gate.
func (in *Input) Reduce(gate *shrink.Gate) { reduce.Run(in.plan, in.data, gate, in.with) }

func (in *Input) with(data *model.Input) shrink.Input { return &Input{in.plan, data} }
