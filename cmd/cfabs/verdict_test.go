package main

import (
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"cfabs/internal/dev/fake"
	site "cfabs/problem"
)

type apiKey struct{}

// verdict PROBLEM STATE... has the site list a submission from the second request on, as it does for one that
// follows a hand-over. A state is like WRONG_ANSWER:PRETESTS:1.
func verdict(ts *testscript.TestScript, _ bool, args []string) {
	ref, err := site.ParseRef(args[0])
	ts.Check(err)
	var states []fake.State
	for _, arg := range args[1:] {
		parts := strings.Split(arg, ":")
		passed, err := strconv.Atoi(parts[2])
		ts.Check(err)
		states = append(states,
			fake.State{Verdict: site.SiteVerdict(parts[0]), Testset: site.Testset(parts[1]), PassedTestCount: passed})
	}
	ts.Value(apiKey{}).(*fake.API).Submit(ref.ID, 0, 1, states...)
}
