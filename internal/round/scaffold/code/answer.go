package code

import (
	"slices"
	"strings"
)

// Answer adds the lines that read one case's output and return what all right answers agree on.
// An either at the end of the spec becomes early returns. Before each return that follows
// variables, todo is called with them and with the conditions that are not checked yet.
func (b *Block) Answer(f Form, source string, todo func(read []*Variable, unmet []string)) {
	w := newFiller(b, Source{source, Checked})
	w.answer(f.steps, nil, todo)
}

// answer is handed the steps that have been read on the way to these.
func (w *filler) answer(steps, earlier []step, todo func([]*Variable, []string)) {
	var last *choice
	if len(steps) > 0 {
		last, _ = steps[len(steps)-1].(*choice)
	}
	if last == nil {
		w.steps(steps)
		w.finish(slices.Concat(earlier, steps), todo)
		return
	}
	steps = steps[:len(steps)-1]
	w.steps(steps)
	earlier = slices.Concat(earlier, steps)
	for i, b := range last.branches {
		inner := newFiller(w.Block, w.Source)
		inner.unmet = slices.Clone(w.unmet)
		if lead := b.lead(); lead != nil && lead.v == nil && len(last.branches) == 2 {
			// With one of two words agreed on, the other is too, and makes a better message than nothing.
			other := last.branches[1-i].lead()
			lead.same = lead.same || other != nil && other.same && other.v == nil
		}
		switch lead := b.lead(); {
		case i == len(last.branches)-1:
			inner.answer(b.body, earlier, todo)
		case lead.v == nil:
			w.If(w.call("take", w.Quote(lead.word)), func() {
				inner.answer(b.rest(), append(slices.Clone(earlier), &line{[]*field{lead}}), todo)
			})
		default:
			w.If(w.sees(b.tokens), func() { inner.answer(b.body, earlier, todo) })
		}
	}
}

func (w *filler) finish(read []step, todo func([]*Variable, []string)) {
	if variables := (Form{steps: read}).Variables(); variables != nil {
		todo(variables, w.unmet)
	}
	var agreed []string
	for _, f := range directFields(read) {
		if f.v == nil && f.same {
			agreed = append(agreed, w.Quote(f.word))
		}
	}
	optima := Names(variablesOf(read, func(f *field) bool { return f.same }))
	w.Return(append(agreed, optima...)...)
	// A line that is filled in looks finished, but a second optimum may have gone unseen.
	others := variablesOf(read, func(f *field) bool { return !f.same && f.v != nil && f.v.rank() == 0 })
	if len(optima) > 0 && len(others) > 0 {
		w.Remark("add " + strings.Join(Names(others), ", ") + " if the same in every right output")
	}
}
