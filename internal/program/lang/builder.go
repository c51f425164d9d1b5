package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"cfabs/cache"
	"cfabs/internal/program/proc"
	"cfabs/internal/program/rewrite"
	"cfabs/problem"
)

// keyVersion is part of every cache key. Raise it when a recipe changes what it writes.
const keyVersion = "2"

// ErrNoSanitizer is wrapped by the error of a sanitized build that cannot be had here.
var ErrNoSanitizer = errors.New("no sanitizers")

// CompileError says that the source does not compile.
type CompileError struct {
	// Output is the compiler's text, naming the file as the user did.
	Output string
}

func (e *CompileError) Error() string { return "compilation failed:\n" + e.Output }

// FirstError is the line that says most.
func (e *CompileError) FirstError() string {
	line, _ := findLine(e.Output, "error")
	return cmp.Or(line, e.Error())
}

// Options are the choices that a build leaves open.
type Options struct {
	// Sanitize asks for a slow build that stops at undefined behaviour or an overflow; see Program.Finding.
	Sanitize bool
	// MemoryLimit sizes a JVM's heap; zero leaves that to the JVM.
	MemoryLimit problem.Size
	// Debug defines LOCAL and adds the sanitizers and the user's debug flags; Symbols adds what a debugger needs.
	Debug, Symbols bool
	// Lenient, with Sanitize, goes on past a bad read, so that the output can be compared with the plain build's.
	Lenient bool
	// Narrow gives C and C++ the judge's `long` and rand().
	Narrow bool
	// Trace has C, C++ and Python print the way that a run took through the code; see CutTrace.
	Trace bool
	// Repair is made to C and C++, and as far as it goes to Rust.
	Repair rewrite.Repair
	// Standard, such as "c++17", takes the place of the newest.
	Standard string
	// Helper marks a program that is never sent to Codeforces, and so may do what works only here.
	Helper bool
	// ForSite marks a solution, which Codeforces' submit form must take too.
	ForSite bool
	// Alone builds as Codeforces does: without the user's libraries, macros and other files.
	Alone bool
}

// Runtime is what runs a program, where that fixes the form of its command.
type Runtime int

const (
	// Native is any other program.
	Native Runtime = iota
	// Python has a command that ends in the script.
	Python
	// JVM has a command that ends in "-cp", the class path and the class.
	JVM
	// Forking is a native program that runs one input after another if it is given ServeVariable.
	Forking
)

// Program is a source that is ready to run.
type Program struct {
	proc.Command
	// Language is a name to show, such as "C++23", "PyPy 3" or "executable".
	Language string
	Runtime  Runtime
	// StaticSize is the room for the global variables of a native binary, touched or not.
	StaticSize problem.Size
	// Headers are the local files that the source includes.
	Headers []string
	// Absent are the paths where a header was sought in vain, and may yet be saved.
	Absent []string
	// CanSanitize reports that the language has a sanitized build.
	CanSanitize bool
	// Unlike is how the build differs from the judge's.
	Unlike Unlike
	// Warnings are the compiler's.
	Warnings []Warning
	// Narrowing, in a sanitized build, is the first line that may put a long long into an int; zero if none does.
	Narrowing int
	// Advice, if not empty, names a way in which this machine's tools may be what makes the program fail.
	Advice string

	source source
	// dir is the build's folder in the cache.
	dir string
}

// Unlike lists the ways in which a build of C or C++ may differ from Codeforces'.
type Unlike struct {
	// Numbers are a `long` of 64 bits and a rand() beyond 32767.
	Numbers bool
	// SlowCin is that of libc++, and ShortDouble a `long double` of 8 bytes.
	SlowCin, ShortDouble bool
}

// Tidy makes a run's standard error name the user's file in place of the cache's copy.
func (p Program) Tidy(stderr []byte) []byte {
	return []byte(p.source.restoreName(p.restoreKotlinLines(string(stderr)), p.dir))
}

// Builder builds programs through a cache. It is safe for concurrent use.
type Builder struct {
	table  *Table
	store  *cache.Cache
	notify func(string)
}

// NewBuilder returns a builder that passes one-line notices of slow work to notify, one at a time.
func NewBuilder(table *Table, store *cache.Cache, notify func(string)) *Builder {
	var notifying sync.Mutex
	return &Builder{table: table, store: store, notify: func(notice string) {
		notifying.Lock()
		defer notifying.Unlock()
		if notify != nil {
			notify(notice)
		}
	}}
}

// Build makes the source file or executable at path ready to run. A *CompileError is the
// source's fault, and comes with the program's Language and Headers. Any other error means
// that cfabs could not do the job.
func (b *Builder) Build(ctx context.Context, path string, options Options) (Program, error) {
	l, known := b.table.languageOf(path)
	if options.Sanitize && !l.canSanitize() {
		return Program{}, fmt.Errorf("%w: this language has none", ErrNoSanitizer)
	}
	if options.Trace && (!known || !slices.Contains([]recipe{asC, asCPP, asPython}, l.recipe)) {
		return Program{}, errors.ErrUnsupported
	}
	if !known {
		return b.executable(path)
	}
	src, err := readSource(path)
	if err != nil {
		return Program{}, err
	}
	if options.Debug {
		l = l.forDebugging()
	}
	if options.Alone {
		l = l.withoutMacros()
	}
	if !slices.Contains([]recipe{asC, asCPP, byCommands}, l.recipe) {
		src.text, _ = rewrite.AsUTF8(src.text, l.family())
	}
	if options.Helper {
		// The site's page of a submission has these on its empty lines.
		src.text = strings.ReplaceAll(src.text, noBreakSpace, " ")
	}
	j := job{Builder: b, language: l, source: src, options: options}
	if options.Debug {
		j = j.offTheJudge()
	}
	program, err := j.build(ctx)
	if compile, ok := errors.AsType[*CompileError](err); ok {
		compile.Output += likelyCause(src, compile.Output, program.Advice)
	}
	return program, err
}

func (j job) build(ctx context.Context) (Program, error) {
	switch j.language.recipe {
	case asC, asCPP:
		if j.options.Debug && !j.options.Sanitize {
			return j.buildCForDebugging(ctx)
		}
		return j.buildC(ctx)
	case asPython:
		return j.buildPython(ctx)
	case asJava:
		return j.buildJava(ctx)
	case asKotlin:
		return j.buildKotlin(ctx)
	case asGo:
		return j.buildGo(ctx)
	case asRust:
		return j.buildRust(ctx)
	default:
		return j.buildByCommands(ctx)
	}
}

// Knows reports whether a file has the extension of a language.
func (b *Builder) Knows(path string) bool { return b.table.IsSource(path) }

// Text is the source as it was built; empty for an executable.
func (p Program) Text() string { return p.source.text }

// Recall keeps what compute finds out about a build and some facts, for as long as the build is cached.
func (b *Builder) Recall(p Program, facts []string, compute func() ([]byte, error)) ([]byte, error) {
	if p.dir == "" {
		return compute()
	}
	key := slices.Concat([]string{keyVersion, p.dir}, p.Args, facts)
	return b.store.Memo(key, func(string) ([]byte, error) { return compute() })
}

// job is one call of Build.
type job struct {
	*Builder
	language language
	source   source
	options  Options
}

// cached returns the folder of the source's build by t. facts are whatever else affects it.
// On a miss, compile runs in a scratch folder that holds the source's copy.
func (j job) cached(t tool, facts []string, compile func(dir string) error) (string, error) {
	key := slices.Concat([]string{keyVersion, t.identity, j.source.copyName, j.source.text}, facts)
	return j.store.Build(key, func(dir string) error {
		if err := writeFile(dir, j.source.copyName, j.source.text); err != nil {
			return err
		}
		return j.asCompileError(compile(dir), dir)
	})
}

// asCompileError turns a compiler's failure into a CompileError if it points at the source.
func (j job) asCompileError(err error, dir string) error {
	failure, refused := errors.AsType[*toolFailure](err)
	if !refused {
		return err
	}
	output := j.source.restoreName(failure.output, dir)
	_, broken := findLine(failure.output,
		"internal compiler error", "cannot find -l", "cannot execute '", "error: linker `")
	namesSource := strings.Contains(failure.output, j.source.copyName) ||
		// Tools that bundle a library into one file rename its parts with #line.
		strings.Contains(j.source.text, "#line ") && strings.Contains(failure.output, " error: ")
	// Linkers and checks of the whole program name no source.
	wholeProgram := containsAny(failure.output, "undefined reference", "Undefined symbols", "multiple definition",
		"relocation truncated", "relocation overflow", "function main is undeclared",
		"requires exactly one main package")
	if broken || !namesSource && !wholeProgram {
		return j.withInstallHint(&toolFailure{failure.tool, output})
	}
	return &CompileError{Output: output}
}

func (j job) withInstallHint(err error) error {
	return fmt.Errorf("%w\nIf it is not fully installed: %s", err, j.language.Install)
}

// program describes the build in dir, which args start.
func (j job) program(dir string, args ...string) Program {
	l := j.language
	return Program{
		Command: proc.Command{
			Args: args, Env: slices.Clone(l.Env), Stack: l.stack(), Home: dir,
			OutOfMemory: slices.Clone(l.OutOfMemory), Uncaught: slices.Clone(l.Uncaught),
		},
		Language: l.Name, CanSanitize: l.canSanitize(), source: j.source, dir: dir,
	}
}

// binaryName is the file that a compiler writes for the system goos.
func binaryName(goos string) string {
	if goos == "windows" {
		return "program.exe"
	}
	return "program"
}

func binaryIn(dir string) string { return filepath.Join(dir, binaryName(runtime.GOOS)) }

func writeFile(dir, name, text string) error {
	path := filepath.Join(dir, name)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(path, []byte(text), 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write to the cache: %w; make room there, or choose another folder with --cache-dir",
			err)
	}
	return nil
}
