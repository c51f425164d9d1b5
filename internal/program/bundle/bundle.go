// Package bundle makes one file of a C or C++ source and the user's headers that it includes.
//
// The compiler's preprocessor says which #include is obeyed, once for this machine and once for Codeforces. The
// headers' own text is put in those places, and the result must give the same tokens in both cases.
package bundle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/program/rewrite"
	"cfabs/problem"
)

const (
	// siteLimit is the longest source that Codeforces is said to take.
	siteLimit = 64 * problem.KB
	largest   = 16 * problem.MB
)

// Bundle is a source that needs no other file.
type Bundle struct {
	// Text has the user's bytes.
	Text string
	// Inlined has the paths of the headers that are in it, and Dropped the names of those that it does without.
	Inlined, Dropped []string
	// Changed reports whether the text differs from the source's.
	Changed bool

	family lex.Family
	// parts are the files that it was made of.
	parts []*file
}

// Make bundles the source at path. A source of a language without includes is its own bundle. A *lang.CompileError
// names the line that stands in the way.
func Make(ctx context.Context, builder *lang.Builder, path string, language lang.Profile) (Bundle, error) {
	source, err := readFile(path)
	if err != nil {
		return Bundle{}, err
	}
	whole := Bundle{Text: source.text, family: language.Family, parts: []*file{source}}
	if !language.HasIncludes {
		return whole, nil
	}
	compiler, err := builder.Preprocessor(path)
	if err != nil || !compiler.FindsHeaders() && !slices.ContainsFunc(source.lines(), mayBeUsers) {
		return whole, err
	}
	tree := newTree(compiler, source)
	views, err := tree.explore(ctx)
	if _, broken := errors.AsType[*lang.CompileError](err); broken && len(views) == 0 && !compiler.FindsHeaders() {
		return whole, nil // its build will say the same
	}
	if err != nil {
		return whole, err
	}
	return proved(ctx, tree, views)
}

// mayBeUsers holds for each #include but those of a plain system header.
func mayBeUsers(l lex.Line) bool {
	header, _, named := lex.HeaderIn(l.Operand)
	return l.Includes() && !lang.IsGCCs(header.Name) && (!named || header.Quoted || lang.MayBeAdded(header.Name))
}

// proved changes the user's text as little as the site's limit and the proof allow.
func proved(ctx context.Context, t *tree, views []view) (Bundle, error) {
	var s style
	isLong := func() bool { return problem.Size(len(s.write(t).Text)) > siteLimit }
	if s.terse = isLong(); s.terse && isLong() {
		s.unused = unusedLibrary(views)
	}
	var err error
	for _, s.numbered = range []bool{false, true} {
		whole := s.write(t)
		if problem.Size(len(whole.Text)) > largest {
			return Bundle{}, fmt.Errorf("the bundle of %s is larger than %s; include less", t.root.path, largest)
		}
		if err = prove(ctx, t, views, whole.Text, s.unused); err == nil {
			return whole, nil
		}
	}
	return Bundle{}, err
}

// prove holds the text's tokens to those of each view, but for the tokens of the unused files.
func prove(ctx context.Context, t *tree, views []view, text string, unused map[*file]bool) error {
	for _, v := range views {
		alone := newTree(t.compiler, &file{path: t.root.path, text: text})
		got, err := alone.run(ctx, lang.Pass{Text: text, Alone: true, System: v.system})
		if err != nil {
			return err
		}
		want := slices.DeleteFunc(slices.Clone(v.code), func(w word) bool { return unused[w.from] && !w.isDirective() })
		same := 0
		for same < min(len(want), len(got.code)) && want[same].text == got.code[same].text {
			same++
		}
		if same == len(want) && same == len(got.code) {
			continue
		}
		at := word{from: t.root.file, line: 1}
		if len(want) > 0 {
			at = want[min(same, len(want)-1)]
		}
		return at.refuse("in one file with its headers, the program would differ from here on; " +
			"write this so that it does not depend on the file it is in")
	}
	return nil
}

// IsStale reports whether one of its files has been saved with another text since it was made.
func (b Bundle) IsStale() bool {
	return slices.ContainsFunc(b.parts, func(part *file) bool {
		text, err := lang.ReadSource(part.path)
		return err != nil || text != part.text
	})
}

// InUTF8 returns the bundle as a browser can take it, and a notice if comments had to lose letters for that.
func (b Bundle) InUTF8() (mended Bundle, notice string, err error) {
	const cause = "is in an older encoding, such as Windows-1251, which a browser cannot take"
	text, line := rewrite.AsUTF8(b.Text, b.family)
	for _, part := range b.parts {
		own, at := rewrite.AsUTF8(part.text, b.family)
		if line > 0 && at > 0 {
			return b, "", fmt.Errorf("%s:%d %s; save the file as UTF-8", part.path, at, cause)
		}
		if text != b.Text && own != part.text {
			notice = fmt.Sprintf("%s %s, so its comments go out with question marks. To keep them, save it as UTF-8.",
				part.path, cause)
		}
	}
	b.Text = text
	return b, notice, nil
}
