// Package start creates the sources of a round from a template, and has the compiler ready before they are used.
package start

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/proc/scratch"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/scaffold/code"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

// File is the source of one problem.
type File struct {
	Problem problem.Problem
	Path    string
	// Created is false for a file that was there already, and is as it was.
	Created bool
	// NoReading says that the reading code was asked for and could not be written.
	NoReading bool
}

// Create writes a source for each problem into dir, which then remembers their contest if they share one.
// The problems that were asked for count too, since some may not have come.
func (t Template) Create(dir string, problems []problem.Problem, asked ...problem.ID) ([]File, error) {
	if len(problems) == 0 {
		return nil, nil
	}
	for _, p := range problems {
		asked = append(asked, p.ID)
	}
	round, err := workspace.OpenRound(dir, problems[0], asked)
	if err != nil {
		return nil, err
	}
	var files []File
	// Backwards, so that the first problem's source is the newest.
	for _, p := range slices.Backward(problems) {
		name := round.SourceName(p.ID, t.Language.Extension)
		f := t.fillingFor(p, strings.TrimSuffix(name, t.Language.Extension))
		file := File{Problem: p, Path: filepath.Join(dir, name)}
		if file.Created, err = workspace.Create(file.Path, t.fill(f)); err != nil {
			return files, err
		}
		file.NoReading = file.Created && t.reads && f.reading == ""
		files = slices.Insert(files, 0, file)
	}
	return files, nil
}

// IsUntouched reports whether a source of p still says only what Create wrote, on any day and however it is indented.
func IsUntouched(source string, language lang.Profile, p problem.Problem) bool {
	date := regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	words := func(text []byte) []string { return strings.Fields(date.ReplaceAllString(string(text), "")) }
	text, err := workspace.ReadText(source)
	stem := strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))
	return err == nil && slices.ContainsFunc([]bool{false, true}, func(read bool) bool {
		t, err := LoadTemplate(language, read)
		return err == nil && slices.Equal(words(text), words(t.fill(t.fillingFor(p, stem))))
	})
}

func (t Template) fillingFor(p problem.Problem, stem string) filling {
	f := filling{problem: p, stem: stem, date: time.Now()}
	model := inputspec.Infer(p)
	if model.Spec != nil && p.Comparison.Mode != problem.Interactive {
		f.multiCase = model.Spec.MultiCase()
		language, known := map[string]code.Language{"cpp": code.CPP, "python": code.Python}[t.Language.Key]
		if t.reads && known && !model.FromSamples {
			f.reading = scaffold.Reading(language, model.Spec.Tree())
		}
	} else if p.Statement != nil {
		text := strings.ToLower(p.Statement.Input + p.Statement.Interaction)
		f.multiCase = strings.Contains(text, "number of test cases") || strings.Contains(text, "multiple test cases")
	}
	return f
}

// Warm builds the template as `test` and `check` will build a source made from it. Precompiled headers, class
// archives and what is learnt of the compiler stay in the cache.
func (t Template) Warm(ctx context.Context, builder *lang.Builder) error {
	dir, err := scratch.New()
	if err != nil {
		return err
	}
	defer dir.Remove()
	path := filepath.Join(dir.Path, "A"+t.Language.Extension)
	if _, err := workspace.Create(path, t.fill(filling{stem: "A"})); err != nil {
		return err
	}
	for _, options := range []lang.Options{{}, {Sanitize: true}} {
		_, err := builder.Build(ctx, path, options)
		// A template need not compile by itself; the header is made before that shows.
		_, incomplete := errors.AsType[*lang.CompileError](err)
		if err != nil && !incomplete && !errors.Is(err, lang.ErrNoSanitizer) {
			return err
		}
	}
	return nil
}
