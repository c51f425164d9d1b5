package lang

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/stamp"
)

const (
	// describePython prints the implementation and the real interpreter. Python 2 fails at it.
	describePython = `import sys; print("cfabs", "%s:%d" % (sys.implementation.name, sys.version_info[1]), ` +
		`sys.executable)`
	// checkSyntax reports what Python would at the start of a run, without running anything. It takes the
	// grammar of an older minor version, if that is given.
	checkSyntax = `import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
    for minor in sys.argv[2:]:
        import ast
        ast.parse(open(sys.argv[1], "rb").read(), sys.argv[1], feature_version=(3, int(minor)))
except (SyntaxError, ValueError) as error:
    import traceback
    text = "".join(traceback.format_exception_only(type(error), error))
    sys.exit(text.rstrip() if sys.argv[1] in text else sys.argv[1] + ": " + text.rstrip())`
)

func (j job) buildPython(ctx context.Context) (Program, error) {
	interpreter, implementation, err := j.findPython(ctx)
	if err != nil {
		return Program{}, err
	}
	implementation, minor, _ := strings.Cut(implementation, ":")
	name, onCodeforces := j.language.Name, 13
	if implementation == "pypy" {
		name, onCodeforces = "PyPy", 10
	}
	args := []string{"-I", "-S", "-X", "utf8", "-c", checkSyntax, j.source.copyName}
	version, _ := strconv.Atoi(minor)
	if version > onCodeforces && j.options.ForSite {
		args = append(args, strconv.Itoa(onCodeforces))
	}
	if j.options.Trace {
		args = []string{"-I", "-S", "-X", "utf8", "-c", pythonTracer, j.source.copyName}
	}
	dir, err := j.cached(interpreter, args, func(dir string) error {
		_, err := interpreter.run(ctx, dir, args...)
		return err
	})
	if err == nil && j.options.Alone {
		err = j.checkImports(ctx, interpreter)
	}
	program := j.program(dir, slices.Concat(
		[]string{interpreter.path}, j.language.flags(), []string{filepath.Join(dir, j.source.copyName)})...)
	program.Runtime = Python
	program.Language = name + " 3." + minor
	if version < onCodeforces {
		program.Advice = fmt.Sprintf("this is %s, and Codeforces has 3.%d. If the code needs a newer Python, name one "+
			`in the config file, as in [languages.python] tools = ["python3"]`, program.Language, onCodeforces)
	}
	if j.options.Helper {
		program.Env = append(program.Env, "PYTHONPATH="+j.source.dir, "PYTHONDONTWRITEBYTECODE=1")
	}
	return program, err
}

// standardModules lists those that come with the interpreter, and none that was installed later.
func (j job) standardModules(ctx context.Context) []string {
	const list = "import pkgutil, sys; print(*sys.builtin_module_names, *(m[1] for m in pkgutil.iter_modules()))"
	interpreter, _, err := j.findPython(ctx)
	if err != nil {
		return nil
	}
	names, _ := j.store.Memo([]string{keyVersion, list, interpreter.identity}, func(dir string) ([]byte, error) {
		names, err := interpreter.run(ctx, dir, "-I", "-S", "-c", list)
		return []byte(names), err
	})
	return strings.Fields(string(names))
}

// findPython returns the interpreter behind the first tool that works. A name on PATH may be
// a version manager's script, which adds 100 ms to every launch, or a stub that only
// advertises Python.
func (j job) findPython(ctx context.Context) (interpreter tool, implementation string, err error) {
	for _, name := range j.language.Tools {
		launcher, found := lookTool(name)
		if !found {
			continue
		}
		// These are where pyenv keeps its choice.
		key := []string{keyVersion, describePython, launcher.identity,
			os.Getenv("PYENV_VERSION"), stamp.Of(filepath.Join(launcher.path, "..", "..", "version"))}
		answer, err := j.store.Memo(key, func(dir string) ([]byte, error) {
			output, err := launcher.run(ctx, dir, "-I", "-X", "utf8", "-c", describePython)
			if err != nil && ctx.Err() == nil {
				err = errNotPython
			}
			return []byte(output), err
		})
		if errors.Is(err, errNotPython) {
			continue
		}
		if err != nil {
			return tool{}, "", err
		}
		line, _ := findLine(string(answer), "cfabs ")
		implementation, path, _ := strings.Cut(strings.TrimPrefix(line, "cfabs "), " ")
		if interpreter, found := lookTool(path); found {
			return interpreter, implementation, nil
		}
		return launcher, implementation, nil // the interpreter has been removed since
	}
	return tool{}, "", j.missingTool(j.language.Tools)
}

var errNotPython = errors.New("not a working Python 3")
