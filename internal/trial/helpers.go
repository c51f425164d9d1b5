package trial

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/scaffold"
	"cfabs/internal/workspace"
)

// findHelpers adds the files in the problem's tests folder to those that the user named, which win.
func findHelpers(t task, isSource func(string) bool, emit result.Emit) (Helpers, error) {
	find := func(kind scaffold.Kind) []string {
		return slices.DeleteFunc(workspace.Helpers(t.Source, t.problem.ID, string(kind), isSource),
			func(path string) bool {
				return path == filepath.Clean(t.Source) || isUnfilled(path, emit)
			})
	}
	found := t.Helpers
	var errs []error
	one := func(path *string, kind scaffold.Kind, wanted bool) {
		if *path != "" || !wanted {
			return
		}
		paths := find(kind)
		if len(paths) > 1 {
			errs = append(errs, fmt.Errorf("both %s and %s are there; remove one, or name one with --%s",
				paths[0], paths[1], kind))
		}
		*path = cmp.Or(paths...)
	}
	one(&found.Checker, scaffold.Checker, true)
	one(&found.Interactor, scaffold.Interactor, t.interactive() || t.problem.Statement == nil)
	one(&found.Generator, scaffold.Generator, t.Spec == "" && (t.Search != nil || found.Interactor != ""))
	if found.References == nil && found.Interactor == "" {
		found.References = find(scaffold.Brute)
	}
	for _, named := range t.list() {
		if text, _ := workspace.ReadText(named.Path); scaffold.IsUnfilled(text) {
			errs = append(errs,
				fmt.Errorf("the %s %s is not filled in yet; write the function that its first line names",
					named.Role, named.Path))
		}
	}
	return found, errors.Join(errs...)
}

func isUnfilled(path string, emit result.Emit) bool {
	text, _ := workspace.ReadText(path) // the build reports a file that cannot be read
	if !scaffold.IsUnfilled(text) {
		return false
	}
	emit(result.Warnf(result.UnfilledHelper,
		"%s is not filled in yet, so it was not used. Write the function that its first line names.", path).At(path, 0))
	return true
}
