package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestBareHelpFitsAScreenAndNamesEveryCommand(t *testing.T) {
	s := newSandbox(t)
	help := s.mustRun("--help").stdout
	if rows := strings.Count(help, "\n"); rows > 22 || regexp.MustCompile(`.{81}`).MatchString(help) {
		t.Errorf("it takes %d rows, or is too wide:\n%s", rows, help)
	}
	if bare := s.mustRun().stdout; bare != help {
		t.Errorf("cfabs alone prints %s", bare)
	}
	_, commands, _ := strings.Cut(strings.TrimSpace(s.run("qqq").stderr), "use one of ")
	for command := range strings.SplitSeq(commands, ", ") {
		if !regexp.MustCompile(`(?m)^  (cfabs |\w+, )?`+command+`[ ,]`).MatchString(help) || command == "" {
			t.Errorf("the help lacks %q", command)
		}
	}
}
