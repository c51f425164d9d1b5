package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the top. Each may import only those below it.
func layers() []string {
	return strings.Fields(`
		cmd/cfabs cmd internal/report internal/check internal/attach internal/start internal/submit internal/bundle
		internal/importer internal/readable internal/check/known internal/check/variant internal/portability
		internal/check/diagnose internal/check/oracle internal/check/inputs internal/check/strategy internal/check/warm
		internal/scaffold internal/scaffold/code internal/scaffold/protocol internal/outputs/derive internal/outputs
		internal/catalog internal/check/search internal/check/trial internal/check/budget internal/fake internal/result internal/workspace
		judge fetch internal/answers solution internal/lang internal/lang/classfile internal/tokens cache
		internal/infer internal/infer/solve internal/infer/draft internal/infer/rules internal/infer/fact
		internal/infer/guess internal/infer/lines internal/infer/layout
		internal/spec/spectest internal/spec
		internal/spec/steer internal/spec/enumerate internal/spec/mutate
		internal/spec/reduce internal/spec/edit internal/spec/generate internal/spec/repair
		internal/spec/plan internal/spec/compile
		internal/spec/constraint internal/spec/model internal/spec/draw internal/spec/sets internal/spec/arith
		internal/spec/syntax internal/spec/shrink
		internal/statement internal/statement/tex internal/statement/expr internal/lists
		internal/loopback internal/proc internal/proc/scratch internal/shell internal/corpus internal/testenv
		problem internal/size internal/version`)
}

func TestImportsPointOneWay(t *testing.T) {
	barred := map[string]string{"fetch": "cache", "judge": "internal/lang", "internal/check/search": "solution"}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "cfabs/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], "cfabs/")
		level := slices.Index(layers(), importer)
		if level < 0 && !strings.HasPrefix(importer, "internal/tools/") {
			t.Errorf("%s has no place in the layers", importer)
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, "cfabs/")
			if ours && (slices.Index(layers(), imported) <= level || barred[importer] == imported) {
				t.Errorf("%s must not import %s", importer, imported)
			}
			if path == "github.com/fatih/color" && importer != "internal/report" {
				t.Errorf("%s has colour", importer)
			}
		}
	}
}
