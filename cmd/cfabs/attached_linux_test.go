package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRunEndsWithAKilledCfabs(t *testing.T) {
	s := sumProblem(t)
	command, lines := s.start("run", s.script("endless", "trap '' HUP TERM; echo pid $$; exec sleep 200 >&- 2>&-"))
	pid := strings.TrimPrefix(awaitLine(t, lines, "pid "), "pid ")
	_ = command.Process.Kill()
	eventually(t, "the program has ended", func() bool {
		state, err := os.ReadFile("/proc/" + pid + "/stat")
		return err != nil || strings.Contains(string(state), ") Z ")
	})
}

func TestRunGivesPipedInputAsAFile(t *testing.T) {
	s := sumProblem(t)
	source := s.script("echo", "test -f /dev/stdin && cat")
	for _, input := range []string{"2 3\n", "\ufeff2 3\r\n", "\xff\xfe2\x00 \x003\x00"} {
		command := s.command("run", source)
		command.Stdin = strings.NewReader(input)
		if got, err := command.Output(); string(got) != "2 3\n" || err != nil {
			t.Errorf("%q arrives as %q: %v", input, got, err)
		}
	}
}

func TestRunLetsAPipeConverseOnAnInteractiveProblem(t *testing.T) {
	s := newSandbox(t)
	page := pageOf("A. Guess\n==\nThis is an interactive problem.\n==\nFlush after each query.\n==\n1\n==\n2")
	page = strings.Replace(page, `<div class="sample-tests">`,
		`<div><div class="section-title">Interaction</div><p>Ask.</p></div><div class="sample-tests">`, 1)
	s.mustRun("fetch", s.write("guess.html", page), "--as", "9000A")
	command := s.command("run", "9000A", s.script("asks", "test -p /dev/stdin && read reply && echo got $reply"))
	command.Stdin = strings.NewReader("7\n")
	if got, err := command.Output(); string(got) != "got 7\n" {
		t.Errorf("got %q: %v", got, err)
	}
}

func TestSubmitDoesNotWaitForTheBrowser(t *testing.T) {
	s := sumProblem(t)
	s.script("bin/xclip", "cat >/dev/null")
	// This browser stays open for as long as the test's folder is there.
	s.script("bin/xdg-open", fmt.Sprintf("echo $1 >opened; while test -d '%s'; do sleep 1; done", s.dir))
	s.env = append(s.env, "SSH_CONNECTION=", "PATH="+filepath.Join(s.dir, "bin")+":/usr/bin:/bin")
	s.write("opened", "")
	s.write("config.toml", "[languages.sh]\nextensions = ['.sh']\nrun = ['sh', '{source}']\n")
	s.env = append(s.env, "CFABS_CONFIG=config.toml")
	_, lines := s.start("submit", "9000A", s.write("sum.sh", "echo 5"), "--paste")
	awaitLine(t, lines, "Copied")
	eventually(t, "the page is open", func() bool { return strings.HasSuffix(s.read("opened"), "/submit/A\n") })
}
