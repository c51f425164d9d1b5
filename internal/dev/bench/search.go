package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// firstRelease is the commit that the search is measured against where each case is a launch.
const firstRelease = "4993f16"

// rates are a search's, per second.
type rates struct{ Cases, Runs float64 }

func searchRows() []row {
	const loop, first = "the shell loop", "the first release"
	cases, launches := func(r rates) float64 { return r.Cases }, func(r rates) float64 { return r.Runs }
	return []row{
		{"check/cases", loop, 1000, besideLoop(cases)},
		{"check/launches", loop, 0, besideLoop(launches)},
		{"check/gen-ref", loop, 5, besideLoop(launches, "--gen", "gen.cpp", "--ref", "ref.cpp")},
		{"check/no-t/cpp", first, 10, besideFirstRelease("best.cpp")},
		{"check/no-t/python", first, 10, besideFirstRelease("best.py")},
		{"check/no-t/java", first, 10, besideFirstRelease("Best.java")},
	}
}

// besideLoop runs the loop before and after the search, which is long enough to be measured once.
func besideLoop(pick func(rates) float64, flags ...string) func(*lab) figures {
	return func(l *lab) figures {
		before := l.shellLoop()
		ours := l.search(append([]string{"./cfabs", "check", "2195D", "sol.cpp"}, flags...)...)
		return figures{baseline: (before + l.shellLoop()) / 2, ours: pick(ours), rate: true}
	}
}

// shellLoop returns the turns a second of the loop that contestants write.
func (l *lab) shellLoop() float64 {
	const turns = 100
	l.compile("sol", "ref", "gen")
	script := fmt.Sprintf("for i in {1..%d}; do ./gen $i > in; ./sol < in > out; ./ref < in > ans; "+
		"cmp out ans || exit 1; done", turns)
	return turns / l.time(call("bash", "-c", script)).wall.Seconds()
}

func besideFirstRelease(source string) func(*lab) figures {
	return func(l *lab) figures {
		if repository, _ := os.Getwd(); !l.has("first") {
			l.time(call("bash", "-c",
				`mkdir first && git -C "$0" archive $1 | tar -x -C first && cd first && go build -o . ./cmd/cfabs`,
				repository, firstRelease))
		}
		cases := func(folder string) float64 {
			program, cache := folder+"/cfabs", "--cache-dir="+filepath.Join(l.dir, folder, "cache")
			l.time(call(program, "fetch", "single/page.html", "--as", "9000A", cache))
			return l.search(program, "check", "9000A", "single/"+source, "--ref", "single/brute.py", cache).Cases
		}
		return figures{baseline: cases("first"), ours: cases("."), rate: true}
	}
}

// search counts the whole command's time, with its builds cached.
func (l *lab) search(check ...string) rates {
	check = append(check, "--json")
	l.time(call(append(check, "--cases", "1")...))
	took := l.time(call(append(check, "--time", "5s")...)).wall.Seconds()
	var counts rates
	text, err := os.ReadFile(filepath.Join(l.dir, outputFile))
	l.err = cmp.Or(l.err, err, json.Unmarshal(text, &counts))
	return rates{counts.Cases / took, counts.Runs / took}
}
