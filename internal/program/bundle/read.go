package bundle

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
)

// reader adds the output of one pass to the tree.
type reader struct {
	*tree
	view
	// alone says that no header counts as the user's.
	alone bool
	open  []frame
	// path and line tell where the next line of the output comes from.
	path string
	line int
	// inStrings counts the line ends within raw strings since the last marker.
	inStrings int
	// pending is the #include that the next file to be entered answers, and header what it names.
	pending *site
	header  lex.Header
}

// frame is an open file; visit is nil for a system header.
type frame struct {
	*visit
	// next is the index of the line after the last #include.
	next int
}

func (r *reader) top() *frame { return &r.open[len(r.open)-1] }

func (r *reader) read(l lex.Line) error {
	if l.Directive == "#" {
		return r.follow(lex.Scan(l.Operand, lex.C))
	}
	isMacro := l.Directive == "define" || l.Directive == "undef"
	switch top := r.top(); {
	case top.visit == nil && isMacro && !strings.HasPrefix(r.path, "<"):
		r.seen.Macros = append(r.seen.Macros, l.Text)
	case top.visit == nil, l.Blank:
	case isMacro:
		top.counts = true
	case l.Includes():
		if err := r.include(l); err != nil {
			return err
		}
	case l.Directive != "":
		r.add("#" + l.Directive + " " + l.Operand)
	default:
		for _, t := range lex.Scan(l.Text, lex.C) {
			// A file's name differs from one build to the next anyway.
			if path, err := strconv.Unquote(t.Text); err == nil && path == r.path {
				t.Text = "__FILE__"
			}
			r.inStrings += strings.Count(t.Text, "\n")
			r.add(t.Text)
		}
	}
	r.line += strings.Count(l.Text, "\n")
	return nil
}

func (r *reader) add(text string) {
	r.top().counts = true
	r.code = append(r.code, word{text, r.top().file, r.line})
}

func (r *reader) include(l lex.Line) error {
	top, at := r.top(), -1
	// Clang, which signs these lines, does not count the lines of a raw string.
	if strings.Contains(l.Text, "/* clang") {
		at = top.includeAt(r.line-r.inStrings, top.next)
	}
	if at < 0 {
		at = top.includeAt(r.line, top.next)
	}
	if at < 0 {
		return word{from: top.file, line: r.line}.refuse("cfabs cannot find this #include; write it on a plain line")
	}
	r.header, _, _ = lex.HeaderIn(l.Operand)
	if top.sites[at] == nil {
		top.sites[at] = &site{}
	}
	top.next, r.pending = at+1, top.sites[at]
	r.pending.isUsers = !r.alone && r.isUsers(r.header, top.file)
	if !r.pending.isUsers {
		r.add("#include " + r.header.Name)
		r.seen.Headers = append(r.seen.Headers, r.header.Name)
	}
	return nil
}

// follow obeys a line marker: a number, a name, and 1 where a file is entered or 2 where one is left.
func (r *reader) follow(marker []lex.Token) error {
	if len(marker) < 2 {
		return nil
	}
	r.line, _ = strconv.Atoi(marker[0].Text)
	r.path, _ = strconv.Unquote(marker[1].Text)
	r.inStrings = 0
	switch {
	case len(marker) == 2:
	case marker[2].Text == "1":
		entered, err := r.enter(r.path)
		r.open, r.pending = append(r.open, frame{visit: entered}), nil
		return err
	case marker[2].Text == "2" && len(r.open) > 1:
		left := r.top().visit
		r.open, r.pending = r.open[:len(r.open)-1], nil
		if left != nil && left.counts {
			r.top().counts = true
		}
	}
	return nil
}

func (r *reader) enter(path string) (*visit, error) {
	at := r.pending
	switch {
	case at == nil:
		return nil, nil
	case r.compiler.IsSource(path):
		return r.root, nil // #include __FILE__ works in the bundle as it stands
	case !at.isUsers && (r.alone || !r.adopt(path)):
		return nil, nil
	case at.entered != nil:
		return at.entered, nil
	}
	header, err := r.headerAt(path)
	if err != nil {
		return nil, err
	}
	header.inLibrary = header.inLibrary || strings.HasPrefix(r.header.Name, lang.LibraryFolder)
	at.isUsers, at.entered = true, &visit{file: header, sites: map[int]*site{}}
	return at.entered, nil
}

// adopt takes a header in the compiler's bits folder for the user's if it lacks the licence that GCC's have.
func (r *reader) adopt(path string) bool {
	if !lang.MayBeAdded(r.header.Name) || !filepath.IsAbs(path) {
		return false
	}
	if text, err := lang.ReadSource(path); err != nil || strings.Contains(text, "Free Software Foundation") {
		return false
	}
	r.added[r.header.Name] = true
	r.code = slices.Delete(r.code, len(r.code)-1, len(r.code))
	r.seen.Headers = slices.DeleteFunc(r.seen.Headers, func(name string) bool { return name == r.header.Name })
	return true
}
