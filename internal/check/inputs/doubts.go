package inputs

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec"
)

// Promises are what the statement says of the input beyond the spec, in its own words wherever it has any.
func (m Model) Promises() (all []string) {
	for _, doubt := range m.Doubts {
		for _, promise := range doubt.Promises() {
			if !slices.Contains(all, promise) && !isAmong(promise, m.Vouched) {
				all = append(all, promise)
			}
		}
	}
	return all
}

// AnswerPromises are those of the Promises that say only that an answer exists.
func (m Model) AnswerPromises() (all []string) {
	for _, doubt := range m.Doubts {
		if doubt.OfAnswer {
			all = append(all, doubt.Text)
		}
	}
	return all
}

func isAmong(sentence string, all []string) bool {
	words := strings.Fields(sentence)
	return slices.ContainsFunc(all, func(other string) bool { return slices.Equal(words, strings.Fields(other)) })
}

// Harmless is the model once the user has said that every input of its spec keeps to these promises. A bound that
// follows the samples is no truer for that.
func (m Model) Harmless(promises []string) Model {
	if m.Basis == Coded || m.Status != inputspec.Partial || promises == nil {
		return m
	}
	m.Vouched, m.Ignored = promises, nil
	isOpen := func(promise string) bool { return !isAmong(promise, promises) }
	m.Doubts = lists.Filter(m.Doubts, func(doubt inputspec.Doubt) bool {
		return doubt.FromSamples || slices.ContainsFunc(doubt.Promises(), isOpen)
	})
	for _, doubt := range m.Doubts {
		m.Ignored = append(m.Ignored, doubt.Text)
	}
	if m.Ignored == nil {
		m.Status = inputspec.Exact
	}
	return fromSpec(m)
}

// Settled is the model as it is once a validator sees to all that the spec leaves out.
func (m Model) Settled() Model { return m.Harmless(append(m.Promises(), m.Vouched...)) }

// guesses are the notes on the bounds that only follow the samples.
func (m Model) guesses() (notes []string) {
	for _, doubt := range m.Doubts {
		if doubt.FromSamples {
			notes = append(notes, doubt.Text)
		}
	}
	return notes
}
