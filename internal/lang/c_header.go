package lang

import (
	"context"
	_ "embed"
	"path/filepath"
	"slices"
	"strings"
)

const standardHeaderName = "bits/stdc++.h"

// ownStandardHeader passes on to the compiler's bits/stdc++.h, or stands in for it.
//
//go:embed stdc++.h.txt
var ownStandardHeader string

// headerFlags provide bits/stdc++.h to one build.
type headerFlags struct {
	// plain makes the header exist.
	plain []string
	// precompiled, if any, goes before plain and makes it fast.
	precompiled []string
}

// standardHeader prepares bits/stdc++.h for the source. It never adds the header to a source
// that does not ask for it, as that would hide a missing #include.
func (j job) standardHeader(ctx context.Context, t toolchain) (flags headerFlags, err error) {
	if j.language.recipe != asCPP {
		return flags, nil
	}
	var own string
	if t.Clang {
		own, err = j.store.Build([]string{keyVersion, ownStandardHeader}, func(dir string) error {
			return writeFile(dir, standardHeaderName, ownStandardHeader)
		})
		if err != nil {
			return flags, err
		}
		flags.plain = []string{"-isystem", own}
	}
	if !canPrecompile(j.source.text, t.Clang) {
		return flags, nil
	}
	dir, err := j.precompile(ctx, t, own)
	switch {
	case isRefusal(err):
		return flags, nil // the plain build will tell what is wrong
	case err != nil:
		return flags, err
	case t.Clang:
		flags.precompiled = []string{"-include-pch", filepath.Join(dir, precompiledName)}
	default:
		// Relative, as MinGW cannot open a path with letters outside ASCII.
		flags.precompiled = []string{"-I", filepath.Join("..", filepath.Base(dir))}
	}
	return flags, nil
}

// precompiledName is where GCC looks by itself, before it reads the header's text.
const precompiledName = standardHeaderName + ".gch"

// precompile returns the folder of the precompiled header. own holds ownStandardHeader for clang.
func (j job) precompile(ctx context.Context, t toolchain, own string) (string, error) {
	select {
	case j.precompiling <- struct{}{}:
		defer func() { <-j.precompiling }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	input := []string{standardHeaderName}
	if t.Clang {
		// Clang checks the path of the header later, so it must be one that stays.
		input = []string{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", filepath.Join(own, standardHeaderName)}
	}
	args := slices.Concat(t.Flags, []string{"-w", "-x", "c++-header", "-o", precompiledName}, input)
	return j.store.Build(slices.Concat([]string{keyVersion, t.compiler.identity, ownStandardHeader}, args), func(dir string) error {
		purpose := "later builds"
		if j.options.Sanitize {
			purpose = "later sanitized builds"
		}
		j.notify("Precompiling " + standardHeaderName + " once, to make " + purpose + " fast")
		// GCC needs the text beside it for a second #include of the header.
		if err := writeFile(dir, standardHeaderName, ownStandardHeader); err != nil {
			return err
		}
		_, err := t.compiler.run(ctx, dir, args...)
		return err
	})
}

// canPrecompile reports whether the source starts by including bits/stdc++.h, after nothing
// that a precompiled header would ignore or undo. GCC checks macros by itself and falls back
// to the text, but it forgets a pragma; clang checks nothing.
func canPrecompile(text string, clang bool) bool {
	for {
		text = strings.TrimLeft(text, " \t\n")
		if comment, ok := strings.CutPrefix(text, "/*"); ok {
			_, text, _ = strings.Cut(comment, "*/")
			continue
		}
		line, rest, _ := strings.Cut(text, "\n")
		compact := strings.Join(strings.Fields(line), "")
		switch {
		case strings.HasSuffix(compact, `\`):
			return false
		case strings.HasPrefix(compact, "#include<"+standardHeaderName+">"), strings.HasPrefix(compact, `#include"`+standardHeaderName+`"`):
			return true
		case strings.HasPrefix(compact, "//"):
		case clang || !strings.HasPrefix(compact, "#"):
			return false
		case strings.HasPrefix(compact, "#pragma") && containsAny(compact, "GCC", "pack", "macro"):
			return false
		}
		text = rest
	}
}
