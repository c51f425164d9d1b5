package result

import (
	"testing"

	"cfabs/judge"
)

func TestALikelyBugOutweighsALackOfMeans(t *testing.T) {
	sample, shrunk, bug := Undecided("sample", OtherAnswer{}), Undecided("shrunk", OtherAnswer{}),
		Undecided("bug", OnlySanitized{})
	shrunk.Generated = new(Generated)
	failed := Row{Name: "failed", Result: judge.Result{Verdict: judge.WrongAnswer}}
	for want, rows := range map[string][]Row{
		"sample": {sample, sample}, "shrunk": {sample, shrunk}, "bug": {shrunk, bug, sample}, "failed": {bug, failed},
	} {
		report := Report{Rows: rows}
		if got := report.Decisive().Name; got != want || report.Ready() != (want == "sample" || want == "shrunk") {
			t.Errorf("got %s, ready %v; want %s", got, report.Ready(), want)
		}
	}
}
