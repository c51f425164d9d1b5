package lang

import (
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const (
	standardHeaderName = "bits/stdc++.h"
	// precompiledName is where GCC looks by itself, before it reads the header's text.
	precompiledName = standardHeaderName + ".gch"
)

var (
	// ownStandardHeader passes on to the compiler's bits/stdc++.h, or stands in for it.
	//go:embed headers/stdc++.h
	ownStandardHeader string
	// warmUp follows the header when GCC precompiles it.
	//go:embed headers/warmup.h
	warmUp string
	// instantiateAll follows that where GCC loads the plug-in.
	//go:embed headers/instantiate.h
	instantiateAll string
	//go:embed headers/plugin.cpp
	pluginSource string
)

// standardHeader provides bits/stdc++.h to one build.
type standardHeader struct {
	// plain are flags that make the header exist.
	plain []string
	// fast, if there are any, go before plain and have it precompiled. With them, fastText
	// takes the place of the source's text.
	fast     []string
	fastText string
	// dir is the name of the precompiled header's folder.
	dir string
}

// prepareHeader never adds bits/stdc++.h to a source that does not start with it, as that
// would hide a missing #include.
func (j job) prepareHeader(ctx context.Context, t toolchain) (header standardHeader, err error) {
	if j.language.recipe != asCPP {
		return header, nil
	}
	own, err := j.provideHeader(t)
	if err != nil {
		return header, err
	}
	if own != "" {
		header.plain = []string{"-isystem", own}
	}
	start, ok := readPrologue(j.source.text, t.Clang)
	if !ok || j.options.Lenient || j.options.Standard != "" {
		return header, nil
	}
	var dir string
	if t.Clang {
		dir, err = j.precompileByClang(ctx, t, own)
	} else {
		dir, err = j.precompileByGCC(ctx, t, start.pragmas)
	}
	if err != nil {
		return header, err
	}
	header.dir = filepath.Base(dir)
	if _, missing := os.Stat(filepath.Join(dir, precompiledName)); missing == nil && !j.isAvoided(header) {
		// Relative, as MinGW cannot open a path with letters outside ASCII.
		dir = filepath.Join("..", filepath.Base(dir))
		header.fast, header.fastText = []string{"-I", dir}, start.includeFirst
		if t.Clang {
			header.fast = []string{"-include-pch", filepath.Join(dir, precompiledName)}
		}
	}
	return header, nil
}

// provideHeader returns a folder with bits/stdc++.h for a compiler that may lack it, and else none.
func (j job) provideHeader(t toolchain) (string, error) {
	if !t.Clang || j.language.recipe != asCPP {
		return "", nil
	}
	return j.store.Build([]string{keyVersion, ownStandardHeader}, func(dir string) error {
		return writeFile(dir, standardHeaderName, ownStandardHeader)
	})
}

// avoidHeader remembers a precompiled header that kills the compiler, as a large one does with some MinGW builds.
func (j job) avoidHeader(header standardHeader) {
	// If this cannot be kept, the next build only takes longer.
	_, _ = j.store.Memo([]string{"avoided", header.dir}, func(string) ([]byte, error) { return nil, nil })
}

func (j job) isAvoided(header standardHeader) bool {
	_, err := j.store.Memo([]string{"avoided", header.dir}, func(string) ([]byte, error) { return nil, fs.ErrNotExist })
	return err == nil
}

func (j job) precompileByGCC(ctx context.Context, t toolchain, pragmas string) (string, error) {
	if j.options.Sanitize {
		pragmas = "" // the library's speed does not matter here, so one header serves all
	}
	// GCC reads this text when it rejects the precompiled form, and for a second #include.
	text := "#ifndef CFABS_STDCXX_H\n#define CFABS_STDCXX_H\n" + pragmas + "#include_next <" +
		standardHeaderName + ">\n#endif\n"
	const whole, warm, cold = "whole/warm.h", "warm.h", "cold.h"
	const include = "#include <" + standardHeaderName + ">\n"
	files := [][2]string{{standardHeaderName, text}, {warm, include + warmUp}, {cold, include}}
	attempts := [][]string{{"-I.", warm}, {"-I.", cold}}
	if t.Target == "linux" {
		plugin, err := j.providePlugin(ctx, t)
		if err != nil {
			return "", err
		}
		files = append(files, [2]string{whole, include + warmUp + instantiateAll})
		attempts = slices.Insert(attempts, 0, []string{"-I.", "-fplugin=" + plugin, whole})
	}
	return j.precompile(ctx, t, files, attempts...)
}

// providePlugin returns the path of plugin.cpp's build, as seen from another build. There is no file if the compiler
// refuses to make it, and then the attempt with it fails at once.
func (j job) providePlugin(ctx context.Context, t toolchain) (string, error) {
	const source, plugin = "plugin.cpp", "cfabs.so"
	dir, err := j.store.Build([]string{keyVersion, t.compiler.identity, pluginSource}, func(dir string) error {
		err := writeFile(dir, source, pluginSource)
		if err == nil {
			_, err = t.compiler.run(ctx, dir, "-shared", "-fPIC", "-nostdlib", source, "-o", plugin)
		}
		if isRefusal(err) {
			return nil
		}
		return err
	})
	return filepath.Join("..", filepath.Base(dir), plugin), err
}

// precompileByClang takes the header from the folder own: clang checks its path at every use.
func (j job) precompileByClang(ctx context.Context, t toolchain, own string) (string, error) {
	cold := []string{"-Xclang", "-fno-pch-timestamp", filepath.Join(own, standardHeaderName)}
	files := [][2]string{{standardHeaderName, ""}} // makes the folder
	return j.precompile(ctx, t, files, append([]string{"-fpch-instantiate-templates"}, cold...), cold)
}

// precompile writes files, each a name and a text, and tries the argument lists in turn. If the
// compiler refuses them all, the folder is kept without the header, so as not to try again.
func (j job) precompile(ctx context.Context, t toolchain, files [][2]string, attempts ...[]string) (string, error) {
	// -c keeps a linker flag from the config file from starting a link.
	flags := slices.Concat(t.Flags, []string{"-c", "-w", "-x", "c++-header", "-o", precompiledName})
	key := append([]string{keyVersion, t.compiler.identity, fmt.Sprintf("%q %q", files, attempts)}, flags...)
	return j.store.BuildOnce(ctx, key, func(dir string) error {
		purpose := "later builds"
		if j.options.Sanitize {
			purpose = "later sanitized builds"
		}
		j.notify("Precompiling " + standardHeaderName + " once, to make " + purpose + " fast")
		for _, file := range files {
			if err := writeFile(dir, file[0], file[1]); err != nil {
				return err
			}
		}
		for _, args := range attempts {
			if _, err := t.compiler.run(ctx, dir, slices.Concat(flags, args)...); !isRefusal(err) {
				return err
			}
			if err := os.RemoveAll(filepath.Join(dir, precompiledName)); err != nil {
				return err
			}
		}
		return nil
	})
}
