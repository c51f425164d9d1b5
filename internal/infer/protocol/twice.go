package protocol

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/statement"
	"cfabs/problem"
)

// findRuns gives the words that tell the solution which run it is in; nil if it runs once.
func findRuns(p problem.Problem) []string {
	const sign = `a/is run twice | double run | двойным запуском
		| program/solution/code ( will be | is ) run/executed/launched exactly? ( twice | two times )`
	if s := p.Statement; s == nil || !statement.PassageOf(s.Story+"\n"+s.Input+"\n"+s.Interaction).Has(sign) {
		return nil
	}
	var words []string
	for _, sample := range p.Samples {
		word, _, _ := strings.Cut(sample.Input, "\n")
		if regexp.MustCompile(`^[A-Za-z]+$`).MatchString(word) && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	if len(words) != 2 {
		return []string{"", ""}
	}
	return words
}

// FirstRun gives a problem that runs the solution twice as an ordinary one, whose input is that of
// the first run without its opening word. It is false for any other problem.
func FirstRun(p problem.Problem) (problem.Problem, bool) {
	runs := findRuns(p)
	if runs == nil {
		return p, false
	}
	section := regexp.MustCompile(`(?ism)^First Run$.*?^Input$(.*?)^(?:Output|Interaction|Second Run)$`).
		FindStringSubmatch(p.Statement.Story + "\n" + p.Statement.Input + "\n" + p.Statement.Interaction)
	if section == nil || runs[0] == "" {
		return p, false
	}
	lines := strings.Split(strings.TrimSpace(section[1]), "\n")
	if !strings.Contains(lines[0], runs[0]) {
		return p, false
	}
	// With the opening word gone, each line that is counted from the top is one higher.
	counted := strings.NewReplacer("second line", "first line", "third line", "second line", "fourth line",
		"third line")
	perCase := false
	for i, line := range lines {
		perCase = perCase || strings.Contains(line, "line of each test")
		if !perCase {
			lines[i] = counted.Replace(line)
		}
	}
	first := problem.Problem{
		ID: p.ID, Comparison: problem.Comparison{Mode: problem.Tokens},
		Statement: &problem.Statement{Input: strings.Join(lines[1:], "\n")},
	}
	for _, sample := range p.Samples {
		if input, ok := strings.CutPrefix(sample.Input, runs[0]+"\n"); ok {
			first.Samples = append(first.Samples, problem.Sample{Input: input})
		}
	}
	return first, true
}

// RunsTwice reports whether the solution runs a second time on each test.
func RunsTwice(p problem.Problem) bool { return findRuns(p) != nil }
