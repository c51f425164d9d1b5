package terminal

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
)

// tableShown is how much of a table is on the screen.
type tableShown struct {
	rows    int
	heading string
}

// Table prints the rows that are new, under their heading if its columns have moved. Only a terminal gets them before
// the table is full.
func (p *Printer) Table(t result.Table) {
	isFull := t.Filled == len(t.Rows)
	if !isFull && !p.out.terminal {
		return
	}
	page := &page{stream: p.out}
	s, isSquare := squareOf(t)
	if !isSquare || !s.fits(page.width) {
		s = listOf(t)
	}
	widths := s.widths(page.width)
	heading := page.blank()
	heading.cells(s, s.heading, widths, color.Faint)
	for _, line := range s.lines {
		if line.until <= p.table.rows {
			continue
		}
		if heading.String() != p.table.heading {
			page.add(heading)
		}
		page.cells(s, line, widths, color.Reset)
		p.table = tableShown{line.until, heading.String()}
	}
	p.write(p.out, page.String())
	if isFull {
		p.TableNotes(t)
	} else {
		p.Progress(fmt.Sprintf("row %d of %d", t.Filled+1, len(t.Rows)))
	}
}

// TableNotes says why each program first crashed, and what a table may not show.
func (p *Printer) TableNotes(t result.Table) {
	for at, path := range t.Programs {
		crashed := func(row result.TableRow) bool { return row.Runs[at].Verdict == judge.RuntimeError }
		if i := slices.IndexFunc(t.Rows, crashed); i >= 0 {
			run := t.Rows[i].Runs[at]
			last := lists.Last(strings.Split(strings.TrimSpace(string(run.Stderr)), "\n"))[0]
			p.Note(fmt.Sprintf("The first RE of %s: %s", path, cutEnd(cmp.Or(last, run.Message), greatestWidth)))
		}
	}
	if t.Several && slices.ContainsFunc(t.Rows, func(row result.TableRow) bool { return row.Differs }) {
		p.Note("Several answers are right here, so outputs that differ may be right too.")
	}
	if t.Doubtful {
		p.Note(fmt.Sprintf("The spec is partial, so these inputs may be illegal; see `cfabs spec %s`.", t.Problem))
	}
}

// listOf has a line for each row that is filled, with a column for each name and each program.
func listOf(t result.Table) (s sheet) {
	nameOf := func(v result.Value) string { return v.Name }
	names := lists.Map(t.Rows[0].Values, nameOf)
	isNamed := !slices.ContainsFunc(t.Rows, func(row result.TableRow) bool {
		return row.Values == nil || !slices.Equal(lists.Map(row.Values, nameOf), names)
	})
	if !isNamed {
		names = []string{"input"}
	}
	s.inputs, s.heading.texts = len(names), slices.Concat(names, shortNames(t.Programs))
	for i, row := range t.Rows {
		line := sheetLine{texts: []string{string(row.Input)}, until: i + 1, marked: row.Differs}
		if isNamed {
			line.texts = lists.Map(row.Values, func(v result.Value) string { return v.Text })
		}
		line.texts = append(line.texts, lists.Map(row.Runs, cellOf)...)
		s.add(line, i < t.Filled)
	}
	return s
}

// shortNames leaves out the folders, unless only they tell two files apart.
func shortNames(paths []string) []string {
	names := lists.Map(paths, filepath.Base)
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return paths
	}
	return names
}

func cellOf(run judge.Result) string {
	if run.Verdict.Failed() {
		return "(" + string(run.Verdict) + ")"
	}
	return cmp.Or(strings.TrimSpace(string(run.Output)), "(empty)")
}

// squareOf has a line for each first number and a column for each second one, if that can show the table.
func squareOf(t result.Table) (s sheet, ok bool) {
	if !t.Pairs || len(t.Programs) > 1 ||
		slices.ContainsFunc(t.Rows, func(row result.TableRow) bool { return len(row.Values) != 2 }) {
		return s, false
	}
	number := func(text string) int64 {
		n, _ := strconv.ParseInt(text, 10, 64) // a spec has written it
		return n
	}
	seconds := lists.Map(t.Rows, func(row result.TableRow) string { return row.Values[1].Text })
	slices.SortFunc(seconds, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
	seconds = slices.Compact(seconds)
	s.inputs = 1
	s.heading.texts = append([]string{t.Rows[0].Values[0].Name + ` \ ` + t.Rows[0].Values[1].Name}, seconds...)
	texts := make([]string, len(s.heading.texts))
	for i, row := range t.Rows {
		if texts[0] = row.Values[0].Text; i < t.Filled {
			texts[1+slices.Index(seconds, row.Values[1].Text)] = view.OneLine(cellOf(row.Runs[0]))
		}
		if i+1 == len(t.Rows) || t.Rows[i+1].Values[0].Text != texts[0] {
			s.add(sheetLine{texts: texts, until: i + 1}, i < t.Filled)
			texts = make([]string, len(texts))
		}
	}
	return s, true
}
