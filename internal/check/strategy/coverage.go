package strategy

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
)

// From this length on, or from half of a lower bound, an input is long. A spec that stays under it has no long ones.
const longLength = 50

// coverage follows how far the inputs of a search got, in their sizes and in their answers.
type coverage struct {
	spec *spec.Spec
	// long is zero if no input is.
	long int64

	mu      sync.Mutex
	reached map[string]int64
	// answered counts the long inputs, and trivial those that got each trivial answer.
	answered int
	trivial  map[string]int
}

func newCoverage(s *spec.Spec) *coverage {
	c := &coverage{spec: s, reached: map[string]int64{}, trivial: map[string]int{}}
	if longest, _ := s.Greatest(); longest >= longLength {
		c.long = min(longLength, longest/2)
	}
	return c
}

// watch gets every input that passed, from any goroutine.
func (c *coverage) watch(found trial.Finding) {
	input, ok := found.Input.(*spec.Input)
	if !ok {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	isLong := false
	for name, value := range input.Sizes() {
		c.reached[name] = max(c.reached[name], value)
		isLong = isLong || c.long > 0 && value >= c.long
	}
	// Among several cases, it may be a short one that has another answer.
	if isLong && input.Cases() == 1 && !found.RunOnly {
		c.answered++
		if answer := soleLine(found.Output); answer != "" {
			c.trivial[answer]++
		}
	}
}

// soleLine is the one short line that an output consists of, however often; empty if it has more to say.
func soleLine(output []byte) string {
	const longest = 16
	var first []byte
	for line := range bytes.Lines(output) {
		if line = bytes.TrimSpace(line); first == nil {
			first = line
		}
		if len(line) > longest || len(line) > 0 && !bytes.Equal(line, first) {
			return ""
		}
	}
	return string(first)
}

// usual is the commonest trivial answer to long inputs, if any, with how many got it and how many another.
func (c *coverage) usual() (answer string, count, others int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, one := range slices.Sorted(maps.Keys(c.trivial)) {
		if c.trivial[one] > c.trivial[answer] {
			answer = one
		}
	}
	return answer, c.trivial[answer], c.answered - c.trivial[answer]
}

// shortSize is the first size that has stayed short of its limit.
func (c *coverage) shortSize(isShort func(size, limit int64) bool) (reached result.Bound, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for name, limit := range c.spec.SizeLimits() {
		if value, met := c.reached[name]; met && isShort(value, limit) {
			return result.Bound{Name: name, Value: value}, true
		}
	}
	return reached, false
}
