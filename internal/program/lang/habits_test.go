package lang

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"cfabs/problem"
)

// awkwardFolder has all that a shell or a compiler might trip over.
const awkwardFolder = `Задача D's $HOME; (div 3)`

const (
	onlyCPython = "[languages.python]\ntools = ['python3']"
	onlyClang   = "[languages.cpp]\ntools = ['clang++']\n[languages.c]\ntools = ['clang']"
)

// Each program prints 1000000 only if it gets a deep stack and, where it applies, ONLINE_JUDGE.
const (
	deepC = `// привет
#include <stdio.h>
#include <math.h>
#include "lib.h"
int deep(int n) { volatile char pad[128]; pad[0] = 1; return n ? deep(n - 1) + pad[0] : 0; }
int main(void) {
#if !defined ONLINE_JUDGE || defined LOCAL
	freopen("out.txt", "w", stdout);
#endif
	volatile double square = 1e12;
	printf("%d\n", deep((int)sqrt(square)) * ONE);
}
`
	deepPython = `# привет
import random, sys, heapq
sys.setrecursionlimit(10**6)
def deep(n):
    return max(map(deep, [n - 1])) + 1 if n else 0
print(deep(20000) * 50 * random.randint(1, 1))
`
	deepJava = `// привет: public class Wrong { public static void main(String[] a) {} }
package round.d;
import java.util.*;
class Helper { public static void main(String[] a) { System.out.println("public class Helper"); } }
public final class Кино {
	public static class Inner { long wide = 1L << 40; double half = 0.5; }
	static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
	public static void main(String... args) {
		Runnable print = () -> System.out.println(deep(500000) * 2);
		if (System.getProperty("ONLINE_JUDGE") != null) print.run();
	}
}
`
	deepKotlin = `// привет
package round.d
fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1
fun main() { if (System.getProperty("ONLINE_JUDGE") != null) println(deep(500000) * 2) }
`
	deepGo = `//go:build ignore

// привет
package main

import "fmt"

func deep(n int) int {
	for range min(n, 1) {
		return deep(n-1) + 1
	}
	return 0
}
func main() { fmt.Println(deep(1000000)) }
`
	deepRust = `// привет
fn deep(n: u32) -> u32 { let pad = std::hint::black_box([1u8; 128]);
    if n == 0 { 0 } else { deep(n - 1) + std::hint::black_box(&pad)[0] as u32 } }
#[cfg(ONLINE_JUDGE)]
fn main() { println!("{}", deep(u32::try_from(1000000u64).unwrap())); }
`
)

func TestSourcesAsContestantsSaveThem(t *testing.T) {
	header := map[string]string{"lib.h": "\ufeff#define ONE 1\r\n"}
	shadows := map[string]string{"heapq.py": "raise SystemExit('the wrong heapq')"}
	goFiles := map[string]string{
		"go.mod": "not a module file", "go.work": "broken", "a.go": "package main\nfunc main() {}",
	}
	for _, c := range []struct {
		name, tool, config, file, text, language string
		beside                                   map[string]string
	}{
		{"C", "gcc", "", "-d 1.c", deepC, "C", header},
		{"C by clang", "clang", onlyClang, "d.c", deepC, "C", header},
		{"C++", "g++", "", "D. Absolute Cinema.CPP", deepC, "C++", header},
		{"C++ by clang", "clang++", onlyClang, "@d.cc", deepC, "C++", header},
		{"PyPy", "pypy3", "", "random.py", deepPython, "PyPy 3", shadows},
		{"CPython", "python3", onlyCPython, "random.py", deepPython, "Python 3", shadows},
		{"Java", "javac", "", "D. Absolute Cinema.java", deepJava, "Java", nil},
		{"Kotlin", "kotlinc", "", "D. Absolute Cinema.kt", deepKotlin, "Kotlin", nil},
		{"Go test name", "go", "", "d_test.go", deepGo, "Go", goFiles},
		{"Go ignored name", "go", "", "_d_windows.go", deepGo, "Go", goFiles},
		{"Rust", "rustc", "", "D. Absolute Cinema.rs", deepRust, "Rust", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := builderWith(t, c.config, c.tool)
			folder := filepath.Join(t.TempDir(), awkwardFolder)
			if filepath.Separator == '/' {
				folder += ` "quoted"`
			}
			for name, text := range c.beside {
				write(t, folder, name, text)
			}
			options := Options{MemoryLimit: 256 * problem.MB}
			windows := strings.ReplaceAll(c.text, "\n", "\r\n")
			program := mustBuild(t, b, write(t, folder, c.file, "\ufeff"+windows), options)
			wantOutput(t, program, "1000000")
			if !strings.HasPrefix(program.Language, c.language) || !filepath.IsAbs(program.Args[0]) {
				t.Errorf("got %s run by %s, want %s by an absolute path", program.Language, program.Args[0], c.language)
			}
			wantFiles(t, folder, append(slices.Collect(maps.Keys(c.beside)), c.file)...)

			wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
			if err != nil {
				t.Fatal(err)
			}
			for _, text := range []string{c.text, wide} {
				if again := mustBuild(t,
					b, write(t, folder, c.file, text), options); !slices.Equal(again.Args, program.Args) {
					t.Errorf("the same text saved another way runs as %q, want %q", again.Args, program.Args)
				}
			}
		})
	}
}

func TestCommentInALegacyEncoding(t *testing.T) {
	t.Parallel()
	b := builderWith(t, onlyCPython, "python3")
	wantOutput(t,
		mustBuild(t, b, write(t, t.TempDir(), "d.py", "# \xef\xf0\xe8\xe2\xe5\xf2\nprint(7)"), Options{}), "7")
}

func TestLiteralsKeepTheirBytes(t *testing.T) {
	for _, c := range []struct{ tool, config, file, text string }{
		{"gcc", "", "d.c", "#include <stdio.h>\nint main() { printf(\"%d\", (int)sizeof \"\xe4\xe0\"); }"},
		{"python3", onlyCPython, "d.py", "# coding: cp1251\nprint(ord('\xe3') - ord('\xe0'))"},
		{"javac", "", "d.java", "// \xe4\xe0\rpublic class A {\rpublic static void main(String[] a) { " +
			"System.out.print(3); } }"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			b := builderWith(t, c.config, c.tool)
			wantOutput(t, mustBuild(t, b, write(t, t.TempDir(), c.file, c.text), Options{ForSite: true}), "3")
		})
	}
}

func TestJavaForm(t *testing.T) {
	for text, want := range map[string]string{
		"import java.util.*;\npublic final class A {}\nclass B {}": "",
		"\nclass A {}":                      "d.java:2: error: Codeforces needs a public class",
		"class A {\npublic class B {} }":    "d.java:1: error: Codeforces needs a public class",
		"\nclass B {}\n\npublic class A {}": "d.java:2: error: Codeforces takes no brace above the public class",
		"// {\npublic class A {}":           "below the class of line 2",
	} {
		if err := checkJavaForm(source{name: "d.java", text: text}); want != "" {
			wantCompileError(t, err, want)
		} else if err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestOnlyNewSyntaxSuggestsANewerPython(t *testing.T) {
	for output, want := range map[string]bool{
		"SyntaxError: parenthesis is never closed": false, "    match x:\nSyntaxError: invalid syntax": true,
		"    x=\nSyntaxError: invalid syntax":  false,
		"Codeforces does not have your module": false,
	} {
		if got := likelyCause(source{}, output, "a newer Python"); (got != "") != want {
			t.Errorf("%s: got %q", output, got)
		}
	}
}

func TestAModuleBesideThePythonSource(t *testing.T) {
	t.Parallel()
	b, dir := builderWith(t, onlyCPython, "python3"), t.TempDir()
	write(t, dir, "dsu.py", "")
	write(t, dir, "heapq.py", "")
	for _, line := range []string{"import dsu", "import sys, dsu as d", "from dsu import *"} {
		_, err := b.Build(t.Context(), write(t, dir, "d.py", "import os\n"+line), Options{Alone: true})
		wantCompileError(t, err, "d.py:2", "module dsu")
	}
	mustBuild(t, b, write(t, dir, "d.py", "import heapq\nif False:\n  import dsu"), Options{Alone: true})
}

func TestCompileErrorsNameTheUsersFile(t *testing.T) {
	for _, c := range []struct{ tool, config, file, text, want string }{
		{"gcc", "", "d 1.c", "int main() {\n return x; }", "d 1.c:2"},
		{"g++", "", "d.cpp", "int main() {\n std::vector<int> v; puts(\"No space left on device\") }", "d.cpp:2"},
		{"g++", "", "no main.cpp", "int mian() { return 0; }", "main"},
		{"g++", "", "no header.cpp", "#include \"gone.h\"\nint main() {}", "gone.h"},
		{"g++", "", "renamed.cpp", "#line 5 \"library.hpp\"\nint main() { x; }", "library.hpp:5"},
		{"g++", "", "huge.cpp", "char a[3000000000], b[3000000000], c[9]; " +
			"int main(int n, char**) { a[n] = b[n] = c[n] = 1; }", "relocation"},
		{"clang++", onlyClang, "clang.cpp", "int main() {\n x; }", "clang.cpp:2"},
		{"pypy3", "", "pypy.py", "x = 1\nprint(x", `pypy.py", line 2`},
		{"python3", onlyCPython, "d.py", "x = 1\n  y = 2", `d.py", line 2`},
		{"python3", onlyCPython, "null.py", "x = 1\x00", "null.py"},
		{"javac", "", "d.java", "public class Main {\n int x = \"\"; }", "d.java:2"},
		{"javac", "", "no main.java", "class A { static void main(int x) {} }",
			"no main.java: error: there is nothing to start"},
		{"kotlinc", "", "d.kt", "fun main() {\n x }", "d.kt:2"},
		{"go", "", "d_test.go", "package main\nfunc main() { x := 1 }", "d_test.go:2"},
		{"go", "", "import.go", "package main\nimport \"example.org/lib\"\nfunc main() {}", "import.go:2"},
		{"go", "", "library.go", "package lib\nfunc main() {}", "main package"},
		{"go", "", "no main.go", "package main", "main is undeclared"},
		{"go", "", "empty.go", "", "empty.go:1"},
		{"rustc", "", "D. A.rs", "fn main() {\n x }", "D. A.rs:2"},
		{"rustc", "", "mod.rs", "mod dsu;\nfn main() {}", "Codeforces takes one file"},
		{"go", "", "old.go", "package main\nfunc main() { print(\"\xe4\") }", "save it as UTF-8"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			path := write(t, t.TempDir(), c.file, c.text)
			program, err := builderWith(t, c.config, c.tool).Build(t.Context(), path, Options{})
			wantCompileError(t, err, c.want)
			if program.Language == "" {
				t.Error("the language is missing")
			}
		})
	}
}

func TestCrashesNameTheUsersFile(t *testing.T) {
	for _, c := range []struct {
		tool, config, file, text, before, after string
		outOfMemory                             bool
	}{
		{"python3", onlyCPython, "d.py", "\nx = [0] * 10**15", `File "`, `", line 2`, true},
		{"pypy3", "", "pypy.py", "\nx = [0] * 10**15", `File "`, `", line 2`, true},
		{"javac", "", "d.java", "class d {\n public static void main(String[] a) { long[] x = new long[40000000]; } }",
			"main(", ":2)", true},
		{"go", "", "d.go", "package main\nfunc main() { panic(1) }", "\t", ":2", false},
		{"rustc", "", "d.rs", "fn main() {\n panic!() }", "at ", ":2", false},
		{"gcc", "", "d.c", "#include <assert.h>\nint main() { assert(0); }", " ", ":2", false},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			path := write(t, t.TempDir(), c.file, c.text)
			program := mustBuild(t, builderWith(t, c.config, c.tool), path, Options{MemoryLimit: 64 * problem.MB})
			output, _ := launch(t, program)
			wantMention(t, string(program.Tidy(output)), c.before+path+c.after)
			if got := containsAny(string(output), program.OutOfMemory...); got != c.outOfMemory {
				t.Errorf("out of memory is %v for %q, want %v", got, output, c.outOfMemory)
			}
		})
	}
}

func TestTidyLeavesLongerNamesAlone(t *testing.T) {
	p := Program{source: source{name: "my d.java", copyName: "d.java"}, dir: "/cache/build"}
	const want = "at d.run(my d.java:3)\nat Thread.run(Thread.java:8)"
	if got := string(p.Tidy([]byte("at d.run(d.java:3)\nat Thread.run(Thread.java:8)"))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPublicClass(t *testing.T) {
	for text, want := range map[string]string{
		"public class A {}":                                       "A",
		"class A { public class B {} }":                           copyStem,
		"/* public class A */ public\nabstract class $B<T> {}":    "$B",
		`class A { char c = '{', q = '"'; } public enum B {}`:     "B",
		`class A { String s = "}\"{{"; } public record B() {}`:    "B",
		"class A { String s = \"\"\"\n}\"\"\"; public class C{}}": copyStem,
		`@SuppressWarnings({"a"}) public class B {}`:              "B",
	} {
		if got := publicClass(text); got != want {
			t.Errorf("publicClass(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestJavaStartsTheClassWithMain(t *testing.T) {
	t.Parallel()
	path := write(t, t.TempDir(), "Reader.java", `public class Reader {}
class Outer { static class Solver { public static void main(String[] a) {
    System.out.println(Runtime.getRuntime().maxMemory() > 100 << 20); } } }`)
	b := builderWith(t, "", "javac")
	small, large := mustBuild(t, b, path, Options{MemoryLimit: 64 * problem.MB}), mustBuild(t,
		b, path, Options{MemoryLimit: 256 * problem.MB})
	wantOutput(t, small, "false")
	wantOutput(t, large, "true")
	if small.dir != large.dir {
		t.Error("another memory limit made another build")
	}
}

func TestGoIgnoresTheUsersSetup(t *testing.T) {
	b := builderWith(t, "", "go")
	dir := t.TempDir()
	t.Setenv("GOFLAGS", "-no-such-flag")
	t.Setenv("GOWORK", write(t, dir, "go.work", "broken"))
	t.Setenv("GOOS", "plan9")
	t.Setenv("GO111MODULE", "off")
	path := write(t, dir, "d.go", "package main\nfunc main() { for i := range 3 { print(i) } }")
	wantOutput(t, mustBuild(t, b, path, Options{}), "012")
}

func TestGoLanguage(t *testing.T) {
	for installed, want := range map[string]string{"go1.26.8\n": "1.22", "go1.19.2": "1.19", "devel +abc": "1.22"} {
		if got := goLanguage(installed); got != want {
			t.Errorf("goLanguage(%q) = %q, want %q", installed, got, want)
		}
	}
}
