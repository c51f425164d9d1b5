package lang

import (
	"context"
	"os"
	"path/filepath"
)

// part is a file in C of cfabs's own that is linked into a solution, with the flags that it needs.
type part struct {
	name, source string
	flags        []string
}

func (j job) parts(t toolchain) (all []part) {
	if t.Serves {
		all = append(all, j.serving())
	}
	if t.Traps {
		all = append(all, part{name: "trap", source: trapSource})
	}
	if j.options.Trace {
		all = append(all, part{name: "trace", source: traceSource})
	}
	if j.options.Narrow {
		all = append(all, part{name: "rand", source: randSource})
	}
	return all
}

// linkParts puts the parts into the build in dir, and returns the flags that link them. Each is compiled once.
func (j job) linkParts(ctx context.Context, t toolchain, dir string, parts ...part) (flags []string, err error) {
	for _, p := range parts {
		// Only now, as the search is too slow for every look at the cache.
		if p.source == serveSource && hidesSeed(j.source.text) {
			p.source = "#define NEVER_FORK\n" + p.source
		}
		source, object := p.name+".c", p.name+".o"
		key := []string{keyVersion, t.compiler.identity, p.source}
		code, err := j.store.Memo(key, func(dir string) ([]byte, error) {
			if err := writeFile(dir, source, p.source); err != nil {
				return nil, err
			}
			if _, err := t.compiler.run(ctx, dir, "-O1", "-g", "-x", "c", "-c", source, "-o", object); err != nil {
				return nil, err
			}
			return os.ReadFile(filepath.Join(dir, object))
		})
		if err == nil {
			err = writeFile(dir, object, string(code))
		}
		if err != nil {
			return nil, err
		}
		flags = append(append(flags, object), p.flags...)
	}
	return flags, nil
}
