package main

import (
	"cmp"
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"cfabs/internal/base/lists"
	"cfabs/internal/dev/testenv"
)

// block is a fenced example of the manual.
type block struct{ language, text string }

func blocksOf(t *testing.T, page string) (blocks []block) {
	t.Helper()
	text := strings.ReplaceAll(readFile(t, filepath.Join("../../docs", page)), "\r", "")
	for _, match := range regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, block{match[1], match[2]})
	}
	return blocks
}

// A page's examples run in order. In a console block, the lines under a command are some of what it prints,
// and then its exit code, unless that is 0. Any other block is the file, or the function of a helper, that its
// first line names.
func TestManualsExamples(t *testing.T) {
	testenv.Program(t, "g++")
	testenv.Program(t, "python3")
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in clipboard is that of Linux")
	}
	for _, page := range []string{"round.md", "running.md", "checking.md", "helpers.md", "outputs.md",
		"submitting.md", "review.md", "fetching.md", "inference.md", "judging.md", "spec.md"} {
		t.Run(page, func(t *testing.T) {
			s := inventedRound(t)
			if page != "round.md" {
				s.mustRun("new", "9000", "--lang", "py")
				solutions := lists.Filter(blocksOf(t, "round.md"), func(b block) bool { return b.language == "cpp" })
				s.save(solutions[len(solutions)-1].text)
			}
			for _, b := range blocksOf(t, page) {
				if b.language != "console" {
					s.save(b.text)
					continue
				}
				for example := range strings.SplitSeq("\n"+b.text, "\n$ ") {
					s.follow(example)
				}
			}
		})
	}
}

// inventedRound has the manual's round on its site, and stand-ins for the clipboard and the browser.
func inventedRound(t *testing.T) *sandbox {
	s, machine := newSandbox(t), newSandbox(t)
	fixture := func(name string) []txtar.File {
		return txtar.Parse([]byte(readFile(t, "testdata/fixtures/"+name+".txtar"))).Files
	}
	round := ""
	for _, name := range []string{"tallest", "pair", "hidden"} {
		round += pageOf(string(fixture(name)[0].Data))
	}
	machine.write("site/contest-9000-problems", round)
	for _, file := range fixture("desktop") {
		if err := os.Chmod(filepath.Join(machine.dir, machine.write(file.Name, string(file.Data))), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	// A browser may outlive the test, so this one writes no file.
	machine.write("bin/xdg-open", "#!/bin/sh\n")
	site := httptest.NewServer(siteOf(machine.dir))
	t.Cleanup(site.Close)
	// `new` leaves a process that prepares the compiler, whose scratch folder must outlive the test.
	s.env = append(s.env, "CFABS_HOST="+site.URL, "WORK="+machine.dir,
		"TMPDIR="+filepath.Dir(os.Getenv(binaryVariable)),
		"PATH="+filepath.Join(machine.dir, "bin")+string(os.PathListSeparator)+pathWithCfabs())
	return s
}

func (s *sandbox) save(example string) {
	heading, text, _ := strings.Cut(example, "\n")
	name := strings.TrimLeft(heading, "/# ")
	if strings.HasPrefix(text, "def ") {
		helper := s.read(name)
		function := regexp.MustCompile(`(?s)\ndef .*?\n\n\n`).FindString(helper)
		signature, _, _ := strings.Cut(text, "\n")
		if !strings.Contains(function, signature) {
			s.t.Errorf("the manual has %s, but cfabs writes %s", signature, function)
		}
		text = strings.Replace(helper, function, "\n"+text+"\n\n", 1)
	}
	s.write(name, text)
}

func (s *sandbox) follow(example string) {
	line, shown, _ := strings.Cut(example, "\n")
	// A real extension on this machine must not get the source.
	if strings.HasPrefix(line, "cfabs submit") {
		line += " --paste"
	}
	shown, code, _ := strings.Cut(shown, "[exit code ")
	code, _, _ = strings.Cut(cmp.Or(code, "0"), "]")
	shell := *s
	shell.launch = []string{"sh", "-c"}
	got := shell.run(line)
	for want := range strings.Lines(mask(shown, true)) {
		if !strings.Contains(mask(got.stdout, true), strings.TrimSuffix(want, "\n")) {
			s.t.Errorf("%s does not print %q: %v", line, want, got)
		}
	}
	if strconv.Itoa(got.exit) != code {
		s.t.Errorf("%s should exit with %s: %v", line, code, got)
	}
}

func TestManualsConfigsAreRead(t *testing.T) {
	for _, b := range blocksOf(t, "configuration.md") {
		s := newSandbox(t)
		s.env = append(s.env, "CFABS_CONFIG="+s.write("config.toml", b.text))
		s.mustRun("test")
	}
}

// editorPattern has a message's file, line, severity and text as its groups.
func editorPattern(t *testing.T) *regexp.Regexp {
	var tasks struct {
		ProblemMatcher struct{ Pattern struct{ Regexp string } }
	}
	if err := json.Unmarshal([]byte(blocksOf(t, "editors.md")[1].text), &tasks); err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?m)" + tasks.ProblemMatcher.Pattern.Regexp)
}

func TestManualsEditorPatternFindsTheLine(t *testing.T) {
	testenv.Program(t, "g++")
	s, pattern := sumProblem(t), editorPattern(t)
	for _, source := range []string{"\nint main() { return x; }",
		"#include <cstdlib>\nint main() { uint x = 0; return x; }"} {
		got := s.run("test", "9000A", s.write("a.cpp", source))
		if match := pattern.FindStringSubmatch(got.stdout); match == nil || match[1] != "a.cpp" || match[2] != "2" {
			t.Errorf("matched %q in %v", match, got)
		}
	}
}

func TestManualsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md", "../../CHANGELOG.md") {
		for _, link := range regexp.MustCompile(
			`\]\(([\w./]*)(?:#([\w-]+))?\)`).FindAllStringSubmatch(readFile(t, page), -1) {
			target := readFile(t, filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))))
			anchors := strings.NewReplacer(" ", "-", ",", "", "\r", "").Replace(strings.ToLower(target))
			if link[2] != "" && !strings.Contains(anchors, "#-"+link[2]+"\n") {
				t.Errorf("%s: no heading for %s", page, link[0])
			}
		}
	}
}
