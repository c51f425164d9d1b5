package strategy

import (
	"context"
	"math/bits"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/search"
	"cfabs/internal/program/lex"
	"cfabs/internal/spec"
)

// Target is a hash table or a hash that an input can be built against.
type Target int

// The targets. Java's tables turn long chains into trees, and those of Go and Rust are seeded.
const (
	CppTable Target = iota
	PythonTable
	// WrappingHash is a polynomial hash of a string modulo 2^64 or 2^32.
	WrappingHash
)

func targetsIn(code []lex.Token, family lex.Family) (targets []Target) {
	uses := func(names string) bool {
		return slices.ContainsFunc(code, func(t lex.Token) bool {
			return t.Kind == lex.Name && lists.Among(t.Text, names)
		})
	}
	hasBraces := slices.ContainsFunc(code, func(t lex.Token) bool { return t.Text == "{" })
	if uses("unordered_map unordered_set unordered_multimap unordered_multiset") {
		targets = append(targets, CppTable)
	}
	if family == lex.Python && (hasBraces || uses("dict set Counter defaultdict frozenset")) {
		targets = append(targets, PythonTable)
	}
	mayHash := slices.ContainsFunc(code, func(t lex.Token) bool {
		return t.Kind == lex.Name && strings.Contains(strings.ToLower(t.Text), "hash")
	})
	if mayHash || uses("unsigned uint64_t uint64 wrapping_mul") {
		targets = append(targets, WrappingHash)
	}
	return targets
}

// A shorter list cannot make a table slow, and a shorter string has no Thue–Morse collision.
const leastAttacked, thueMorseLength, mostListsAttacked = 5000, 1024, 2

type values = func(length int, lo, hi int64) []int64

func (s *Source) attacks(targets []Target) (steps []search.Step) {
	var numbers, texts []spec.List
	for _, list := range s.spec.Lists() {
		if list.Alphabet == "" && list.Length >= leastAttacked && list.Hi >= list.Length {
			numbers = append(numbers, list)
		} else if len(list.Alphabet) > 1 && list.Length >= thueMorseLength {
			texts = append(texts, list)
		}
	}
	var against []values
	if slices.Contains(targets, CppTable) {
		// These are the bucket counts that a growing table goes through, in libstdc++ and in libc++.
		against = append(against, multiples(541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933),
			multiples(797, 1597, 3203, 6421, 12853, 25717, 51437, 102877, 205759))
	}
	if slices.Contains(targets, PythonTable) {
		against = append(against, pythonChains()...)
	}
	for _, list := range numbers[:min(len(numbers), mostListsAttacked)] {
		for _, values := range against {
			steps = append(steps, s.attack(size(0, 0, 1), func() []spec.Fill {
				return []spec.Fill{{List: list.ID, Values: values}}
			}))
		}
	}
	if slices.Contains(targets, WrappingHash) && len(texts) > 0 {
		for _, length := range []int64{thueMorseLength, 2 * thueMorseLength, 4 * thueMorseLength} {
			steps = append(steps, s.attack(size(length, 0, 1), func() []spec.Fill { return thueMorse(texts) }))
		}
	}
	return steps
}

func (s *Source) attack(size spec.Size, fills func() []spec.Fill) search.Step {
	return s.step(hashesPhase, size, func(ctx context.Context, seed uint64, size spec.Size) (*spec.Input, error) {
		return s.spec.Filled(ctx, seed, size, fills()...)
	})
}

// multiples puts all keys into one bucket of the largest table that there are enough of them to bring about.
func multiples(buckets ...int64) values {
	return func(length int, _, hi int64) (keys []int64) {
		for i := len(buckets) - 1; i > 0 && keys == nil; i-- {
			count := min(int64(length), hi/buckets[i], buckets[i])
			for key := int64(1); count > buckets[i-1] && key <= count; key++ {
				keys = append(keys, key*buckets[i])
			}
		}
		return keys
	}
}

// pythonChains are against PyPy's tables, which add the hash to the first step, and CPython's set and dict.
func pythonChains() []values { return []values{probeChain(7, 1), probeChain(6, 10), probeChain(6, 1)} }

// probeChain fills the slots that Python tries for the key 1, and then looks that key up over and over.
// After slot 1, the chain goes on from the slot second, and tries a run of neighbours at each step.
func probeChain(second, run int64) values {
	return func(length int, _, hi int64) []int64 {
		const largestTable = 20
		table := int64(1) << min(bits.Len64(uint64(hi-run-1))-1, largestTable)
		keys := []int64{table + 1}
		for key := int64(2); key <= run; key++ {
			keys = append(keys, key)
		}
		// More keys would make PyPy's table grow past the one that the chain is for.
		count := min(length/2, int(table)*3/10)
		for slot := second; len(keys) < count; slot = (5*slot + 1) % table {
			for key := max(slot, 2); key < slot+run; key++ {
				keys = append(keys, key)
			}
		}
		return append(keys, slices.Repeat([]int64{1}, max(length-len(keys), 0))...)
	}
}

// thueMorse makes the strings, by turns, the Thue–Morse word and its complement. From 1024 letters on, the two
// have the same hash for every odd base.
func thueMorse(texts []spec.List) (fills []spec.Fill) {
	made := 0
	for _, text := range texts {
		fills = append(fills, spec.Fill{List: text.ID, Values: func(length int, lo, _ int64) []int64 {
			letters := make([]int64, length)
			for i := range letters {
				letters[i] = lo + int64((bits.OnesCount(uint(i))+made)%2)
			}
			made++
			return letters
		}})
	}
	return fills
}
