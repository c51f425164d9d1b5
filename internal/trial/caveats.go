package trial

import (
	"context"
	"fmt"
	"strings"

	"cfabs/internal/diagnose"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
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

// warnOfHazard waits for the sanitizers' run and turns what it found into a warning.
func warnOfHazard(ctx context.Context, task task, s *diagnose.Sanitizer, run *diagnose.SanitizerRun, emit result.Emit) {
	if !s.Ready(ctx, emit) {
		return
	}
	emit(result.Progress("running with the sanitizers"))
	hazard := run.Wait()
	if hazard == nil {
		return
	}
	what := hazard.What
	if hazard.Line > 0 {
		what += fmt.Sprintf("\n  %s:%d: %s", hazard.File, hazard.Line, hazard.Code)
	}
	input := hazard.Input.Text()
	shown, where := result.Excerpt(input), "Fix that line. It shows on this input"
	if hazard.Doubtful {
		where += ", which may be illegal"
	}
	if strings.Contains(shown, "…") {
		if path, err := workspace.SaveUnsure(task.Source, task.problem.ID, input); err == nil {
			where += ", saved as " + path
		}
	}
	emit(result.Warnf(result.UndefinedBehaviour,
		"Undefined behaviour, which may fail on Codeforces though it passed here: %s\n%s:\n%s",
		what, where, shown).At(hazard.File, hazard.Line))
}

// noteReach says what a check that found no failure has not shown.
func noteReach(task task, summary stress.Summary, means means, emit result.Emit) error {
	if task.Generator == "" && means.model().Unchecked() != nil {
		emit(result.Notef(result.DoubtfulSpec,
			"The spec is partial, so these inputs may differ from the real ones; `cfabs spec %s` shows it.",
			task.problem.ID))
	}
	if means.reference != nil {
		for _, diagnostic := range means.reference.Diagnostics() {
			emit(diagnostic)
		}
	}
	switch total := summary.Total(); {
	case summary.Doubt != nil || total.Verified == total.Cases:
	case means.reference != nil && total.Verified == 0:
		return means.reference.Useless()
	case means.reference != nil:
		emit(result.Notef(result.Unverified, "The reference managed %d of %d generated cases. "+
			"The rest were run only for time, memory and crashes.", total.Verified, total.Cases))
	case task.Checker != "":
		emit(result.Notef(result.Unverified, "The checker accepted each output, but had no right answer to "+
			"hold it against, so the answers were not verified. Add --ref brute.py for that."))
	default:
		emit(result.Notef(result.Unverified,
			"The answers themselves were not verified, only time, memory and crashes. Add --ref brute.py for that."))
	}
	return nil
}
