package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// command is a use of cfabs that has nothing to stand beside but cfabs's own start.
type command struct {
	name, args string
	input      string
	folder     string
	target     float64
	// leaves is what it writes and would not write again.
	leaves string
}

// Problem 9000A has its spec inferred, and 2195D is built in.
func commands() []command {
	return []command{
		{name: "fetch/small", args: "fetch single/page.html --as 9000A"},
		{name: "fetch/large", args: "fetch large/page.html --as 9001A"},
		{name: "new/source", args: "new 9000A --lang py --read", leaves: "A.py"},
		{name: "new/brute", args: "new brute 9000A", leaves: "tests/9000A"},
		{name: "show/small", args: "show 9000A"},
		{name: "show/large", args: "show 9001A"},
		{name: "spec/small", args: "spec 9000A"},
		{name: "spec/large", args: "spec 9001A"},
		{name: "gen/small", args: "gen 9000A --seed 1"},
		{name: "gen/large", args: "gen 9000A --seed 1 --size max"},
		{name: "validate/small", args: "validate 2195D " + sampleInput},
		{name: "validate/large", args: "validate 2195D " + largeInput},
		{name: "add/small", args: "add 2195D sol.cpp --accept", leaves: "tests/2195D"},
		{name: "add/large", args: "add 2195D sol.cpp --accept", input: largeInput, leaves: "tests/2195D"},
		{name: "run/small", args: "run sol.cpp", target: 2},
		{name: "run/large", args: "run sol.cpp", input: largeInput},
		{name: "table/small", args: "table 9000A single/best.cpp"},
		{name: "table/large", args: "table 9000A single/best.cpp single/brute.py --rows 500"},
		{name: "review/small", args: "review 9000A single/best.cpp --json --rows 1"},
		{name: "review/large", args: "review 9000A single/best.cpp --json --rows 20"},
		{name: "bundle/small", args: "bundle sol.cpp"},
		{name: "bundle/large", args: "bundle library/sol.cpp"},
		{name: "submit/small", args: "submit 2195D sol.cpp --paste --force"},
		{name: "submit/large", args: "submit 2195D library/sol.cpp --paste --force"},
		{name: "round/test", args: "test B", folder: "large-round"},
		{name: "round/test-newest", args: "test", folder: "large-round"},
		{name: "status/small", args: "status", folder: "small-round"},
		{name: "status/large", args: "status", folder: "large-round"},
		{name: "cache", args: "cache list"},
		{name: "completion", args: "completion bash"},
	}
}

func commandRows() (all []row) {
	for _, c := range commands() {
		all = append(all, row{c.name, "cfabs --version", c.target, c.measure})
	}
	return append(all, row{"solution/large", "C++ with unsynchronised iostream", 0.5, func(l *lab) figures {
		l.compile("sol")
		return l.beside(time.Second, call("./sol").on(largeInput), call("./cfabs", "solution", "--run").on(largeInput))
	}})
}

func (c command) measure(l *lab) figures {
	l.prepareCommands()
	ours := l.cfabsIn(c.folder, c.args).on(c.input)
	return l.byTurns(time.Second/2, func() cost { return l.time(call("./cfabs", "--version")) }, func() cost {
		if c.leaves != "" {
			defer os.RemoveAll(filepath.Join(l.dir, c.leaves))
		}
		return l.time(ours)
	})
}

func (l *lab) cfabsIn(folder, args string) run {
	return run{args: append([]string{filepath.Join(l.dir, "cfabs")}, strings.Fields(args)...), folder: folder}
}

// prepareCommands writes the large cases: a page with a long sample, a source with a library of 50 headers, and a
// round of 12 problems.
func (l *lab) prepareCommands() {
	if l.has("library") {
		return
	}
	const length, headers = 20000, 50
	l.write("large/page.html", strings.Replace(l.program("single/page.html"),
		"5\n2 -3 4 -1 2", fmt.Sprint(length, "\n", strings.Repeat("-1 ", length-1), 5), 1))
	source := "#include <bits/stdc++.h>\n"
	for i := range headers {
		source += fmt.Sprintf("#include \"part%d.h\"\n", i)
		l.write(fmt.Sprintf("library/part%d.h", i), fmt.Sprintf("#pragma once\n#include <vector>\n"+
			"inline int part%d(const std::vector<int> &a) { return a[%[1]d]; }\n", i))
	}
	l.write("library/sol.cpp", source+l.program("solutions/sol.cpp"))
	l.time(call("./cfabs", "fetch", "single/page.html", "--as", "9000A"),
		call("./cfabs", "fetch", "large/page.html", "--as", "9001A"))
	for folder, indexes := range map[string]string{"small-round": "A", "large-round": "ABCDEFGHIJKL"} {
		l.write(folder+"/notes", "")
		contest, ids := 9100+len(indexes), ""
		for _, index := range indexes {
			id := fmt.Sprintf(" %d%c", contest, index)
			ids += id
			l.time(l.cfabsIn("", "fetch single/page.html --as"+id))
		}
		l.time(l.cfabsIn(folder, "new --lang py"+ids))
	}
	l.write("large-round/B.cpp", l.program("single/best.cpp"))
}

// compile builds NAME.cpp as NAME, once.
func (l *lab) compile(names ...string) {
	for _, name := range names {
		if !l.has(name) {
			l.time(call("g++", "-O2", "-o", name, name+".cpp"))
		}
	}
}
