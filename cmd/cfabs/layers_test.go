package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the groups from the top. A package belongs to the longest entry that its path starts with, and may
// import only its own and those below. The rows that follow a group's name keep the order within it.
func layers() []string {
	return strings.Fields(`
		cmd internal/view/json internal/view/terminal internal/view
		internal/check internal/check/review internal/check/table internal/check/rival
		internal/check/known internal/check/variant internal/check/diagnose internal/check/oracle
		internal/check/inputs internal/check/legal
		internal/check/strategy internal/check/warm internal/check/search internal/check/trial
		internal/check/budget
		internal/round
		internal/program internal/result
		judge fetch solution cache
		internal/infer internal/spec internal/statement
		internal/program/proc problem internal/base`)
}

func layerOf(path string) (level int) {
	level = -1
	for i, layer := range layers() {
		if strings.HasPrefix(path+"/", layer+"/") && (level < 0 || len(layer) > len(layers()[level])) {
			level = i
		}
	}
	return level
}

func TestImportsPointOneWay(t *testing.T) {
	barred := map[string]string{"fetch": "cache", "internal/check/search": "solution", "internal/check": "solution"}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "cfabs/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], "cfabs/")
		if strings.HasPrefix(importer, "internal/dev/") {
			continue
		}
		if layerOf(importer) < 0 {
			t.Errorf("%s is in no group", importer)
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, "cfabs/")
			if ours && (layerOf(imported) < layerOf(importer) || barred[importer] == imported) {
				t.Errorf("%s must not import %s", importer, imported)
			}
			if path == "github.com/fatih/color" && !strings.HasPrefix(importer, "internal/view/terminal") {
				t.Errorf("%s has colour", importer)
			}
		}
	}
}

func TestInternalHoldsOnlyTheGroups(t *testing.T) {
	entries, err := os.ReadDir("../../internal")
	for _, entry := range entries {
		if entry.Name() != "dev" && !slices.Contains(layers(), "internal/"+entry.Name()) {
			t.Errorf("internal/%s is no group", entry.Name())
		}
	}
	if err != nil {
		t.Error(err)
	}
}
