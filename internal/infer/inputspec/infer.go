// Package inputspec turns a problem's statement into an input spec, by rules alone.
//
// Each stage is a package that returns plain data:
//
//  1. lines reads the Input section for a layout of lines and fields that fits the samples.
//     Without one, guess finds a layout in the samples alone.
//  2. rules turns the remaining words into findings. Every token must be taken by a rule
//     or be harmless, and the rest of the statement is searched for promises.
//  3. solve settles the findings in a draft, which admits only facts that the samples
//     agree with, and builds the spec's syntax tree.
//
// A spec that allows too little only tests less, but one that allows too much blames a
// right solution. So in doubt the rules narrow the spec or report the sentence.
package inputspec

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/guess"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/internal/infer/inputspec/rules"
	"cfabs/internal/infer/inputspec/solve"
	"cfabs/internal/spec"
	"cfabs/internal/spec/syntax"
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
	// Sentences tells which rules took each sentence about the input. It is empty for FromSamples.
	Sentences []Sentence
	// Doubts are the entries of Ignored, in the same order, each with the variables that it speaks of.
	Doubts []Doubt
	// Narrowed says where the spec follows a guess that may allow less than the statement does.
	// An input that such a spec refuses may yet be legal.
	Narrowed []string
	// Hidden is what an interactive problem's jury knows, read from the format for hacks. It is nil
	// where the statement gives no such format. No sample has checked it.
	Hidden *Result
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
		result := none("The problem is interactive, so its input depends on the solution's questions.")
		if result.Hidden = hiddenInput(p.Statement); result.Hidden == nil || result.Hidden.Spec == nil {
			result.startFromShown(p.Statement)
		}
		return result
	}
	var tables []layout.Table
	size := 0
	for _, sample := range p.Samples {
		tables, size = append(tables, layout.TableOf(sample.Input)), size+len(sample.Input)
	}
	switch {
	case !slices.ContainsFunc(tables, func(rows layout.Table) bool { return len(rows) > 0 }):
		return none("The problem has no sample input to check a spec against.")
	case size > largestSamples:
		return none("The samples are too large to search for their shape.")
	}
	result, ok := fromStatement(p, tables)
	if !ok {
		result = fromSamples(p.Samples, tables, p.Statement)
		result.Doubts[0].Quotes = quoteAll(p.Statement)
	}
	if p.Statement != nil && isRussian(p.Statement.Input) {
		result.ignore(Doubt{Text: englishAdvice(p), IsAdvice: true})
	}
	return result
}

func isRussian(text string) bool {
	cyrillic := lists.Filter([]rune(text), func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) })
	return len(cyrillic) > utf8.RuneCountInString(text)/5
}

func englishAdvice(p problem.Problem) string {
	return fmt.Sprintf("The statement is in Russian, and only English is understood. Run `cfabs fetch %s --refresh`, "+
		"or open %s?locale=en and send that page.", p.ID, p.URL())
}

func fromStatement(p problem.Problem, tables []layout.Table) (Result, bool) {
	if p.Statement == nil {
		return Result{}, false
	}
	m := statement.Matcher{}
	text, ok := lines.ReadText(m, p.Statement)
	if !ok {
		return Result{}, false
	}
	return bestReading(m, text, p.Samples, tables)
}

// bestReading tries the layout's modes in turn, until one gives an exact spec. Else it takes the fewest doubts.
func bestReading(
	m statement.Matcher, text lines.Text, samples []problem.Sample, tables []layout.Table,
) (best Result, found bool) {
	fewest := 0
	for modes := []lines.Mode{lines.TakeAll}; len(modes) > 0 && best.Status != Exact; modes = modes[1:] {
		described, ok := lines.Read(m, text, modes[0], tables)
		if modes[0] == lines.TakeAll {
			modes = append(modes, described.OtherModes...)
		}
		if !ok {
			continue
		}
		said := rules.Read(m, text, described)
		out, ok := solve.Statement(described, said, samples)
		if ok && (!found || len(out.Ignored) < fewest) {
			best, found, fewest = resultOf(out, described.Tree), true, len(out.Ignored)
			quoteBounds(best.Doubts, text, described.Tree)
			best.Sentences = explain(text, described, said, out)
		}
	}
	return best, found
}

// hiddenInput reads the format for hacks as if it were an Input section.
func hiddenInput(st *problem.Statement) *Result {
	if st == nil {
		return nil
	}
	m := statement.Matcher{}
	text, ok := lines.ReadHackFormat(m, st)
	if !ok {
		return nil
	}
	result, ok := bestReading(m, text, nil, nil)
	if !ok || readsOneNumberTwice(result.Spec) {
		result = none("The format for hacks was not understood.")
	}
	return &result
}

// startFromShown puts what the solution reads in the place of the example, so that only the rest is left to write.
func (r *Result) startFromShown(st *problem.Statement) {
	if st == nil {
		return
	}
	m := statement.Matcher{}
	text, ok := lines.ReadShown(m, st)
	if !ok {
		return
	}
	if shown, ok := bestReading(m, text, nil, nil); ok && !readsOneNumberTwice(shown.Spec) {
		r.Text, r.Ignored, r.Doubts = shown.Text, nil, nil
		for _, doubt := range shown.Doubts {
			r.ignore(doubt)
		}
		r.ignore(Doubt{Text: Unhidden})
	}
}

// Unhidden is the doubt about a spec that has only what the solution is shown.
const Unhidden = "What the interactive judge hides. Add a line for it, such as `a[n] 1..n`."

// readsOneNumberTwice shows that a mention was taken for a line, which no sample of a hidden input can refute.
func readsOneNumberTwice(s *spec.Spec) bool {
	if s == nil {
		return false
	}
	vars := s.Model().Vars
	for at := 1; at < len(vars); at++ {
		if first, next := vars[at-1], vars[at]; next.Name == first.Name+"_2" && next.Region == first.Region &&
			!first.IsList() && !next.IsList() {
			return true
		}
	}
	return false
}

func fromSamples(samples []problem.Sample, tables []layout.Table, st *problem.Statement) Result {
	reason := "There is no statement"
	if st != nil {
		reason = "The Input section was not understood"
	}
	var out draft.Outcome
	tree, observed, ok := guess.Layout(samples, tables)
	if ok {
		out, ok = solve.Samples(tree, observed, samples)
	}
	if !ok {
		return none(reason + ", and the samples show no shape.")
	}
	note := &statement.Sentence{
		Text: reason + ", so the shape and the ranges come from the samples.", FromSamples: true,
	}
	out.Ignored = slices.Insert(out.Ignored, 0, note)
	result := resultOf(out, tree)
	result.FromSamples = true
	return result
}

func resultOf(out draft.Outcome, tree *layout.Tree) Result {
	result := Result{Status: Exact, Text: syntax.Print(out.Tree), Spec: out.Spec, Narrowed: out.Narrowed}
	for _, s := range out.Ignored {
		result.ignore(doubtOf(s, tree))
	}
	return result
}

func (r *Result) ignore(doubt Doubt) {
	if r.Status == Exact {
		r.Status = Partial
	}
	if !slices.Contains(r.Ignored, doubt.Text) {
		r.Ignored, r.Doubts = append(r.Ignored, doubt.Text), append(r.Doubts, doubt)
	}
}

// Example is what the user is given to edit where no spec was found.
const Example = `# Edit this example until it describes the input; one line here is one line there.
cases t 1..10
  n 1..100
  a[n] 1..100
sum n <= 1000
`

func none(reason string) Result {
	return Result{Status: None, Text: Example, Ignored: []string{reason}, Doubts: []Doubt{{Text: reason}}}
}
