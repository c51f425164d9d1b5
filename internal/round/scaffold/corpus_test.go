package scaffold_test

import (
	"encoding/json"
	"strings"
	"testing"

	"cfabs/fetch"
	"cfabs/internal/dev/corpus"
	"cfabs/internal/dev/testenv"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/infer/outputspec"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/scaffold/code"
)

// trial is a run of a helper that must end well. With files, it is a checker's.
type trial struct {
	Name, Source, Input string
	Files               []string
}

// driver runs them all in one interpreter, since there are thousands.
const driver = `
import io, json, sys
out = sys.stdout
for t in json.load(sys.stdin):
    files = dict(enumerate(t["Files"] or [], 1))
    sys.argv, sys.stdin, sys.stdout, sys.stderr = [0, 1, 2, 3], io.StringIO(t["Input"]), io.StringIO(), io.StringIO()
    try:
        exec(t["Source"], {"open": lambda path, *a, **k: io.StringIO(files[path])})
    except BaseException as error:
        print(t["Name"], repr(error), sys.stderr.getvalue(), file=out)
`

func TestHelpersReadTheRealSamples(t *testing.T) {
	statements, err := corpus.ReadAll(testenv.Corpus(t))
	if err != nil {
		t.Fatal(err)
	}
	python := newWorkbench(t, code.Python)
	var requests []scaffold.Request
	var trials []trial
	for _, s := range statements {
		if r, exact := requestFor(t, s); exact {
			requests, trials = append(requests, r), append(trials, trialsOf(t, python, s.ID, r)...)
		}
	}
	t.Logf("%d exact specs", len(requests))
	encoded, _ := json.Marshal(trials)
	if exit, faults, stderr := run(t, string(encoded), python.python, "-c", driver); exit != 0 || faults != "" {
		t.Errorf("%.3000s%s", faults, stderr)
	}
	cpp := newWorkbench(t, code.CPP)
	for i := range 100 {
		r := requests[i*len(requests)/100]
		t.Run("C++ "+r.Problem.ID.String(), func(t *testing.T) {
			t.Parallel()
			reader := cpp.build(t, cpp.wholeReader(t, r))
			for _, sample := range r.Problem.Samples {
				if exit, _, stderr := run(t, sample.Input, reader...); exit != 0 {
					t.Error(stderr)
				}
			}
		})
	}
}

func requestFor(t *testing.T, s corpus.Statement) (r scaffold.Request, exact bool) {
	problems, err := fetch.ParsePage(strings.NewReader(s.HTML))
	if err != nil {
		t.Fatal(err)
	}
	r.Problem = problems[0]
	r.Problem.ID.Contest = s.Contest
	input := inputspec.Infer(r.Problem)
	if input.Status != inputspec.Exact {
		return r, false
	}
	r.Input = input.Spec.Tree()
	if output := outputspec.Spec(r.Problem, input); output.Status == inputspec.Exact && !output.OpenEnded {
		r.Output = output.Spec.Tree()
	}
	return r, true
}

func trialsOf(t *testing.T, w workbench, id string, r scaffold.Request) (trials []trial) {
	r.Kind = scaffold.Checker
	reader, checker := w.wholeReader(t, r), w.source(t, r, "pass")
	for _, sample := range r.Problem.Samples {
		trials = append(trials, trial{id + " brute", reader, sample.Input, nil})
		if r.Output != nil {
			trials = append(trials,
				trial{id + " checker", checker, "", []string{sample.Input, sample.Output, sample.Output}})
		}
	}
	return trials
}
