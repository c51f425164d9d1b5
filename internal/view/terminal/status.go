package terminal

import (
	"fmt"

	"github.com/fatih/color"

	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/judge"
)

// cell is plain text with its colour.
type cell struct {
	text string
	tint color.Attribute
}

// Status has a line for each problem. The titles get what room is left, and go if that is too little.
func (p *Printer) Status(all []result.Standing) {
	const gap, titleColumn, leastTitle = 2, 1, 6
	rows := [][]cell{{{}, {}, {"source", color.Faint}, {"here", color.Faint}, {"Codeforces", color.Faint}}}
	for _, s := range all {
		rows = append(rows, []cell{
			{s.ID.Index, color.Bold}, {text: plain(s.Title)}, sourceCell(s), localCell(s), judgeCell(s),
		})
	}
	page := page{stream: p.out}
	widths, excess := make([]int, len(rows[0])), -page.width-gap
	for i := range widths {
		for _, row := range rows {
			widths[i] = max(widths[i], columns(row[i].text))
		}
		excess += widths[i] + gap
	}
	if excess > 0 {
		if widths[titleColumn] -= excess; widths[titleColumn] < leastTitle {
			widths[titleColumn] = 0
		}
	}
	for _, row := range rows {
		line, room := "", page.width
		for i, c := range row {
			if width := min(widths[i], room); width > 0 {
				text := cutEnd(c.text, width)
				line += page.paint(text, c.tint) + padded("", width+gap-columns(text))
				room -= width + gap
			}
		}
		page.line(line)
	}
	p.write(p.out, page.String())
}

func sourceCell(s result.Standing) cell {
	const longest = 16
	text := cutEnd(plain(s.Source), longest)
	if len(s.Others) > 0 {
		text += fmt.Sprintf(" +%d", len(s.Others))
	}
	return cell{text: text}
}

// localCell has no colour for the result of an earlier text.
func localCell(s result.Standing) cell {
	switch {
	case s.Source == "":
		return cell{"no source", color.Faint}
	case s.Last == nil && s.Untouched:
		return cell{"not started", color.Faint}
	case s.Last == nil:
		return cell{text: "not tested"}
	}
	c := cell{string(s.Last.Verdict), color.FgRed}
	switch {
	case s.Last.Verdict.Failed():
	case s.Last.Verdict == judge.Undecided:
		c.tint = color.FgYellow
	case !s.Last.Ready:
		c = cell{"NOT READY", color.FgYellow}
	case s.Last.Unchecked:
		c = cell{"UNCHECKED", color.FgYellow}
	case s.Last.Searched || s.Changed:
		c.tint = color.FgGreen
	default:
		c = cell{"AC on tests", color.FgGreen}
	}
	if s.Changed {
		return cell{text: "changed (" + c.text + ")"}
	}
	return c
}

func judgeCell(s result.Standing) cell {
	switch {
	case s.Sent == nil:
		return cell{}
	case !s.Sent.Current || s.Sent.Judge == nil:
		return cell{plain(view.Sent(s)), color.Faint}
	}
	return cell{plain(view.Sent(s)), tintOf(*s.Sent.Judge)}
}
