package workspace

// Most tools' test files do not say which problem they are for, and folders and file names
// get used again. But every tool starts a set with the problem's samples, so a set that has
// one of ours is ours. Without one, the paths and the look of the input have to decide.

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/judge"
	"cfabs/problem"
)

// addUnlabelled adds one tool's set of tests, if it can be this problem's. A shared set is not
// named after the source; beside lists the source's folder.
func (c *collector) addUnlabelled(source string, set []Test, shared bool, beside []string) {
	if len(set) == 0 {
		return
	}
	at := placeOf(source)
	owner, named := at.guess()
	if shared {
		owner, named = at.guessFolder()
	}
	ours := named && owner.id == c.problem.ID
	// oj gives this name only to what it downloaded.
	downloaded := slices.ContainsFunc(set, func(test Test) bool { return strings.HasPrefix(test.Name, "test/sample-") })
	home := c.nameOf(testsFolder(source, c.problem.ID))
	switch {
	case c.hasSample(set):
		ours = true
	case downloaded && len(c.problem.Samples) > 0, !c.lookLikeSamples(set) && !ours,
		!ours && (named && owner.otherReading == "" || shared && hasOtherSolutions(source, beside)):
		c.warn("%s left out as another problem's, having no sample of %s; "+
			"to run it anyway, move it to %s as NAME.in and NAME.ans",
			describeSet(set), c.problem.ID, home)
		return
	}
	for _, test := range set {
		if !ours {
			test.Home = home
		}
		c.add(test)
	}
}

func describeSet(set []Test) string {
	if len(set) == 1 {
		return set[0].Name + " is"
	}
	return fmt.Sprintf("the set of %d tests from %s on is", len(set), set[0].Name)
}

// hasSample compares answers too, since an input such as "3" is a sample of many problems.
func (c *collector) hasSample(set []Test) bool {
	return slices.ContainsFunc(set, func(test Test) bool {
		return slices.ContainsFunc(c.problem.Samples, func(sample problem.Sample) bool {
			return judge.SameTokens([]byte(sample.Input), test.Input) &&
				(!test.HasAnswer || judge.SameTokens([]byte(sample.Output), test.Answer))
		})
	})
}

// lookLikeSamples reports whether each input has the outline of some sample.
func (c *collector) lookLikeSamples(set []Test) bool {
	for _, test := range set {
		outline := outlineOf(test.Input)
		if len(c.problem.Samples) > 0 && !slices.ContainsFunc(c.problem.Samples, func(sample problem.Sample) bool {
			return outlineOf([]byte(sample.Input)) == outline
		}) {
			return false
		}
	}
	return true
}

// inputOutline is what nearly all inputs of one problem have in common.
type inputOutline struct {
	firstLineTokens int
	onlyNumbers     bool
}

func outlineOf(input []byte) inputOutline {
	first, _, _ := bytes.Cut(bytes.TrimSpace(input), []byte{'\n'})
	return inputOutline{len(bytes.Fields(first)), len(bytes.Trim(input, digits+"-. \t\n")) == 0}
}

// hasOtherSolutions reports whether files has a source that may be for another problem.
func hasOtherSolutions(source string, files []string) bool {
	stem := squeeze(stemOf(source))
	return slices.ContainsFunc(files, func(file string) bool {
		extension := strings.ToLower(filepath.Ext(file))
		isSource := slices.Contains([]string{".c", ".cc", ".cpp", ".py", ".java", ".kt", ".go", ".rs"}, extension) ||
			extension != "" && extension == filepath.Ext(source)
		return isSource && !isPlainName(strings.TrimPrefix(squeeze(stemOf(file)), stem)) && !isPlainName(stemOf(file))
	})
}
