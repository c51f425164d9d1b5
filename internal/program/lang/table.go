// Package lang turns a source file into a command that runs it as Codeforces would.
// It holds the table of languages, builds through the cache, and reads crash reports.
package lang

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
	"cfabs/problem"
)

// recipe is a way to build, with what it knows of one kind of toolchain.
type recipe int

const (
	byCommands recipe = iota
	asC
	asCPP
	asPython
	asJava
	asKotlin
	asGo
	asRust
)

// nativeStackMB is the stack that Codeforces gives C, C++ and Rust.
const nativeStackMB = 256

// language is a row of the table. docs/configuration.md describes the keys.
type language struct {
	recipe      recipe
	key         string
	Name        string   `toml:"name"`
	Extensions  []string `toml:"extensions"`
	Tools       []string `toml:"tools"`
	Flags       []string `toml:"flags"`
	ExtraFlags  []string `toml:"extra_flags"`
	JVMFlags    []string `toml:"jvm_flags"`
	Compile     []string `toml:"compile"`
	Run         []string `toml:"run"`
	Env         []string `toml:"env"`
	StackMB     int      `toml:"stack_mb"`
	OutOfMemory []string `toml:"out_of_memory"`
	Uncaught    []string `toml:"uncaught"`
	Install     string   `toml:"install"`
	DebugFlags  []string `toml:"debug_flags"`
	Template    string   `toml:"template"`
	SiteID      int      `toml:"language_id"`
}

func (l language) flags() []string { return slices.Concat(l.Flags, l.ExtraFlags) }

func (l language) stack() problem.Size { return problem.Size(l.StackMB) * problem.MB }

// Table holds the languages that cfabs can build.
type Table struct {
	byExtension map[string]language
	// preferred is the language for new sources, and configDir where a template's path starts.
	preferred, configDir string
	// Handle is the user's name on the site, which the same file gives; it may be empty.
	Handle string
}

func (t *Table) languageOf(path string) (language, bool) {
	l, known := t.byExtension[strings.ToLower(filepath.Ext(path))]
	return l, known
}

func (t *Table) extensions() string {
	return strings.Join(slices.Sorted(maps.Keys(t.byExtension)), " ")
}

// builtIn returns the languages by their keys in config.toml, as they are on the system goos.
func builtIn(goos string) map[string]language {
	pick := func(linux, mac, windows string) string {
		switch goos {
		case "darwin":
			return mac
		case "windows":
			return windows
		}
		return linux
	}
	const installMinGW = "install MSYS2, run `pacman -S mingw-w64-ucrt-x86_64-gcc` in it, " +
		"and add its ucrt64\\bin to PATH"
	// These are Codeforces' own, but for the last: without it a killed JVM leaves a file behind.
	jvmFlags := func(more ...string) []string {
		return append(more, "-XX:+UseSerialGC", "-XX:NewRatio=5", "-Xms8M", "-DONLINE_JUDGE=true",
			"-Duser.language=en", "-Duser.region=US", "-XX:-UsePerfData")
	}
	return map[string]language{
		"c": {
			recipe: asC, Name: "C", Extensions: []string{".c"},
			Tools:   []string{"gcc", "clang", "cc"},
			Flags:   []string{"-O2", "-DONLINE_JUDGE"},
			StackMB: nativeStackMB,
			Install: pick("install GCC, as with `sudo apt install gcc`", "run `xcode-select --install`", installMinGW),
		},
		"cpp": {
			recipe: asCPP, Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"},
			Tools:       []string{"g++", "clang++", "c++"},
			Flags:       []string{"-O2", "-DONLINE_JUDGE"},
			StackMB:     nativeStackMB,
			OutOfMemory: []string{"std::bad_alloc"},
			Install: pick("install GCC, as with `sudo apt install g++`",
				"run `xcode-select --install`", installMinGW),
		},
		"python": {
			recipe: asPython, Name: "Python", Extensions: []string{".py"},
			Tools: strings.Fields(pick("pypy3 python3 python", "pypy3 python3 python", "pypy3 python py python3")),
			// The user's settings must not hide a missing flush or a failed assert. PyPy would
			// size its nursery by the processor's cache, and so its memory by the machine.
			Env: []string{
				"PYTHONUTF8=1", "PYTHONHASHSEED=0", "PYTHONUNBUFFERED=", "PYTHONOPTIMIZE=",
				"PYTHONINSPECT=", "PYTHONPATH=", "PYTHONWARNINGS=", "PYPY_GC_NURSERY=4MB",
			},
			StackMB:     nativeStackMB,
			OutOfMemory: []string{"MemoryError"},
			Uncaught:    []string{"Traceback (most recent call last)"},
			Install: pick("install PyPy or Python 3, as with `sudo apt install pypy3`",
				"run `brew install pypy3`", "install PyPy from pypy.org or Python 3 from python.org"),
		},
		"java": {
			recipe: asJava, Name: "Java", Extensions: []string{".java"},
			Tools: []string{"javac"}, Flags: []string{"-encoding", "UTF-8"},
			JVMFlags: jvmFlags("-XX:TieredStopAtLevel=1"), StackMB: 64,
			OutOfMemory: []string{"java.lang.OutOfMemoryError"},
			Uncaught:    []string{"Exception in thread"},
			Install: pick("install a JDK, as with `sudo apt install default-jdk`",
				"run `brew install --cask temurin`", "install a JDK from adoptium.net"),
		},
		"kotlin": {
			recipe: asKotlin, Name: "Kotlin", Extensions: []string{".kt"},
			Tools: []string{"kotlinc"}, Flags: []string{"-nowarn"},
			JVMFlags: jvmFlags(), StackMB: 64,
			OutOfMemory: []string{"java.lang.OutOfMemoryError"},
			Uncaught:    []string{"Exception in thread"},
			Install:     "install a JDK and the command-line compiler from kotlinlang.org",
		},
		"go": {
			recipe: asGo, Name: "Go", Extensions: []string{".go"},
			Tools: []string{"go"}, Flags: []string{"-ldflags=-s -w"},
			OutOfMemory: []string{"runtime: out of memory", "fatal error: out of memory"},
			Uncaught:    []string{"\ngoroutine "},
			Install:     "install Go from go.dev/dl",
		},
		"rust": {
			recipe: asRust, Name: "Rust", Extensions: []string{".rs"},
			Tools:       []string{"rustc"},
			Flags:       []string{"--edition=2021", "-O", "--cfg", "ONLINE_JUDGE"},
			StackMB:     nativeStackMB,
			OutOfMemory: []string{"memory allocation of "},
			Install:     "install Rust from rustup.rs",
		},
	}
}

// family is how the scanner reads the language. One from the config file is taken to be like Java.
func (l language) family() lex.Family {
	switch l.key {
	case "c", "cpp":
		return lex.C
	case "python":
		return lex.Python
	}
	return lex.Braces
}
