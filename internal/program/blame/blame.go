// Package blame finds the user's own line in what a compiler or a crashed program printed, in every language.
package blame

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
)

// Error is a message at a line of the user's.
type Error struct {
	// File is named as the user named the source.
	File    string
	Line    int
	Message string
	// at and end are where the tool's own words stand in the text.
	at, end int
}

// form is how one tool words an error. The pattern spans the text in which the place is sought, and its one group is
// the message.
type form struct {
	pattern string
	// innermostLast says that the last of the user's places counts, and not the first.
	innermostLast bool
	// lead goes before the message.
	lead string
}

const (
	inLibrary = "in a library: "
	saysError = `:\d+(?::\d+)?: (?:fatal )?error: `
	traceback = `^  File ".*\n(?: .*\n)*(\S.*)`
)

// compilerForms are tried in order, and the first that places a message has it.
func compilerForms() []form {
	return []form{
		{pattern: `^.*?` + saysError + `(.*)`},
		// An error in a template of the library is the caller's. GCC names that before it, and clang after.
		{pattern: `^.*required from here\n(?:.*\n)*?.*?` + saysError + `(.*)`, innermostLast: true, lead: inLibrary},
		{pattern: `^.*?` + saysError + `(.*)(?:\n(?:.*: note: .*|[ \d].*))*`, lead: inLibrary},
		{pattern: `^.*\.go:\d+(?::\d+)?: (.*)`},
		{pattern: `^error(?:\[\w+\])?: (.*)\n *--> .*`},
		{pattern: traceback, innermostLast: true},
	}
}

func crashForms() []form {
	return []form{
		{pattern: traceback, innermostLast: true},
		{pattern: `^(?:Exception in thread ".*?" |Caused by: )(.*)(?:\n[^\t].*)??(?:\n\t.*)+`},
		{pattern: `^((?:panic|fatal error): .*)(?:\n.*)*`},
		{pattern: `panicked at .*:\n(.*)`},
		{pattern: `panicked at '(.*)', .*`},
		{pattern: `^.*: (Assertion .* failed)\.$`},
	}
}

// Compiler lists the errors of a failed build of a source, in their order.
func Compiler(source, output string) []Error {
	if all := find(compilerForms(), source, output); all != nil {
		return all
	}
	included := form{pattern: `^.*from .*:\d+[:,]\n(?:.*\n)*?.*?` + saysError + `(.*)`, lead: inLibrary}
	return find([]form{included}, source, output)
}

// Crash is the error that ended a program. What it printed itself comes earlier, and may look like anything.
func Crash(source string, stderr []byte) (Error, bool) {
	all := find(crashForms(), source, strings.ReplaceAll(string(stderr), "\r\n", "\n"))
	if len(all) == 0 {
		return Error{}, false
	}
	return all[len(all)-1], true
}

// Restate rewrites each line of a compiler's output that has an error in another form than "FILE:LINE: error: ".
func Restate(source, output string) string {
	for _, e := range slices.Backward(Compiler(source, output)) {
		start := strings.LastIndexByte(output[:e.at], '\n') + 1
		place := fmt.Sprintf("%s:%d:", e.File, e.Line)
		if lead := output[start:e.at]; !strings.HasPrefix(lead, place) || !strings.HasSuffix(lead, ": error: ") {
			output = output[:start] + place + " error: " + e.Message + output[e.end:]
		}
	}
	return output
}

func find(forms []form, source, text string) (all []Error) {
	if source == "" || text == "" {
		return nil
	}
	files := filesOf(source)
	for _, f := range forms {
		for _, match := range regexp.MustCompile("(?m)"+f.pattern).FindAllStringSubmatchIndex(text, -1) {
			// The message may quote a place too.
			places := files.placesIn(text[match[0]:match[2]] + text[match[3]:match[1]])
			if f.innermostLast {
				places = lists.Last(places)
			}
			if len(places) > 0 && !slices.ContainsFunc(all, func(e Error) bool { return e.at == match[2] }) {
				e := places[0]
				e.Message, e.at, e.end = f.lead+strings.TrimSpace(text[match[2]:match[3]]), match[2], match[3]
				all = append(all, e)
			}
		}
	}
	slices.SortFunc(all, func(a, b Error) int { return cmp.Compare(a.at, b.at) })
	return all
}

// files are the user's: the source, and the headers in and below its folder, which a compiler names by whole paths.
type files struct {
	source, folder string
	place          *regexp.Regexp
	lines          map[string]int
}

func filesOf(source string) files {
	folder, _ := filepath.Abs(filepath.Dir(source))
	// A pattern cannot hold a name that is no UTF-8, but its replacement character matches any such byte.
	quoted := func(path string) string { return regexp.QuoteMeta(string([]rune(path))) }
	pattern := `(?m)(?:^|[\s("])(` + quoted(source) + `|` + quoted(folder) + `[/\\][^:\n]+)(?::|", line )(\d+)`
	return files{source, folder, regexp.MustCompile(pattern), map[string]int{}}
}

func (f files) placesIn(text string) (places []Error) {
	for _, match := range f.place.FindAllStringSubmatch(text, -1) {
		name := match[1]
		if below, err := filepath.Rel(f.folder, name); err == nil && name != f.source {
			name = filepath.Join(filepath.Dir(f.source), below)
			// A compiler may be installed below the user's home folder, and the interpreter's modules too.
			if strings.Contains(filepath.ToSlash(below), "/include/") || strings.HasSuffix(name, ".py") {
				continue
			}
		}
		// Kotlin numbers the code that it inlines from the end of the file on.
		if line, _ := strconv.Atoi(match[2]); 0 < line && line <= f.length(name) {
			places = append(places, Error{File: name, Line: line})
		}
	}
	return places
}

// length counts the empty line after the last line end too, where a compiler may meet the end of the file.
func (f files) length(name string) int {
	if _, known := f.lines[name]; !known {
		text, _ := os.ReadFile(name)
		f.lines[name] = 1 + max(strings.Count(string(text), "\n"), strings.Count(string(text), "\r"))
	}
	return f.lines[name]
}
