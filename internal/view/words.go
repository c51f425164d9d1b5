package view

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"cfabs/internal/result"
)

// Count writes a number with its noun: "1 case", "120,000 cases".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return result.Grouped(int64(n)) + " " + many
}

// Seconds writes a limit.
func Seconds(d time.Duration) string {
	return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) + " s"
}

// Milliseconds writes a measured time.
func Milliseconds(d time.Duration) string {
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

// DescribeTally says what a phase ran.
func DescribeTally(t result.Tally) string {
	text := Count(t.Cases, "case", "cases")
	if t.Launches != t.Cases {
		text += ", " + Count(t.Launches, "run", "runs")
	}
	switch t.Verified {
	case t.Cases:
		return text
	case 0:
		return text + ", unverified"
	}
	return text + ", some unverified"
}

// DescribeFault names a fault with its place.
func DescribeFault(fault result.Fault) string {
	if fault.Line == 0 {
		return fault.What
	}
	return fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.What)
}

// PassesAlone is said of a case that fails only among others.
const PassesAlone = "This case passes when it runs alone: " +
	"look for state left from an earlier case, or input that one did not read."

// MayBeIllegal leads the rules that a generated input was not held to.
const MayBeIllegal = "The input may be illegal. Check it against this:"

// Explain words an error, with the reason to doubt the test that it was met on.
func Explain(err error) string {
	if test, ok := errors.AsType[*result.TestError](err); ok && test.Doubt != nil {
		return err.Error() + "\n" + withDoubt("", result.Row{}, test.Doubt)
	}
	return err.Error()
}
