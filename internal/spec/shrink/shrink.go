// Package shrink makes a failing input smaller. Inputs propose their own smaller
// forms; every proposal passes one gate: smaller, valid, new, and failing the same way.
package shrink

import (
	"context"
	"hash/maphash"
	"slices"
)

// Input is a test input in a form that knows its own structure.
type Input interface {
	// Text is the input as a program reads it.
	Text() []byte
	// Cases is the number of test cases in it; 1 where the problem has no such count.
	Cases() int
	// Case is the input that holds only the case at index i, from 0.
	Case(i int) Input
	// Weight orders inputs: the lexicographically lower one is the smaller.
	Weight() []uint64
	// Valid reports whether the problem allows this input.
	Valid() bool
	// Reduce runs each shrinking pass once, boldest first, starting from this input.
	// It offers candidates to the gate, goes on from each one accepted, and returns
	// soon after the gate is spent.
	Reduce(gate *Gate)
}

// Gate decides which candidates replace the best input so far.
type Gate struct {
	ctx    context.Context
	fails  func(Input) bool
	best   Input
	weight []uint64
	seed   maphash.Seed
	seen   map[uint64]bool
	tries  int
}

// Minimize returns the smallest input it finds for which fails holds. It asks fails at most
// tries times, and returns the best so far when ctx ends.
func Minimize(ctx context.Context, start Input, tries int, fails func(Input) bool) Input {
	gate := &Gate{
		ctx: ctx, fails: fails, best: start, weight: start.Weight(),
		seed: maphash.MakeSeed(), seen: map[uint64]bool{}, tries: tries,
	}
	for !gate.Spent() {
		before := gate.weight
		gate.best.Reduce(gate)
		if slices.Equal(before, gate.weight) {
			break
		}
	}
	return gate.best
}

// Spent reports that the budget is used up, so no candidate will be accepted any more.
func (g *Gate) Spent() bool {
	return g.tries <= 0 || g.ctx.Err() != nil
}

// Try reports whether candidate became the best input.
func (g *Gate) Try(candidate Input) bool {
	if g.Spent() {
		return false
	}
	weight := candidate.Weight()
	if slices.Compare(weight, g.weight) >= 0 || !candidate.Valid() {
		return false
	}
	hash := maphash.Bytes(g.seed, candidate.Text())
	if g.seen[hash] {
		return false
	}
	g.seen[hash] = true
	g.tries--
	if !g.fails(candidate) {
		return false
	}
	g.best, g.weight = candidate, weight
	return true
}
