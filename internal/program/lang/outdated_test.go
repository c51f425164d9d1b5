package lang

import (
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

func TestClangIsNotStricterThanTheJudge(t *testing.T) {
	t.Parallel()
	b, dir := builderWith(t, onlyClang, "clang++"), t.TempDir()
	build := func(body string) error {
		_, err := b.Build(t.Context(), write(t, dir, "a.cpp", "int main(int n, char **) { "+body+" }"), Options{})
		return err
	}
	if err := build("long long wide = n; int a[] = {wide};"); err != nil {
		t.Error(err)
	}
	wantTrouble(t, build("int a[n] = {0};"), "a.cpp:1", "install GCC")
	wantCompileError(t, build("char a[] = {999};"), "a.cpp:1")
}

// disguised is a compiler that has done something else first.
func disguised(t *testing.T, language, tool, first string) *Builder {
	path := script(t, t.TempDir(), tool, first+"\nexec "+testenv.Program(t, tool)+` "$@"`)
	return builderWith(t, "[languages."+language+"]\ntools = ['"+path+"']")
}

func TestAnOldGCC(t *testing.T) {
	t.Parallel()
	b := disguised(t, "cpp", "g++", `case "$*" in
*c++1[14]*-fsyntax-only*) exit;;
*-fsyntax-only*) echo "fs_path.h: error: no match"; exit 1;;
*-dM*) set -- "$@" -w -U__GNUC__ -D__GNUC__=8 -U__x86_64__ -D_STDIO_H;;
esac`)
	dir := t.TempDir()
	// It claims not to be for x86, and so never sees the pragma.
	program := mustBuild(t, b, write(t, dir, "a.cpp", "#pragma GCC target(\"none\")\nint main() {}"), Options{})
	if program.Language != "C++14" {
		t.Errorf("got %s, want C++14", program.Language)
	}
	_, err := b.Build(t.Context(), write(t, dir, "b.cpp", "#include <new>\nauto a = std::format(1);"), Options{})
	wantTrouble(t, err, "b.cpp:2", "GCC 14")
	_, err = b.Build(t.Context(), write(t, dir, "c.cpp", "#include <new>\nauto a = std::formt(1);"), Options{})
	wantCompileError(t, err, "c.cpp:2")
}

func TestAJDKOfAnotherAge(t *testing.T) {
	t.Parallel()
	const text = "public class A { public static void main(String[] a) { a.getLast(); } }"
	for _, c := range []struct{ first, text, want string }{
		{`[ "$1" = -version ] && echo javac 17.0.1 && exit`, text, "JDK 21"},
		{`[ "$1" = -version ] && echo javac 25 && exit; echo "$*"; exit 1`, text, "--release 21"},
		{`[ "$1" = -version ] && echo javac 17.0.1 && exit`, strings.Replace(text, "getLast", "getLst", 1), ""},
	} {
		b := disguised(t, "java", "javac", c.first)
		_, err := b.Build(t.Context(), write(t, t.TempDir(), "A.java", c.text), Options{})
		if c.want == "" {
			wantCompileError(t, err, "getLst")
		} else if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestNewerSyntaxThanTheJudgesPyPy(t *testing.T) {
	t.Parallel()
	b := disguised(t, "python", "python3", `case "$*" in *implementation*) echo cfabs pypy:11 nowhere; exit;; esac`)
	path := write(t, t.TempDir(), "a.py", "try: pass\nexcept* OSError: pass\n")
	_, err := b.Build(t.Context(), path, Options{ForSite: true})
	wantCompileError(t, err, "SyntaxError")
}
