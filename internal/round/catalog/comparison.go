package catalog

import (
	"encoding/json"

	"cfabs/internal/infer/comparison"
	"cfabs/problem"
	"cfabs/solution"
)

// withComparison reads the statement again, so that better rules reach problems cached before them.
func withComparison(p problem.Problem) problem.Problem {
	if IsBuiltIn(p.ID) {
		p.Comparison, p.Evidence = solution.Problem().Comparison, solution.Problem().Evidence
	} else if p.Statement != nil {
		p.Comparison, p.Evidence = comparison.Compare(*p.Statement, p.Samples)
	}
	return p
}

// withKeptComparison reads a statement once for each program, since that costs a third of a whole `test`.
func (c *Catalog) withKeptComparison(p problem.Problem) problem.Problem {
	if p.Statement == nil || c.Program == "" || IsBuiltIn(p.ID) {
		return withComparison(p)
	}
	type reading struct {
		Comparison problem.Comparison
		Evidence   string
	}
	text, _ := json.Marshal(p) // plain data always encodes
	kept, err := c.Cache.Memo([]string{"comparison", c.Program, string(text)}, func(string) ([]byte, error) {
		read := withComparison(p)
		return json.Marshal(reading{read.Comparison, read.Evidence})
	})
	var read reading
	if err != nil || json.Unmarshal(kept, &read) != nil {
		return withComparison(p)
	}
	p.Comparison, p.Evidence = read.Comparison, read.Evidence
	return p
}
