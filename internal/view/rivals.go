package view

import (
	"fmt"
	"strings"

	"cfabs/internal/result"
)

// ofBeaten names both suspects, since the witness is only as good as the checker.
func ofBeaten(cause result.Cause) string {
	c, isBeaten := cause.(result.Beaten)
	if !isBeaten {
		return ""
	}
	finding := "it can be done"
	if c.Own != "" {
		finding = fmt.Sprintf("the output scores %s, but %s is possible", c.Own, c.Rival)
	}
	return finding + ": the checker accepts this answer. If it is not valid, mend the checker"
}

func ofLaxChecker(c result.LaxChecker) string {
	const so = " So it is not used to refute a NO or a score: add what it lacks."
	if c.Rival == "" {
		return "The checker accepts every output that was tried on the samples." + so
	}
	short := func(text string) string {
		const longest = 30
		if text = strings.Join(strings.Fields(text), " "); len(text) > longest {
			return text[:longest] + "…"
		}
		return text
	}
	return fmt.Sprintf("For the sample %q the checker accepts %q, which would beat the right answer %q.%s",
		short(c.Input), short(c.Rival), short(c.Answer), so)
}
