package start

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cfabs/internal/program/lang"
	"cfabs/problem"
)

func TestPlaceholders(t *testing.T) {
	template := Template{
		text: "/* {{problem}} {{title}} {{date}} */\nclass {{class}} {{1, 2}}\n  {{read}}\nloop{{multi}}\n",
	}
	p := problem.Problem{ID: problem.ID{Contest: 9000, Index: "A"}, Title: "a */ b\n\\"}
	day := time.Date(2031, time.April, 9, 0, 0, 0, 0, time.UTC)
	for want, f := range map[string]filling{
		"/* 9000A a * / b 2031-04-09 */\nclass A {{1, 2}}\n  x\n  y\nloop\n": {p, "A", true, "x\ny\n", day},
		"/* 9000A a * / b 2031-04-09 */\nclass Main {{1, 2}}\n\n":            {p, "9000A", false, "", day},
	} {
		if got := string(template.fill(f)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheUsersTemplate(t *testing.T) {
	language := lang.Profile{Key: "cpp", Template: filepath.Join(t.TempDir(), "mine.cpp")}
	if _, err := LoadTemplate(language, false); err == nil || !strings.Contains(err.Error(), "[languages.cpp]") {
		t.Errorf("with no file: %v", err)
	}
	if err := os.WriteFile(language.Template, []byte("\uFEFFmine\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got, err := LoadTemplate(language, false); got.text != "mine\n" {
		t.Errorf("got %q: %v", got.text, err)
	}
	if _, err := LoadTemplate(language, true); err == nil || !strings.Contains(err.Error(), readMark) {
		t.Errorf("with no place for the reading code: %v", err)
	}
}
