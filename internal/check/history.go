package check

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/cache"
	"cfabs/internal/base/lists"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/search"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// history is what the last check of one text, and the runs since, held against it.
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
	// Stamp is that of the input and its answer, if `test` runs them.
	Stamp string `json:"stamp,omitempty"`
	// Judges are the helpers whose word it rests on: the digest of each, by its absolute path.
	Judges map[string]string `json:"judges,omitempty"`
	// Terms are the user's choices that it was judged by.
	Terms []string `json:"terms,omitempty"`
}

// termsOf lists the choices of a run that bear on a cause: the limits, or else how outputs are judged.
func (c cause) termsOf(s result.Subject) (terms []string) {
	flags := []string{"--compare"}
	switch {
	case c.Fault != "" || c.Verdict == judge.RuntimeError:
		return nil
	case c.Verdict == judge.TimeLimit || c.Verdict == judge.MemoryLimit || c.Remedy == result.SpeedUp:
		flags = []string{"--time-limit", "--memory-limit"}
	default:
		for _, path := range slices.Concat(s.Paths(result.Checker), s.Paths(result.Interactor)) {
			terms = append(terms, digestOf(path))
		}
	}
	for pair := range slices.Chunk(s.Flags, 2) {
		if slices.Contains(flags, pair[0]) {
			terms = append(terms, strings.Join(pair, " "))
		}
	}
	return terms
}

// causes leaves out those whose test or judge has been changed since. It takes a record that cannot be read, or that
// is of other headers, for none.
func (h history) causes() []cause {
	var last record
	stored, err := h.store.LastCheck(h.id, h.text.digest)
	if err != nil || h.text.digest == "" || json.Unmarshal(stored, &last) != nil ||
		h.text.changedAmong(last.Headers) != "" {
		return nil
	}
	return slices.DeleteFunc(last.Causes, func(c cause) bool {
		return c.Stamp != "" && c.Stamp != testStamp(c.Input) || h.text.changedAmong(c.Judges) != ""
	})
}

// recall tells what still stands, beside a run that has not failed.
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

// isWithdrawn holds for a test that this run has found fault with, or that it shows anyway, and for
// a verdict whose terms the user has since replaced, as with a checker.
func (h history) isWithdrawn(c cause, now *result.Report) bool {
	isTest := func(name string) bool {
		path, _ := filepath.Abs(filepath.Join(filepath.Dir(h.text.path), name))
		return path == c.Input
	}
	isNew := func(term string) bool { return !slices.Contains(c.Terms, term) }
	if slices.ContainsFunc(c.termsOf(now.Subject), isNew) {
		return true
	}
	return slices.ContainsFunc(now.Rows, func(row result.Row) bool {
		return row.Verdict == judge.Undecided && (isTest(row.Name) || row.Bars() && row.Name == c.Test)
	}) || slices.ContainsFunc(now.Diagnostics, func(d result.Diagnostic) bool {
		_, overruled := d.Cause.(result.OverruledAnswer)
		return overruled && isTest(d.File)
	})
}

// A stored input of more bytes counts as a large one.
const largeText = 100_000

// suspects are the inputs that earlier checks could not settle. Neither another seed nor an edit must lose them.
func (h history) suspects(model inputs.Model, source inputs.Source) (steps []search.Step) {
	for _, content := range workspace.Unsure(h.text.path, h.id) {
		// The user may have mended the spec since, to rule the input out.
		if input, err := model.Read(content); err == nil {
			step := inputs.Given("earlier input", input)
			step.Large, step.Doubtful = len(content) > largeText, source.Doubts(input) != nil
			steps = append(steps, step)
		}
	}
	return steps
}

// keep adds what a run holds against the text. Only a finished search clears what was there, and then only what it
// had the helpers to judge again.
func (h history) keep(report *result.Report, finished bool, emit result.Emit) {
	telling := lists.Filter(report.Rows, func(row result.Row) bool {
		return row.Bars() && row.Remedy != result.NameProblem && isTelling(report.Subject, row)
	})
	if h.text.digest == "" || !finished && len(telling) == 0 {
		return
	}
	judges := map[string]string{}
	for _, helper := range report.Helpers {
		if path, err := filepath.Abs(helper.Path); err == nil && helper.Role != result.Generator {
			judges[path] = digestOf(path)
		}
	}
	now := record{Headers: h.text.headers, Causes: slices.DeleteFunc(h.causes(), func(c cause) bool {
		return finished && !slices.ContainsFunc(slices.Collect(maps.Keys(c.Judges)), func(path string) bool {
			return judges[path] == ""
		})
	})}
	earlier := len(now.Causes)
	for _, row := range telling {
		c := h.causeOf(row, judges)
		c.Terms = c.termsOf(report.Subject)
		if !slices.ContainsFunc(now.Causes, func(other cause) bool {
			return other.Input == c.Input && (c.Input != "" || other.Test == c.Test)
		}) {
			now.Causes = append(now.Causes, c)
		}
	}
	if !finished && len(now.Causes) == earlier {
		return
	}
	if len(now.Causes) == 0 {
		now.Causes = causesOfPass(report)
	}
	var stored json.RawMessage
	if len(now.Causes) > 0 {
		stored, _ = json.Marshal(now) // plain data always encodes
	}
	if err := h.store.KeepCheck(h.id, h.text.digest, stored); err != nil && stored != nil {
		emit(result.Tell(result.NotSaved{Err: fmt.Errorf("`cfabs submit` will not know of this result: %w", err)}))
	}
}

// causesOfPass are what stands against a text that no input failed: a run at the time limit, or a gap.
func causesOfPass(report *result.Report) []cause {
	if cpu, _ := report.Worst(); result.Tell(result.NearTime{Took: cpu, Limit: report.Problem.TimeLimit}).Bars() {
		c := cause{LastCheck: result.LastCheck{Remedy: result.SpeedUp}}
		c.Terms = c.termsOf(report.Subject)
		return []cause{c}
	}
	if report.Gaps() != nil {
		return []cause{{}}
	}
	return nil
}

// isTelling is false for what a test only suspects, and for one with limits of the user's own or with debug output.
func isTelling(s result.Subject, row result.Row) bool {
	own := slices.ContainsFunc(s.Flags, func(flag string) bool {
		return flag == "--time-limit" || flag == "--memory-limit" || flag == "--compare"
	})
	return s.Searching || row.Fault != nil || row.Verdict.Failed() && !s.Debug && !own
}

func (h history) causeOf(row result.Row, judges map[string]string) (c cause) {
	c.Test, c.Verdict, c.Remedy = row.Name, row.Suspected, row.Remedy
	if row.Verdict.Failed() {
		c.Verdict, c.Remedy = row.Verdict, result.NoRemedy
	}
	if row.Fault != nil {
		c.Fault, c.File, c.Line = row.Fault.What, row.Fault.File, row.Fault.Line
	} else if c.Verdict == judge.WrongAnswer || row.Transcript != nil {
		c.Judges = judges
	}
	path, isTest := filepath.Join(filepath.Dir(h.text.path), row.Name), true
	if row.Generated != nil {
		path, isTest = row.Generated.Path, row.Generated.Kept
	}
	if stampOf(path) != "" {
		c.Input, _ = filepath.Abs(path)
	}
	if c.Input != "" && isTest {
		c.Stamp = testStamp(path)
	}
	return c
}

// testStamp changes when a test is saved or deleted. It reads no file, as a test may be large.
func testStamp(input string) string {
	return stampOf(input) + stampOf(strings.TrimSuffix(input, filepath.Ext(input))+".ans")
}

func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), ";")
}
