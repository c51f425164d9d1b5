package rival

import (
	"context"
	"slices"
	"strconv"

	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
)

// contest is one case's answer against its rivals.
type contest struct {
	// index is that of the case in its input, and in holds it alone.
	index int
	in    *spec.Input
	entry
	claim outputs.Claim

	// returned and score are the answer's own, once the contest is held.
	returned string
	score    score
	// witness has fewer refusals, and best has the furthest score each way. Each is nil if none was found.
	witness *rival
	best    map[outputs.Direction]*rival
	// complete says that the checker has judged every rival, and the others that it took a witness or turned one down.
	complete, accepted, rejected bool
}

// rival is a valid answer.
type rival struct {
	answer string
	score  score
}

// contestsOf cuts an input and its output into the cases that are no longer than so many bytes.
func (s *Search) contestsOf(input *spec.Input, output *outputs.Output, longest int) (all []*contest) {
	for i := range input.Cases() {
		alone := input.Case(i).(*spec.Input)
		if text := alone.Text(); len(text) <= longest && alone.Valid() {
			answer := entry{string(text), string(output.Case(i)) + "\n"}
			all = append(all, &contest{index: i, in: alone, entry: answer, claim: output.Claim(i)})
		}
	}
	return all
}

// hold gives each contest up to so many rivals, and has the checker judge them all together.
func (s *Search) hold(ctx context.Context, runner trial.Runner, all []*contest, better outputs.Direction, most int) {
	var entries []entry
	ends := make([]int, len(all))
	for i, c := range all {
		var answers []string
		answers, c.complete = s.Format.Output.Rivals(c.in,
			outputs.Rivalry{Own: c.claim, Better: better, Usual: s.usual, Most: most})
		entries = append(entries, c.entry)
		for _, answer := range answers {
			entries = append(entries, entry{c.input, answer})
		}
		ends[i] = len(entries)
	}
	opinions, start := s.Checker.judge(ctx, runner, entries), 0
	for i, c := range all {
		c.returned, c.score = opinions[start].returned, scoreOf(c.claim, opinions[start])
		c.best = map[outputs.Direction]*rival{}
		for at := start + 1; at < ends[i]; at++ {
			s.weigh(c, entries[at].answer, opinions[at])
		}
		start = ends[i]
	}
}

// scoreOf prefers the optimum that is printed.
func scoreOf(claim outputs.Claim, o opinion) score {
	if claim.HasOptimum {
		return score(strconv.FormatInt(claim.Optimum, 10))
	}
	return o.score
}

func (s *Search) weigh(c *contest, answer string, o opinion) {
	c.complete, c.rejected = c.complete && (o.valid || o.invalid), c.rejected || o.invalid
	if !o.valid {
		return
	}
	// The reader has the last word on what an answer says: a list may start with -1, too.
	read, fault := s.Format.Output.Read(c.in, []byte(answer), s.Checker.rules.Comparison)
	if fault != nil {
		return
	}
	claim := read.Claim(0)
	c.accepted = c.accepted || claim.Refusals == 0
	r := &rival{answer, scoreOf(claim, o)}
	switch way := r.score.versus(c.score); {
	case claim.Refusals < c.claim.Refusals && c.witness == nil:
		c.witness = r
	case claim.Refusals+c.claim.Refusals > 0:
	case r.score == "":
		c.complete = false
	case way != 0 && (c.best[way] == nil || r.score.versus(c.best[way].score) == way):
		c.best[way] = r
	}
}

// shortestFirst keeps so many contests.
func shortestFirst(all []*contest, most int) []*contest {
	slices.SortStableFunc(all, func(a, b *contest) int { return len(a.input) - len(b.input) })
	return all[:min(len(all), most)]
}
