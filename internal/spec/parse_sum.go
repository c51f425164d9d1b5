package spec

import "slices"

// sumLine is a cap whose terms wait until every line is known.
type sumLine struct {
	cap   *sumCap
	total *syntax
}

// site is a line with the names known at its end.
type site struct {
	line  *line
	scope scope
}

func (p *parser) sum() {
	opener := p.next()
	total := p.expression()
	strict := p.accept("<")
	if !strict {
		p.expect("<=", "sum n <= 2e5")
	}
	bound := p.expression()
	limit := p.number(bound)
	p.expectEnd()
	if limit.contains(func(e *expr) bool { return e.op == opRow || e.variable != nil && e.variable.region != nil }) {
		fail(bound.start(), "a sum's limit must be the same for the whole input; for one case write `require sum(x) <= ...` after the repeat")
	}
	if strict {
		limit = limit.plus(-1)
	}
	p.sums = append(p.sums, sumLine{&sumCap{opener.at, p.current.text, limit}, total})
}

// attachSums charges each term after every line that completes it. A name reused in a
// deeper block is another variable, so only the outermost such lines count.
func (p *parser) attachSums() {
	charges := map[*line][]statement{}
	for index, sum := range p.sums {
		p.spec.caps = append(p.spec.caps, sum.cap)
		terms := []*syntax{sum.total}
		if len(p.sitesFor(sum.total)) == 0 || p.spansLoops(sum.total) {
			terms = sum.total.terms()
		}
		for _, term := range terms {
			sites := p.sitesFor(term)
			if len(sites) == 0 {
				fail(term.start(), "no line of the spec knows all the variables of this term; check their names")
			}
			for _, at := range sites {
				at.scope.sumLists = true
				charges[at.line] = append(charges[at.line], &charge{cap: index, term: at.scope.resolve(term)})
			}
		}
	}
	p.spec.body = withCharges(p.spec.body, charges)
}

// spansLoops reports whether the terms are summed over different rows or branches.
func (p *parser) spansLoops(total *syntax) bool {
	whole := p.sitesFor(total)
	return slices.ContainsFunc(total.terms(), func(term *syntax) bool {
		sites := p.sitesFor(term)
		return len(sites) > 0 && (len(sites) != len(whole) || sites[0].line.items[0].region != whole[0].line.items[0].region)
	})
}

func (p *parser) sitesFor(term *syntax) []site {
	var found []site
	outermost := maxDepth
	for _, at := range p.sites {
		if !at.scope.knows(term) || !slices.ContainsFunc(at.line.items, func(v *variable) bool { return namesVariable(term, v) }) {
			continue
		}
		depth := 0
		for r := at.line.items[0].region; r != nil; r = r.parent {
			if r.repeatedAs != nil {
				depth++
			}
		}
		// A name that only the cases' own line declares is still summed, but the case's wins.
		if depth == 0 && p.spec.cases != nil {
			depth = maxDepth
		}
		if depth < outermost {
			found, outermost = nil, depth
		}
		if depth == outermost {
			found = append(found, at)
		}
	}
	return found
}

func namesVariable(s *syntax, v *variable) bool {
	return s.form != formCall && s.head.kind == tokenName && s.head.text == v.name ||
		slices.ContainsFunc(s.args, func(arg *syntax) bool { return namesVariable(arg, v) })
}

func withCharges(body []statement, charges map[*line][]statement) []statement {
	var result []statement
	for _, s := range body {
		result = append(result, s)
		switch s := s.(type) {
		case *line:
			result = append(result, charges[s]...)
		case *loop:
			s.body = withCharges(s.body, charges)
		case *choice:
			for index, branch := range s.branches {
				s.branches[index] = withCharges(branch, charges)
			}
		}
	}
	return result
}
