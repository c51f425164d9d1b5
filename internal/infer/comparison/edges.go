package comparison

import (
	"cfabs/internal/statement"
	"cfabs/problem"
)

// A graph's edges have many names, so these signs are wide: a statement that has one only loses a check.
const (
	directionSign = `directed/orient-/unidirection-/monodirection-/parent/parents/clockwise/counterclockwise/chronolog-
		| one way | one direction`
	edgeWord   = ` edge-/road-/link-/bridge-/tunnel-/corridor-/path-/cable-/wire-/street-/connection-/pair- `
	numberSign = edgeWord + `...3 numbered/indexed/enumerated/index/indices/indexes/number
		| index/indices/indexes/order/first/last ...4` + edgeWord + `
		| order ...6 input/given/appear-/listed | one by one | in/the given/same/input/that/this order`
)

// EdgesAreUnordered reports that nothing in a statement tells its edges apart by their place in the input, or one end
// of an edge from the other.
func EdgesAreUnordered(s *problem.Statement) bool {
	if s == nil || isForeign(*s) {
		return false
	}
	told := statement.PassageOf(s.Story + "\n" + s.Output)
	return !told.Has(directionSign) && !statement.PassageOf(s.Input).Has(directionSign) && !told.Has(numberSign)
}
