package workspace

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"cfabs/problem"
)

// layout is how a tool names the files of a test. In both patterns * is the test's name.
type layout struct {
	folder        string
	input, answer string
	// shared layouts do not name the source, so they may be for any file in the folder.
	shared bool
	// paired layouts have so plain a name for the input that only its answer shows it to be one.
	paired bool
}

func layoutsFor(source string) []layout {
	stem := stemOf(source)
	return []layout{
		{input: "in*.txt", answer: "ans*.txt", shared: true},           // cf-tool
		{folder: "test", input: "*.in", answer: "*.out", shared: true}, // oj
		{input: stem + "_*.in", answer: stem + "_*.ans"},               // CP Editor
		{input: stem + "_input*.txt", answer: stem + "_output*.txt"},   // CompetiTest
		{input: stem + ".in*", answer: stem + ".ans*"},                 // cpbooster
		{input: "*", answer: "*.a", shared: true, paired: true},        // Polygon
	}
}

// testName returns what * stands for in the name of an input file.
func (l layout) testName(file string) (string, bool) {
	star := strings.LastIndex(l.input, "*")
	name, hasPrefix := strings.CutPrefix(file, l.input[:star])
	name, hasSuffix := strings.CutSuffix(name, l.input[star+1:])
	// Only a folder of tests has free names: beside the source, input.txt is no test of cf-tool's.
	return name, hasPrefix && hasSuffix && name != "" && (l.folder != "" || strings.Trim(name, digits) == "")
}

func (l layout) answerFile(testName string) string {
	star := strings.LastIndex(l.answer, "*")
	return l.answer[:star] + testName + l.answer[star+1:]
}

// addOtherTools never fails: the user did not ask cfabs for these files.
func (c *collector) addOtherTools(source string) {
	beside, _ := listFiles(c.dir)
	for _, l := range layoutsFor(source) {
		folder, files := filepath.Join(c.dir, l.folder), beside
		if l.folder != "" {
			files, _ = listFiles(folder)
		}
		var set []Test
		spelled := spellingsOf(files)
		for _, file := range files {
			name, ok := l.testName(file)
			if !ok || l.paired && spelled.find(l.answerFile(name)) == "" {
				continue
			}
			if test, err := c.readPair(folder, file, spelled.find(l.answerFile(name))); err != nil {
				c.warn("a test is left out: %v", err)
			} else {
				set = append(set, test)
			}
		}
		c.addUnlabelled(source, withoutBlanks(set), l.shared, beside)
	}
	for _, path := range cphFiles(source) {
		c.addCPH(source, path)
	}
}

// cphFiles are those that the editor plug-in CPH keeps for a source.
func cphFiles(source string) (paths []string) {
	folder := filepath.Join(filepath.Dir(source), cphFolder)
	files, _ := listFiles(folder)
	for _, file := range files {
		// The hash is of an absolute path that may be long gone.
		rest, ours := strings.CutPrefix(file, "."+filepath.Base(source)+"_")
		if hash, isCPH := strings.CutSuffix(rest, ".prob"); ours && isCPH && !strings.ContainsAny(hash, "._") {
			paths = append(paths, filepath.Join(folder, file))
		}
	}
	return paths
}

// namedByCPH is the problem that all of those files are for.
func namedByCPH(source string) (ref problem.Ref, found bool) {
	for _, path := range cphFiles(source) {
		var saved struct{ URL string }
		text, _ := ReadText(path) // Tests reports a file that cannot be read
		if json.Unmarshal(text, &saved) != nil || !strings.Contains(saved.URL, "codeforces.") {
			continue
		}
		named, err := problem.ParseRef(saved.URL)
		if err != nil || named.Index == "" || found && named.ID != ref.ID {
			return problem.Ref{}, false
		}
		ref, found = named, true
	}
	return ref, found
}

const cphFolder = ".cph"

func (c *collector) addCPH(source, path string) {
	var saved struct {
		URL   string
		Tests []struct{ Input, Output string }
	}
	text, err := c.readText(path)
	if err == nil {
		err = json.Unmarshal(text, &saved)
	}
	if err != nil {
		c.warn("the tests in %s are left out: %v; save them again in CPH, or remove the file", path, err)
		return
	}
	var set []Test
	for i, test := range saved.Tests {
		set = append(set, Test{
			Name: fmt.Sprintf("CPH test %d", i+1), Input: clean([]byte(test.Input)), Answer: clean([]byte(test.Output)),
		})
	}
	set = withoutBlanks(set)
	ref, err := problem.ParseRef(saved.URL)
	switch {
	case err == nil && ref.ID == c.problem.ID:
		for _, test := range set {
			c.add(test)
		}
	// A problem made by hand has a path for its URL, and one from a whole round the round's.
	// Under another id, the samples tell a problem that two divisions share.
	case !strings.HasPrefix(saved.URL, "http"), ref.ID == problem.ID{Contest: c.problem.ID.Contest}, c.hasSample(set):
		c.addUnlabelled(source, set, false, nil)
	}
}

// withoutBlanks drops what editors save for a box that was never filled in.
func withoutBlanks(set []Test) []Test {
	var filled []Test
	for _, test := range set {
		test.HasAnswer = len(bytes.TrimSpace(test.Answer)) > 0
		if !test.HasAnswer {
			test.Answer = nil
		}
		if len(bytes.TrimSpace(test.Input)) > 0 {
			filled = append(filled, test)
		}
	}
	return filled
}
