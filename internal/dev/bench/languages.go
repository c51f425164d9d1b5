package main

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// language is a solution of 2195D, with the commands that a contestant types to build and to start it.
type language struct {
	name, source string
	build, start string
	// afterEdit and unchanged are the targets of `test`.
	afterEdit, unchanged float64
}

func languages() []language {
	return []language{
		{"c", "sol.c", "gcc -O2 sol.c -o c.out", "./c.out", 0, 0},
		{"cpp", "sol.cpp", "g++ -O2 sol.cpp -o cpp.out", "./cpp.out", 0.2, 4},
		{"python", "sol.py", "", "pypy3 sol.py", 0, 0},
		{"java", "Sol.java", "javac Sol.java", "java Sol", 0.6, 0},
		{"kotlin", "sol.kt", "kotlinc sol.kt -include-runtime -d sol.jar", "java -jar sol.jar", 0.6, 0},
		{"go", "sol.go", "go build -o go.out sol.go", "./go.out", 1, 0},
		{"rust", "sol.rs", "rustc -O sol.rs -o rust.out", "./rust.out", 1, 0},
	}
}

func languageRows() (all []row) {
	long := language{"cpp-long", "long.cpp", "g++ -O2 -std=c++20 long.cpp -o long.out", "./long.out", 0, 0}
	for _, g := range append(languages(), long) {
		all = append(all, row{"edit/" + g.name, strings.TrimPrefix(g.build+"; "+g.start, "; "), g.afterEdit, g.edited})
	}
	for _, g := range languages() {
		all = append(all,
			row{"test/" + g.name + "/small", g.start + " on the sample", g.unchanged, g.small},
			row{"test/" + g.name + "/large", g.start + " on the sample and the largest input", 0, g.large})
	}
	return append(all, row{"test/cpp/wrong", "the bare run on 300,000 numbers, of which one is wrong", 2, wrongToken})
}

// edit changes a constant in the code to one that no compiler's cache has seen.
func (g language) edit(l *lab) {
	const constant = 1000000
	// Go must not take its solution for a part of this program.
	text := l.program("solutions/" + strings.Replace(g.source, ".go", ".go.txt", 1))
	text = strings.Replace(text, strconv.Itoa(constant), strconv.Itoa(constant+rand.IntN(1e9)), 1)
	l.write(g.source, text)
	l.write("large/"+g.source, text)
}

func (g language) bare() run { return call(strings.Fields(g.start)...) }

// byHand edits the source, builds it and runs it on the sample.
func (g language) byHand(l *lab) cost {
	g.edit(l)
	l.write("built/"+g.name, "")
	if g.build == "" {
		return l.time(g.bare())
	}
	return l.time(call(strings.Fields(g.build)...), g.bare())
}

// provide builds the source by hand, unless an earlier row has.
func (g language) provide(l *lab) {
	if !l.has("built/" + g.name) {
		g.byHand(l)
	}
}

func test(source string) run { return call("./cfabs", "test", "2195D", source) }

func (g language) edited(l *lab) figures {
	return l.byTurns(4*time.Second, func() cost { return g.byHand(l) }, func() cost {
		g.edit(l)
		return l.time(test(g.source))
	})
}

func (g language) small(l *lab) figures {
	g.provide(l)
	return l.beside(time.Second, g.bare(), test(g.source))
}

func (g language) large(l *lab) figures {
	g.provide(l)
	return l.byTurns(time.Second, func() cost { return l.time(g.bare(), g.bare().on(largeInput)) },
		func() cost { return l.time(test("large/" + g.source)) })
}

func wrongToken(l *lab) figures {
	const source = "large/wrong.cpp"
	l.write(source, strings.Replace(l.program("solutions/sol.cpp"), "// FAULT", "if (n > 150000) a[149999]++;", 1))
	l.time(call("g++", "-O2", "-o", "wrong.out", source))
	failing := test(source)
	failing.exit = 1
	return l.beside(2*time.Second, call("./wrong.out").on(largeInput), failing)
}
