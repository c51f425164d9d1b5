package comparison

import (
	"testing"

	"cfabs/problem"
)

func TestEdgesAreUnorderedUnlessTheStatementTellsThemApart(t *testing.T) {
	for story, want := range map[string]bool{
		"The towns are numbered from 1, and each road is undirected. Walk in order to see them all.": true,
		"Each edge is directed away from the root.":                                                  false,
		"The roads are one-way.":                                          false,
		"The roads are numbered from 1.":                                  false,
		"Find the least k such that the first k edges connect the graph.": false,
		"The ropes are cut one by one.":                                   false,
		"Visit the neighbours in the order in which they are given.":      false,
	} {
		if got := EdgesAreUnordered(&problem.Statement{Story: story, Output: "Print the answer."}); got != want {
			t.Errorf("%s: got %v", story, got)
		}
	}
	if EdgesAreUnordered(nil) {
		t.Error("with no statement, nothing is guaranteed")
	}
}
