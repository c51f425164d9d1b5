package terminal

import (
	"strings"
	"testing"

	"cfabs/problem"
)

func TestAListItemHangsFromItsBullet(t *testing.T) {
	var out strings.Builder
	NewPrinter(&out, &out, Never).Statement(problem.Problem{Statement: &problem.Statement{
		Story: "Moves:", Input: strings.Repeat("hop ", 30) + "\nrest", Bullets: map[int]string{1: "1.", 2: "  •"},
	}})
	for _, want := range []string{"\n1. hop hop", "hop\n   hop", "\n  • rest\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}
