package bundle

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cfabs/cache"
	"cfabs/internal/dev/testenv"
	"cfabs/internal/program/lang"
	"cfabs/internal/round/workspace"
)

// files has texts by their paths. The source is main.cpp, lib is a library, and system is the compiler's own folder.
type files map[string]string

// bench bundles with one compiler, in a folder of its own.
type bench struct {
	*testing.T
	compiler, dir string
	table         *lang.Table
	builder       *lang.Builder
}

func withEachCompiler(t *testing.T, test func(b bench)) {
	t.Parallel()
	for _, name := range []string{"g++", "clang++"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := bench{T: t, compiler: testenv.Program(t, name), dir: filepath.Join(t.TempDir(), "мой round")}
			config, store := filepath.Join(t.TempDir(), "config.toml"), cache.New(t.TempDir())
			// A folder with an iostream passes for the compiler's.
			b.save(files{config: fmt.Sprintf("[languages.cpp]\ntools = [%q]\nextra_flags = [%q, '-DLOCAL', %q]",
				name, "-I"+filepath.Join(b.dir, "lib"), "-idirafter"+filepath.Join(b.dir, "system"))})
			var err error
			if b.table, err = lang.Load(config); err != nil {
				t.Fatal(err)
			}
			b.builder = lang.NewBuilder(b.table, store, nil)
			test(b)
		})
	}
}

func (b bench) save(all files) {
	b.Helper()
	for name, text := range all {
		if !filepath.IsAbs(name) {
			name = filepath.Join(b.dir, name)
		}
		if _, err := workspace.Create(name, []byte(text)); err != nil {
			b.Fatal(err)
		}
	}
}

func (b bench) make(all files) (Bundle, error) {
	b.Helper()
	if err := os.RemoveAll(b.dir); err != nil {
		b.Fatal(err)
	}
	b.save(all)
	b.save(files{"system/iostream": ""})
	path := filepath.Join(b.dir, "main.cpp")
	profile, _ := b.table.Of(path)
	return Make(b.Context(), b.builder, path, profile)
}

// words asks the compiler itself, so that a fault in the package's own proof cannot hide.
func (b bench) words(text, dir string, flags ...string) []string {
	b.Helper()
	command := exec.Command(b.compiler, append(flags, "-E", "-P", "-w", "-DONLINE_JUDGE", "-xc++", "-")...)
	command.Dir, command.Stdin = dir, strings.NewReader(text)
	output, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %s\nin:\n%s", err, output, text)
	}
	return strings.Fields(string(output))
}

func TestTheTextOfABundle(t *testing.T) {
	common := files{
		"a.h": "#pragma once\n#include \"b.h\"\nint a;\n", "b.h": "#include \"a.h\"\nint b;", "step.h": "n++;\n",
		"lib/ac/dsu": "int dsu;\n", "wordy.h": strings.Repeat("// a remark\n", 9000) + "int wordy;\n",
		"bytes.h": "s = \"a\u00a0\xe4\";\n", "bits/my.h": "int my;\n", "bits/stdc++.h": "int copy;\n",
		"system/atcoder/dsu": "int library;\n", "system/bits/added.h": "#pragma once\nint added;\n",
		"line.h": "\nint n = __LINE__;\n", "assert_it.h": "\nassert(__FILE__);\n",
		"once.h": "#pragma once\nint once;\n",
	}
	const step, once = "#include \"step.h\"\n", "#include \"once.h\"\n"
	const guarded = "#ifndef CFABS_HEADER_1\n#define CFABS_HEADER_1\nint once;\n#endif\n"
	const looksAlike = "/*\n" + step + "*/ auto s = R\"x(\n" + step + ")x\"; // \\\n" + step
	const onWindows = "#ifdef _WIN32\n#include <windows.h>\n"
	withEachCompiler(t, func(b bench) {
		for _, c := range [][2]string{
			{"#include \"a.h\"\r\n # include \\\r\n\"./b.h\" // again\r\n#include <ac/dsu>\r\n",
				"int b;\nint a;\nint b;\nint dsu;\n"},
			{looksAlike + step + step, looksAlike + "n++;\nn++;\n"},
			{"#include \"bytes.h\"\n", common["bytes.h"]},
			{"#define H <ac/dsu>\n#include H\n", "#define H <ac/dsu>\nint dsu;\n"},
			{"#include <stdio.h>\n#ifdef SEEK_SET\n" + step + "#endif\n",
				"#include <stdio.h>\n#ifdef SEEK_SET\nn++;\n#endif\n"},
			{"#ifdef LOCAL\n" + step + "#endif\n", "#ifdef LOCAL\n\n#endif\n"},
			{"#if __FUTURE__\n" + step + "#endif\n", "#if __FUTURE__\n" + step + "#endif\n"},
			{onWindows + once + "#else\n" + step + "#endif\n" + once,
				onWindows + guarded + "#else\nn++;\n#endif\n" + guarded},
			{"#if __has_include(\"a.h\")\nint x;\n#endif\n", "#if 1\nint x;\n#endif\n"},
			{"#include \"bits/stdc++.h\"\n#include \"bits/my.h\"\n", "#include \"bits/stdc++.h\"\nint my;\n"},
			{"#if __has_include(<atcoder/dsu>)\n#include <atcoder/dsu>\n#endif\n", "#if 1\nint library;\n#endif\n"},
			{"#include <bits/added.h>\n#include <bits/added.h>\n", "int added;\n"},
			{"#include \"line.h\"\nint m = __LINE__;\n", "#line 1\n\nint n = __LINE__;\n#line 2\nint m = __LINE__;\n"},
			{"#include <assert.h>\n#include \"assert_it.h\"\n", "#include <assert.h>\n\nassert(__FILE__);\n"},
			{"#line 70 \"other.h\"\n" + step, "#line 70 \"other.h\"\nn++;\n"},
			{"#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n#else\n" + step + "#endif\n",
				"#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n#else\nn++;\n#endif\n"},
			{"#include <conio.h>\n" + step, "#include <conio.h>\nn++;\n"},
			{"// mine\n#include \"wordy.h\"\n", "// mine\nint wordy;\n"},
		} {
			own := maps.Clone(common) // the compilers run side by side
			own["main.cpp"] = c[0]
			if got, err := b.make(own); err != nil || got.Text != c[1] {
				b.Errorf("%q: got %.300q, %v; want %q", c[0], got.Text, err, c[1])
			}
		}
	})
}

func TestARefusalNamesTheLine(t *testing.T) {
	withEachCompiler(t, func(b bench) {
		for header, want := range map[string]string{
			"int a;\nint depth = __INCLUDE_LEVEL__;\n":       "a.h:2: error: in one file",
			"#ifdef _WIN32\n\n#include \"gone.h\"\n#endif\n": "a.h:3:",
		} {
			_, err := b.make(files{"main.cpp": "#include \"a.h\"\n", "a.h": header})
			if refusal, ok := errors.AsType[*lang.CompileError](err); !ok || !strings.Contains(refusal.Output, want) {
				b.Errorf("%q: got %v, want %q", header, err, want)
			}
		}
	})
}

func TestALongBundleLosesTheUnusedPartsOfTheLibrary(t *testing.T) {
	inLibrary := func(code string) string { return "#pragma once\nnamespace atcoder {\n" + code + "\n}\n" }
	withEachCompiler(t, func(b bench) {
		got, err := b.make(files{
			"main.cpp":         "#include <atcoder/all>\nusing namespace atcoder;\ndsu<int> S;\n",
			"lib/atcoder/all":  "#include <atcoder/math>\n#include <atcoder/dsu>\n#include <atcoder/flow>\n",
			"lib/atcoder/math": inLibrary("int twice(int x) { return 2 * x; }"),
			"lib/atcoder/dsu":  inLibrary("template <class T> struct dsu { int size = twice(1); };"),
			"lib/atcoder/flow": "#include <stddef.h>\n" + inLibrary("template <class S, S (*op)(S)> struct flow {"+
				strings.Repeat("static_assert(true);\n", 4000)+"int size; };"),
		})
		for part, want := range map[string]bool{"int twice": true, "struct dsu": true, "stddef": true, "flow": false} {
			if err != nil || strings.Contains(got.Text, part) != want {
				b.Errorf("%s: got %.300q, %v", part, got.Text, err)
			}
		}
	})
}

// randomTree has headers that include each other freely. One without a guard includes nothing, so that the size
// of the source itself stays linear.
func randomTree(r *rand.Rand) (all files, bound int) {
	const headers = 12
	conditions := []string{"#ifdef M%d", "#if M%d > 1", "#if defined _WIN32 && !defined M%d", "#if __linux__ || M%d",
		"#ifndef ONLINE_JUDGE // %d", "#if __has_include(\"h%d.h\")", "#ifdef LOCAL // %d"}
	var body func(depth int, includes bool) string
	body = func(depth int, includes bool) (text string) {
		for range 2 + r.IntN(4) {
			switch n, kind := r.IntN(4), r.IntN(8); {
			case kind == 0 && depth < 2:
				text += fmt.Sprintf(conditions[r.IntN(len(conditions))], n) + "\n" + body(depth+1, includes) +
					"#else\n" + body(depth+1, includes) + "#endif\n"
			case kind == 1:
				text += fmt.Sprintf("#undef M%d\n#define M%[1]d %d\n", n, r.IntN(4))
			case kind == 2 && includes:
				text += fmt.Sprintf("#undef H\n#define H \"h%d.h\"\n#include H\n", r.IntN(headers))
			case kind < 6 && includes:
				text += fmt.Sprintf("#include \"h%d.h\"%s\n", r.IntN(headers), []string{"", " /* a\n b */"}[n/3])
			default:
				text += fmt.Sprintf("int v%d = M%d;%s", r.IntN(1000), n, strings.Repeat("\n", 1+n*n))
			}
		}
		return text
	}
	all = files{"main.cpp": body(0, true) + body(0, true)}
	longestOpen := 0
	for i := range headers {
		name, guard := fmt.Sprintf("h%d.h", i), fmt.Sprintf("#ifndef _H%d\n#define _H%[1]d\n", i)
		switch r.IntN(4) {
		case 0:
			all[name] = body(0, false)
			longestOpen = max(longestOpen, len(all[name]))
		case 1:
			all[name] = fmt.Sprintf("#pragma once\n// %d\n", i) + body(0, true)
		default:
			all[name] = guard + body(0, true) + "#endif"
		}
	}
	// Each of the two compilers reads a guarded header once, and an open one wherever it is named.
	for _, text := range all {
		const guard = 64
		bound += 2 * (len(text) + guard + longestOpen*strings.Count(text, "#include"))
	}
	return all, bound
}

func TestRandomTreesKeepTheirTokensInLinearSize(t *testing.T) {
	withEachCompiler(t, func(b bench) {
		for seed := range uint64(20) {
			all, bound := randomTree(rand.New(rand.NewPCG(seed, 19)))
			got, err := b.make(all)
			if err != nil || len(got.Text) > bound {
				b.Fatalf("seed %d: got %d bytes, %v; want at most %d", seed, len(got.Text), err, bound)
			}
			for _, system := range [][]string{nil, {"-D_WIN32", "-U__linux__"}} {
				want := b.words(all["main.cpp"], b.dir, system...)
				if words := b.words(got.Text, b.TempDir(), system...); !slices.Equal(words, want) {
					b.Fatalf("seed %d, %q: got %q, want %q", seed, system, words, want)
				}
			}
		}
	})
}

func TestAnOlderEncodingIsNamed(t *testing.T) {
	inUTF8 := func(text string) (Bundle, string, error) {
		return Bundle{Text: text, parts: []*file{{path: "A.java", text: text}}}.InUTF8()
	}
	if got, notice, err := inUTF8("a; // \xe4\n"); got.Text != "a; // ?\n" || !strings.Contains(notice, "A.java") {
		t.Errorf("got %q, %q, %v", got.Text, notice, err)
	}
	_, _, err := inUTF8("a;\ns = \"\xe4\";")
	if err == nil || !strings.Contains(err.Error(), "A.java:2 is in an older") {
		t.Errorf("got %v", err)
	}
}
