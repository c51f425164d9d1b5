package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/lang"
	"cfabs/internal/oracle"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
)

func warnNearLimits(rows []result.Row, limits judge.Limits, emit result.Emit) {
	const near = 0.8
	var slowest, largest result.Row
	for _, row := range rows {
		if row.CPU > slowest.CPU && row.CPU <= limits.Time {
			slowest = row
		}
		if row.Memory > largest.Memory && row.Memory <= limits.Memory && row.Verdict != judge.MemoryLimit {
			largest = row
		}
	}
	if share := float64(slowest.CPU) / float64(limits.Time); share > near {
		emit(result.Warnf(result.NearLimit,
			"%s took %d ms, %.0f%% of the time limit. Codeforces' machines may be slower: speed it up if you can.",
			slowest.Name, slowest.CPU.Milliseconds(), 100*share))
	}
	if share := float64(largest.Memory) / float64(limits.Memory); share > near {
		emit(result.Warnf(result.NearLimit,
			"%s used %s, %.0f%% of the memory limit. Codeforces may count more: cut it down if you can.",
			largest.Name, largest.Memory, 100*share))
	}
}

// warnOfCompiler shows what nearly always means a bug, and after a failure also what may explain one.
func warnOfCompiler(warnings []lang.Warning, failed bool, emit result.Emit) {
	const most = 8
	shown := slices.DeleteFunc(slices.Clone(warnings), func(w lang.Warning) bool { return !w.Telling && !failed })
	for _, w := range shown[:min(len(shown), most)] {
		emit(result.Warnf(result.CompilerWarning, "%s", w.Message).At(w.File, w.Line))
	}
}

// noteReach says what a check that found no failure has shown, and what it has not.
func noteReach(task task, summary stress.Summary, means means, emit result.Emit) error {
	if model := means.model(); task.helpers.Generator == "" && model.Unchecked() != nil {
		emit(result.Notef(result.DoubtfulSpec,
			"The spec is partial, so these inputs may differ from the real ones; `cfabs spec %s` shows it.",
			task.problem.ID))
	}
	for _, guess := range means.model().Narrowed {
		if task.helpers.Generator == "" {
			emit(result.Notef(result.DoubtfulSpec, "%s", guess))
		}
	}
	if task.helpers.Generator != "" {
		emit(result.Notef(result.Unverified, "Only the inputs of %s were tried. Unless it makes some at the limits, "+
			"the solution may yet crash or time out there.", task.helpers.Generator))
	}
	total := summary.Total()
	if short := means.model().ShortOfLimit(total.Largest); short != "" && task.helpers.Generator == "" {
		emit(result.Warnf(result.DoubtfulSpec, "%s", short))
	}
	for _, reference := range means.references {
		if err := reference.Distrust(); err != nil {
			return err
		}
		for _, diagnostic := range reference.Diagnostics() {
			emit(diagnostic)
		}
	}
	if len(means.references) > 0 && total.Cases > 0 &&
		!slices.ContainsFunc(means.references, func(r *oracle.Reference) bool { return r.Useless() == nil }) {
		return means.references[0].Useless()
	}
	if summary.Doubts == nil {
		emit(reachOf(task, total, means))
	}
	return nil
}

func reachOf(task task, total result.Tally, means means) result.Diagnostic {
	upTo := func(b result.Bound) string {
		if b.Name == "" {
			return ""
		}
		return fmt.Sprintf(" up to %s = %s", b.Name, result.Grouped(b.Value))
	}
	by := "against " + cmp.Or(strings.Join(task.helpers.References, " and "), "the built-in solution")
	if task.helpers.Interactor != "" {
		by = "by " + task.helpers.Interactor
	}
	tried := "time, memory and crashes"
	switch {
	case total.Verified == total.Cases:
	case task.helpers.Checker != "" && means.oracle.SlowChecker.Load():
		tried += ", and by the checker but for the sizes where it is too slow"
	case task.helpers.Checker != "" && total.Verified == 0:
		return result.Notef(result.Unverified, "%s accepted the outputs%s. With no right answer at hand, "+
			"it cannot tell a wrong NO or a missed optimum.", task.helpers.Checker, upTo(total.Largest))
	case task.helpers.Checker != "":
		tried += ", and by the checker with no right answer at hand"
	case means.format() != nil && means.format().Refutes:
		tried = "the output's format, " + tried
	}
	switch total.Verified {
	case 0:
		return result.Notef(result.Unverified, "No answer beyond the stored tests was verified: inputs%s were tried "+
			"only for %s.", upTo(total.Largest), tried)
	case total.Cases:
		return result.Notef(result.Verified, "The answers were verified %s%s.", by, upTo(total.Largest))
	}
	others := "The others"
	if total.Largest.Value > total.LargestVerified.Value {
		others += "," + upTo(total.Largest) + ","
	}
	return result.Notef(result.Unverified,
		"The answers were verified %s on %s of %s cases%s. %s were tried only for %s.",
		by, result.Grouped(int64(total.Verified)), result.Grouped(int64(total.Cases)), upTo(total.LargestVerified),
		others, tried)
}
