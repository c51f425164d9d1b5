package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/dev/testenv"
)

// sumProblem is a sandbox whose one problem, 9000A, asks for the sum of two numbers.
func sumProblem(t *testing.T) *sandbox {
	t.Helper()
	s := newSandbox(t)
	s.mustRun("fetch", s.write("sum.html", readFile(t, "testdata/sum.html")), "--as", "9000A")
	return s
}

// A zoo archive is named for its extension. Its comment is the tool that it needs, and its first
// file a frame, in which each other file, named for its verdict, stands for BODY.
func TestZoo(t *testing.T) {
	archives, err := filepath.Glob("testdata/zoo/*.txtar")
	if err != nil || len(archives) == 0 {
		t.Fatalf("no zoo: %v", err)
	}
	for _, path := range archives {
		extension := strings.TrimSuffix(filepath.Base(path), ".txtar")
		archive := txtar.Parse([]byte(readFile(t, path)))
		t.Run(extension, func(t *testing.T) {
			t.Parallel()
			testenv.Program(t, string(bytes.TrimSpace(archive.Comment)))
			sumProblem(t).judgeZoo(archive, extension)
		})
	}
}

// newGCCVariable names a current GCC, which Debian lacks. .ci/run installs one.
const newGCCVariable = "CFABS_TEST_GCC"

func TestZooWithOtherCompilers(t *testing.T) {
	for name, c := range map[string]struct{ tool, flag string }{
		"current GCC":       {os.Getenv(newGCCVariable), ""},
		"clang with libc++": {"clang++", "-stdlib=libc++"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if c.tool == "" {
				testenv.Skip(t, newGCCVariable+" names no compiler")
			}
			flags := strings.Fields(c.flag)
			config := fmt.Sprintf("[languages.cpp]\ntools = [%q]\nextra_flags = %q\n",
				testenv.Program(t, c.tool, flags...), flags)
			s := sumProblem(t)
			s.env = append(s.env, "CFABS_CONFIG="+filepath.Join(s.dir, s.write("config.toml", config)))
			s.judgeZoo(txtar.Parse([]byte(readFile(t, "testdata/zoo/cpp.txtar"))), "cpp")
			const habits = "#pragma GCC target(\"sse4.2\")\n#include <bits/stdc++.h>\nint main() { std::vector<int> " +
				"a(2);\n" +
				"std::cin >> a[0] >> a[1]; assert(a[0]); random_shuffle(a.begin(), a.end()); std::cout << a[0] + " +
				"a[1]; }"
			if report := s.judge("test", "9000A", s.write("habits.cpp", habits)); report.Verdict != "AC" {
				t.Error(report)
			}
		})
	}
}

func (s *sandbox) judgeZoo(archive *txtar.Archive, extension string) {
	for _, program := range archive.Files[1:] {
		s.t.Run(program.Name, func(t *testing.T) {
			source := strings.Replace(string(archive.Files[0].Data), "BODY", string(program.Data), 1)
			before, _, _ := bytes.Cut(archive.Files[0].Data, []byte("BODY"))
			s.with(t).judgeProgram(program.Name, extension, source, bytes.Count(before, []byte("\n"))+1)
		})
	}
}

func (s *sandbox) judgeProgram(name, extension, source string, line int) {
	// Only a program that is to meet the time limit gets one that it can meet.
	want, _, _ := strings.Cut(name, " ")
	limit := "1m"
	if want == "TLE" || want == "ILE" {
		testenv.Slow(s.t)
		limit = "2s"
	}
	// Sources are saved as on Windows, under a name that no shell or compiler likes.
	if extension != "sh" {
		source = "\uFEFF" + strings.ReplaceAll(source, "\n", "\r\n")
	}
	folder := "it's \"ещё\" " + name
	path := s.write(filepath.Join(folder, "A. two $baskets."+extension), source)
	if err := os.Chmod(filepath.Join(s.dir, path), 0o755); err != nil {
		s.t.Fatal(err)
	}
	report := s.judge("test", "9000A", path, "--time-limit", limit)
	if report.Verdict != want {
		s.t.Fatalf("want %s, got %v", want, report)
	}
	if report.Verdict == "CE" && !strings.Contains(report.Tests[0].Message, "A. two $baskets."+extension) {
		s.t.Errorf("the compiler's text does not name the file: %v", report)
	}
	if (want == "CE" || want == "RE") && name != "RE exit code" && extension != "sh" {
		s.wantPlace(report, path, line)
	}
	if files, _ := os.ReadDir(filepath.Join(s.dir, folder)); len(files) != 1 {
		s.t.Errorf("the user's folder now holds %v", files)
	}
	if files, _ := os.ReadDir(s.scratch); len(files) > 0 {
		s.t.Errorf("scratch files are left: %v", files)
	}
}

// wantPlace holds a failure to one line of the source, both in the JSON and by the manual's pattern for editors.
func (s *sandbox) wantPlace(report verdictReport, path string, line int) {
	var doc struct {
		Diagnostics []struct {
			Severity, File, Message string
			Line                    int
		}
	}
	if err := json.Unmarshal([]byte(report.stdout), &doc); err != nil || len(doc.Diagnostics) == 0 {
		s.t.Fatalf("no diagnostic in %v", report)
	}
	d := doc.Diagnostics[0]
	if d.Severity != "error" || d.File != path || d.Line != line || d.Message == "" {
		s.t.Errorf("want an error on line %d, got %+v", line, d)
	}
	shown := s.run("test", "9000A", path, "--time-limit", "1m")
	match := editorPattern(s.t).FindStringSubmatch(shown.stdout)
	if want := []string{path, strconv.Itoa(line), "error", d.Message}; match == nil || !slices.Equal(match[1:], want) {
		s.t.Errorf("the pattern finds %q, want %q, in %v", match, want, shown)
	}
}
