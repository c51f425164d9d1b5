package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"cfabs/solution"
)

var (
	//go:embed programs/solution.cpp
	solutionSource string
	//go:embed programs/generator.cpp
	generatorSource string
)

// row sets cfabs against a baseline. Rates must reach their target, and times stay below it.
type row struct {
	work           string
	baseline, ours float64
	rate           bool
	target         float64
}

func (r row) String() string {
	ratio := r.ours / r.baseline
	format, bound, holds := "%.1f ms", "at most", ratio <= r.target
	if r.rate {
		format, bound, holds = "%.0f/s", "at least", ratio >= r.target
	}
	target := fmt.Sprintf("%s %gx\t%s", bound, r.target, map[bool]string{true: "met", false: "MISSED"}[holds])
	if r.target == 0 {
		target = "\t"
	}
	return fmt.Sprintf("%s\t"+format+"\t"+format+"\t%.2fx\t%s", r.work, r.baseline, r.ours, ratio, target)
}

func timeRow(work string, target float64, rounds int, baseline, ours func() time.Duration) row {
	b, o := medians(rounds, baseline, ours)
	return row{work: work, baseline: b.Seconds() * 1000, ours: o.Seconds() * 1000, target: target}
}

func (l *lab) timer(r run) func() time.Duration {
	return func() time.Duration { return l.time(r) }
}

func (l *lab) prepare() {
	large := solution.Large(1, 0)
	l.write("sample.in", solution.Problem().Samples[0].Input)
	l.write("sol.cpp", solutionSource)
	l.write("ref.cpp", solutionSource+"// the reference\n")
	l.write("gen.cpp", generatorSource)
	l.write("wrong/sol.cpp", strings.Replace(solutionSource, "// FAULT", "if (n > 150000) a[149999]++;", 1))
	l.write("wrong/tests/2195D/large.in", string(large.Text()))
	l.write("wrong/tests/2195D/large.ans", string(large.Answer()))
	for _, name := range []string{"sol", "ref", "gen", "wrong/sol"} {
		l.time(call("g++", "-O2", "-o", name, name+".cpp"))
	}
}

func (l *lab) rows() []row {
	const largeInput = "wrong/tests/2195D/large.in"
	l.prepare()
	test, edits := call("./cfabs", "test", "2195D", "sol.cpp"), 0
	rows := []row{
		timeRow("test after an edit", 0.3, 9,
			func() time.Duration {
				return l.time(call("g++", "-O2", "-o", "sol", "sol.cpp")) + l.time(call("./sol"))
			},
			func() time.Duration {
				edits++
				l.write("sol.cpp", fmt.Sprintf("%sint edit = %d;\n", solutionSource, edits))
				return l.time(test)
			}),
		timeRow("test, source unchanged", 8, 301, l.timer(call("./sol")), l.timer(test)),
		timeRow("run, beside --version", 2, 301, l.timer(call("./cfabs", "--version")),
			l.timer(call("./cfabs", "run", "sol.cpp"))),
	}
	var loops, caseRates, launchRates, generatedRates []float64
	for range 5 {
		cases, launches := l.checkRates()
		loops = append(loops, l.shellLoop())
		caseRates, launchRates = append(caseRates, cases), append(launchRates, launches)
		_, generated := l.checkRates("--gen", "gen.cpp", "--ref", "ref.cpp")
		generatedRates = append(generatedRates, generated)
	}
	loop, cases, launches, generated := median(loops), median(caseRates), median(launchRates), median(generatedRates)
	return append(rows,
		row{"check --time 5s, cases", loop, cases, true, 1000},
		row{"check --time 5s, launches", loop, launches, true, 0},
		row{"check --gen --ref, launches", loop, generated, true, 5},
		timeRow("one wrong token in 300,000", 2, 31, l.timer(call("./wrong/sol").on(largeInput)),
			l.timer(run{args: []string{"./cfabs", "test", "2195D", "wrong/sol.cpp"}, exit: 1})),
		timeRow("built-in solution, largest input", 0.5, 31, l.timer(call("./sol").on(largeInput)),
			l.timer(call("./cfabs", "solution", "--run").on(largeInput))),
	)
}

// shellLoop returns the turns a second of the loop that contestants write.
func (l *lab) shellLoop() float64 {
	const turns = 300
	script := fmt.Sprintf("for i in {1..%d}; do ./gen $i > in; ./sol < in > out; ./ref < in > ans; "+
		"cmp out ans || exit 1; done", turns)
	return turns / l.time(call("bash", "-c", script)).Seconds()
}

func (l *lab) checkRates(flags ...string) (cases, launches float64) {
	return l.rates(append([]string{"./cfabs", "check", "2195D", "sol.cpp"}, flags...)...)
}

// rates counts the whole command's time, with its builds cached.
func (l *lab) rates(check ...string) (cases, launches float64) {
	check = append(check, "--json")
	l.time(call(append(check, "--cases", "1")...))
	took := l.time(call(append(check, "--time", "5s")...)).Seconds()
	var report struct{ Cases, Runs float64 }
	text, err := os.ReadFile(filepath.Join(l.dir, outputFile))
	l.err = cmp.Or(l.err, err, json.Unmarshal(text, &report))
	return report.Cases / took, report.Runs / took
}
