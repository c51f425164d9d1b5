package main

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/check/strategy"
	"cfabs/internal/dev/testenv"
)

var seeds = flag.Int("seeds", 1, "try each strategy's planted bug with `N` seeds")

// Each archive of testdata/strategies has a bug that its strategy finds, and the others do not.
func TestEachStrategyFindsItsOwnBug(t *testing.T) {
	testenv.Program(t, "g++")
	for _, name := range strategy.Names() {
		t.Run(string(name), func(t *testing.T) {
			if name == strategy.Slow && !*timed {
				t.Skip("the climb goes by CPU time; run it with -timed")
			}
			s, files := newSandbox(t),
				txtar.Parse([]byte(readFile(t, "testdata/strategies/"+string(name)+".txtar"))).Files
			s.mustRun("fetch", s.write("page.html", pageOf(string(files[0].Data))), "--as", "9001A")
			right := s.write("right.cpp", strings.ReplaceAll(string(files[1].Data), "BUG", "0"))
			for seed := range *seeds {
				for skip, want := range map[strategy.Name]int{"": 1, name: 0} {
					wrong := s.write(fmt.Sprint(skip, seed, "/wrong.cpp"),
						strings.ReplaceAll(string(files[1].Data), "BUG", "1"))
					args := []string{
						"check", "9001A", wrong, "--ref", right, "--seed", fmt.Sprint(seed + 1),
						"--skip=" + string(skip),
					}
					if report := s.judge(append(args, huntBudget(2000)...)...); report.exit != want {
						t.Errorf("seed %d, --skip=%s: got %s after %d cases", seed+1, skip, report.Verdict,
							report.Cases)
					}
				}
			}
		})
	}
}
