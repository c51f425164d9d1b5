package spec

import "math/bits"

// valueSet is a hash set of fixed capacity, several times faster and leaner than a map.
type valueSet struct {
	slots   []int64
	hasZero bool
}

func newValueSet(capacity int) valueSet {
	return valueSet{slots: make([]int64, 1<<bits.Len(uint(capacity+capacity/2+1)))}
}

// add reports whether the value is new.
func (s *valueSet) add(value int64) bool {
	if value == 0 {
		had := s.hasZero
		s.hasZero = true
		return !had
	}
	mask := uint64(len(s.slots) - 1)
	for at := mix(uint64(value)) & mask; s.slots[at] != value; at = (at + 1) & mask {
		if s.slots[at] == 0 {
			s.slots[at] = value
			return true
		}
	}
	return false
}

// partition is a union-find structure.
type partition []int32

func newPartition(size int) partition {
	parts := make(partition, size)
	for member := range parts {
		parts[member] = int32(member)
	}
	return parts
}

func (p partition) find(member int64) int64 {
	for int64(p[member]) != member {
		p[member] = p[p[member]]
		member = int64(p[member])
	}
	return member
}

// join reports whether a and b were apart. The leader of b's part leads the union.
func (p partition) join(a, b int64) bool {
	a, b = p.find(a), p.find(b)
	p[a] = int32(b)
	return a != b
}
