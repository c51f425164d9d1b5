package check

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"cfabs/cache"
	"cfabs/internal/program/bundle"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
)

// HandoverOf is the record of a source whose bundle was built from the file at path. It holds only if the bundle is
// not stale afterwards.
func HandoverOf(source, path string, whole bundle.Bundle) cache.Handover {
	made := readText(source).with(whole.Inlined)
	return cache.Handover{Name: filepath.Base(path), Text: whole.Text, At: time.Now(), Digests: made.digests()}
}

func (t text) digests() cache.Digests { return cache.Digests{Source: t.digest, Headers: t.headers} }

// is reports that the digests of a source and its headers are those of this very text.
func (t text) is(d cache.Digests) bool {
	return t.digest == d.Source && t.changedAmong(d.Headers) == ""
}

// buildPast builds the version that a check compares the solution with: the one that the user named, or else another
// text that was submitted. It is nil if there is none.
func (s *solution) buildPast(ctx context.Context, now text) (*lang.Program, error) {
	if s.options.Search == nil {
		return nil, nil
	}
	if path := s.options.Search.Against; path != "" {
		program, err := buildHelper(ctx, s.tools.Builder, "other version", path)
		return &program, err
	}
	store := s.tools.Catalog.Cache
	handover, err := store.LastHandover(s.ID)
	if errors.Is(err, cache.ErrMissing) || s.Path == "" || err == nil && now.is(handover.Digests) {
		return nil, nil
	}
	var path string
	var program lang.Program
	if err == nil {
		path, err = store.File(handover.Name, handover.Text)
	}
	if err == nil {
		// These are the options of `submit`, whose build is likely still there.
		program, err = s.tools.Builder.Build(ctx, path,
			lang.Options{MemoryLimit: s.MemoryLimit, ForSite: true, Alone: true})
	}
	if compile, refused := errors.AsType[*lang.CompileError](err); refused {
		err = fmt.Errorf("it does not compile: %s", compile.FirstError())
	}
	if err != nil {
		s.tellNotCompared(ctx, err)
		return nil, nil
	}
	return &program, nil
}

// tellNotCompared is for a comparison that nobody asked for, and that therefore must not end the check.
func (s *solution) tellNotCompared(ctx context.Context, err error) {
	if ctx.Err() == nil {
		s.Emit(result.Tell(result.NotCompared{Err: err}))
	}
}
