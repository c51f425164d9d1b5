package terminal

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/internal/view"
)

// Questions lists those of a review, and asks nothing.
func (p *Printer) Questions(r *result.Review) {
	outputs, first := *r, &page{stream: p.out}
	if r.IsInDoubt() {
		first.doubted(r.Questions[0])
		for _, sentence := range r.Questions[0].Doubts {
			first.promise(sentence)
		}
		outputs.Questions = r.Questions[1:]
	}
	p.write(p.out, first.String())
	page := p.reviewOpening(&outputs)
	for i := range outputs.Questions {
		page.question(&outputs, i)
	}
	if r.Questions != nil {
		page.prose("", "", "To answer with one key each, run "+commands{r.Subject}.line("review")+" in a terminal.")
	}
	p.write(p.out, page.String())
}

// reviewOpening closes the report of a failure, and has what holds for all the questions.
func (p *Printer) reviewOpening(r *result.Review) *page {
	page := &page{stream: p.out}
	if row := r.Decisive(); row != nil && row.Generated == nil && row.Verdict.Failed() {
		p.finish(r.Report, "Fix it, and run "+commands{r.Subject}.line("test")+".")
	} else if row != nil {
		p.Finish(r.Report)
	} else if r.Questions == nil {
		page.prose("", "",
			"No tiny input is left to ask about. For larger ones: "+commands{r.Subject}.line("new brute"))
	}
	var doubts []string
	for _, q := range r.Questions {
		if q.Kind == result.OutputQuestion {
			doubts = q.Doubts
		}
	}
	if doubts != nil {
		page.labelled("warning:", "Skip an input that breaks one of these rules, which cfabs could not keep to:",
			color.FgYellow, color.Bold)
		page.prose("  ", "  ", "- "+strings.Join(doubts, "\n- "))
	}
	return page
}

// mostLines bounds each block of a question.
const mostLines = 20

// question takes one line if all of it fits, and else a line or a block for each value.
func (p *page) question(r *result.Review, at int) {
	q, number := r.Questions[at], fmt.Sprintf("%d of %d", at+1, len(r.Questions))
	output := string(bytes.TrimRight(q.Output, " \r\n"))
	values := strings.Join(lists.Map(q.Values, func(v result.Value) string { return v.Name + " = " + v.Text }), "   ")
	const lead = "        your output: "
	if line := number + "   " + values + lead + output; values != "" && output != "" && q.Tree == nil &&
		!strings.Contains(line, "\n") && columns(plain(line)) <= p.width {
		p.line(p.paint(number, color.Faint), "   ", plain(values), lead, p.paint(plain(output), color.Bold))
	} else {
		p.line(p.paint(number, color.Faint))
		p.questionInput(q)
		p.block("output", q.Output, mostLines, 0)
	}
	if q.Earlier != nil {
		p.block("before", []byte(q.Earlier.Output), mostLines, 0)
		p.remark("you called that " + map[bool]string{true: "right", false: "wrong"}[q.Earlier.Right])
	}
}

func (p *page) questionInput(q result.Question) {
	for _, value := range LaidOut(q) {
		p.block(cutEnd(plain(value.Name), p.width/3), []byte(value.Text), mostLines, 0)
	}
}

// LaidOut is a question's input for the eye: by name where that is known, with grids aligned and a tree drawn.
func LaidOut(q result.Question) (values []result.Value) {
	if q.Values == nil {
		values = append(values, result.Value{Name: "input", Text: string(q.Input)})
	}
	for _, value := range q.Values {
		values = append(values, result.Value{Name: value.Name, Text: aligned(value.Text)})
	}
	if q.Tree != nil {
		values = append(values, result.Value{Name: "tree", Text: strings.Join(drawn(*q.Tree), "\n")})
	}
	return values
}

// aligned puts the values of a grid's rows under each other.
func aligned(text string) string {
	rows := lists.Map(strings.Split(text, "\n"), strings.Fields)
	if slices.ContainsFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) || len(row) == 1 }) {
		return text
	}
	for at := range rows[0] {
		widest := slices.MaxFunc(rows, func(a, b []string) int { return cmp.Compare(len(a[at]), len(b[at])) })[at]
		for _, row := range rows {
			row[at] = fmt.Sprintf("%*s", len(widest), row[at])
		}
	}
	return strings.Join(lists.Map(rows, func(row []string) string { return strings.Join(row, " ") }), "\n")
}

// drawn has the root at the left, and a line for each leaf.
func drawn(tree result.Tree) (lines []string) {
	name := fmt.Sprint(tree.Vertex)
	if tree.Children == nil {
		return []string{name}
	}
	blank := strings.Repeat(" ", len(name))
	for i, child := range tree.Children {
		first, rest := blank+"  ├─ ", blank+"  │  "
		switch last := i == len(tree.Children)-1; {
		case last && i == 0:
			first, rest = name+" ─── ", blank+"     "
		case last:
			first, rest = blank+"  └─ ", blank+"     "
		case i == 0:
			first = name + " ─┬─ "
		}
		for _, line := range drawn(child) {
			lines, first = append(lines, first+line), rest
		}
	}
	return lines
}

// Reviewed closes a review. wrong are the paths of the tests that it saved for wrong outputs.
func (p *Printer) Reviewed(r *result.Review, right int, wrong []string) {
	page, c := &page{stream: p.out}, commands{r.Subject}
	switch {
	case wrong != nil:
		page.verdict("WA", color.FgRed, fmt.Sprintf("Saved as %s. Fix it, and run %s.\nIf that was a slip, %s",
			strings.Join(wrong, ", "), c.line("test"), view.Forget(wrong[0])))
	case right > 0 && r.Decisive() == nil:
		page.prose("", "", fmt.Sprintf("You confirmed %s, and cfabs will tell you if one changes. Next: %s",
			view.Count(right, "output", "outputs"), c.line("check")))
	}
	p.write(p.out, page.String())
}
