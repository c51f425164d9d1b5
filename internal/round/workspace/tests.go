package workspace

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

const (
	inputSuffix  = ".in"
	answerSuffix = ".ans"
	// MaxTestsSize bounds the memory that all tests of a run take together.
	MaxTestsSize = 128 * problem.MB
)

// Test is a test from the user's folder.
type Test struct {
	// Name is the path of its input, from the source's folder.
	Name          string
	Input, Answer []byte
	HasAnswer     bool
	// Home is set for a test that may be another problem's, so that failing it proves nothing. It is the folder
	// where the test would be beyond doubt.
	Home string
	// Found marks an input that a check saved. Origin tells where an answer came from, if from a program.
	Found  bool
	Origin Origin
	// Marks are what the user has said of outputs on this input, the latest last.
	Marks []result.Mark
}

// Tests returns the tests for p beside source: the user's own, then those that other tools
// left, without repeats of each other or of the samples. With no source, it returns only the
// current folder's own tests.
func Tests(source string, p problem.Problem) (tests []Test, warnings []string, err error) {
	c := collector{
		problem: p, dir: filepath.Dir(source), seed: maphash.MakeSeed(), byInput: map[fingerprint][]keptTest{},
	}
	for _, sample := range p.Samples {
		input := fingerprintOf(c.seed, []byte(sample.Input))
		c.byInput[input] = append(c.byInput[input], keptTest{sampleIndex, []byte(sample.Output)})
	}
	if err := c.addOwn(testsFolder(source, p.ID)); err != nil {
		return nil, nil, err
	}
	if err := c.addNearby(source); err != nil {
		return nil, nil, err
	}
	if source != "" {
		c.addOtherTools(source)
	}
	return c.tests, c.warnings, nil
}

// SpecPath is where the user's input spec for a problem is kept.
func SpecPath(source string, id problem.ID) string { return OwnFile(source, id, "input.spec") }

// testsFolder is tests/<id> beside source, in whichever case the user has spelled the id.
func testsFolder(source string, id problem.ID) string {
	root := filepath.Join(filepath.Dir(source), "tests")
	if _, err := os.Stat(filepath.Join(root, id.String())); err != nil {
		lower := filepath.Join(root, strings.ToLower(id.String()))
		if _, err := os.Stat(lower); err == nil {
			return lower
		}
	}
	return filepath.Join(root, id.String())
}

// collector gathers tests and drops the repeats.
type collector struct {
	problem problem.Problem
	// dir is the source's folder.
	dir      string
	tests    []Test
	warnings []string
	seed     maphash.Seed
	byInput  map[fingerprint][]keptTest
	read     problem.Size
}

// keptTest is a sample, or the test at index.
type keptTest struct {
	index  int
	answer []byte
}

const sampleIndex = -1

func (c *collector) warn(format string, args ...any) {
	c.warnings = append(c.warnings, fmt.Sprintf(format, args...))
}

// add keeps a test unless it says nothing new. The same input with another answer is no repeat.
func (c *collector) add(test Test) {
	input := fingerprintOf(c.seed, test.Input)
	for i, kept := range c.byInput[input] {
		switch {
		case test.Marks != nil || kept.index != sampleIndex && c.tests[kept.index].Marks != nil && test.HasAnswer:
		case !test.HasAnswer:
			return
		case kept.index != sampleIndex && !c.tests[kept.index].HasAnswer:
			c.tests[kept.index], c.byInput[input][i].answer = test, test.Answer
			return
		case judge.SameTokens(kept.answer, test.Answer):
			return
		}
	}
	c.byInput[input] = append(c.byInput[input], keptTest{len(c.tests), test.Answer})
	c.tests = append(c.tests, test)
}

func (c *collector) addOwn(folder string) error {
	settle(folder)
	names, err := listFiles(folder)
	if err != nil {
		return fmt.Errorf("cannot list the tests: %w; make the folder readable", err)
	}
	spelled := spellingsOf(names)
	for _, name := range names {
		path, stem := filepath.Join(folder, name), stemOf(name)
		answer, input := spelled.find(stem+answerSuffix), spelled.find(stem+inputSuffix)
		switch suffix := strings.ToLower(filepath.Ext(name)); {
		case suffix == inputSuffix:
			test, err := c.readPair(folder, name, answer)
			if err != nil {
				return fmt.Errorf("cannot read a test: %w", err)
			}
			test.Found = strings.HasPrefix(name, foundPrefix)
			test.Origin, test.Marks = readOrigin(filepath.Join(folder, stem+originSuffix), test.Answer)
			c.add(test)
		case suffix == "" && spelled.find(name+".a") != "":
			// This is how Polygon names a test.
			test, err := c.readPair(folder, name, spelled.find(name+".a"))
			if err != nil {
				return fmt.Errorf("cannot read a test: %w", err)
			}
			c.add(test)
		case suffix == "" && strings.Trim(name, digits) == "":
			c.warn("%s is not used; to run it, rename it to %s", path, name+inputSuffix)
		case suffix == answerSuffix && input == "":
			c.warn("%s has no input; add %s to run it", path, stem+inputSuffix)
		case suffix == ".out" && input != "" && answer == "":
			c.warn("%s is not used; if it is the right answer, rename it to %s", path, stem+answerSuffix)
		case suffix == ".txt":
			c.warn("%s is not used; a test is NAME%s, with its answer in NAME%s", path, inputSuffix, answerSuffix)
		}
	}
	return nil
}

// readPair reads a test from two files in folder. answer is empty if there is none.
func (c *collector) readPair(folder, input, answer string) (test Test, err error) {
	path := filepath.Join(folder, input)
	test = Test{Name: c.nameOf(path), HasAnswer: answer != ""}
	if test.Input, err = c.readText(path); err == nil && test.HasAnswer {
		test.Answer, err = c.readText(filepath.Join(folder, answer))
	}
	return test, err
}

func (c *collector) readText(path string) ([]byte, error) {
	text, err := ReadText(path)
	c.read += problem.Size(len(text))
	if c.read > MaxTestsSize {
		return nil, fmt.Errorf("with %s the tests take more than %s; move some away", path, MaxTestsSize)
	}
	return text, err
}

func (c *collector) nameOf(path string) string {
	if relative, err := filepath.Rel(c.dir, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// listFiles returns the files in folder, 2 before 10, and none if there is no such folder.
func listFiles(folder string) ([]string, error) {
	if info, err := os.Stat(folder); !errors.Is(err, fs.ErrPermission) && (err != nil || !info.IsDir()) {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		// These are macOS's metadata and Emacs's locks, named after real files.
		litter := strings.HasPrefix(entry.Name(), "._") || strings.HasPrefix(entry.Name(), ".#")
		if !litter && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink) {
			names = append(names, entry.Name())
		}
	}
	slices.SortStableFunc(names, compareNaturally)
	return names, err
}

// spellings finds a file's name in whichever case it is spelled.
type spellings map[string]string

func spellingsOf(names []string) spellings {
	s := spellings{}
	for _, name := range names {
		s.add(name)
	}
	return s
}

func (s spellings) add(name string) {
	lower := strings.ToLower(name)
	s[lower] = cmp.Or(s[lower], name)
	s[name] = name
}

// find prefers the very spelling, and returns "" if there is no such file.
func (s spellings) find(name string) string { return cmp.Or(s[name], s[strings.ToLower(name)]) }

func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		restA, restB := strings.TrimLeft(a, digits), strings.TrimLeft(b, digits)
		var order int
		if len(restA) < len(a) && len(restB) < len(b) {
			x, y := strings.TrimLeft(a[:len(a)-len(restA)], "0"), strings.TrimLeft(b[:len(b)-len(restB)], "0")
			order, a, b = cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y)), restA, restB
		} else {
			order, a, b = cmp.Compare(a[0], b[0]), a[1:], b[1:]
		}
		if order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

const digits = "0123456789"

// fingerprint is equal for inputs that differ only in white space at the ends of lines.
type fingerprint uint64

func fingerprintOf(seed maphash.Seed, text []byte) fingerprint {
	var hash maphash.Hash
	hash.SetSeed(seed)
	for line := range bytes.Lines(bytes.TrimRight(text, " \t\n")) {
		_, _ = hash.Write(bytes.TrimRight(line, " \t\n"))
		_ = hash.WriteByte('\n')
	}
	return fingerprint(hash.Sum64())
}
