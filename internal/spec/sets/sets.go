// Package sets has the sets of integers that checking and generating inputs need.
package sets

import (
	"math/bits"
	"slices"

	"cfabs/internal/spec/arith"
)

// Set is a hash set of fixed capacity, several times faster and leaner than a map.
type Set struct {
	slots   []int64
	hasZero bool
}

// NewSet makes a set with room for so many values.
func NewSet(capacity int) Set {
	return Set{slots: make([]int64, 1<<bits.Len(uint(capacity+capacity/2+1)))}
}

// Add reports whether the value is new.
func (s *Set) Add(value int64) bool {
	if value == 0 {
		had := s.hasZero
		s.hasZero = true
		return !had
	}
	mask := uint64(len(s.slots) - 1)
	for at := arith.Mix(uint64(value)) & mask; s.slots[at] != value; at = (at + 1) & mask {
		if s.slots[at] == 0 {
			s.slots[at] = value
			return true
		}
	}
	return false
}

// Partition is a union-find structure.
type Partition []int32

// NewPartition puts each of 0..size-1 in a part of its own.
func NewPartition(size int) Partition {
	parts := make(Partition, size)
	for member := range parts {
		parts[member] = int32(member)
	}
	return parts
}

// Find is the leader of the member's part.
func (p Partition) Find(member int64) int64 {
	for int64(p[member]) != member {
		p[member] = p[p[member]]
		member = int64(p[member])
	}
	return member
}

// Join reports whether a and b were apart. The leader of b's part leads the union.
func (p Partition) Join(a, b int64) bool {
	a, b = p.Find(a), p.Find(b)
	p[a] = int32(b)
	return a != b
}

// FirstRepeat is the index of a value that occurred before, or -1.
func FirstRepeat(values []int64) int {
	const fewEnoughForPairs = 24
	if len(values) <= fewEnoughForPairs {
		for at, value := range values {
			if slices.Contains(values[:at], value) {
				return at
			}
		}
		return -1
	}
	// Permutations and indices lie close together, and a table of them stays in the processor's cache.
	const mostSpread = 8
	least := slices.Min(values)
	if span := uint64(slices.Max(values) - least); span < mostSpread*uint64(len(values)) {
		seen := make([]bool, span+1)
		for at, value := range values {
			if seen[value-least] {
				return at
			}
			seen[value-least] = true
		}
		return -1
	}
	seen := NewSet(len(values))
	return slices.IndexFunc(values, func(value int64) bool { return !seen.Add(value) })
}
