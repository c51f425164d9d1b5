package lang

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
)

// withoutMacros drops the flags that define what Codeforces does not. They go before the standard header is
// precompiled, as clang would take them from there.
func (l language) withoutMacros() language {
	const judge = "ONLINE_JUDGE"
	var options, own []string
	switch l.recipe {
	case asC, asCPP:
		options, own = []string{"-D", "-U", "-include", "-imacros"}, []string{"-D" + judge}
	case asRust:
		options, own = []string{"--cfg"}, []string{"--cfg", judge}
	}
	none := func(string) bool { return false }
	l.Flags = append(dropOptions(l.Flags, options, none), own...)
	l.ExtraFlags = dropOptions(l.ExtraFlags, options, none)
	return l
}

// withoutLibraries puts the headers that only this machine has out of reach.
func (t toolchain) withoutLibraries() toolchain {
	t.Flags = dropOptions(t.Flags, folderOptions(), holdsStandardLibrary)
	t.compiler.env = slices.Concat(t.compiler.env, []string{"CPATH=", "C_INCLUDE_PATH=", "CPLUS_INCLUDE_PATH="})
	return t
}

// dropOptions removes the options, each with its value, unless that is to be spared.
func dropOptions(flags, options []string, spare func(value string) bool) (kept []string) {
	for i := 0; i < len(flags); i++ {
		at := slices.IndexFunc(options, func(option string) bool { return strings.HasPrefix(flags[i], option) })
		if at < 0 {
			kept = append(kept, flags[i])
			continue
		}
		value := strings.TrimPrefix(flags[i], options[at])
		if value == "" && i+1 < len(flags) {
			i++
			value = flags[i]
		}
		if spare(value) {
			kept = append(kept, options[at], value)
		}
	}
	return kept
}

// checkImports refuses a Python source that needs a module from beside it. An indented import may be one that is
// only tried, or that only a local run reaches.
func (j job) checkImports(ctx context.Context, interpreter tool) error {
	const needsFile = "import importlib.util, sys; print(importlib.util.find_spec(sys.argv[1]) is None)"
	lines := strings.Split(j.source.text, "\n")
	code, listing := lex.Scan(j.source.text, lex.Python), 0
	for i := 1; i < len(code); i++ {
		name, before := code[i], code[i-1].Text
		opens := (before == "import" || before == "from") && (i == 1 || code[i-2].Line < name.Line) &&
			strings.HasPrefix(lines[name.Line-1], before)
		if opens && before == "import" {
			listing = name.Line
		}
		if !opens && (before != "," || listing != name.Line) || !hasModule(j.source.dir, name.Text) {
			continue
		}
		answer, err := interpreter.run(ctx, os.TempDir(), "-I", "-S", "-c", needsFile, name.Text)
		if err != nil {
			return err
		}
		if strings.Contains(answer, "True") {
			return j.source.refuse(name.Line, "Codeforces does not have your module %s; copy its code into this file",
				name.Text)
		}
	}
	return nil
}

func hasModule(dir, name string) bool {
	return exists(filepath.Join(dir, name+".py")) || name != "." && exists(filepath.Join(dir, name))
}
