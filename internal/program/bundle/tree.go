package bundle

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
)

// tree is what the passes of the preprocessor have shown of how a source includes the user's headers.
type tree struct {
	compiler *lang.Preprocessor
	root     *visit
	// files has each header by its real path.
	files map[string]*file
	// added has the names of the user's headers that lie among the compiler's.
	added map[string]bool
}

// visit is one place at which a file is read.
type visit struct {
	*file
	// sites has each #include that some pass obeyed, by the index of its line.
	sites map[int]*site
	// counts is false where a guard left nothing of the file in every pass.
	counts bool
}

// site is an #include.
type site struct {
	isUsers bool
	// entered is nil for a system header, and where every pass skipped the header as one already read.
	entered *visit
}

// word is a token of the user's, after preprocessing. An #include of a system header is one word.
type word struct {
	text string
	from *file
	line int
}

func (w word) isDirective() bool { return strings.HasPrefix(w.text, "#") }

func (w word) refuse(reason string) error {
	return &lang.CompileError{Output: fmt.Sprintf("%s:%d: error: %s\n", w.from.path, w.line, reason)}
}

// view is the source as one compiler sees it.
type view struct {
	// system is that of the pass, and seen what the pass met of it.
	system *lang.System
	seen   lang.System
	code   []word
}

func newTree(compiler *lang.Preprocessor, source *file) *tree {
	return &tree{compiler, &visit{file: source, sites: map[int]*site{}}, map[string]*file{}, map[string]bool{}}
}

// explore returns this machine's view, in which the bundle is tested, and then that of Codeforces.
func (t *tree) explore(ctx context.Context) ([]view, error) {
	here, err := t.run(ctx, lang.Pass{Text: t.root.text})
	if err != nil {
		return nil, err
	}
	there, err := t.run(ctx, lang.Pass{Text: t.root.text, System: &here.seen})
	return []view{here, there}, err
}

func (t *tree) run(ctx context.Context, pass lang.Pass) (view, error) {
	output, err := t.compiler.Run(ctx, pass)
	r := reader{tree: t, view: view{system: pass.System}, alone: pass.Alone, open: []frame{{visit: t.root}}}
	for l := range lex.Lines(output) {
		if err = r.read(l); err != nil {
			break
		}
	}
	return r.view, err
}

func (t *tree) isUsers(header lex.Header, in *file) bool {
	return t.added[header.Name] || strings.HasPrefix(header.Name, lang.LibraryFolder) ||
		t.compiler.IsUsers(header, in.dir)
}

// headerAt reads each header once. One that was found from the source's folder is named as the user named that.
func (t *tree) headerAt(path string) (header *file, err error) {
	key := resolved(path)
	if t.files[key] != nil {
		return t.files[key], nil
	}
	dir := filepath.Dir(t.root.path)
	if absolute, err := filepath.Abs(dir); err == nil && strings.HasPrefix(path, absolute+"/") {
		path = dir + strings.TrimPrefix(path, absolute)
	}
	header, err = readFile(path)
	header.path, t.files[key] = resolved(path), header
	return header, err
}
