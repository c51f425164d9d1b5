package check

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"cfabs/cache"
	"cfabs/internal/base/lists"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/search"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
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
	Charges []charge          `json:"causes"`
}

// charges leaves out the outdated ones. It takes a record that cannot be read, or that is of other headers, for none.
func (h history) charges() []charge {
	var last record
	stored, err := h.store.LastCheck(h.id, h.text.digest)
	if err != nil || h.text.digest == "" || json.Unmarshal(stored, &last) != nil ||
		h.text.changedAmong(last.Headers) != "" {
		return nil
	}
	return slices.DeleteFunc(last.Charges, charge.isOutdated)
}

// recall tells what still stands, beside a run that has not failed.
func (h history) recall(now *result.Report) (all []result.Diagnostic) {
	const most = 2
	standing := slices.DeleteFunc(h.charges(), func(c charge) bool { return c.isRefutedBy(now) })
	for _, c := range standing[:min(len(standing), most)] {
		here, _ := os.Getwd()
		if relative, err := filepath.Rel(here, c.Input); err == nil {
			c.Input = relative
		}
		all = append(all, result.Tell(c.LastCheck).At(c.File, c.Line))
	}
	return all
}

// A stored input of more bytes counts as a large one.
const largeText = 100_000

// suspects are the inputs that earlier checks could not settle. Neither another seed nor an edit must lose them.
func (h history) suspects(model inputs.Model, source inputs.Source) (steps []search.Step) {
	for _, test := range workspace.Unsure(h.text.path, h.id) {
		// The user may have mended the spec since, to rule the input out.
		if input, err := model.Read(test.Input); err == nil {
			step := inputs.Given("earlier input", input)
			step.Large, step.Doubtful = len(test.Input) > largeText, source.Doubts(input) != nil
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
	present := judgesOf(report.Subject)
	charges := slices.DeleteFunc(h.charges(), func(c charge) bool { return finished && c.isRetriedBy(present) })
	earlier := len(charges)
	for _, row := range telling {
		if c := chargeOf(report.Subject, row); !slices.ContainsFunc(charges, c.repeats) {
			charges = append(charges, c)
		}
	}
	if !finished && len(charges) == earlier {
		return
	}
	if len(charges) == 0 {
		charges = chargesOfPass(report)
	}
	var stored json.RawMessage
	if len(charges) > 0 {
		stored, _ = json.Marshal(record{h.text.headers, charges}) // plain data always encodes
	}
	if err := h.store.KeepCheck(h.id, h.text.digest, stored); err != nil && stored != nil {
		emit(result.Tell(result.NotSaved{Err: fmt.Errorf("`cfabs submit` will not know of this result: %w", err)}))
	}
}

// isTelling is false for what a test only suspects, and for one with limits of the user's own or with debug output.
func isTelling(s result.Subject, row result.Row) bool {
	own := slices.ContainsFunc(s.Flags, func(flag string) bool {
		return flag == "--time-limit" || flag == "--memory-limit" || flag == "--compare"
	})
	return s.Searching || row.Fault != nil || row.Verdict.Failed() && !s.Debug && !own
}
