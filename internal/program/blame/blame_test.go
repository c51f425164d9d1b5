package blame

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// folder has sources of nine lines, and gives a text the whole path of DIR.
func folder(t *testing.T) func(string) string {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("my (1)", 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields("a.cpp a.h a.go a.rs a.py a.java a.kt") {
		if err := os.WriteFile(filepath.Join("my (1)", name), []byte(strings.Repeat("x\n", 9)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	whole, _ := filepath.Abs("my (1)")
	return strings.NewReplacer("DIR", whole, "@", "my (1)"+string(filepath.Separator)).Replace
}

func shown(all ...Error) string {
	var lines []string
	for _, e := range all {
		lines = append(lines, fmt.Sprintf("%s:%d %s", e.File, e.Line, e.Message))
	}
	return strings.Join(lines, "; ")
}

func TestCompilerErrorsGetTheUsersLine(t *testing.T) {
	spell := folder(t)
	for _, c := range []struct{ source, output, want string }{
		{"a.cpp", "@a.cpp:2:1: warning: odd\n@a.cpp:3:5: error: no x\n@a.cpp:1:9: fatal error: no b.h\n",
			"@a.cpp:3 no x; @a.cpp:1 no b.h"},
		{"a.cpp", "In file included from @a.cpp:1:\nDIR/a.h:4:2: error: no y\n", "@a.h:4 no y"},
		{"a.cpp", "In file included from @a.cpp:1:\n/usr/x.h: In f:\n@a.cpp:7:3:   required from here\n" +
			"/usr/x.h:45:2: error: no <\nIn file included from @a.cpp:1:\n/usr/y.h:5:2: error: nor >\n",
			"@a.cpp:7 in a library: no <"},
		{"a.cpp", "In file included from @a.cpp:1:\n/usr/x.h:45:2: error: no <\n  a < b\n/usr/y.h:9:1: note: in g\n" +
			"@a.cpp:6:3: note: in instantiation of f requested here\n", "@a.cpp:6 in a library: no <"},
		{"a.cpp", "In file included from /usr/y.h:3,\n    from @a.cpp:2:\nDIR/gcc/include/x.h:5:2: error: no int\n",
			"@a.cpp:2 in a library: no int"},
		{"a.cpp", "x.o: error: undefined reference to 'f'\n", ""},
		{"a.go", "# command-line-arguments\n@a.go:4:7: undefined: y\n", "@a.go:4 undefined: y"},
		{"a.rs", "warning: unused\n --> @a.rs:2:1\nerror[E0308]: mismatch\n --> @a.rs:3:15\nerror: aborting\n",
			"@a.rs:3 mismatch"},
		{"a.py", "  File \"@a.py\", line 2\n    f(a +)\n         ^\nSyntaxError: bad\n", "@a.py:2 SyntaxError: bad"},
		{"a.java", "@a.java:10: error: end of file\n1 error\n", "@a.java:10 end of file"},
	} {
		source, output := spell("@"+c.source), spell(c.output)
		all := Compiler(source, output)
		if got := shown(all...); got != spell(c.want) {
			t.Errorf("%s\ngives %q, want %q", output, got, c.want)
		}
		restated := "\n" + strings.NewReplacer(":5: e", ": e").Replace(Restate(source, output))
		for _, e := range all {
			if !strings.Contains(restated, fmt.Sprintf("\n%s:%d: error: %s\n", e.File, e.Line, e.Message)) {
				t.Errorf("%s\nlacks %s", restated, shown(e))
			}
		}
	}
}

func TestCrashesGetTheInnermostLineOfTheUsers(t *testing.T) {
	spell := folder(t)
	for _, c := range []struct{ source, stderr, want string }{
		{"a.py", "Traceback:\r\n  File \"@a.py\", line 5, in f\r\nKeyError: 1\r\n\r\nTraceback:\r\n" +
			"  File \"@a.py\", line 7, in f\r\n  File \"@a.py\", line 3, in g\r\n    h()\r\n" +
			"  File \"DIR/venv/json.py\", line 1, in h\r\nValueError: at @a.py:1\r\n",
			"@a.py:3 ValueError: at @a.py:1"},
		{"a.go", "@a.go:1: debug\npanic: boom\n\ngoroutine 1 [running]:\nsort.Ints()\n\tsort/sort.go:8\nmain.f()\n" +
			"\t@a.go:3\nmain.main()\n\t@a.go:6 +0xa\n", "@a.go:3 panic: boom"},
		{"a.rs", "thread 'main' (7) panicked at @a.rs:3:18:\nno such index\nnote: more\n", "@a.rs:3 no such index"},
		{"a.rs", "thread 'main' panicked at 'no such index', @a.rs:4:18\n", "@a.rs:4 no such index"},
		{"a.java", "Exception in thread \"main\" java.lang.Error: outer\n\tat Main.main(@a.java:8)\n" +
			"Caused by: java.io.IOException\n\tat java.X.y(X.java:4)\n\tat Main.f(@a.java:2)\n",
			"@a.java:2 java.io.IOException"},
		{"a.kt", "Exception in thread \"main\" Empty\n\tat AKt.f(@a.kt:412)\n\tat AKt.main(@a.kt:5)\n",
			"@a.kt:5 Empty"},
		{"a.cpp", "program: @a.cpp:3: main: Assertion `n' failed.\n", "@a.cpp:3 Assertion `n' failed"},
		{"a.cpp", "@a.cpp:3: error: my own debug line\n", ":0 "},
	} {
		got, found := Crash(spell("@"+c.source), []byte(spell(c.stderr)))
		if shown(got) != spell(c.want) || found != (got.Line > 0) {
			t.Errorf("%s\ngives %q, want %q", c.stderr, shown(got), c.want)
		}
	}
}
