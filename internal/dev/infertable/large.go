package main

import (
	"fmt"
	"io"
	"time"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec"
)

// reach is what the largest inputs of one spec come to.
type reach struct {
	// size names the first variable that decides how long an input is.
	size            string
	greatest, limit int64
	slowest         time.Duration
}

func (r reach) isNear() bool { return r.greatest >= r.limit-r.limit/10 }

func reachOf(s *spec.Spec) (reach, error) {
	r := reach{limit: s.MeasureLimit()}
	for style := range uint64(spec.Styles) {
		start := time.Now()
		input, err := s.Generate(style, spec.Size{Cases: 1, Style: spec.StyleOf(style)})
		if err != nil {
			return r, fmt.Errorf("style %d: %w", style, err)
		}
		input.Text()
		r.slowest = max(r.slowest, time.Since(start))
		size, greatest := input.Measure()
		r.size, r.greatest = size, max(r.greatest, greatest)
	}
	return r, nil
}

// printLarge names each exact spec whose largest inputs fail, fall a tenth short of its bound, or take a second.
func printLarge(out io.Writer, entries []entry) {
	var all, near, quick int
	for _, e := range entries {
		if e.result.Status != inputspec.Exact || e.era == older {
			continue
		}
		all++
		r, err := reachOf(e.result.Spec)
		if err != nil {
			fmt.Fprintf(out, "%s: %v\n", e.id, err)
			continue
		}
		if r.isNear() {
			near++
		} else {
			fmt.Fprintf(out, "%s: %s reaches %d of %d\n", e.id, r.size, r.greatest, r.limit)
		}
		if r.slowest < time.Second {
			quick++
		} else {
			fmt.Fprintf(out, "%s: an input takes %v\n", e.id, r.slowest.Round(time.Millisecond))
		}
	}
	fmt.Fprintf(out, "%d exact specs: %d come near their bound, and %d make every input within a second\n",
		all, near, quick)
}
