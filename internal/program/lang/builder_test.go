package lang

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"cfabs/cache"
	"cfabs/internal/dev/testenv"
)

func TestAnUnchangedSourceStartsNoTool(t *testing.T) {
	for _, c := range []struct{ key, tool, file, text string }{
		{"cpp", "g++", "d.cpp", "int main() {}"},
		{"python", "python3", "d.py", "pass"},
	} {
		dir := t.TempDir()
		body := `echo >> "$0.log"; exec ` + c.tool + ` "$@"`
		shim := script(t, dir, "shim", body)
		launches := func() int {
			config := fmt.Sprintf("[languages.%s]\ntools = ['%s']", c.key, shim)
			program := mustBuild(t, builderWith(t, config, c.tool), write(t, dir, c.file, c.text), Options{})
			wantOutput(t, program, "")
			log, _ := os.ReadFile(shim + ".log")
			return len(log)
		}
		first := launches()
		if second := launches(); first == 0 || second != first {
			t.Errorf("%s was started %d times, then %d more", c.tool, first, second-first)
		}
		script(t, dir, "shim", body+" # a new version")
		if launches() == first {
			t.Errorf("a new %s was not noticed", c.tool)
		}
	}
}

func TestFlagsAreInTheKey(t *testing.T) {
	t.Parallel()
	path := write(t, t.TempDir(), "d.c", "#include <stdio.h>\nint main() { printf(\"%d\", N + ONLINE_JUDGE); }")
	for flag, want := range map[string]string{"-DN=1": "2", "-DN=2": "3"} {
		wantOutput(t,
			mustBuild(t, builderWith(t, "[languages.c]\nextra_flags = ['"+flag+"']", "gcc"), path, Options{}), want)
	}
}

func TestBuildersShareACache(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "gcc")
	store := cache.New(t.TempDir())
	path := write(t, t.TempDir(), "d.c", "#include <stdio.h>\nint main() { puts(\"ok\"); }")
	table := tableWith(t, "")
	programs, errs := make([]Program, 4), make([]error, 4)
	var all sync.WaitGroup
	for i := range programs {
		all.Go(func() { programs[i], errs[i] = NewBuilder(table, store, nil).Build(t.Context(), path, Options{}) })
	}
	all.Wait()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
	for _, program := range programs {
		wantOutput(t, program, "ok")
	}
	if count, _, err := store.Builds(); count != 1 || err != nil {
		t.Errorf("the cache holds %d builds (%v), want 1", count, err)
	}
}

func TestMissingToolsSayWhatToInstall(t *testing.T) {
	b, dir := builderWith(t, ""), t.TempDir()
	t.Setenv("PATH", dir)
	for file, name := range map[string]string{
		"d.c": "gcc", "d.cpp": "g++", "d.py": "pypy3", "d.java": "javac", "d.kt": "kotlinc",
		"d.go": "go", "d.rs": "rustc",
	} {
		_, err := b.Build(t.Context(), write(t, dir, file, "x"), Options{})
		wantTrouble(t, err, file+" needs "+name, "install")
	}
}

func TestAStubIsPassedOverForARealPython(t *testing.T) {
	dir := t.TempDir()
	stub := script(t, dir, "pypy3", "echo 'pyenv: pypy3: command not found'; exit 127")
	b := builderWith(t, "[languages.python]\ntools = ['"+stub+"', 'python3']", "python3")
	t.Setenv("PYTHONOPTIMIZE", "1")
	wantOutput(t, mustBuild(t, b, write(t, dir, "d.py", "print(__debug__)"), Options{}), "True")
}

func TestTroubleWithTheMachineIsNoCompileError(t *testing.T) {
	for body, want := range map[string]string{
		`kill -9 $$`: "cc",
		`exit 1`:     "without a message",
		`echo "cfabs_source.c:9:1: fatal error: error writing to /tmp/cc.s: ` +
			`No space left on device"; exit 1`: "disk space",
		`echo "cfabs_source.c:1: warning"; echo "gcc: fatal error: Killed signal terminated program"; exit 1`: "memory",
		`echo "cfabs_source.c:1:1: internal compiler error: ` +
			`Segmentation fault"; exit 4`: "d.c:1:1: internal",
		`echo "cc: error: unrecognized command-line option"; exit 1`: "config file",
	} {
		dir := t.TempDir()
		compiler := script(t, dir, "cc", body)
		b := builderWith(t, "[languages.c]\ncompile = ['"+compiler+"', '{source}']")
		_, err := b.Build(t.Context(), write(t, dir, "d.c", "int main() {}"), Options{})
		wantTrouble(t, err, want)
	}
	_, err := builderWith(t, "[languages.c]\nextra_flags = ['-no-such-flag']", "gcc").Build(t.Context(),
		write(t, t.TempDir(), "d.c", ""), Options{})
	wantTrouble(t, err, "-no-such-flag", "config file")
}

func TestACancelledBuildLeavesNothing(t *testing.T) {
	dir, cacheDir := t.TempDir(), t.TempDir()
	compiler := script(t, dir, "cc", "sleep 100")
	b := NewBuilder(tableWith(t, "[languages.c]\ntools = ['"+compiler+"']"), cache.New(cacheDir), nil)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := b.Build(ctx, write(t, dir, "d.c", ""), Options{}); !errors.Is(err, ctx.Err()) || err == nil {
		t.Errorf("got %v, want the context's error", err)
	}
	wantFiles(t, filepath.Join(cacheDir, "builds"))
}

func TestFilesThatCannotRun(t *testing.T) {
	b, dir := builderWith(t, ""), t.TempDir()
	pascal := write(t, dir, "d.pas", "begin end.")
	if err := errors.Join(os.Chmod(pascal, 0o755), os.Mkdir(filepath.Join(dir, "folder.cpp"), 0o755)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		pascal:                           ".cpp",
		filepath.Join(dir, "gone"):       "cannot find",
		filepath.Join(dir, "gone.cpp"):   "check the path",
		filepath.Join(dir, "folder.cpp"): "not a file",
		dir:                              "not a file",
	} {
		_, err := b.Build(t.Context(), path, Options{})
		wantTrouble(t, err, filepath.Base(path), want)
	}
}

func TestExecutableInTheCurrentFolder(t *testing.T) {
	dir := t.TempDir()
	path := script(t, dir, "my solution", "echo ok")
	t.Chdir(dir)
	b := builderWith(t, "")
	wantOutput(t, mustBuild(t, b, "my solution", Options{}), "ok")
	if err := os.Chmod(path, 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := b.Build(t.Context(), "my solution", Options{})
	wantTrouble(t, err, "chmod +x")
}

const benchmarkSource = bits + `using namespace std;
int main() {
	int n;
	cin >> n;
	vector<long long> f(n), a(n);
	for (auto &x : f) cin >> x;
	for (int i = 1; i + 1 < n; i++) a[i] = (f[i - 1] + f[i + 1] - 2 * f[i]) / 2;
	for (auto x : a) cout << x << ' ';
}`

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load("no such file"); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkUnchanged(b *testing.B) {
	builder, path := builderWith(b, "", "g++"), write(b, b.TempDir(), "d.cpp", benchmarkSource)
	mustBuild(b, builder, path, Options{})
	for b.Loop() {
		mustBuild(b, builder, path, Options{})
	}
}

// BenchmarkAfterAnEdit takes turns with plain g++ -O2, so that both see the same load.
func BenchmarkAfterAnEdit(b *testing.B) {
	for _, c := range []struct {
		name, start string
		options     Options
	}{
		{name: "plain"},
		{name: "pragma", start: "#pragma GCC optimize(\"O3\")\n"},
		{name: "sanitized", options: Options{Sanitize: true}},
	} {
		b.Run(c.name, func(b *testing.B) {
			builder, dir := builderWith(b, "", "g++"), b.TempDir()
			edit := func() string {
				return write(b, dir, "d.cpp", c.start+benchmarkSource+"// "+time.Now().String())
			}
			mustBuild(b, builder, edit(), c.options)
			var baseline time.Duration
			for b.Loop() {
				path := edit()
				mustBuild(b, builder, path, c.options)
				b.StopTimer()
				start := time.Now()
				if err := exec.Command("g++", "-O2", path, "-o", filepath.Join(dir, "baseline")).Run(); err != nil {
					b.Fatal(err)
				}
				baseline += time.Since(start)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(baseline), "x-g++")
		})
	}
}
