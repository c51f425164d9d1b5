package fetch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cfabs/problem"
)

// lanternRow is what testdata/problem.html holds.
func lanternRow() problem.Problem {
	return problem.Problem{
		ID: problem.ID{Contest: 9001, Index: "B"}, Title: "Lantern Row",
		TimeLimit: 1500 * time.Millisecond, MemoryLimit: 128 * problem.MB,
		Comparison: problem.Comparison{Mode: problem.AnyCase}, Evidence: "You may print the word in any case",
		Samples: []problem.Sample{
			{Input: "2\n2\n5 8\n1\n70\n", Output: "YES\nNO\n", InputCases: []int{2, 4}, OutputCases: []int{1, 2}},
		},
		Statement: &problem.Statement{
			Story:  "Zoë hangs $$$n$$$ lanterns — see the easy version.",
			Input:  "First comes $$$t$$$ ($$$1 \\le t \\le 50$$$).\nEach case gives $$$n$$$, then $$$n$$$ weights.",
			Output: "Say whether the rope holds. You may print the word in any case.",
			Note:   "The second lantern is too heavy.",
		},
	}
}

func readFixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// statementHTML is a small statement with more header lines and more sections.
func statementHTML(title, header, sections string) string {
	return `<div class="problem-statement"><div class="header"><div class="title">` + title + `</div>` + header +
		`</div><div><p>A story.</p></div>` + sections + `</div>`
}

func sampleHTML(input, output string) string {
	return `<div class="sample-tests"><div class="sample-test"><div class="input">` +
		`<div class="title">Input</div><pre>` + input +
		`</pre></div><div class="output"><div class="title">Output</div><pre>` + output + `</pre></div></div></div>`
}

// roundHTML is a /problems page, which does not name its contest.
func roundHTML(indexes ...string) string {
	page := `<html><body><div id="body">`
	for _, index := range indexes {
		page += fmt.Sprintf(`<div class="problemindexholder" problemindex="%s">%s</div>`,
			index, statementHTML(index+". Task "+index, "", sampleHTML("1", "2")))
	}
	return page + `</div></body></html>`
}

func siteMessageHTML(message string) string {
	return `<html><script>function f() { Codeforces.showMessage("Noise"); }
		Codeforces.showMessage("` + message + `");
		Codeforces.reformatTimes();</script></html>`
}

func parseOne(t *testing.T, page string) problem.Problem {
	t.Helper()
	problems, err := ParsePage(strings.NewReader(page))
	if err != nil || len(problems) != 1 {
		t.Fatalf("got %d problems, want 1: %v", len(problems), err)
	}
	return problems[0]
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got error %v, want one with %q", err, phrase)
	}
}
