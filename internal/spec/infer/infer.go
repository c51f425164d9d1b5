// Package infer turns a problem's statement into an input spec, by rules alone.
//
// The work goes in four steps:
//
//  1. The tokenizer cuts the statement into sentences of stems and parsed formulas.
//  2. The layout rules read the Input section for lines and fields, and the samples
//     settle what the wording leaves open.
//  3. The phrase rules turn the remaining words into facts. Every token must be taken by
//     a rule or be harmless, and the rest of the statement is searched for promises.
//  4. The facts that the samples agree with are written as a spec.
//
// A spec that allows too little only tests less, but one that allows too much blames a
// right solution. So in doubt the rules narrow the spec or report the sentence.
package infer

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/spec"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// Status says how far an inferred spec can be trusted.
type Status string

const (
	// Exact means that every sentence that constrains the input was understood.
	Exact Status = "exact"
	// Partial means that the spec reads the samples but may allow illegal inputs.
	Partial Status = "partial"
	// None means that there is no spec.
	None Status = "none"
)

// Result is an inferred spec with what it leaves out.
type Result struct {
	Status Status
	// Text is the spec; for None, a commented starting spec to edit.
	Text string
	// Spec is nil for None.
	Spec *spec.Spec
	// Ignored holds the sentences not understood; for None or FromSamples, the reason.
	Ignored []string
	// FromSamples is set when the shape came from the samples and not from the statement.
	FromSamples bool
}

// largestSamples is in bytes. The rules read the samples many times, and real ones are far smaller.
const largestSamples = 1 << 18

// Infer derives the spec of a problem's input. The same problem always gives the same result.
func Infer(p problem.Problem) (result Result) {
	// A statement is any text from the web. A fault in a rule must not stop the samples from being run.
	defer func() {
		if fault := recover(); fault != nil {
			result = none(fmt.Sprintf("Reading the statement failed, which is a bug in cfabs: %q.", fmt.Sprint(fault)))
		}
	}()
	return infer(p)
}

func infer(p problem.Problem) Result {
	if p.Comparison.Mode == problem.Interactive {
		return none("The problem is interactive, so its input depends on the solution's questions.")
	}
	var tables []table
	size := 0
	for _, sample := range p.Samples {
		tables, size = append(tables, tableOf(sample.Input)), size+len(sample.Input)
	}
	switch {
	case !slices.ContainsFunc(tables, func(rows table) bool { return len(rows) > 0 }):
		return none("The problem has no sample input to check a spec against.")
	case size > largestSamples:
		return none("The samples are too large to search for their shape.")
	}
	reason := "There is no statement"
	if st := p.Statement; st != nil {
		reason = "The Input section was not understood"
		if len(st.Story)+len(st.Input)+len(st.Output)+len(st.Note) <= longestStatement {
			if result, ok := bestReading(st, p.Samples, tables); ok {
				return result
			}
		}
	}
	if d, ok := fromSamples(p.Samples, tables); ok {
		d.ignore(&statement.Sentence{Text: reason + ", so the shape and the ranges come from the samples."})
		if result, ok := d.result(); ok {
			result.FromSamples = true
			return result
		}
	}
	return none(reason + ", and the samples show no shape.")
}

// bestReading tries the stances in turn, until one gives an exact spec.
func bestReading(st *problem.Statement, samples []problem.Sample, tables []table) (best Result, found bool) {
	for stances := []stance{trusting}; len(stances) > 0 && best.Status != Exact; stances = stances[1:] {
		text, ok := readText(st, stances[0])
		if !ok {
			break
		}
		if d, ok := fromStatement(text, samples, tables); ok {
			if result, ok := d.result(); ok && (!found || result.Status == Exact) {
				best, found = result, true
			}
		}
		if stances[0] == trusting {
			stances = append(stances, text.otherStances()...)
		}
	}
	return best, found
}

func newDraft(s *shape, samples []problem.Sample, observed *observations) *draft {
	return &draft{shape: s, samples: samples, observed: observed, trials: mostTrials, mentions: map[*Field]*mentions{}}
}

func (d *draft) result() (Result, bool) {
	text, parsed, ok := d.generable()
	if !ok {
		d.dropConditions()
		if text, parsed, ok = d.generable(); !ok {
			return Result{}, false
		}
	}
	result := Result{Status: Exact, Text: text, Spec: parsed}
	for _, s := range d.ignored {
		if s != nil && !slices.Contains(result.Ignored, s.Text) {
			result.Status, result.Ignored = Partial, append(result.Ignored, s.Text)
		}
	}
	return result, true
}

// generable compiles the draft and has it make one small input.
func (d *draft) generable() (string, *spec.Spec, bool) {
	text, parsed, v := d.compile(d.facts)
	if v != holds {
		return "", nil, false
	}
	_, err := parsed.Generate(1, spec.Shape{Length: 4, Cases: 1})
	return text, parsed, err == nil
}

// dropConditions keeps only bounds and alphabets, for a spec whose conditions defeat the generator.
func (d *draft) dropConditions() {
	d.facts = lists.Filter(d.facts, func(f fact) bool {
		isCondition := f.kind == factRequire || f.kind == factTrait || f.kind == factBlock
		if isCondition && f.source != nil {
			d.ignore(&statement.Sentence{Text: "No input could be generated that meets this: " + f.source.Text})
		}
		return !isCondition
	})
}

func none(reason string) Result {
	text := strings.Join([]string{
		"# Edit this example until it describes the input; one line here is one line there.",
		"cases t 1..10",
		"  n 1..100",
		"  a[n] 1..100",
		"sum n <= 1000",
	}, "\n")
	return Result{Status: None, Text: text + "\n", Ignored: []string{reason}}
}
