package submit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheClipboardToolFitsTheDesktop(t *testing.T) {
	for _, c := range []struct{ installed, wayland, want string }{
		{"xsel wl-copy", "", "xsel --input --clipboard:я"},
		{"xsel xclip", "wayland-0", "xclip -in -selection clipboard:я"},
		{"xclip wl-copy", "wayland-0", "wl-copy :я"},
		{"wl-copy clip.exe", "wayland-0", "clip.exe :\x4f\x04"},
		{"", "", ""},
	} {
		dir := t.TempDir()
		copied := filepath.Join(dir, "copied")
		for name := range strings.FieldsSeq(c.installed) {
			script := "#!/bin/sh\nread -r text\nprintf %s \"" + name + " $*:$text\" > '" + copied + "'\n"
			if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv("PATH", dir)
		t.Setenv("WAYLAND_DISPLAY", c.wayland)
		err := copyHere("я")
		if got, _ := os.ReadFile(copied); string(got) != c.want || (err != nil) != (c.want == "") {
			t.Errorf("with %q: got %q and the error %v, want %q", c.installed, got, err, c.want)
		}
	}
}
