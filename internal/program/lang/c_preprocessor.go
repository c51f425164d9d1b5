package lang

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
)

// Preprocessor runs the compiler's first phase with the judge's flags, for one source in C or C++.
type Preprocessor struct {
	job   job
	local includes
}

// Pass is one run of a Preprocessor.
type Pass struct {
	// Text stands in the place of the source.
	Text string
	// Alone puts the user's headers out of reach.
	Alone bool
	// System, if set, makes it a run as on Codeforces, whose system headers are not here.
	System *System
}

// System is what an earlier pass saw of this machine's headers. Their macros stand in for the judge's.
type System struct {
	// Macros are their #define and #undef lines.
	Macros  []string
	Headers []string
}

// judgeMacros are those by which a source can tell Codeforces' compilers from others, each as NAME=value.
func judgeMacros() []string {
	return strings.Fields(`ONLINE_JUDGE=1 _WIN32=1 _WIN64=1 WIN32=1 WIN64=1 __WIN32__=1 __MINGW32__=1 __MINGW64__=1
		__GNUC__=14 __x86_64__=1 __SIZEOF_INT128__=16 __SIZEOF_LONG__=4`)
}

// otherSystems are the macros that this machine may have and Codeforces has not.
const otherSystems = "__linux__ __linux linux __gnu_linux__ __unix__ __unix unix __APPLE__ __MACH__ __ELF__ " +
	"__CYGWIN__ __GLIBC__ _POSIX_VERSION __LP64__ _LP64 __aarch64__ __arm64__ __ARM_NEON __clang__ _LIBCPP_VERSION"

// Preprocessor reads the source at path, and starts no process.
func (b *Builder) Preprocessor(path string) (*Preprocessor, error) {
	l, _ := b.table.languageOf(path)
	src, err := readSource(path)
	j := job{Builder: b, language: l.withoutMacros(), source: src}
	j.source.copyName = copyStem + j.cExtension()
	return &Preprocessor{j, findIncludes(src, j.language.flags())}, err
}

// FindsHeaders reports whether the source names any header in the user's folders.
func (p *Preprocessor) FindsHeaders() bool { return len(p.local.paths) > 0 }

// IsSource reports whether a path in the output is that of the pass's own text.
func (p *Preprocessor) IsSource(path string) bool {
	return filepath.Base(path) == p.job.source.copyName
}

// IsUsers reports whether a file in dir finds the header in a folder of the user's. Users of Apple's clang keep
// copies of GCC's headers there, which Codeforces has.
func (p *Preprocessor) IsUsers(header lex.Header, dir string) bool {
	folders := slices.DeleteFunc(includeFolders(p.job.language.flags()), holdsStandardLibrary)
	if header.Quoted || header.Name == "testlib.h" {
		folders = append(folders, dir, p.job.source.dir)
	}
	return !IsGCCs(header.Name) && slices.ContainsFunc(within(header.Name, folders), func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.Mode().IsRegular()
	})
}

// IsGCCs holds for bits/stdc++.h and its kin, wherever they lie.
func IsGCCs(header string) bool {
	return strings.HasPrefix(header, "bits/") && strings.HasSuffix(header, "c++.h")
}

// LibraryFolder starts the names of ac-library's headers.
const LibraryFolder = "atcoder/"

// MayBeAdded holds for the names under which users put headers among the compiler's own.
func MayBeAdded(header string) bool {
	return hasAnyPrefix(header, LibraryFolder, "bits/") && !IsGCCs(header)
}

// Run returns the preprocessor's output, with line markers and each #include, #define and #undef that it obeyed.
// A *CompileError is the text's fault.
func (p *Preprocessor) Run(ctx context.Context, pass Pass) (string, error) {
	j := p.job
	t, err := j.findToolchain(ctx)
	if err != nil {
		return "", err
	}
	if pass.Alone {
		t = t.withoutLibraries()
	}
	own, err := j.provideHeader(t)
	if err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp("", "cfabs-bundle-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	// So deep, "../lib.h" is not found among other programs' temporary files.
	dir := filepath.Join(scratch, "a", "b", "c")
	files := p.standIns(pass.System, t)
	files[j.source.copyName] = pass.Text
	for name, text := range files {
		if err := writeFile(dir, name, text); err != nil {
			return "", err
		}
	}
	args := slices.Concat([]string{"-E", "-dI", "-dD", "-w", "-I", "system", "-include", "judge.h"}, t.Flags,
		p.local.flags(j.source, pass.Alone), []string{j.source.copyName, "-o", "output"})
	if own != "" {
		args = append(args, "-isystem", own)
	}
	var allowed allowances
	_, err = t.compiler.run(ctx, dir, args...)
	for allowed.learn(pass.Text, refusalText(err), t.Target) {
		var flags []string
		if flags, err = allowed.write(dir); err == nil {
			_, err = t.compiler.run(ctx, dir, slices.Concat(args, flags)...)
		}
	}
	if err != nil {
		return "", j.asCompileError(err, dir)
	}
	output, err := os.ReadFile(filepath.Join(dir, "output"))
	return strings.ReplaceAll(string(output), "\r\n", "\n"), err
}

// standIns are the files that take the place of system headers, by their names.
func (p *Preprocessor) standIns(system *System, t toolchain) map[string]string {
	// The real assert has the number of its line among its tokens.
	const assert = "#undef assert\n#define assert(...) assert(__VA_ARGS__)\n"
	if system == nil {
		return map[string]string{"judge.h": "", "system/assert.h": "#include_next <assert.h>\n" + assert}
	}
	macros := slices.Clone(system.Macros)
	for name := range strings.FieldsSeq(otherSystems) {
		macros = append(macros, "#undef "+name+"\n")
	}
	for _, macro := range judgeMacros() {
		macros = append(macros, "#define "+strings.Replace(macro, "=", " ", 1)+"\n")
	}
	if t.Standard == "23" {
		macros = append(macros, "#define __cplusplus 202302L\n") // older compilers have a draft's date
	}
	files := map[string]string{"judge.h": strings.Join(macros, "")}
	// Only the judge's branches may name a header, such as windows.h. Users' own may lie among the compiler's.
	unseen := slices.DeleteFunc(slices.Clone(p.local.angled), MayBeAdded)
	for _, name := range slices.Concat(system.Headers, unseen) {
		if filepath.IsLocal(name) && !p.IsUsers(lex.Header{Name: name}, "") {
			files["system/"+name] = ""
		}
	}
	return files
}
