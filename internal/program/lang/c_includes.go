package lang

import (
	"crypto/sha256"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/program/lex"
)

// localHeaders is searched by every compiler but those of Windows.
const localHeaders = "/usr/local/include"

// includes are the headers of the user's that a source may include. They are found by reading
// the text, as asking the compiler takes a launch and fails on a broken header. Conditions are
// not evaluated: a header too many costs a rebuild at worst.
type includes struct {
	// absent are the paths that were tried in vain.
	paths, absent []string
	tried         map[string]bool
	// angled are the names in angle brackets.
	angled []string
	// digests holds a hash of each file's contents.
	digests []string
	// testlibBeside is set where <testlib.h>, in angle brackets, means the one beside the source.
	testlibBeside bool
}

func findIncludes(src source, flags []string) includes {
	found := includes{tried: map[string]bool{}}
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
func (in includes) flags(src source, alone bool) []string {
	switch {
	case alone:
	case in.testlibBeside:
		return []string{"-I", src.dir}
	case len(in.paths) > 0:
		return []string{"-iquote", src.dir}
	}
	return nil
}

func (in *includes) scan(text, dir, sourceDir string, folders []string) {
	for _, header := range headersNamed(text) {
		places := folders
		if header.Quoted {
			places = append([]string{dir, sourceDir}, folders...)
		} else if header.Name == "testlib.h" && exists(filepath.Join(sourceDir, header.Name)) {
			in.testlibBeside, places = true, append([]string{sourceDir}, folders...)
		}
		if !header.Quoted {
			in.angled = append(in.angled, header.Name)
		}
		for _, path := range within(header.Name, places) {
			if in.tried[path] {
				continue
			}
			in.tried[path] = true
			if text, err := readText(path); err == nil {
				digest := sha256.Sum256([]byte(text))
				in.paths, in.digests = append(in.paths, path), append(in.digests, string(digest[:]))
				in.scan(text, filepath.Dir(path), sourceDir, folders)
			} else if !exists(path) && !strings.HasPrefix(path, filepath.FromSlash(localHeaders)) {
				in.absent = append(in.absent, path)
			}
		}
	}
}

// headersNamed lists those that a text includes or asks for, and those that a macro may stand for.
func headersNamed(text string) (headers []lex.Header) {
	for l := range lex.Lines(text) {
		if header, _, named := lex.HeaderIn(l.Operand); named && l.Includes() {
			headers = append(headers, header)
			continue
		}
		lex.ReplaceHasInclude(l.Operand, func(header lex.Header) string {
			headers = append(headers, header)
			return ""
		})
		endsName := func(r rune) bool { return strings.ContainsRune(`"<>(),`, r) }
		for word := range strings.FieldsFuncSeq(l.Operand, endsName) {
			if l.Includes() || isHeaderName(word) {
				headers = append(headers, lex.Header{Name: word, Quoted: true})
			}
		}
	}
	return headers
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
	folders := []string{localHeaders}
	for _, variable := range []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"} {
		folders = append(folders, filepath.SplitList(os.Getenv(variable))...)
	}
	for i, flag := range flags {
		for _, option := range folderOptions() {
			if folder, ok := strings.CutPrefix(flag, option); ok && folder != "" {
				folders = append(folders, folder)
			} else if ok && i+1 < len(flags) {
				folders = append(folders, flags[i+1])
			}
		}
	}
	return folders
}

func folderOptions() []string { return []string{"-I", "-iquote", "-isystem", "-idirafter"} }
