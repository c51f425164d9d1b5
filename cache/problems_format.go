package cache

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"cfabs/problem"
)

// problemEntry is a problem on disk. It is apart from problem.Problem so that renaming a
// field there cannot change the format.
type problemEntry struct {
	Format           int             `json:"format"`
	ID               string          `json:"id"`
	Title            string          `json:"title"`
	Section          string          `json:"section,omitempty"`
	TimeLimitMS      int64           `json:"time_limit_ms"`
	MemoryLimitBytes problem.Size    `json:"memory_limit_bytes"`
	InputFile        string          `json:"input_file,omitempty"`
	OutputFile       string          `json:"output_file,omitempty"`
	Comparison       string          `json:"comparison"`
	Evidence         string          `json:"evidence,omitempty"`
	Samples          []sampleEntry   `json:"samples"`
	Statement        *statementEntry `json:"statement,omitempty"`
}

type sampleEntry struct {
	Input       string `json:"input"`
	Output      string `json:"output"`
	InputCases  []int  `json:"input_cases,omitempty"`
	OutputCases []int  `json:"output_cases,omitempty"`
}

type statementEntry struct {
	Story       string         `json:"story"`
	Input       string         `json:"input"`
	Output      string         `json:"output"`
	Interaction string         `json:"interaction,omitempty"`
	Note        string         `json:"note,omitempty"`
	Bullets     map[int]string `json:"bullets,omitempty"`
}

func newProblemEntry(p problem.Problem) problemEntry {
	p.Comparison.Mode = cmp.Or(p.Comparison.Mode, problem.Unknown)
	stored := problemEntry{
		Format: entryFormat, ID: p.ID.String(), Title: p.Title, Section: p.Section,
		TimeLimitMS: p.TimeLimit.Milliseconds(), MemoryLimitBytes: p.MemoryLimit,
		InputFile: p.InputFile, OutputFile: p.OutputFile,
		Comparison: p.Comparison.String(), Evidence: p.Evidence,
		Samples: []sampleEntry{}, Statement: (*statementEntry)(p.Statement),
	}
	for _, sample := range p.Samples {
		stored.Samples = append(stored.Samples, sampleEntry(sample))
	}
	return stored
}

// problem checks what callers rely on, since anyone may have edited the file.
func (e problemEntry) problem(id problem.ID) (problem.Problem, error) {
	comparison, err := problem.ParseComparison(e.Comparison)
	switch {
	case e.ID != id.String():
		err = fmt.Errorf("it holds problem %.20q", e.ID)
	case e.Samples == nil:
		err = errors.New("no list of samples")
	case e.TimeLimitMS < 0 || e.MemoryLimitBytes < 0:
		err = errors.New("a negative limit")
	case !isStreamOrPlainName(e.InputFile) || !isStreamOrPlainName(e.OutputFile):
		err = errors.New("its input or output file is not a plain file name")
	}
	if err != nil {
		return problem.Problem{}, err
	}
	p := problem.Problem{
		ID: id, Title: e.Title, Section: e.Section,
		TimeLimit: time.Duration(e.TimeLimitMS) * time.Millisecond, MemoryLimit: e.MemoryLimitBytes,
		InputFile: e.InputFile, OutputFile: e.OutputFile,
		Comparison: comparison, Evidence: e.Evidence, Statement: (*problem.Statement)(e.Statement),
	}
	for i, sample := range e.Samples {
		if !startLinesOf(sample.InputCases, sample.Input) || !startLinesOf(sample.OutputCases, sample.Output) {
			return problem.Problem{}, fmt.Errorf("the cases of sample %d do not fit its lines", i+1)
		}
		p.Samples = append(p.Samples, problem.Sample(sample))
	}
	return p, nil
}

func isStreamOrPlainName(name string) bool {
	return name == "" || name != "." && filepath.IsLocal(name) && !strings.ContainsAny(name, `/\:`)
}

// startLinesOf reports whether starts are rising numbers of lines in text.
func startLinesOf(starts []int, text string) bool {
	previous := 0
	for _, start := range starts {
		if start <= previous {
			return false
		}
		previous = start
	}
	return previous <= strings.Count(text, "\n")
}
