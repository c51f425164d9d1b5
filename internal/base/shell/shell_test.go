package shell

import (
	"os/exec"
	"testing"

	"cfabs/internal/dev/testenv"
)

func TestAShellReadsAWordBack(t *testing.T) {
	sh := testenv.Program(t, "sh")
	for _, text := range []string{"2195/д.cpp", "a b.cpp", "A_$(date).py", "it's `x`;*.cpp", "~", "", "a\nb", `a\b"`} {
		got, err := exec.Command(sh, "-c", "printf '[%s]' "+quote(text, "linux")).Output()
		if err != nil || string(got) != "["+text+"]" {
			t.Errorf("%q came back as %q (%v)", text, got, err)
		}
	}
}

func TestQuotesOnWindows(t *testing.T) {
	for text, want := range map[string]string{"d.cpp": "d.cpp", "it's a.cpp": `"it's a.cpp"`, "$(x)'’": `'$(x)''’’'`} {
		if got := quote(text, "windows"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPathIsNoFlag(t *testing.T) {
	if got := Path("-a.cpp"); got != "./-a.cpp" {
		t.Errorf("got %s", got)
	}
}
