package view

import (
	"cmp"
	"fmt"
	"strings"

	"cfabs/internal/result"
)

// ofReach words how far a search got.
func ofReach(s result.Subject, d result.Diagnostic) string {
	switch c := d.Cause.(type) {
	case result.Evidence:
		if c.Slowest != nil {
			return ofEvidence(s, c) + " " + Slowest(*c.Slowest)
		}
		return ofEvidence(s, c)
	case result.Exhausted:
		return ofExhausted(c)
	case result.LaxChecker:
		return ofLaxChecker(c)
	case result.OnlyGenerator:
		return "Only the inputs of " + d.File + " were tried. Unless it makes some at the limits, " +
			"the solution may yet crash or time out there."
	case result.FewInputs:
		return "Slow programs or a busy machine allowed few inputs. Try --time 1m."
	case result.FewAnswers:
		return "Only " + Count(c.Verified, "different case was", "different cases were") +
			" verified. Speed the reference up, or give the check more time: --time 1m."
	case result.SmallInputs:
		return fmt.Sprintf("The spec's conditions kept even the large inputs to %s = %d, so time and memory at full "+
			"size are untested. A generator of your own can do better: `cfabs new gen`.",
			c.Reached.Name, c.Reached.Value)
	case result.FewLegal:
		return d.File + " allowed only " + Count(c.Cases, "generated case", "generated cases") + ". " +
			moreLegal("Write legal ones", c.Slow)
	case result.NoLargeLegal:
		return d.File + " allowed only small inputs" + upTo(c.Reached) + ", so time and memory at full size " +
			"are untested. " + moreLegal("Write large ones", c.Slow)
	case result.TrivialAnswers:
		return fmt.Sprintf("Every large input got the answer %q, and only inputs%s got another. "+
			"Write large ones that do: `cfabs new gen`.", c.Answer, upTo(c.Other))
	case result.NotSanitized:
		if c.Err == nil {
			return "The sanitizers were too slow, so bad indexes and overflows may go unseen. " +
				"Give the check more time: --time 1m."
		}
		return "The sanitizers did not run: " + c.Err.Error()
	}
	return ""
}

func moreLegal(task string, slow bool) string {
	if slow {
		return "It ran out of time: speed it up."
	}
	return task + ": `cfabs new gen`."
}

func ofExhausted(c result.Exhausted) string {
	which, outcome := "that the spec allows", "gave the right answer"
	if c.Limits != "" {
		which = "with " + c.Limits
	}
	if c.Ran.Verified == 0 {
		outcome = "ran with no crash"
	} else if c.Ran.Verified < c.Ran.Cases {
		outcome = "ran with no failure, though not all their answers were verified"
	}
	return fmt.Sprintf("All %s inputs %s %s.", result.Grouped(int64(c.Inputs)), which, outcome)
}

func upTo(b result.Bound) string {
	if b.Name == "" {
		return ""
	}
	return fmt.Sprintf(" up to %s = %s", b.Name, result.Grouped(b.Value))
}

func ofEvidence(s result.Subject, e result.Evidence) string {
	total, checker := e.Total, cmp.Or(s.Paths(result.Checker)...)
	by := "against " + cmp.Or(strings.Join(s.Paths(result.Reference), " and "), "the built-in solution")
	if judges := append(s.Paths(result.Interactor), checker); judges[0] != "" && s.Paths(result.Reference) == nil {
		by = "by " + judges[0]
	}
	tried := "time, memory and crashes"
	switch {
	case total.Verified == total.Cases:
	case checker != "" && e.SlowChecker:
		tried += ", and by the checker but for the sizes where it is too slow"
	case e.Unbeaten > 0:
		return fmt.Sprintf("%s accepted the outputs%s. On %s it had every other answer too, and none was better.",
			checker, upTo(total.Largest), Count(e.Unbeaten, "tiny case", "tiny cases"))
	case checker != "" && total.Verified == 0:
		return fmt.Sprintf("%s accepted the outputs%s. With no right answer at hand, "+
			"it cannot tell a wrong NO or a missed optimum.", checker, upTo(total.Largest))
	case checker != "":
		tried += ", and by the checker with no right answer at hand"
	case e.Format:
		tried = "the output's format, " + tried
	}
	switch total.Verified {
	case 0:
		return fmt.Sprintf("No answer beyond the stored tests was verified: inputs%s were tried only for %s.",
			upTo(total.Largest), tried)
	case total.Cases:
		return fmt.Sprintf("The answers were verified %s%s.", by, upTo(total.Largest))
	}
	others := "The others"
	if total.Largest.Value > total.LargestVerified.Value {
		others += "," + upTo(total.Largest) + ","
	}
	return fmt.Sprintf("The answers were verified %s on %s of %s cases%s. %s were tried only for %s.",
		by, result.Grouped(int64(total.Verified)), result.Grouped(int64(total.Cases)), upTo(total.LargestVerified),
		others, tried)
}
