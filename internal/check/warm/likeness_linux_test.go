package warm

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/fetch"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec"
	"cfabs/judge"
)

const (
	testdata = "../../../cmd/cfabs/testdata/"
	// readsClock makes each run of a C or C++ program a new start.
	readsClock = "#include <time.h>\n__attribute__((constructor)) static void look(void) { time(0); }\n"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheZooAgreesWarmAndCold(t *testing.T) {
	for _, c := range []struct{ name, archive, tool, prefix string }{
		{"C", "c", "gcc", ""}, {"C started anew", "c", "gcc", readsClock},
		{"C++", "cpp", "g++", ""},
		{"CPython", "py", "python3", ""}, {"CPython forked", "py", "python3", "import gc\n"},
		{"PyPy", "py", "pypy3", ""}, {"PyPy forked", "py", "pypy3", "import gc\n"},
		{"Java", "java", "javac", ""}, {"Kotlin", "kt", "kotlinc", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			files := txtar.Parse(readFile(t, testdata+"zoo/"+c.archive+".txtar")).Files
			frame := c.prefix + string(files[0].Data)
			bodies := slices.DeleteFunc(files[1:], func(f txtar.File) bool {
				return strings.HasPrefix(f.Name, "CE") || f.Name == "AC local files" // which runs cold
			})
			b := newBench(t, c.tool, strings.Replace(frame, "BODY", chosenByInput(bodies, c.archive == "py"), 1))
			random := rand.New(rand.NewPCG(1, 2))
			for _, i := range random.Perm(len(bodies)) {
				input := fmt.Sprintf("%d 3\n", i+len(bodies)*random.IntN(2))
				if verdict, _, _ := strings.Cut(bodies[i].Name, " "); !strings.HasSuffix(verdict, "LE") {
					b.agrees(t, input)
				} else if _, ending := b.serve(t, input, 200*time.Millisecond); ending == passed {
					t.Errorf("%s passed", bodies[i].Name) // that a launch meets the limit is the zoo's own test
				}
			}
		})
	}
}

// chosenByInput joins the bodies, which spares builds and has one server meet them all.
func chosenByInput(bodies []txtar.File, isPython bool) (joined string) {
	for i, body := range bodies {
		if isPython {
			// The frame's time.sleep would make every run a fork.
			text := strings.NewReplacer("\n", "\n ", "time.sleep(100)", "while 1: pass").Replace(string(body.Data))
			joined += fmt.Sprintf("if a %% %d == %d:\n %s\n", len(bodies), i, text)
		} else {
			joined += fmt.Sprintf("if (a %% %d == %d) {\n%s}\n", len(bodies), i, body.Data)
		}
	}
	return joined
}

func TestPlantedProgramsAgreeWarmAndCold(t *testing.T) {
	pages, err := filepath.Glob(testdata + "planted/*/page.html")
	if err != nil || len(pages) == 0 {
		t.Fatalf("no planted programs: %v", err)
	}
	for _, page := range pages {
		dir := filepath.Dir(page)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			inputs := plantedInputs(t, dir)
			sources, _ := filepath.Glob(dir + "/*.cpp")
			for _, source := range sources {
				b := newBench(t, "g++", string(readFile(t, source)))
				for _, input := range inputs {
					b.agrees(t, string(input))
				}
			}
		})
	}
}

// plantedInputs are random ones, and those that show a bug.
func plantedInputs(t *testing.T, dir string) (inputs [][]byte) {
	problems, err := fetch.ParsePage(bytes.NewReader(readFile(t, dir+"/page.html")))
	if err != nil {
		t.Fatal(err)
	}
	described := inputspec.Infer(problems[0]).Spec
	for seed := range uint64(12) {
		input, err := described.Generate(seed, spec.Size{Cases: 3, Length: 8})
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, input.Text())
	}
	minima, _ := filepath.Glob(dir + "/*.min.in")
	for _, path := range minima {
		inputs = append(inputs, readFile(t, path))
	}
	return inputs
}

// Each script does something on the input 1 that a later run on 2 could notice, or ends oddly on 2.
func TestPythonRunsAreApart(t *testing.T) {
	for name, source := range map[string]string{
		"decimal context": "import decimal\nif n == 1: decimal.setcontext(decimal.Context(3))\n" +
			"print(1 / decimal.Decimal(7))",
		"digit limit":        "import sys\nif n == 1: sys.set_int_max_str_digits(0)\nprint(len(str(10 ** 5000)))",
		"submodule":          "import xml\nif n == 1: import xml.dom\nprint(xml.dom.XML_NAMESPACE)",
		"the server's needs": "import importlib\nprint(importlib.util.MAGIC_NUMBER)",
		"library class":      "from collections import Counter\nif n == 1: Counter.mark = 1\nprint(Counter.mark)",
		"module by alias":    "import heapq\nh = heapq\nif n == 1: h.mark = 1\nprint(h.mark)",
		"seed": "import random\nif n == 1: random.seed(5)\n" +
			"else: print(random.random() == random.Random(5).random())",
		"recursion limit": "import sys\nif n == 1: sys.setrecursionlimit(10 ** 6)\n" +
			"def f(k): return k and f(k - 1)\nprint(f(20000))",
		"closed descriptor": "if n == 2: open(1, 'w').close()\nprint(n)",
		"exit with a text":  "print(n)\nexit([0, False, 'bad'][n])",
		"finaliser":         "class Last:\n def __del__(self): print(n)\nlast = Last()",
		"daemon":            "import threading\nthreading.Thread(target=threading.Event().wait, daemon=True).start()",
		"thread's failure":  "import threading\nthreading.Thread(target=lambda: print(1 // (n - 2))).start()",
	} {
		for _, tool := range []string{"python3", "pypy3"} {
			t.Run(tool+"/"+name, func(t *testing.T) {
				t.Parallel()
				b := newBench(t, tool, "n = int(input())\n"+source)
				b.agrees(t, "1\n")
				b.agrees(t, "2\n")
			})
		}
	}
}

func TestAnExitCodeMustBeWhole(t *testing.T) {
	if newBench(t, "python3", "exit(0.0)").agrees(t, "") != judge.RuntimeError {
		t.Error("CPython takes a real number for a message")
	}
}

func TestOrdinaryScriptsNeedNoFork(t *testing.T) {
	// It has the habits of solutions and of the helpers that cfabs writes, and prints the number of its process.
	const source = `import io, os, random, sys
from collections import *
from io import BytesIO, IOBase
input = sys.stdin.readline
sys.setrecursionlimit(10 ** 5)
def todo():
    import traceback
    print(sys._getframe(1).f_lineno, open(sys.argv[1], errors="replace").read(), file=sys.stderr)
class Node:
    def __init__(self): self.key = random.getrandbits(30)
if os.path.exists("input.txt"): sys.stdin = open("input.txt", "r")
print(open("/proc/self/stat").read().split()[0])`
	for _, tool := range []string{"python3", "pypy3"} {
		t.Run(tool, func(t *testing.T) {
			b := newBench(t, tool, source)
			first, ending := b.serve(t, "", time.Minute)
			if second, _ := b.serve(t, "", time.Minute); ending != passed || !bytes.Equal(first, second) {
				t.Errorf("outcome %d, in the processes %s and %s", ending, first, second)
			}
		})
	}
}

func TestTheLocaleIsReset(t *testing.T) {
	b := newBench(t, "javac", java(`if (System.in.read() == '1') Locale.setDefault(Locale.GERMANY);
		System.out.printf("%.1f%n", 0.5);`))
	if b.agrees(t, "1") != judge.Accepted || b.agrees(t, "2") != judge.Accepted {
		t.Error("the program failed")
	}
}

// serve makes a warm run with no launch behind it.
func (b bench) serve(t testing.TB, input string, patience time.Duration) ([]byte, outcome) {
	t.Helper()
	r, p := b.runner.(*runner), b.pool.programs[0]
	output, ending, err := r.serve(t.Context(),
		request{program: p, stdin: []byte(input), memory: rules.Memory, patience: patience})
	if err != nil {
		t.Fatal(err)
	}
	if ending == cutShort || ending == refused {
		r.drop(p)
	}
	return output, ending
}

// agrees runs an input warm and cold, and returns the verdict that they share.
func (b bench) agrees(t testing.TB, input string) judge.Verdict {
	t.Helper()
	output, ending := b.serve(t, input, time.Minute)
	ample := rules
	ample.Time = time.Minute
	cold, err := b.ordinary.Run(t.Context(), b.Command, ample, []byte(input))
	same := ending == failed && cold.Verdict == judge.RuntimeError ||
		ending == passed && cold.Verdict == judge.Accepted && string(output) == string(cold.Output) ||
		ending == unsure && cold.Verdict == judge.Accepted
	if err != nil || !same {
		t.Errorf("on %.200q the warm run has outcome %d and %.200q, but a launch %s and %.200q; %v",
			input, ending, output, cold.Verdict, cold.Output, err)
	}
	return cold.Verdict
}
