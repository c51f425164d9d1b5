package workspace

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Pick returns the place among names of the test that the user means. A bare number is that sample, if there
// is one; a test in a file goes by its path or its name, with or without the extension.
func Pick(names []string, wanted string) (int, error) {
	asPath := "/" + path.Clean(filepath.ToSlash(wanted))
	for _, means := range []func(name string) bool{
		func(name string) bool {
			kind, number, _ := strings.Cut(name, " ")
			return (kind == "sample" || kind == "generated") && !strings.ContainsAny(wanted, "./") &&
				(number == wanted || squeeze(name) == squeeze(wanted))
		},
		func(name string) bool { return strings.HasSuffix(asPath, "/"+name) },
		func(name string) bool { return strings.EqualFold(path.Base(name), wanted) },
		func(name string) bool { return strings.EqualFold(stemOf(name), wanted) },
	} {
		if i := slices.IndexFunc(names, means); i >= 0 {
			return i, nil
		}
	}
	if len(names) == 0 {
		return 0, fmt.Errorf("there is no test %q, nor any other; store one with `cfabs add`", wanted)
	}
	const most = 12
	var choices []string
	for _, name := range names[:min(len(names), most)] {
		choices = append(choices, strings.TrimPrefix(path.Base(name), "sample "))
	}
	if len(names) > most {
		choices = append(choices, "…")
	}
	return 0, fmt.Errorf("there is no test %q; give --test one of %s", wanted, strings.Join(choices, ", "))
}
