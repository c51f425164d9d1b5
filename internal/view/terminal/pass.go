package terminal

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
)

// Ending is how a report ends, for a view that lays it out by itself.
type Ending struct {
	Label string
	// Lines say what a pass has shown, or else what failed where.
	Lines []string
	Next  string
}

// EndingOf has the words of the terminal's report.
func EndingOf(r *result.Report) Ending {
	if row := r.Decisive(); row != nil {
		return Ending{string(row.Verdict), []string{headline(r.Subject, *row, false)}, nextStep(r, row)}
	}
	label, _ := standing(r)
	return Ending{label, covered(r), nextStep(r, nil)}
}

// standing is the verdict of a run in which nothing failed. It is AC only where answers were verified.
func standing(r *result.Report) (label string, tint color.Attribute) {
	switch {
	case !r.Ready():
		return "NOT READY", color.FgYellow
	case r.Ending().Unchecked:
		return "ANSWERS UNCHECKED", color.FgYellow
	}
	return string(judge.Accepted), color.FgGreen
}

// covered says what such a run has shown.
func covered(r *result.Report) []string {
	stored := lists.Filter(r.Rows, func(row result.Row) bool { return row.Tally == nil })
	tests := view.Count(len(stored), "test", "tests")
	if n := r.Unanswered(); n > 0 {
		tests += fmt.Sprintf(" (%d with no answer)", n)
	}
	cpu, memory := r.Worst()
	cost := view.Milliseconds(cpu) + ", " + memory.String()
	if r.Debug {
		cost = "time and memory not judged"
	}
	if checker := names(r, result.Checker); checker != "" && !r.Searching {
		tests += ", judged by " + checker
	}
	lines := []string{cost}
	if r.Searching {
		reach := strings.TrimPrefix(upTo(r.Evidence.Total.Largest), ", ")
		reach = cmp.Or(reach, view.Count(r.Evidence.Total.Cases, "case", "cases")) + ": " + cost + sanitized(r.Evidence)
		lines = slices.DeleteFunc([]string{answers(r), reach}, func(line string) bool { return line == "" })
	}
	if used := queries(r.MostQueries()); used != "" {
		lines[0] += " · " + used
	}
	if len(stored) > 0 {
		lines[0] = tests + " · " + lines[0]
	}
	return lines
}

// coverage has a page for each of those lines.
func coverage(like *page, r *result.Report) (pages []*page) {
	mark := like.paint("✓", map[bool]color.Attribute{true: color.FgGreen, false: color.Faint}[r.Ready()])
	for _, line := range covered(r) {
		p := like.blank()
		p.prose(mark+" ", "  ", line)
		pages = append(pages, p)
	}
	return pages
}

// queries is empty where no interactor counted any.
func queries(most judge.Queries) string {
	switch {
	case most.Used == 0:
		return ""
	case most.Limit == 0:
		return "at most " + view.Count(most.Used, "query", "queries") + ", with no limit set"
	}
	return "at most " + result.Grouped(int64(most.Used)) + " of " + view.Count(most.Limit, "query", "queries")
}

// answers says what judged the generated outputs; it is empty if nothing did.
func answers(r *result.Report) string {
	e, checker := r.Evidence, names(r, result.Checker)
	cases := view.Count(e.Different, "case", "cases")
	if e.Different >= result.MostCounted {
		cases = result.Grouped(result.MostCounted) + "+ cases"
	}
	switch judged := cmp.Or(names(r, result.Interactor), checker); {
	case e.Unbeaten > 0:
		return checker + " accepts the outputs; none is better in " + view.Count(e.Unbeaten, "tiny case", "tiny cases")
	case r.AnswersVerified && names(r, result.Reference) == "" && judged != "":
		return judged + " accepts " + cases + upTo(e.Total.LargestVerified)
	case r.AnswersVerified:
		agree := map[bool]string{true: " agrees with ", false: " agree with "}[e.Different == 1]
		return cases + agree + cmp.Or(names(r, result.Reference), "the known answers") + upTo(e.Total.LargestVerified)
	case checker != "" && e.SlowChecker:
		return checker + " accepts the outputs that it is fast enough for"
	case checker != "":
		return checker + " accepts the outputs" + upTo(e.Total.Largest)
	}
	return ""
}

// sanitized claims no more than the runs that the sanitizers saw through.
func sanitized(e result.Evidence) string {
	const clean = "no overflow or bad index"
	switch reached := e.Sanitized.LargestVerified; {
	case e.Sanitized.Launches == 0:
		return ""
	case reached.Name == "":
		return " · " + clean + " in " + view.Count(e.Sanitized.Launches, "run", "runs")
	case reached.Value < e.Total.Largest.Value:
		return " · " + clean + " to " + result.Grouped(reached.Value)
	}
	return ", " + clean
}

func upTo(b result.Bound) string {
	if b.Name == "" {
		return ""
	}
	return fmt.Sprintf(", up to %s = %s", b.Name, result.Grouped(b.Value))
}

func names(r *result.Report, role result.Role) string {
	paths := r.Paths(role)
	for i := range paths {
		paths[i] = filepath.Base(paths[i])
	}
	return strings.Join(paths, " and ")
}
