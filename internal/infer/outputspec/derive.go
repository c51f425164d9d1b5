// Package outputspec works an output spec out from a problem's Output section and its samples.
//
// The statement offers the parts: the words that stand for a whole answer, the counts, the names and
// their bounds. A search finds the simplest layout of those parts that the samples' lines have. The
// spec is exact only if that layout also accounts for all that the statement says is printed.
package outputspec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec/outputs"
	"cfabs/problem"
)

// Result is an output spec, and how far it can be trusted.
type Result struct {
	Status inputspec.Status
	// Text and Spec are empty for None.
	Text string
	Spec *outputs.Spec
	// Doubt says why the status is not Exact.
	Doubt string
	// OpenEnded says that the spec takes the rest of an answer as it comes.
	OpenEnded bool
}

// Spec derives the spec that goes with a problem's inferred input spec.
func Spec(p problem.Problem, input inputspec.Result) (result Result) {
	// A statement is any text from the web. A fault in a rule must not stop the samples from being run.
	defer func() {
		if fault := recover(); fault != nil {
			result = none(fmt.Sprintf("Reading the Output section failed, which is a bug in cfabs: %v.", fault))
		}
	}()
	switch {
	case p.Comparison.Mode == problem.Interactive:
		return none("The problem is interactive.")
	case p.Statement == nil || p.Statement.Output == "":
		return none("There is no Output section.")
	case input.Spec == nil:
		return none("There is no input spec.")
	}
	samples, ok := readSamples(p, input.Spec)
	if !ok {
		return none("The samples cannot be read.")
	}
	said := readWording(p, namesOf(input.Spec.Model()))
	said.negatives = samples.hasNegatives
	found := none("The samples' answers have no layout that the Output section describes.")
	if layout, ok := findLayout(said, samples); ok {
		found = describe(layout, said, samples)
	}
	if found.Status != inputspec.Exact && said.isRefusedOneByOne() {
		if each := oneByOne(said, samples); each.Status == inputspec.Exact {
			found = each
		}
	}
	if found.Status != inputspec.Exact && said.several && !said.hasUnreadAnswer() {
		if open, ok := openEnded(said, samples); ok {
			found = open
		}
	}
	if input.FromSamples && found.Status == inputspec.Exact && !found.OpenEnded {
		found.Status, found.Doubt = inputspec.Partial, "The input's layout is a guess from the samples."
	}
	return found
}

func none(reason string) Result {
	return Result{Status: inputspec.None, Doubt: reason}
}

// describe starts from the bare layout, and adds each stated condition that the samples agree with.
func describe(l layout, said wording, samples samples) Result {
	slots := slotsOf(l, said, samples)
	accepted, ok := samples.try(l.text(slots))
	if !ok {
		return none("The layout of the samples' answers cannot be written as a spec.")
	}
	for _, condition := range conditionsOf(l, slots, said) {
		before := *condition.slot
		condition.apply()
		if narrower, ok := samples.try(l.text(slots)); ok {
			accepted = narrower
		} else {
			*condition.slot = before
		}
	}
	accepted.Status = inputspec.Exact
	accepted.Doubt = cmp.Or(doubtAbout(l, slots, said), doubtAboutScope(l, said, samples))
	if accepted.Doubt != "" {
		accepted.Status = inputspec.Partial
	}
	return accepted
}

// oneByOne is for a list in which each element is an answer or a sentinel. It reads each as if it had its own line.
func oneByOne(said wording, given samples) Result {
	apart := given
	apart.all = slices.Clone(given.all)
	for i, one := range apart.all {
		apart.all[i].lines = slices.Collect(slices.Chunk(slices.Concat(one.lines...), 1))
	}
	said.perQuery = true
	l, ok := findLayout(said, apart)
	if !ok || l.queries == nil || len(l.body) != 1 || l.body[0] != (block{singles: 1}) {
		return Result{}
	}
	return describe(l, said, apart)
}

// openEnded describes only how an answer starts, which is often all that right answers share.
func openEnded(said wording, samples samples) (Result, bool) {
	var branches []string
	if said.has(`yes`) && said.has(`no`) {
		branches = []string{`"YES" same` + "\nmore rest", `"NO" same` + "\nmore rest"}
	}
	if found, ok := samples.try(either(branches)); ok && len(branches) > 0 && !samples.mayRepeatVerdicts() {
		found.Status, found.OpenEnded = inputspec.Exact, true
		return found, true
	}
	branches = nil
	for _, s := range said.sentinels {
		if s.sure && (s.word() != "-1" || !samples.hasNegatives) {
			if s.startsPhrase(said) || samples.hasAmongOthers(s) {
				return Result{}, false
			}
			branches = append(branches, s.line())
		}
	}
	switch {
	case said.optima > 0:
		branches = append(branches, "best int same\nmore rest")
	case len(branches) == 0 || said.has(`yes`):
		return Result{}, false
	default:
		branches = append(branches, "more rest")
	}
	found, ok := samples.try(either(branches))
	found.Status, found.OpenEnded = inputspec.Exact, true
	// The rest is not read, so no sample can show that it holds further answers.
	mayHoldMore := said.perQuery || said.has(`queries/requests/questions`) ||
		said.caseCount == "" && said.story.Has(`queries`)
	return found, ok && !mayHoldMore
}

// either writes a choice among blocks, or the one block alone.
func either(branches []string) string {
	if len(branches) == 1 {
		return branches[0]
	}
	var lines []string
	for i, branch := range branches {
		lines = append(lines, map[bool]string{true: "either", false: "or"}[i == 0], indented(branch))
	}
	return strings.Join(lines, "\n")
}

func indented(block string) string {
	return "  " + strings.ReplaceAll(block, "\n", "\n  ")
}
