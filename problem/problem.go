// Package problem describes a Codeforces problem: its id, limits, samples and statement.
package problem

import (
	"strings"
	"time"

	"cfabs/internal/base/size"
)

// Size is an amount of memory or output in bytes.
type Size = size.Size

// Codeforces' megabyte is 2^20 bytes.
const (
	KB = size.KB
	MB = size.MB
)

// Problem is all that cfabs knows about one problem.
type Problem struct {
	ID    ID
	Title string
	// Section is the part of the site that holds the contest; see Ref.
	Section string
	// TimeLimit and MemoryLimit are zero when the page gives none.
	TimeLimit   time.Duration
	MemoryLimit Size
	// InputFile and OutputFile are plain file names, empty for the standard streams.
	InputFile, OutputFile string
	Comparison            Comparison
	// Evidence is the phrase of the statement that decided Comparison, if one did.
	Evidence string
	Samples  []Sample
	// Statement is nil when only the samples arrived, as from Competitive Companion.
	Statement *Statement
}

// Sample is one example from the statement.
type Sample struct {
	Input, Output string
	// InputCases and OutputCases give the first line (from 1) of each test case.
	// They are nil unless the page marks the cases in a way that can be trusted.
	InputCases, OutputCases []int
}

// Statement is a problem's text, a paragraph or list item to a line. Every formula
// is TeX between $$$ marks, whichever way the page wrote it.
type Statement struct {
	Story, Input, Output, Interaction, Note string
	// Bullets has the mark of each line that opens a list item, such as "•" or "2.". Lines count from 0
	// through the sections in turn. The marks stand apart so that no rule takes one for a part of a sentence.
	Bullets map[int]string
}

// WithBullets puts its mark and a tab before each list item.
func (s Statement) WithBullets() Statement {
	number := 0
	for _, section := range []*string{&s.Story, &s.Input, &s.Output, &s.Interaction, &s.Note} {
		var marked strings.Builder
		for line := range strings.Lines(*section) {
			if bullet, opensItem := s.Bullets[number]; opensItem {
				marked.WriteString(bullet + "\t")
			}
			marked.WriteString(line)
			number++
		}
		*section = marked.String()
	}
	return s
}

// URL is the problem's page on Codeforces.
func (p Problem) URL() string {
	return Site + Ref{ID: p.ID, Section: p.Section}.Path()
}

// SubmitURL is the page on Codeforces that takes a solution to the problem.
func (p Problem) SubmitURL() string {
	contest := Ref{ID: ID{Contest: p.ID.Contest}, Section: p.Section}
	return Site + contest.Path() + "/submit/" + p.ID.Index
}
