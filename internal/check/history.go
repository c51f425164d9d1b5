package check

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/cache"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/search"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// history is what the last check of one text held against it.
type history struct {
	store *cache.Cache
	id    problem.ID
	text  text
}

type record struct {
	Headers map[string]string `json:"headers"`
	Causes  []cause           `json:"causes"`
}

// cause is a row or a gap that stood against submitting. Its Input is an absolute path.
type cause struct {
	result.LastCheck
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Digest is that of the input and its answer, if `test` runs them.
	Digest string `json:"digest,omitempty"`
}

// causes takes a record that cannot be read, or that is of other headers, for none.
func (h history) causes() []cause {
	var last record
	stored, err := h.store.LastCheck(h.id, h.text.digest)
	if err != nil || h.text.digest == "" || json.Unmarshal(stored, &last) != nil ||
		h.text.changedAmong(last.Headers) != "" {
		return nil
	}
	return last.Causes
}

// recall is for a run that does not search.
func (h history) recall(now *result.Report) (all []result.Diagnostic) {
	const most = 2
	causes := slices.DeleteFunc(h.causes(), func(c cause) bool { return h.isWithdrawn(c, now) })
	for _, c := range causes[:min(len(causes), most)] {
		here, _ := os.Getwd()
		if relative, err := filepath.Rel(here, c.Input); err == nil {
			c.Input = relative
		}
		all = append(all, result.Tell(c.LastCheck).At(c.File, c.Line))
	}
	return all
}

// isWithdrawn holds for a test that the user has corrected or deleted, or that this run has found fault with.
func (h history) isWithdrawn(c cause, now *result.Report) bool {
	isTest := func(name string) bool {
		path, _ := filepath.Abs(filepath.Join(filepath.Dir(h.text.path), name))
		return path == c.Input
	}
	return c.Digest != "" && c.Digest != testDigest(c.Input) || slices.ContainsFunc(now.Rows, func(row result.Row) bool {
		return row.Verdict == judge.Undecided && isTest(row.Name)
	}) || slices.ContainsFunc(now.Diagnostics, func(d result.Diagnostic) bool {
		_, overruled := d.Cause.(result.OverruledAnswer)
		return overruled && isTest(d.File)
	})
}

// suspects are the inputs that stood against the text and are no tests. Another seed must not lose them.
func (h history) suspects(model inputs.Model, source inputs.Source) (steps []search.Step) {
	const largeText = 100_000
	for _, c := range h.causes() {
		content, err := workspace.ReadText(c.Input)
		if c.Digest != "" || err != nil {
			continue
		}
		// The user may have mended the spec since, to rule the input out.
		if input, err := model.Read(content); err == nil {
			step := inputs.Given("earlier input", input)
			step.Large, step.Doubtful = len(content) > largeText, source.Doubts(input) != nil
			steps = append(steps, step)
		}
	}
	return steps
}

// keep records what stands against the text after a check. One that did not finish its search clears nothing.
func (h history) keep(report *result.Report, finished bool, emit result.Emit) {
	now := record{Headers: h.text.headers}
	if !finished {
		now.Causes = h.causes()
	}
	for _, row := range report.Rows {
		if !row.Bars() || row.Remedy == result.NameProblem {
			continue
		}
		if c := h.causeOf(row); !slices.Contains(now.Causes, c) {
			now.Causes = append(now.Causes, c)
		}
	}
	if now.Causes == nil && finished && report.Gaps() != nil {
		now.Causes = []cause{{}}
	}
	var stored json.RawMessage
	if now.Causes != nil {
		stored, _ = json.Marshal(now) // plain data always encodes
	}
	if h.text.digest == "" {
		return
	}
	if err := h.store.KeepCheck(h.id, h.text.digest, stored); err != nil && stored != nil {
		emit(result.Tell(result.NotSaved{Err: fmt.Errorf("`cfabs submit` will not know of this result: %w", err)}))
	}
}

func (h history) causeOf(row result.Row) (c cause) {
	c.Test, c.Verdict, c.Remedy = row.Name, row.Suspected, row.Remedy
	if row.Verdict.Failed() {
		c.Verdict, c.Remedy = row.Verdict, result.NoRemedy
	}
	if row.Fault != nil {
		c.Fault, c.File, c.Line = row.Fault.What, row.Fault.File, row.Fault.Line
	}
	path, isTest := filepath.Join(filepath.Dir(h.text.path), row.Name), true
	if row.Generated != nil {
		path, isTest = row.Generated.Path, row.Generated.Kept
	}
	if digestOf(path) != "" {
		c.Input, _ = filepath.Abs(path)
	}
	if c.Input != "" && isTest {
		c.Digest = testDigest(path)
	}
	return c
}

func testDigest(input string) string {
	return digestOf(input) + digestOf(strings.TrimSuffix(input, filepath.Ext(input))+".ans")
}
