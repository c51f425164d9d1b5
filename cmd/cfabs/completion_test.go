package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

func TestCompletion(t *testing.T) {
	s := newSandbox(t)
	// Each script completes the last word of $LINE. zsh's compadd is played by a function.
	for shell, script := range map[string]string{
		"bash": `source ./script; COMP_WORDS=($LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cfabs; ` +
			`echo "${COMPREPLY[@]}"`,
		"zsh": `compdef() {}; compadd() { shift; echo ${(M)@:#$PREFIX*} }; source ./script; words=(${=LINE}); ` +
			`CURRENT=$#words; PREFIX=$words[-1]; _cfabs`,
		"fish": `source ./script; complete -C $LINE`,
	} {
		t.Run(shell, func(t *testing.T) {
			s := s.with(t)
			s.write("script", s.mustRun("completion", shell).stdout)
			for line, want := range map[string]string{
				"cfabs ch": "check", "cfabs check --re": "--ref", "cfabs cache cl": "clean",
				"cfabs test --compare an": "any-case",
			} {
				command := exec.Command(testenv.Program(t, shell), "-c", script)
				command.Dir, command.Env = s.dir, append(slices.Clone(s.env),
					"LINE="+line, "PATH="+filepath.Dir(s.launch[0])+":"+os.Getenv("PATH"))
				if got, err := command.Output(); strings.TrimSpace(string(got)) != want || err != nil {
					t.Errorf("%q completes to %q, %v", line, got, err)
				}
			}
		})
	}
	if script := s.mustRun("completion", "powershell").stdout; !strings.Contains(script, "'check' = '--ref --against") {
		t.Errorf("got %s", script)
	}
}
