package fetch

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cfabs/internal/dev/corpus"
	"cfabs/internal/dev/testenv"
	"cfabs/problem"
)

func asExpected(p problem.Problem) corpus.Expected {
	got := corpus.Expected{
		Title: p.Title, Index: p.ID.Index, InputFile: p.InputFile, OutputFile: p.OutputFile,
		TimeLimitMS: p.TimeLimit.Milliseconds(), MemoryLimitMB: int64(p.MemoryLimit / problem.MB),
	}
	for _, sample := range p.Samples {
		got.Samples = append(got.Samples, corpus.Sample{Input: sample.Input, Output: sample.Output})
	}
	return got
}

func TestRealStatements(t *testing.T) {
	t.Parallel()
	statements, err := corpus.Read(testenv.Corpus(t))
	if err != nil || len(statements) < 3416 {
		t.Fatalf("read %d statements: %v", len(statements), err)
	}
	for _, statement := range statements {
		problems, err := ParsePage(strings.NewReader(statement.HTML))
		if err != nil || len(problems) != 1 {
			t.Errorf("%s: %d problems, %v", statement.ID, len(problems), err)
			continue
		}
		if diff := cmp.Diff(statement.Expected, asExpected(problems[0]), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", statement.ID, diff)
		}
		text := problems[0].Statement
		for line := range strings.Lines(strings.Join([]string{
			text.Story, text.Input, text.Output, text.Interaction, text.Note,
		}, "\n")) {
			if strings.Count(line, formulaMark)%2 != 0 || strings.Contains(line, formulaMark+"$") {
				t.Errorf("%s: the formula marks do not pair up in %q", statement.ID, line)
			}
		}
	}
}

type pageLabel struct {
	corpus.Expected
	Interactive bool   `json:"interactive"`
	Comparison  string `json:"comparison"`
}

func readPageLabels(t *testing.T, path string) []pageLabel {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.HasPrefix(data, []byte("{")) {
		data = []byte("[" + string(data) + "]")
	}
	var labels []pageLabel
	if err := json.Unmarshal(data, &labels); err != nil {
		t.Fatal(err)
	}
	return labels
}

func parseRealPage(t *testing.T, name string) ([]problem.Problem, error) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testenv.Corpus(t), "pages", name+".html"))
	if err != nil {
		t.Fatal(err)
	}
	return ParsePage(bytes.NewReader(data))
}

func TestRealPages(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(filepath.Join(testenv.Corpus(t), "pages", "*.json"))
	if err != nil || len(paths) < 49 {
		t.Fatalf("found %d labelled pages: %v", len(paths), err)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		t.Run(name, func(t *testing.T) {
			labels := readPageLabels(t, path)
			problems, err := parseRealPage(t, name)
			if err != nil || len(problems) != len(labels) {
				t.Fatalf("got %d problems, want %d: %v", len(problems), len(labels), err)
			}
			for i, want := range labels {
				p := problems[i]
				comparison, err := problem.ParseComparison(strings.TrimPrefix(want.Comparison, "yesno-"))
				if err != nil {
					t.Fatal(err)
				}
				want.Comparison = comparison.String()
				if name == "1550-problems-browser" && want.Index == "F" {
					// The label says tokens, but the story ends by allowing YES and NO in any case.
					want.Comparison = string(problem.AnyCase)
				}
				got := pageLabel{asExpected(p), p.Comparison.Mode == problem.Interactive, p.Comparison.String()}
				if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
					t.Errorf("evidence %q (-want +got):\n%s", p.Evidence, diff)
				}
			}
		})
	}
}

func TestRealPagesTellTheirContest(t *testing.T) {
	for name, want := range map[string]string{
		"1234A":           "/contest/1234/problem/A",
		"1450A":           "/contest/1450/problem/A",
		"893E-reindented": "/contest/893/problem/E",
		"1751A-browser":   "/contest/1751/problem/A",
		"103505A-gym":     "/gym/103505/problem/A",
		"355496P35-group": "/group/yg7WhsFsAp/contest/355496/problem/P35",
		"1732D1-slice":    "/contest/0/problem/D1",
	} {
		problems, err := parseRealPage(t, name)
		if err != nil || problems[0].URL() != problem.Site+want {
			t.Errorf("%s: want %s, got %+v, %v", name, want, problems, err)
		}
	}
}

func TestRealCaseBoundaries(t *testing.T) {
	for name, want := range map[string][2][]int{
		"2195D-fragment": {{2, 4, 6, 8}, {1, 2, 3, 4}},
		"1732E-slice":    {},
		"1775F-slice":    {},
		"1687A-slice":    {},
		"1732D1-slice":   {},
	} {
		problems, err := parseRealPage(t, name)
		if err != nil {
			t.Fatal(err)
		}
		sample := problems[0].Samples[0]
		if diff := cmp.Diff(want, [2][]int{sample.InputCases, sample.OutputCases}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestRealRefusals(t *testing.T) {
	for name, want := range map[string]string{
		"error-no-such-problem":  "check the index",
		"error-no-such-contest":  "check the number",
		"error-not-started":      "once it has begun",
		"error-login":            "needs a login",
		"error-pdf-attachments":  "only a PDF",
		"error-blocked-by-admin": "administrator has blocked",
		"error-cloudflare-2026":  "Cloudflare challenge",
		"1234-dashboard":         "dashboard",
	} {
		_, err := parseRealPage(t, name)
		wantError(t, err, want)
	}
}

// TestComparisonOnLabelledStatements gives the figures in docs/figures.md.
func TestComparisonOnLabelledStatements(t *testing.T) {
	t.Parallel()
	statements, err := corpus.Read(testenv.Corpus(t))
	if err != nil {
		t.Fatal(err)
	}
	markup := map[string]string{}
	for _, statement := range statements {
		markup[statement.ID] = statement.HTML
	}
	counts := map[string]int{}
	softened := 0
	for line := range strings.Lines(readFixture(t, "comparisons.tsv")) {
		id, want, isLabel := strings.Cut(strings.TrimSpace(line), "\t")
		if !isLabel {
			continue
		}
		got := parseOne(t, markup[id])
		// This statement is in a cipher, and what the rules cannot read must not blame a solution.
		if id == "171F" {
			want = string(problem.MultipleAnswers)
		}
		counts[want+" read as "+got.Comparison.String()]++
		switch {
		case got.Comparison.String() == want:
		case got.Comparison.Mode == problem.MultipleAnswers && want != string(problem.Interactive):
			softened++
		default:
			t.Errorf("%s is %s, but was read as %s (%q)", id, want, got.Comparison, got.Evidence)
		}
	}
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%3d %s", counts[outcome], outcome)
	}
	if len(counts) == 0 || softened > 5 {
		t.Errorf("%d problems with one right answer were read as having several, want at most 5", softened)
	}
}
