package start

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/lang"
	"cfabs/problem"
)

func TestPlaceholders(t *testing.T) {
	template := Template{text: "/* {{problem}} {{title}} */\nclass {{class}} {{1, 2}}\n  {{read}}\nloop{{multi}}\n"}
	p := problem.Problem{ID: problem.ID{Contest: 9000, Index: "A"}, Title: "a */ b\n\\"}
	for want, f := range map[string]filling{
		"/* 9000A a * / b */\nclass A {{1, 2}}\n  x\n  y\nloop\n": {p, "A", true, "x\ny\n"},
		"/* 9000A a * / b */\nclass Main {{1, 2}}\n\n":            {p, "9000A", false, ""},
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
