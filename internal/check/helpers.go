package check

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/workspace"
)

// helpers are those that the user named, and after them those of the problem's tests folder.
type helpers struct {
	Helpers
	// unfilled tells of the files that were passed over.
	unfilled []result.Diagnostic
}

func (p *Problem) findHelpers() (helpers, error) {
	o := p.options
	found := helpers{Helpers: o.Helpers}
	find := func(kind scaffold.Kind, role result.Role) []string {
		paths := workspace.Helpers(o.Source, p.ID, string(kind), p.tools.Builder.Knows)
		return slices.DeleteFunc(paths, func(path string) bool {
			if isUnfilled(path) {
				found.unfilled = append(found.unfilled, result.Tell(result.Unfilled{Role: role}).At(path, 0))
				return true
			}
			return path == filepath.Clean(o.Source)
		})
	}
	var errs []error
	one := func(path *string, kind scaffold.Kind, role result.Role, wanted bool) {
		if *path != "" || !wanted {
			return
		}
		paths := find(kind, role)
		if len(paths) > 1 {
			errs = append(errs, fmt.Errorf("both %s and %s are there; remove one, or name one with --%s",
				paths[0], paths[1], kind))
		}
		*path = cmp.Or(paths...)
	}
	one(&found.Checker, scaffold.Checker, result.Checker, true)
	one(&found.Interactor, scaffold.Interactor, result.Interactor, p.interactive() || p.Statement == nil)
	one(&found.Generator, scaffold.Generator, result.Generator,
		o.Spec == "" && (o.Search != nil || found.Interactor != ""))
	one(&found.Validator, scaffold.Validator, result.Validator, true)
	if found.References == nil && found.Interactor == "" {
		found.References = find(scaffold.Brute, result.Reference)
	}
	for _, named := range o.list() {
		if isUnfilled(named.Path) {
			errs = append(errs,
				fmt.Errorf("the %s %s is not filled in yet; write the function that its first line names",
					named.Role, named.Path))
		}
	}
	return found, errors.Join(errs...)
}

func isUnfilled(path string) bool {
	text, _ := workspace.ReadText(path) // the build reports a file that cannot be read
	return scaffold.IsUnfilled(text)
}

// besides lists the helpers, and marks those that are not among the named ones.
func (h helpers) besides(named Helpers) (all []result.Helper) {
	for _, helper := range h.list() {
		helper.Found = !slices.Contains(named.list(), helper)
		all = append(all, helper)
	}
	return all
}
