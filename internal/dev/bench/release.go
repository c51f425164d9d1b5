package main

import (
	"embed"
	"os"
	"path/filepath"
)

//go:embed programs/single
var single embed.FS

// firstRelease is the commit that the search is measured against.
const firstRelease = "4993f16"

// releaseRows set the search beside the first release's, on a problem where each case is a launch.
func (l *lab) releaseRows() (rows []row) {
	if l.err == nil {
		l.err = os.CopyFS(l.dir, single)
	}
	repository, _ := os.Getwd()
	l.time(call("bash", "-c",
		`mkdir first && git -C "$0" archive $1 | tar -x -C first && cd first && go build -o . ./cmd/cfabs`,
		repository, firstRelease))
	const folder = "programs/single/"
	for _, source := range []string{"best.cpp", "best.py", "Best.java"} {
		var rates [2][]float64
		for range 3 {
			for i, program := range []string{"first/cfabs", "./cfabs"} {
				cache := "--cache-dir=" + filepath.Join(l.dir, program+"-cache")
				l.time(call(program, "fetch", folder+"page.html", "--as", "9000A", cache))
				cases, _ := l.rates(program, "check", "9000A", folder+source, "--ref", folder+"brute.py", cache)
				rates[i] = append(rates[i], cases)
			}
		}
		rows = append(rows,
			row{"no t, " + source + ", beside the first release", median(rates[0]), median(rates[1]), true, 10})
	}
	return rows
}
