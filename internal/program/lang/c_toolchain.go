package lang

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cfabs/problem"
)

// toolchain is what trial builds have shown about a C or C++ compiler.
type toolchain struct {
	compiler tool
	// Target is the system that it builds for, named as in GOOS.
	Target string
	Clang  bool
	// GCC is the major version that it has or claims.
	GCC    int
	X86    bool
	Unlike Unlike
	// Standard is the year of the C++ standard in force, such as "23"; empty for C.
	Standard string
	// Flags are for compiling, LinkFlags for linking.
	Flags, LinkFlags []string
	// Serves says that serve.c can be linked in, and Traps that trap.c stands in for the sanitizers' libraries.
	Serves, Traps bool
}

// trialProgram uses the parts of the runtime that a bad link breaks: libc and exceptions.
const trialProgram = `#include <stdio.h>
#if defined __clang__ && __clang_major__ < 15 && !defined __APPLE__ && __cplusplus > 202002L
#error this clang gets "if consteval" wrong, and with it GCC's C++23 library
#endif
int main(void) {
#ifdef __cplusplus
	try { throw 1; } catch (int) {}
#endif
	return printf("%s%d", "works", 1) < 0;
}
`

// findToolchain tries a compiler out once, and from then on starts no process.
func (j job) findToolchain(ctx context.Context) (toolchain, error) {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return toolchain{}, err
	}
	key := slices.Concat([]string{keyVersion, trialProgram, serveSource, trapSource, compiler.identity,
		fmt.Sprint(j.language.recipe, j.options.Sanitize, j.stack())}, j.language.flags(), sanitizerFlags(""))
	// Both link a static C++ program in a third of the time that GNU ld takes.
	var quickLinkers []string
	for _, name := range []string{"lld", "gold"} {
		if linker, found := lookTool("ld." + name); found {
			key, quickLinkers = append(key, linker.identity), append(quickLinkers, "-fuse-ld="+name)
		}
	}
	t := toolchain{compiler: compiler}
	answer, err := j.store.Memo(key, func(dir string) ([]byte, error) {
		trial := "trial" + j.cExtension()
		if err := writeFile(dir, trial, trialProgram); err != nil {
			return nil, err
		}
		if err := j.tryStandards(ctx, &t, dir, trial); err != nil {
			return nil, err
		}
		if err := j.tryChecks(ctx, &t, dir, trial, quickLinkers); err != nil {
			return nil, err
		}
		t.Serves = j.tryServing(ctx, t, dir, trial)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return json.Marshal(t)
	})
	if isRefusal(err) {
		return t, j.withInstallHint(err)
	}
	if err != nil {
		return t, err
	}
	err = json.Unmarshal(answer, &t)
	return t, err
}

// cExtension tells the compiler the language, whatever extensions the config file adds.
func (j job) cExtension() string {
	if j.language.recipe == asC {
		return ".c"
	}
	return ".cpp"
}

// tryStandards settles on the newest standard that both Codeforces and the compiler have.
// A -std flag from the config file comes later on the command line, and so wins.
func (j job) tryStandards(ctx context.Context, t *toolchain, dir, trial string) (err error) {
	standards := []string{"c++23", "c++2b", "c++20", "c++2a", "c++17", "c++14", "c++11"}
	if j.language.recipe == asC {
		// Strict c11 would hide functions, such as strdup, that Codeforces' C library declares.
		standards = []string{"gnu11"}
	}
	var macros string
	for _, standard := range standards {
		// A plain char is unsigned on arm64 Linux, and libc++ drops random_shuffle; Codeforces does neither.
		t.Flags = append([]string{"-std=" + standard, "-fsigned-char", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"},
			j.language.flags()...)
		macros, err = t.compiler.run(ctx, dir, slices.Concat(t.Flags, []string{"-dM", "-E", trial})...)
		t.readMacros(macros)
		// MinGW 8.1 cannot build its own header as C++17. The trial is slow, so newer compilers are trusted.
		if err == nil && !t.Clang && t.Standard != "" && t.GCC < 9 && standard != standards[len(standards)-1] {
			_, err = t.compiler.run(ctx, dir,
				slices.Concat(t.Flags, []string{"-fsyntax-only", "-include", standardHeaderName, trial})...)
		}
		if !isRefusal(err) {
			break
		}
	}
	return err
}

func (t *toolchain) readMacros(macros string) {
	value := func(name string) string {
		_, rest, _ := strings.Cut(macros, "#define "+name+" ")
		line, _, _ := strings.Cut(rest, "\n")
		return line
	}
	t.Clang = value("__clang__") != ""
	switch {
	case value("_WIN32") != "" || value("__CYGWIN__") != "":
		t.Target = "windows"
	case value("__APPLE__") != "":
		t.Target = "darwin"
	default:
		t.Target = "linux"
	}
	t.GCC, _ = strconv.Atoi(value("__GNUC__"))
	t.X86 = value("__x86_64__") != "" || value("__i386__") != ""
	t.Unlike = Unlike{
		Numbers: value("_WIN32") == "", SlowCin: value("_LIBCPP_VERSION") != "",
		ShortDouble: value("__LDBL_MANT_DIG__") == "53",
	}
	// A draft's date lies between that of the standard before it and its own.
	date, _ := strconv.Atoi(strings.TrimSuffix(value("__cplusplus"), "L"))
	for _, standard := range []struct {
		after int
		year  string
	}{{0, "98"}, {199711, "11"}, {201103, "14"}, {201402, "17"}, {201703, "20"}, {202002, "23"}, {202302, "26"}} {
		if date > standard.after {
			t.Standard = standard.year
		}
	}
}

// tryChecks links with the sanitizers if they are asked for, or failing that in trap mode.
func (j job) tryChecks(ctx context.Context, t *toolchain, dir, trial string, quickLinkers []string) error {
	if !j.options.Sanitize {
		return j.tryLinks(ctx, t, dir, trial, quickLinkers)
	}
	plain := t.Flags
	t.Flags = slices.Concat(plain, sanitizerFlags("address,undefined"))
	err := j.tryLinks(ctx, t, dir, trial, quickLinkers)
	if errors.Is(err, ErrNoSanitizer) {
		t.Flags, t.Traps = slices.Concat(plain, trapFlags()), true
		err = j.tryLinks(ctx, t, dir, trial, quickLinkers)
	}
	return err
}

// tryLinks settles on the best way of linking that gives a working program.
func (j job) tryLinks(ctx context.Context, t *toolchain, dir, trial string, quickLinkers []string) (err error) {
	binary := binaryName(t.Target)
	// Trap mode needs no library, so on Windows it is linked as the plain build is.
	special := j.options.Sanitize && (!t.Traps || t.Target != "windows")
	for _, flags := range linkChoices(t.Target, special, quickLinkers) {
		if t.Traps {
			flags = slices.DeleteFunc(flags, func(flag string) bool { return flag == "-s" })
		}
		t.LinkFlags = slices.Concat(flags, stackFlags(t.Target, j.stack()), []string{"-lm"})
		_, err = t.compiler.run(ctx, dir, slices.Concat(t.Flags, []string{trial, "-o", binary}, t.LinkFlags)...)
		// Only these can link and yet not start, and a first start on Windows is slow.
		if err == nil && (special || t.Target == "linux") {
			err = j.tryStart(ctx, filepath.Join(dir, binary))
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
		if !isRefusal(err) {
			return err
		}
	}
	if failure, refused := errors.AsType[*toolFailure](err); refused && j.options.Sanitize {
		reason, _, _ := strings.Cut(strings.TrimSpace(failure.output), "\n")
		return fmt.Errorf("%w: %s cannot make a sanitized program that runs here (%s); "+
			"install its address and undefined-behaviour sanitizers, or a compiler that has them",
			ErrNoSanitizer, filepath.Base(t.compiler.path), reason)
	}
	return err
}

func (j job) tryStart(ctx context.Context, binary string) error {
	output, err := tool{path: binary, env: sanitizerEnv(false)}.run(ctx, filepath.Dir(binary))
	switch {
	case err == nil && strings.Contains(output, "works1"):
		return nil
	case err != nil && output == "":
		output = err.Error()
	}
	return &toolFailure{"a trial program in " + j.language.Name, output}
}

// linkChoices lists ways to link, best first. A static program starts four times as fast, but
// macOS has none and some systems lack the libraries.
func linkChoices(target string, sanitize bool, quickLinkers []string) [][]string {
	switch {
	case target == "darwin" || target == "windows" && sanitize:
		return [][]string{nil}
	case target == "windows":
		// std::print needs the last library there.
		return [][]string{{"-static", "-s", "-lstdc++exp"}, {"-static", "-s"}, nil}
	}
	base := []string{"-static", "-s"}
	if sanitize {
		// Older sanitizers often die at start if the program's own address is random.
		base = []string{"-no-pie"}
	}
	var choices [][]string
	for _, linker := range quickLinkers {
		choices = append(choices, append(slices.Clone(base), linker))
	}
	return append(choices, base, nil)
}

// stackFlags sets the stack on the systems where the linker decides it.
func stackFlags(target string, stack problem.Size) []string {
	switch {
	case stack > 0 && target == "windows":
		return []string{fmt.Sprintf("-Wl,--stack,%d", stack)}
	case stack > 0 && target == "darwin":
		const most = 512 * problem.MB // on Apple's processors
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", int64(min(stack, most)))}
	}
	return nil
}
