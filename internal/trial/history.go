package trial

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/cache"
	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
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

// cause is a row or a diagnostic that stood against submitting.
type cause struct {
	// Summary is a phrase, such as "wrong answer on small cases".
	Summary string `json:"summary"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	// Input is the absolute path of the input that showed it, if that is in a file.
	Input string `json:"input,omitempty"`
	// Test is the digest of that file and its answer, if `test` runs it.
	Test string `json:"test,omitempty"`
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
func (h history) recall(now *result.Report, emit result.Emit) {
	const most = 2
	causes := slices.DeleteFunc(h.causes(), func(c cause) bool { return h.isWithdrawn(c, now) })
	for _, c := range causes[:min(len(causes), most)] {
		where := ""
		if here, err := os.Getwd(); err == nil && c.Input != "" {
			if relative, err := filepath.Rel(here, c.Input); err == nil {
				where = " The input is in " + relative + "."
			}
		}
		emit(result.Warnf(result.FailedCheck, "The last check of this text found %s.%s Fix that, or check again.",
			c.Summary, where).At(c.File, c.Line))
	}
}

// isWithdrawn holds for a test that the user has corrected or deleted, or that this run has found fault with.
func (h history) isWithdrawn(c cause, now *result.Report) bool {
	isTest := func(name string) bool {
		path, _ := filepath.Abs(filepath.Join(filepath.Dir(h.text.path), name))
		return path == c.Input
	}
	return c.Test != "" && c.Test != testDigest(c.Input) || slices.ContainsFunc(now.Rows, func(row result.Row) bool {
		return row.Verdict == judge.Undecided && isTest(row.Name)
	}) || slices.ContainsFunc(now.Diagnostics, func(d result.Diagnostic) bool {
		return d.Code == result.SavedAnswer && d.Severity == result.Warning && isTest(d.File)
	})
}

// suspects are the inputs that stood against the text and are no tests. Another seed must not lose them.
func (h history) suspects(model inputs.Model, source inputs.Source) (steps []stress.Step) {
	const largeText = 100_000
	for _, c := range h.causes() {
		content, err := workspace.ReadText(c.Input)
		if c.Test != "" || err != nil {
			continue
		}
		// The user may have mended the spec since, to rule the input out.
		if input, err := model.Read(content); err == nil {
			step := inputs.Given("earlier input", input)
			step.Always, step.Large, step.Doubtful = true, len(content) > largeText, source.Doubts(input) != nil
			steps = append(steps, step)
		}
	}
	return steps
}

// keep records what a check added to a report. One that did not finish its search clears nothing.
func (h history) keep(before, after *result.Report, finished bool, emit result.Emit) {
	now := record{Headers: h.text.headers}
	if !finished {
		now.Causes = h.causes()
	}
	for _, row := range after.Rows {
		if !row.Bars() || row.Remedy == result.NameProblem {
			continue
		}
		if c := h.causeOf(row); !slices.Contains(now.Causes, c) {
			now.Causes = append(now.Causes, c)
		}
	}
	for _, d := range after.Diagnostics[len(before.Diagnostics):] {
		isKnown := func(c cause) bool { return c.Line == d.Line && c.File == d.File }
		if d.Bars() && !slices.ContainsFunc(now.Causes, isKnown) {
			now.Causes = append(now.Causes, cause{Summary: "this: " + d.Message, File: d.File, Line: d.Line})
		}
	}
	var stored json.RawMessage
	if now.Causes != nil {
		stored, _ = json.Marshal(now) // plain data always encodes
	}
	if h.text.digest == "" {
		return
	}
	if err := h.store.KeepCheck(h.id, h.text.digest, stored); err != nil && stored != nil {
		emit(result.Warnf(result.NotSaved, "`cfabs submit` will not know of this result: %v", err))
	}
}

func (h history) causeOf(row result.Row) (c cause) {
	switch {
	case row.Verdict != judge.Undecided:
		c.Summary = fmt.Sprintf("%s on %s", row.Verdict.Words(), row.Name)
	case row.Suspected != "":
		c.Summary = row.Suspected.Words() + " on an input that may be illegal"
	case row.Remedy == result.MendLine:
		c.Summary = "undefined behaviour"
	case row.Remedy == result.SpeedUp:
		c.Summary = "a run over the time limit"
	default:
		c.Summary = "an output that may be wrong"
	}
	if row.Fault != nil {
		c.Summary, c.File, c.Line = c.Summary+": "+row.Fault.What, row.Fault.File, row.Fault.Line
	}
	path, isTest := filepath.Join(filepath.Dir(h.text.path), row.Name), true
	if row.Generated != nil {
		path, isTest = row.Generated.Path, row.Generated.Kept
	}
	if digestOf(path) != "" {
		c.Input, _ = filepath.Abs(path)
	}
	if c.Input != "" && isTest {
		c.Test = testDigest(path)
	}
	return c
}

func testDigest(input string) string {
	return digestOf(input) + digestOf(strings.TrimSuffix(input, filepath.Ext(input))+".ans")
}
