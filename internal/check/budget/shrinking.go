package budget

import "time"

// Shrinking bounds the shrinking of one input. Its times are work too, and the clock allows Busy times as much.
type Shrinking struct {
	Time time.Duration
	// Stall, if not zero, ends it when the input has not got a tenth shorter for so long.
	Stall time.Duration
	// Polish, if not zero, is the most time that it goes on once the input is readable.
	Polish time.Duration
	// SlowTries says that a try starts an interpreter or a virtual machine.
	SlowTries bool
}

// Busy is how much slower a busy machine may be before a stage or shrinking gives up early.
const Busy = 4

// Aside is for an input that is only an example, or whose every try costs a whole limit.
func (s Shrinking) Aside() Shrinking {
	s.Time = 1500 * ms
	return s
}

// Shrinking is that of a failure. Where every edit is valid and quickly made, long shrinking pays.
func (b Budget) Shrinking(slowTries, cheapEdits bool) Shrinking {
	const stall = 1500 * ms
	switch {
	case cheapEdits:
		return Shrinking{Time: 20 * second, SlowTries: slowTries}
	case b.IsDefault() && !slowTries: // slow tries would be too few in that time, and are counted instead
		return Shrinking{Time: 5 * second, Stall: stall, Polish: stall}
	}
	return Shrinking{Time: 10 * second, Stall: stall, SlowTries: slowTries}
}
