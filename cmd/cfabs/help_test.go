package main

import (
	"regexp"
	"strings"
	"testing"
)

// commands are those that cfabs offers in place of an unknown one.
func (s *sandbox) commands() []string {
	_, all, _ := strings.Cut(strings.TrimSpace(s.run("qqq").stderr), "use one of ")
	return strings.Split(all, ", ")
}

func TestBareHelpFitsAScreenAndNamesEveryCommand(t *testing.T) {
	s := newSandbox(t)
	help := s.mustRun("--help").stdout
	if rows := strings.Count(help, "\n"); rows > 22 || regexp.MustCompile(`.{81}`).MatchString(help) {
		t.Errorf("it takes %d rows, or is too wide:\n%s", rows, help)
	}
	if bare := s.mustRun().stdout; bare != help {
		t.Errorf("cfabs alone prints %s", bare)
	}
	for _, command := range s.commands() {
		if !regexp.MustCompile(`(?m)^  (cfabs |\w+, )?`+command+`[ ,]`).MatchString(help) || command == "" {
			t.Errorf("the help lacks %q", command)
		}
	}
}
