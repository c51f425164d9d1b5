package main

import (
	"fmt"
	"io"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec"
)

// printSamplesOnly judges the guess from samples, which is all that the browser's
// problems get: it hides each statement, and lets the statement's exact spec be the judge.
func printSamplesOnly(out io.Writer, entries []entry) {
	var asked, guessed, legal int
	for _, e := range entries {
		if e.era != recent || e.result.Status != inputspec.Exact {
			continue
		}
		asked++
		e.problem.Statement = nil
		if guess := inputspec.Infer(e.problem).Spec; guess != nil {
			guessed++
			if generatesOnlyLegal(guess, e.result.Spec) {
				legal++
			}
		}
	}
	fmt.Fprintf(out,
		"\nstatement hidden, recent exact: %d problems, %d get a spec, %d of them generate %d legal inputs "+
			"out of %[4]d\n",
		asked, guessed, legal, draws)
}

const draws = 20

func generatesOnlyLegal(guess, judge *spec.Spec) bool {
	for seed := range uint64(draws) {
		input, err := guess.Generate(seed, spec.Size{Length: 8, Cases: 2})
		if err != nil {
			return false
		}
		if _, err := judge.Read(input.Text()); err != nil {
			return false
		}
	}
	return true
}
