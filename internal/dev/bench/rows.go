package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cfabs/internal/base/lists"
)

// row sets cfabs against a baseline. The ratio of rates must reach the target, and that of times stay below it.
type row struct {
	name, baseline string
	// target is zero for a row that has none.
	target  float64
	measure func(*lab) figures
}

func rows() []row { return slices.Concat(languageRows(), commandRows(), searchRows()) }

// figures are medians, of milliseconds or of a rate per second.
type figures struct {
	baseline, ours float64
	rate           bool
	// cpu is the ratio of the processors' times, which a busy machine disturbs less; zero for a rate.
	cpu float64
}

const rowFormat = "%-24s %11s %11s %10s %8s  %s\n"

func (r row) line(f figures) string {
	ratio := f.ours / f.baseline
	unit, cpu, bound, holds := "%.1f ms", fmt.Sprintf("%.2fx", f.cpu), "at most", ratio <= r.target
	if f.rate {
		unit, cpu, bound, holds = "%.0f/s", "", "at least", ratio >= r.target
	}
	var target string
	if r.target != 0 {
		target = fmt.Sprintf("%s %gx: %s", bound, r.target, map[bool]string{true: "met", false: "MISSED"}[holds])
	}
	return fmt.Sprintf(rowFormat,
		r.name, fmt.Sprintf(unit, f.baseline), fmt.Sprintf(unit, f.ours), fmt.Sprintf("%.2fx", ratio), cpu, target)
}

// byTurns alternates two measurements, so that both see the same machine, for about so long and at least three
// times. A first turn fills the caches and does not count.
func (l *lab) byTurns(length time.Duration, baseline, ours func() cost) figures {
	const leastTurns = 3
	baseline()
	ours()
	var baselines, results []cost
	for end := time.Now().Add(length); len(results) < leastTurns || l.err == nil && time.Now().Before(end); {
		baselines, results = append(baselines, baseline()), append(results, ours())
	}
	wall := func(c cost) float64 { return c.wall.Seconds() * 1000 }
	cpu := func(c cost) float64 { return c.cpu.Seconds() }
	return figures{
		baseline: median(lists.Map(baselines, wall)), ours: median(lists.Map(results, wall)),
		cpu: median(lists.Map(results, cpu)) / median(lists.Map(baselines, cpu)),
	}
}

// beside is byTurns for two commands that need nothing done between their turns.
func (l *lab) beside(length time.Duration, baseline, ours run) figures {
	return l.byTurns(length, func() cost { return l.time(baseline) }, func() cost { return l.time(ours) })
}

func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
