package oracle

import (
	"bytes"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
	"cfabs/judge"
	"cfabs/problem"
)

// Format is an output spec with the input spec whose variables it uses.
type Format struct {
	Input  *spec.Spec
	Output *outputs.Spec
	// Refutes says that the spec is exact and reads every sample's answer. Any other only cuts outputs into cases.
	Refutes bool
}

// reading is what a format makes of an output and its answer. Each is nil where it could not be read.
type reading struct {
	input     *spec.Input
	got, want *outputs.Output
	fault     *outputs.Fault
}

// read gives up on an input or an answer that breaks its spec, since the spec may be what is wrong.
func (f *Format) read(q Question, output []byte, test judge.Test, comparison problem.Comparison) (r reading) {
	if f == nil {
		return r
	}
	input, structured := q.Input.(*spec.Input)
	if !structured || !input.Of(f.Input) {
		var illegal error
		if input, illegal = f.Input.Read(q.Text); illegal != nil {
			return r
		}
	}
	if test.HasAnswer {
		want, fault := f.Output.Read(input, test.Answer, comparison)
		if fault != nil {
			return r
		}
		r.want = want
	}
	r.input = input
	r.got, r.fault = f.Output.Read(input, output, comparison)
	return r
}

// Read gives an output with its input; nil unless both keep to their specs.
func (f *Format) Read(q Question, output []byte, comparison problem.Comparison) (*spec.Input, *outputs.Output) {
	r := f.read(q, output, judge.Test{}, comparison)
	if r.fault != nil {
		return nil, nil
	}
	return r.input, r.got
}

// apply takes a second look at a ruling that comparing tokens gave, or that had no answer to go by.
func (f *Format) apply(ruling trial.Ruling, q Question, test judge.Test, rules judge.Rules) trial.Ruling {
	r := f.read(q, ruling.Output, test, rules.Comparison)
	// A mismatch with the one right answer says more than a spec can.
	open := ruling.Verdict == judge.Accepted || rules.AllowsOthers()
	switch {
	case r.got == nil || !open:
	case r.fault != nil && f.Refutes:
		ruling.Verdict, ruling.Message, ruling.Mismatch = judge.WrongAnswer, r.fault.Error(), nil
		ruling.Case, ruling.NamedCase = r.caseOf(r.fault.Case), r.fault.Case
	case r.fault == nil && r.want != nil && (f.Refutes || !rules.MayHaveOthers):
		ruling = f.compare(ruling, r)
	}
	return ruling
}

func (f *Format) compare(ruling trial.Ruling, r reading) trial.Ruling {
	difference := outputs.Compare(r.got, r.want)
	switch {
	case difference.Kind == outputs.Equal && f.Refutes:
		ruling.Verdict, ruling.Message, ruling.Mismatch = judge.Accepted, "", nil
	case difference.Kind == outputs.Wrong && f.Refutes:
		ruling.Verdict, ruling.Mismatch, ruling.NamedCase = judge.WrongAnswer, nil, difference.Case
		ruling.Message = difference.String() + ": " + difference.Message
	case difference.Kind == outputs.Harmless && f.Refutes:
		ruling.Message, ruling.Mismatch, ruling.Causes = difference.Message, nil, []result.Cause{result.OtherAnswer{}}
	case difference.Kind != outputs.Equal:
		ruling.Message, ruling.Mismatch, ruling.Causes = "", nil, []result.Cause{result.OtherAnswer{}}
	}
	if difference.Kind != outputs.Equal {
		ruling.Case = r.caseOf(difference.Case)
	}
	return ruling
}

// namedCase is the case that a checker's message names, as those that cfabs writes do.
func (f *Format) namedCase(
	ruling trial.Ruling, q Question, test judge.Test, comparison problem.Comparison,
) *result.Case {
	if ruling.NamedCase < 1 {
		return nil
	}
	r := f.read(q, ruling.Output, test, comparison)
	if r.got == nil || ruling.NamedCase > r.got.Cases() {
		return nil
	}
	return r.caseOf(ruling.NamedCase)
}

// caseOf is nil where the input has no cases to tell apart.
func (r reading) caseOf(number int) *result.Case {
	if number == 0 || r.input.Cases() < 2 {
		return nil
	}
	found := &result.Case{
		Number: number, Of: r.input.Cases(), Output: append([]byte{}, r.got.Case(number-1)...),
		Input: bytes.TrimPrefix(r.input.Case(number-1).Text(), []byte("1\n")),
	}
	if r.want != nil {
		found.Answer = r.want.Case(number - 1)
	}
	return found
}

// AnswerLines has the first line of each case's answer, from 1; nil if the format cannot tell.
func (f *Format) AnswerLines(input, answer []byte, comparison problem.Comparison) (lines []int) {
	_, read := f.Read(Question{Text: input}, answer, comparison)
	if read == nil {
		return nil
	}
	line, counted := 1, 0
	for i := range read.Cases() {
		from, _ := read.Range(i)
		line, counted = line+bytes.Count(answer[counted:from], []byte("\n")), from
		lines = append(lines, line)
	}
	return lines
}
