package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cfabs/problem"
)

const (
	// copyStem names the copy that is compiled. Many names of users' files mean something
	// to a toolchain (d_test.go, random.py), and this one is easy to find in its messages.
	copyStem = "cfabs_source"
	// maxTextSize is far above the 64 KB that Codeforces takes, but below a test given by mistake.
	maxTextSize = 16 * problem.MB
)

// source is a user's file as it was at one moment. What is hashed is what is compiled,
// whenever the editor saves.
type source struct {
	// name is the path as the user gave it.
	name string
	// dir is the absolute path of its folder.
	dir      string
	text     string
	copyName string
}

func readSource(name string) (source, error) {
	text, err := readText(name)
	if err != nil {
		return source{}, fmt.Errorf("cannot read the source: %w; check the path", err)
	}
	path, err := filepath.Abs(name)
	return source{name, filepath.Dir(path), text, copyStem + strings.ToLower(filepath.Ext(name))}, err
}

// readText keeps the user's bytes, but for a byte-order mark, UTF-16 and line ends, which no paste into a browser has.
func readText(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() && path != os.DevNull:
		return "", fmt.Errorf("%s is not a file", path)
	case problem.Size(info.Size()) > maxTextSize:
		return "", fmt.Errorf("%s is larger than %s", path, maxTextSize)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), err
}

func (s source) lineAt(offset int) int { return strings.Count(s.text[:offset], "\n") + 1 }

// refuse is a CompileError of cfabs's own, in a compiler's form.
func (s source) refuse(line int, format string, args ...any) error {
	return &CompileError{Output: fmt.Sprintf("%s:%d: error: %s\n", s.name, line, fmt.Sprintf(format, args...))}
}

// restoreName puts the user's name for the file wherever text names its copy in dir.
func (s source) restoreName(text, dir string) string {
	if s.copyName == "" {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, s.copyName)
		if !found {
			return out.String() + text
		}
		name := s.name
		if before != "" && isWordByte(before[len(before)-1]) {
			name = s.copyName // the end of a longer name, as d.java is of Thread.java
		}
		for _, folder := range []string{dir + string(filepath.Separator), filepath.ToSlash(dir) + "/", "./", `.\`} {
			before = strings.TrimSuffix(before, folder)
		}
		out.WriteString(withoutSibling(before, dir))
		out.WriteString(name)
		text = after
	}
}

// withoutSibling cuts a folder beside dir from the end of text. A stack trace names the scratch folder that the
// program was compiled in, which has since been renamed to dir.
func withoutSibling(text, dir string) string {
	const separator = string(filepath.Separator)
	start := strings.LastIndex(text, filepath.Dir(dir)+separator)
	if start < 0 || !filepath.IsAbs(dir) {
		return text
	}
	folder, isFolder := strings.CutSuffix(text[start+len(filepath.Dir(dir)+separator):], separator)
	if !isFolder || strings.ContainsAny(folder, separator+" \n") {
		return text
	}
	return text[:start]
}

// isWordByte reports whether b can be part of an identifier.
func isWordByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
