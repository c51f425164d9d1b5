package view

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"cfabs/internal/result"
)

// Forget says how to take back what was said of a test in a review.
func Forget(test string) string {
	return "delete " + strings.TrimSuffix(test, filepath.Ext(test)) + ".*"
}

func withReview(text string, row result.Row, cause result.Cause) string {
	switch cause.(type) {
	case result.Rejected:
		return then(text, "You called this output wrong in a review. If that was a slip, "+Forget(row.Name))
	case result.TypedAnswer:
		return then(text, `"Expected" is your answer from a review. If that was a slip, `+Forget(row.Name))
	case result.Unconfirmed:
		return then(text, `"Expected" is an earlier output that you confirmed in a review`)
	case result.CheckerAccepts:
		return "the checker finds no fault, but " + text
	}
	return ""
}

func ofReview(d result.Diagnostic) string {
	if c, is := d.Cause.(result.OverruledReview); is {
		return fmt.Sprintf("The output on %s is right by %s, though not by your review. If that was a slip, %s",
			d.File, cmp.Or(c.By, "the judging at hand"), Forget(d.File))
	}
	return ""
}
