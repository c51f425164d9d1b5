package lang

import (
	"context"
	"go/version"
	"os"
	"runtime"
	"slices"
	"strings"
)

// codeforcesGo is the language version that Codeforces accepts.
const codeforcesGo = "go1.22"

func (j job) buildGo(ctx context.Context) (Program, error) {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return Program{}, err
	}
	// Nothing of the user's Go setup may reach the build, and the build needs no network.
	compiler.env = []string{
		"GOENV=off", "GOFLAGS=", "GOWORK=off", "GO111MODULE=on", "GOTOOLCHAIN=local", "GOPROXY=off",
		"GOOS=", "GOARCH=", "GOEXPERIMENT=", "CGO_ENABLED=0",
		"GOGC=400", // the tools' runs are too short to need much collecting
	}
	args := slices.Concat([]string{"build", "-buildmode=exe", "-trimpath"}, j.language.flags(),
		[]string{"-o", binaryName(runtime.GOOS), j.source.copyName})
	dir, err := j.cached(compiler, args, func(dir string) error {
		// Go ignores a go.mod that lies in TMPDIR itself.
		compiler.env = append(compiler.env, "GOTMPDIR="+dir, "TMPDIR="+os.TempDir())
		installed, err := j.store.Memo([]string{keyVersion, "version", compiler.identity},
			func(dir string) ([]byte, error) {
				said, err := compiler.run(ctx, dir, "env", "GOVERSION")
				return []byte(said), err
			})
		if err != nil {
			return err
		}
		// A go.mod of our own hides any in the folders above the cache.
		if err := writeFile(dir, "go.mod", "module solution\n\ngo "+goLanguage(string(installed))+"\n"); err != nil {
			return err
		}
		_, err = compiler.run(ctx, dir, args...)
		return err
	})
	return j.program(dir, binaryIn(dir)), err
}

// goLanguage is Codeforces' language version, or the installed toolchain's if that is older.
func goLanguage(installed string) string {
	language := version.Lang(strings.TrimSpace(installed))
	if language == "" || version.Compare(language, codeforcesGo) > 0 {
		language = codeforcesGo
	}
	return strings.TrimPrefix(language, "go")
}
