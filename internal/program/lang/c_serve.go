package lang

import (
	"context"
	_ "embed"
	"path/filepath"
	"regexp"
	"slices"
)

// ServeVariable tells a program with the Forking runtime the folder in which it exchanges its files.
const ServeVariable = "CFABS_SERVE"

//go:embed headers/serve.c
var serveSource string

// hidesSeed finds the random sources that serve.c cannot see being used: an address taken for a number, and the
// processor's own.
func hidesSeed(text string) bool {
	const number = `(?:\b(?:long|int|unsigned|u?ll|LL|[iu]64)|_t)\s*(?:\)|>\s*\()\s*`
	return regexp.MustCompile(number + `(?:new\b|&|malloc|(?:std::)?make_)|rdrand|rdseed`).MatchString(text)
}

// serving is serve.c, which linkParts adapts to the source.
func (j job) serving() part {
	p := part{"serve", serveSource, []string{"-Wl,--wrap=__read"}}
	// A C source may have a function of its own with this name.
	if j.language.recipe == asCPP {
		p.flags = append(p.flags, "-Wl,--wrap=read", "-Wl,--wrap=_ZNSt13random_device9_M_getvalEv")
	}
	return p
}

// tryServing reports whether serve.c links, which takes a static glibc.
func (j job) tryServing(ctx context.Context, t toolchain, dir, trial string) bool {
	if t.Target != "linux" || !slices.Contains(t.LinkFlags, "-static") {
		return false
	}
	flags, err := j.linkParts(ctx, t, dir, j.serving())
	if err == nil {
		args := slices.Concat(t.Flags, []string{trial, "-o", "serving"}, t.LinkFlags, flags)
		_, err = t.compiler.run(ctx, dir, args...)
	}
	return err == nil && j.tryStart(ctx, filepath.Join(dir, "serving")) == nil
}
