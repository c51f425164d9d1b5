package lang

import (
	"crypto/sha256"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// includes are the headers of the user's that a source may include. They are found by reading
// the text, as asking the compiler takes a launch and fails on a broken header. Conditions are
// not evaluated: a header too many costs a rebuild at worst.
type includes struct {
	paths []string
	// digests holds a hash of each file's contents.
	digests []string
	// testlibBeside is set where <testlib.h>, in angle brackets, means the one beside the source.
	testlibBeside bool
}

func findIncludes(src source, flags []string) includes {
	var found includes
	text := src.text
	for i, flag := range flags {
		if (flag == "-include" || flag == "-imacros") && i+1 < len(flags) {
			text += "\n#include \"" + flags[i+1] + "\""
		}
	}
	found.scan(text, src.dir, src.dir, includeFolders(flags))
	return found
}

func (in includes) key() []string { return slices.Concat(in.paths, in.digests) }

// flags lets the source's copy find what lies beside the source. Mostly that folder must stay
// out of the search for <...>, as it may hold a binary called "set" or "queue".
func (in includes) flags(src source) []string {
	switch {
	case in.testlibBeside:
		return []string{"-I", src.dir}
	case len(in.paths) > 0:
		return []string{"-iquote", src.dir}
	}
	return nil
}

func (in *includes) scan(text, dir, sourceDir string, folders []string) {
	for line := range strings.Lines(text) {
		_, directive, isDirective := strings.Cut(line, "#")
		if !isDirective {
			continue
		}
		// Any quoted text counts, for the sake of __has_include and of a name behind a macro.
		var candidates []string
		for i, name := range strings.Split(directive, `"`) {
			if i%2 == 1 && (strings.Contains(directive, "include") || isHeaderName(name)) {
				candidates = append(candidates, within(name, append([]string{dir, sourceDir}, folders...))...)
			}
		}
		if _, rest, angled := strings.Cut(directive, "<"); angled && strings.Contains(directive, "include") {
			name, _, _ := strings.Cut(rest, ">")
			candidates = append(candidates, within(name, folders)...)
			if beside := filepath.Join(sourceDir, name); name == "testlib.h" && stamp(beside) != beside {
				in.testlibBeside = true
				candidates = append(candidates, beside)
			}
		}
		for _, path := range candidates {
			if slices.Contains(in.paths, path) {
				continue
			}
			if header, err := readText(path); err == nil {
				digest := sha256.Sum256([]byte(header))
				in.paths, in.digests = append(in.paths, path), append(in.digests, string(digest[:]))
				in.scan(header, filepath.Dir(path), sourceDir, folders)
			}
		}
	}
}

func isHeaderName(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx", ".inc", ".c", ".cc", ".cpp"}, filepath.Ext(name))
}

// within returns the paths that name can stand for in the folders.
func within(name string, folders []string) []string {
	if filepath.IsAbs(name) {
		return []string{name}
	}
	paths := make([]string, len(folders))
	for i, folder := range folders {
		// Past a symbolic link, ".." is not the folder that the path's text suggests.
		if strings.Contains(name, "..") {
			if target, err := filepath.EvalSymlinks(folder); err == nil {
				folder = target
			}
		}
		paths[i] = filepath.Join(folder, name)
	}
	return paths
}

// includeFolders are the other places where users keep a library of their own.
func includeFolders(flags []string) []string {
	folders := []string{"/usr/local/include"}
	for _, variable := range []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"} {
		folders = append(folders, filepath.SplitList(os.Getenv(variable))...)
	}
	for i, flag := range flags {
		for _, option := range []string{"-I", "-iquote", "-isystem", "-idirafter"} {
			if folder, ok := strings.CutPrefix(flag, option); ok && folder != "" {
				folders = append(folders, folder)
			} else if ok && i+1 < len(flags) {
				folders = append(folders, flags[i+1])
			}
		}
	}
	return folders
}
