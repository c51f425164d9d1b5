package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"cfabs/internal/check"
	"cfabs/internal/program/lang"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

// subject is the plain arguments of the commands that take [PROBLEM] [SOURCE].
type subject struct {
	problem *problem.Ref
	source  string
	// rivals are the problem's other solutions, where source was picked as the newest.
	rivals []string
}

func (s subject) options() check.Options { return check.Options{Problem: s.problem, Source: s.source} }

// findSubject is parseSubject, and in the folder of a round takes the newest source where none is named. In any
// other folder, a problem finds the source that has its id for a name.
func (a *app) findSubject(c *cli.Context, args []string) (subject, error) {
	round, err := workspace.RoundIn(".")
	if err != nil {
		return subject{}, err
	}
	s, err := a.parseSubject(args, round)
	if round == nil && s.problem != nil && !catalog.IsBuiltIn(s.problem.ID) {
		if named, _ := filepath.Glob(s.problem.String() + ".*"); named != nil {
			round = &workspace.Round{Dir: "."}
		}
	}
	if round == nil && len(args) == 0 {
		return a.newestInPractice()
	}
	if err != nil || round == nil || s.source != "" {
		return s, err
	}
	table, _, err := a.loadConfig()
	if err == nil {
		s.source, err = round.Newest(s.problem, table.IsSource)
		s.rivals = round.Rivals(s.source, table.IsSource)
	}
	if err == nil && len(s.rivals) > 0 {
		return a.preferWritten(c, s, round, table)
	}
	if err == nil && s.source == "" && s.problem == nil {
		err = noSourceYet(round.Contest.Contest)
	}
	return s, err
}

func noSourceYet(contest int) error {
	return fmt.Errorf("this folder is for contest %d and has no source yet; `cfabs new %[1]d` creates them", contest)
}

// newestInPractice takes the newest source that has a problem's id for a name. With none, the subject is empty.
func (a *app) newestInPractice() (s subject, err error) {
	folder := &workspace.Round{Dir: "."}
	isNamed := func(name string) bool {
		ref, err := problem.ParseRef(strings.TrimSuffix(name, filepath.Ext(name)))
		return err == nil && ref.Index != "" && !catalog.IsBuiltIn(ref.ID)
	}
	if named, _ := folder.Newest(nil, isNamed); named == "" {
		return s, nil
	}
	table, _, err := a.loadConfig()
	if err == nil {
		s.source, err = folder.Newest(nil, func(name string) bool { return isNamed(name) && table.IsSource(name) })
	}
	return s, err
}

// preferWritten passes over the sources that are still as `new` made them, if there is another.
func (a *app) preferWritten(c *cli.Context, s subject, round *workspace.Round, table *lang.Table) (subject, error) {
	problems, err := a.openCatalog(c)
	if err != nil {
		return s, err
	}
	ref, _ := round.ProblemOf(s.source)
	p, err := problems.Cache.Problem(ref.ID)
	if err != nil {
		return s, nil // then `new` did not make them
	}
	written := slices.DeleteFunc(append([]string{s.source}, s.rivals...), func(source string) bool {
		language, _ := table.Of(source)
		return start.IsUntouched(source, language, p)
	})
	if len(written) > 0 {
		isWritten := func(name string) bool { return slices.Contains(written, name) }
		s.source, err = round.Newest(&ref, isWritten)
		s.rivals = round.Rivals(s.source, isWritten)
	}
	return s, err
}

// withSource is findSubject for a command that has nothing to do without a source.
func (a *app) withSource(c *cli.Context) (subject, error) {
	s, err := a.findSubject(c, c.Args().Slice())
	if err == nil && s.source == "" {
		err = fmt.Errorf("name the source, as in `cfabs %s A.cpp`", c.Command.Name)
	}
	return s, err
}

// find looks up the problem of some arguments.
func (a *app) find(c *cli.Context, args []string) (*check.Problem, subject, error) {
	s, err := a.findSubject(c, args)
	if err != nil {
		return nil, s, err
	}
	problems, err := a.openCatalog(c)
	if err != nil {
		return nil, s, err
	}
	found, err := check.Open(c.Context, s.options(), check.Tools{Catalog: problems})
	return found, s, err
}

// refOf also reads a letter as that problem of the round, which may be nil.
func refOf(arg string, round *workspace.Round) (problem.Ref, error) {
	if round != nil {
		if ref, ok := round.Problem(arg); ok {
			return ref, nil
		}
	}
	return problem.ParseRef(arg)
}

// parseSubject takes the two in either order. A compiled solution may be named like its
// problem, so of two arguments the first that can be a problem is one.
func (a *app) parseSubject(args []string, round *workspace.Round) (s subject, err error) {
	if len(args) > 2 {
		return s, fmt.Errorf("too many arguments (%s); give at most a problem and one source, "+
			"and a brute force as --ref FILE", strings.Join(args, " "))
	}
	for _, arg := range args {
		ref, refErr := refOf(arg, round)
		info, fileErr := os.Stat(arg)
		isFile := fileErr == nil && !info.IsDir()
		// In a round's folder, A beside A.cpp is its compiled form, and may be stale.
		if round != nil && refErr == nil && ref.Contest == round.Contest.Contest && s.problem == nil {
			isFile = false
		}
		switch {
		case refErr == nil && s.problem == nil && (!isFile || len(args) == 2 || catalog.IsBuiltIn(ref.ID)):
			s.problem = &ref
			if isFile && len(args) == 1 {
				a.printer.Note(
					fmt.Sprintf("%s is taken as the problem. For the file of that name, write ./%[1]s.", arg))
			}
		case isFile && s.source == "":
			s.source = arg
		case isFile:
			return s, fmt.Errorf(
				"two sources were given, %s and %s; name a brute force with `cfabs check --ref FILE`", s.source, arg)
		case fileErr == nil:
			return s, fmt.Errorf("%s is a folder; name the source file in it", arg)
		case strings.Contains(arg, "://"):
			return s, cmp.Or(refErr, errors.New("two problems were given; name one, and a source file"))
		default:
			return s, fmt.Errorf("there is no file %q; name a source file that exists, or a problem such as 2195D", arg)
		}
	}
	return s, nil
}
