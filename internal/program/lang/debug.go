package lang

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
)

// forDebugging adds each language's own way to say LOCAL and to check more, and then the user's debug flags.
func (l language) forDebugging() language {
	var own []string
	switch l.recipe {
	case asRust:
		own = []string{"--cfg", "LOCAL", "-g", "-Copt-level=0", "-Cdebug-assertions=on"}
		l.Flags = slices.DeleteFunc(slices.Clone(l.Flags), func(flag string) bool { return flag == "-O" })
	case asGo:
		own = []string{"-ldflags=", "-gcflags=-N -l"}
	case asJava, asKotlin:
		l.JVMFlags = slices.Concat(l.JVMFlags, []string{"-ea", "-DLOCAL=true"})
	}
	l.ExtraFlags = slices.Concat(l.ExtraFlags, own, l.DebugFlags)
	l.Env = slices.Concat(l.Env, []string{"LOCAL=1"})
	return l
}

// buildCForDebugging does without the sanitizers where the compiler has none.
func (j job) buildCForDebugging(ctx context.Context) (Program, error) {
	j.options.Sanitize = true
	program, err := j.buildC(ctx)
	if errors.Is(err, ErrNoSanitizer) {
		j.notify("This compiler has no sanitizers, so the debug build has only -DLOCAL and your debug_flags.")
		j.options.Sanitize = false
		return j.buildC(ctx)
	}
	return program, err
}

// withSymbols is the toolchain for a debugger, which also needs the symbols of the precompiled header.
func (j job) withSymbols(t toolchain) toolchain {
	if j.options.Symbols {
		t.Flags = slices.Concat(t.Flags, []string{"-O0", "-g"})
		t.LinkFlags = slices.DeleteFunc(slices.Clone(t.LinkFlags), func(flag string) bool { return flag == "-s" })
	}
	return t
}

// forSource is the toolchain for the source itself. What differs here has no bearing on the standard library,
// so it costs no further precompiled header.
func (j job) forSource(t toolchain) toolchain {
	if j.options.Debug {
		t.Flags = slices.Concat([]string{"-DLOCAL"}, t.Flags)
	}
	if j.options.Standard != "" {
		t.Flags = slices.Concat(t.Flags, []string{"-std=" + j.options.Standard})
	}
	if j.options.Trace {
		t.Flags = slices.Concat(t.Flags, traceFlags(t))
	}
	t.Flags = slices.Concat(t.Flags, j.unsetFlags(t))
	if j.options.Sanitize && !j.options.Debug { // whose errors the user reads
		t.Flags = slices.Concat(t.Flags, []string{"-Wconversion", "-Wno-sign-conversion"})
	}
	if j.options.Lenient {
		t.Flags = slices.Concat(t.Flags, lenientFlags())
	}
	if j.options.Symbols {
		path := filepath.Join(j.source.dir, filepath.Base(j.source.name))
		t.Flags = slices.Concat(t.Flags, []string{"-fdebug-prefix-map=" + j.source.copyName + "=" + path})
	}
	if j.options.Alone {
		return t.withoutLibraries()
	}
	return t
}

// unsetFlags have the compiler fill the locals that are never set: with zeros as a repair, and else so that an
// output which depends on them changes.
func (j job) unsetFlags(t toolchain) []string {
	const since = 12
	switch {
	case !t.Clang && t.GCC < since:
	case j.options.Repair.Zero:
		return []string{"-ftrivial-auto-var-init=zero"}
	case j.options.Sanitize && !j.options.Helper:
		return []string{"-ftrivial-auto-var-init=pattern"}
	}
	return nil
}
