package lang

import (
	"bytes"
	"debug/pe"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cfabs/cache"
	"cfabs/internal/dev/testenv"
	"cfabs/problem"
)

const bits = "#include <bits/stdc++.h>\n"

func TestReadPrologue(t *testing.T) {
	const pragma = "#pragma GCC optimize(\"O3\")\n"
	for _, c := range []struct {
		text       string
		gcc, clang bool
		moved      string
	}{
		{text: bits, gcc: true, clang: true},
		{text: "/* a\n b */ // c /*\n\n  # include\"bits/stdc++.h\"\nint a;", gcc: true, clang: true},
		{text: "#define int long long\n" + bits, gcc: true},
		{text: "#ifdef LOCAL\n#include \"debug.h\"\n#endif\n" + bits, gcc: true},
		{text: "// a\n" + pragma + "\n" + bits + "int a;", gcc: true, clang: true,
			moved: "// a\n\n" + bits + pragma + "int a;"},
		{text: "#ifdef LOCAL\n" + pragma + "#endif\n" + bits},
		{text: pragma + "#include <bits/stdc++.h> /* a\n*/", gcc: true, clang: true,
			moved: "#include <bits/stdc++.h> /* a\n*/\n" + pragma},
		{text: "#pragma pack(1)\n" + bits},
		{text: "// a \\\n" + bits},
		{text: "/*\n" + bits + "*/"},
		{text: "// " + bits},
		{text: "int a;\n" + bits},
		{text: "#include <vector>\n"},
		{text: ""},
	} {
		got, gcc := readPrologue(c.text, false)
		_, clang := readPrologue(c.text, true)
		if c.moved == "" {
			c.moved = c.text
		}
		if gcc != c.gcc || clang != c.clang || gcc && got.includeFirst != c.moved {
			t.Errorf("%q: got GCC %v, clang %v and %q; want %v, %v and %q",
				c.text, gcc, clang, got.includeFirst, c.gcc, c.clang, c.moved)
		}
	}
}

// A build through the precompiled header must be the very program that a plain one is.
func TestPragmasBeforeTheHeaderKeepTheirEffect(t *testing.T) {
	t.Parallel()
	text := "#pragma GCC optimize(\"O3,unroll-loops\")\n"
	if runtime.GOARCH == "amd64" {
		text += "#pragma GCC target(\"popcnt,sse4.2\")\n"
	}
	text += bits + `int main(int n, char **) {
	std::vector<unsigned> v(n * 99, 7);
	std::cout << std::accumulate(v.begin(), v.end(), __LINE__ * 0) + std::bitset<64>(n).count() + __builtin_popcount(n);
}`
	b := builderWith(t, "", "g++")
	var binaries [2][]byte
	// A line of code ahead of the header turns every shortcut off.
	for i, start := range []string{"", "static_assert(true, \"\");\n"} {
		program := mustBuild(t, b, write(t, t.TempDir(), "d.cpp", start+text), Options{})
		wantOutput(t, program, "695")
		var err error
		if binaries[i], err = os.ReadFile(program.Args[0]); err != nil {
			t.Fatal(err)
		}
	}
	if runtime.GOOS == "linux" && !bytes.Equal(binaries[0], binaries[1]) {
		t.Error("the two binaries differ")
	}
	_, err := b.Build(t.Context(), write(t, t.TempDir(), "d.cpp", text+"\nint wrong = nothing;"), Options{})
	wantCompileError(t, err, "d.cpp:"+strconv.Itoa(strings.Count(text, "\n")+2), "int wrong = nothing;")
}

func TestStandardHeader(t *testing.T) {
	for compiler, config := range map[string]string{"g++": "", "clang++": onlyClang} {
		t.Run(compiler, func(t *testing.T) {
			t.Parallel()
			b, dir := builderWith(t, config, compiler), t.TempDir()
			write(t, dir, "lib.h", bits)
			write(t, dir, "vector", "a binary left from another problem")
			twice := bits + "#include \"lib.h\"\n" +
				"int main() { std::cout << std::__gcd(12, 18) << std::__lg(9) << std::string(\"!\"); }"
			wantOutput(t, mustBuild(t, b, write(t, dir, "twice.cpp", twice), Options{}), "63!")
			macro := "#define NDEBUG\n" + bits + "int main() { assert(false); std::cout << 1; }"
			wantOutput(t, mustBuild(t, b, write(t, dir, "macro.cpp", macro), Options{}), "1")
		})
	}
}

// With -H, GCC marks a precompiled header that it uses with "!".
func TestThePrecompiledHeaderIsUsedAndAnnouncedOnce(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "g++")
	dir := t.TempDir()
	// A small header in place of the real one keeps this quick.
	write(t, dir, standardHeaderName, "int fromHeader;")
	var notices []string
	table := tableWith(t, "[languages.cpp]\nextra_flags = ['-H', '-isystem', '"+dir+"']")
	b := NewBuilder(table, cache.New(t.TempDir()), func(notice string) { notices = append(notices, notice) })
	if mustToolchain(t, b).Clang {
		testenv.Skip(t, "g++ is clang here")
	}
	for _, text := range []string{bits + "first", "// edited\n" + bits + "second"} {
		_, err := b.Build(t.Context(), write(t, t.TempDir(), "d.cpp", text), Options{})
		wantCompileError(t, err, "! ..")
	}
	if len(notices) != 1 || !strings.Contains(notices[0], standardHeaderName) {
		t.Errorf("got the notices %q, want one about the header", notices)
	}
}

// Without the plug-in, GCC works on 1,000 to 2,000 of the library's functions in every build.
func TestThePrecompiledHeaderLeavesLittleToInstantiate(t *testing.T) {
	t.Parallel()
	b, dir := builderWith(t, "", "g++"), t.TempDir()
	found := mustToolchain(t, b)
	if found.Clang || found.Target != "linux" {
		testenv.Skip(t, "the plug-in is for GCC on Linux")
	}
	path := write(t, dir, "d.cpp", bits+"int main() {}")
	build := mustBuild(t, b, path, Options{}).dir
	l, _ := b.table.languageOf(path)
	header, err := job{Builder: b, language: l, source: source{text: bits}}.prepareHeader(t.Context(), found)
	if err != nil {
		t.Fatal(err)
	}
	dump, err := found.compiler.run(t.Context(), dir, append(found.Flags,
		"-I", filepath.Join(build, "..", header.dir), "-c", "-fdump-tree-original=stdout", path)...)
	if count := strings.Count(dump, ";; Function "); err != nil || count == 0 || count > 400 {
		t.Errorf("an empty program has %d functions (%v), want at most 400", count, err)
	}
}

func mustToolchain(t *testing.T, b *Builder) toolchain {
	t.Helper()
	l, _ := b.table.languageOf("d.cpp")
	found, err := job{Builder: b, language: l}.findToolchain(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// Apple's clang has no bits/stdc++.h. Here the library is offered without it.
func TestOwnHeaderStandsIn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	standIn := strings.Replace(ownStandardHeader, "__has_include_next(<"+standardHeaderName+">)", "0", 1)
	if standIn == ownStandardHeader {
		t.Fatal("the header no longer asks for the compiler's own")
	}
	write(t, dir, "stand-in.h", standIn)
	path := write(t, dir, "d.cpp", `#include "stand-in.h"
#include "stand-in.h"
using namespace std;
int main() { map<int, bitset<2>> m; mt19937 random;
    cout << __gcd(12LL, 18LL) << std::__lg(1LL << 40) << setw(2) << m.size(); }`)
	wantOutput(t, mustBuild(t, builderWith(t, onlyClang, "clang++"), path, Options{}), "640 0")
}

func TestAHeaderOnlyGCCHasIsNoCompileError(t *testing.T) {
	t.Parallel()
	b := builderWith(t, "[languages.cpp]\ntools = ['clang++']", "clang++")
	_, err := b.Build(t.Context(), write(t, t.TempDir(), "d.cpp", "#include <ext/not_in_this_library>"), Options{})
	wantTrouble(t, err, "d.cpp:1", "brew install gcc")
}

func TestEditingAnyHeaderRebuilds(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	b := builderWith(t, "[languages.c]\nextra_flags = ['-I"+filepath.Join(dir, "library")+"']", "gcc")
	headers := []string{"round/near.h", "shared/far.h", "library/flagged.h", "round/macro.h", "round/testlib.h"}
	texts := []string{
		"#include \"../shared/far.h\"\n#define A ", "#define B ", "#define C ", "#define D ", "#define E ",
	}
	for i, name := range headers {
		headers[i] = write(t, dir, name, texts[i]+"0")
	}
	path := write(t, dir, "round/d.c", `#include <stdio.h>
#include "near.h"
#include <flagged.h>
#define NAME "macro.h"
#include NAME
#include <testlib.h>
#if __has_include("later.h")
#define F 1
#else
#define F 0
#endif
int main() { printf("%d", A + B + C + D + E + F); }`)
	program := mustBuild(t, b, path, Options{})
	wantOutput(t, program, "0")
	for i, header := range headers {
		if !slices.ContainsFunc(program.Headers, func(h string) bool {
			return filepath.Base(h) == filepath.Base(header)
		}) {
			t.Errorf("%s is missing from %q", header, program.Headers)
		}
		write(t, "", header, texts[i]+"1")
		wantOutput(t, mustBuild(t, b, path, Options{}), strconv.Itoa(i+1))
	}
	later := write(t, dir, "round/later.h", "")
	if !slices.Contains(program.Absent, later) {
		t.Errorf("%s is missing from %q", later, program.Absent)
	}
	wantOutput(t, mustBuild(t, b, path, Options{}), "6")

	write(t, "", headers[1], "broken here")
	program, err := b.Build(t.Context(), path, Options{})
	wantCompileError(t, err, "far.h:1")
	if !slices.Contains(program.Headers, later) {
		t.Errorf("after a compile error the headers are %q", program.Headers)
	}
}

func TestAHeaderSavedDuringTheBuild(t *testing.T) {
	dir := t.TempDir()
	header := write(t, dir, "lib.h", "#define N 1\n")
	compiler := script(t,
		dir, "cc", `case "$*" in *cfabs_source*) (cd "${0%/*}"; mv new.h lib.h 2>/dev/null);; esac; exec gcc "$@"`)
	write(t, dir, "new.h", "#define N 2\n")
	b := builderWith(t, "[languages.c]\ntools = ['"+compiler+"']", "gcc")
	path := write(t, dir, "d.c", "#include <stdio.h>\n#include \"lib.h\"\nint main() { printf(\"%d\", N); }")
	wantOutput(t, mustBuild(t, b, path, Options{}), "2")
	write(t, "", header, "#define N 1\n")
	wantOutput(t, mustBuild(t, b, path, Options{}), "1")
}

const bigArray = "int big[25 << 20]; int main(int n, char **v) { return big[n]; }"

func TestStaticSize(t *testing.T) {
	t.Parallel()
	b := builderWith(t, "", "gcc")
	program := mustBuild(t, b, write(t, t.TempDir(), "d.c", bigArray), Options{})
	ready := mustBuild(t, b, program.Args[0], Options{})
	if program.StaticSize/problem.MB != 100 || ready.StaticSize != program.StaticSize ||
		ready.Language != "executable" {
		t.Errorf("got %s from the source and %s from the %s, want 100 MB",
			program.StaticSize, ready.StaticSize, ready.Language)
	}
}

func TestBuildForWindows(t *testing.T) {
	t.Parallel()
	const mingw = "x86_64-w64-mingw32-g++"
	b := builderWith(t, "[languages.cpp]\ntools = ['"+mingw+"']", mingw)
	path := write(t, t.TempDir(), "d.cpp", bigArray)
	program := mustBuild(t, b, path, Options{})
	binary, err := pe.Open(program.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	stack := problem.Size(binary.OptionalHeader.(*pe.OptionalHeader64).SizeOfStackReserve)
	if stack != 256*problem.MB || filepath.Ext(program.Args[0]) != ".exe" || program.StaticSize/problem.MB != 100 {
		t.Errorf("%s has a stack of %s and %s of globals, want an .exe with 256 and 100 MB",
			program.Args[0], stack, program.StaticSize)
	}
}

func TestLinkFlagsOfOtherSystems(t *testing.T) {
	var apple toolchain
	apple.readMacros("#define __APPLE__ 1\n#define __clang__ 1\n#define __cplusplus 202101L\n")
	if !apple.Clang || apple.Target != "darwin" || apple.Standard != "23" {
		t.Errorf("got %+v, want clang with C++23 for darwin", apple)
	}
	if got := slices.Concat(linkChoices("darwin", false, []string{"-fuse-ld=lld"})...); len(got) > 0 {
		t.Errorf("macOS links with %q, want its default", got)
	}
	for _, c := range [][3]string{
		{"darwin", "", "-Clink-arg=-Wl,-stack_size,0x10000000"},
		{"windows", "host: x86_64-pc-windows-gnu", "-Clink-arg=-Wl,--stack,268435456"},
		{"windows", "host: x86_64-pc-windows-msvc", "-Clink-arg=/STACK:268435456"},
		{"linux", "", ""},
	} {
		if got := strings.Join(rustStackFlags(c[0], c[1], 256*problem.MB), " "); got != c[2] {
			t.Errorf("%s %s: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestAnOlderCompilerWithoutStaticLibraries(t *testing.T) {
	dir := t.TempDir()
	compiler := script(t,
		dir, "c++", `case "$*" in *-std=c++2*|*-static*) echo "unsupported"; exit 1;; esac; exec g++ "$@"`)
	b := builderWith(t, "[languages.cpp]\ntools = ['"+compiler+"']", "g++")
	program := mustBuild(t,
		b, write(t, dir, "d.cpp", "#include <stdio.h>\nint main() { printf(\"%ld\", __cplusplus); }"), Options{})
	wantOutput(t, program, "201703")
	if program.Language != "C++17" {
		t.Errorf("got %s, want C++17", program.Language)
	}
}
