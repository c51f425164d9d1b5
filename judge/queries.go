package judge

import (
	"regexp"
	"strconv"
)

// Queries is how many a solution made in one game. Limit is zero if the interactor set none.
type Queries struct{ Used, Limit int }

// Max is the game with more queries, or else the one that allowed fewer.
func (q Queries) Max(other Queries) Queries {
	if other.Used > q.Used || other.Used == q.Used && other.Limit < q.Limit {
		return other
	}
	return q
}

// queriesLine ends what an interactor that accepts has to say. testlib puts "ok" before it.
var queriesLine = regexp.MustCompile(`queries: (\d+)(?: of (\d+))?\s*$`)

// queries is zero for an interactor that does not tell them.
func (f facts) queries() (q Queries) {
	if told := queriesLine.FindSubmatch(f.stderr); told != nil {
		q.Used, _ = strconv.Atoi(string(told[1]))
		q.Limit, _ = strconv.Atoi(string(told[2]))
	}
	return q
}
