package cmd

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"cfabs/fetch"
	"cfabs/internal/base/lists"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/proc"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/scaffold/code"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

func (a *app) newCommand() *cli.Command {
	return &cli.Command{
		Name:  "new",
		Usage: "start a round's sources, or a helper such as a brute force",
		UsageText: "cfabs new CONTEST|PROBLEM... [FLAGS]\n" +
			"cfabs new brute|checker|interactor|gen|validator [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs new 2195", "A.cpp, B.cpp, … in this folder",
			"cfabs new 2195 --lang py --read --wait", "with reading code, once it starts",
			"cfabs new brute C", "tests/2195C/brute.py, to fill in",
		),
		Flags: append(startingFlags(), toggle("wait", "ask again until the round has started"),
			&cli.BoolFlag{Name: warmFlag, Hidden: true}),
		Action: a.new,
	}
}

// warmFlag is how cfabs asks a copy of itself to prepare the compiler.
const warmFlag = "warm-only"

func startingFlags() []cli.Flag {
	return []cli.Flag{
		option("lang", "the `LANGUAGE`, such as cpp or py"),
		toggle("read", "put in the code that reads a case (C++ and Python)"),
	}
}

func (a *app) new(c *cli.Context) error {
	if kind := scaffold.Kind(c.Args().First()); slices.Contains(scaffold.Kinds(), kind) {
		return a.newHelper(c, kind)
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	template, err := templateOf(c, tools.languages)
	if err != nil {
		return err
	}
	if c.Bool(warmFlag) {
		return template.Warm(c.Context, tools.builder)
	}
	request, err := roundRequest(c.Args().Slice())
	if err != nil {
		return err
	}
	var entries []catalog.Entry
	if c.Bool("wait") {
		a.warm(c, template)
		entries, err = tools.Catalog.Await(c.Context, request, func() {
			a.printer.Progress("waiting for the round to start; Ctrl-C stops")
		})
	} else if entries, err = tools.Catalog.Fetch(c.Context, request); len(entries) > 0 {
		a.warm(c, template)
	}
	problems := lists.Map(entries, func(entry catalog.Entry) problem.Problem { return entry.Problem })
	files, createErr := template.Create(".", problems, idsAmong(request.Targets)...)
	if len(files) > 0 && (err == nil && createErr == nil || !c.Bool("json")) {
		a.printer.Started(files)
	}
	if _, refused := errors.AsType[*fetch.Refusal](err); refused && len(entries) == 0 {
		err = fmt.Errorf("%w\n`cfabs fetch --listen --create` also creates the sources", err)
	}
	return errors.Join(err, createErr)
}

// idsAmong leaves out the saved pages.
func idsAmong(targets []string) (ids []problem.ID) {
	for _, target := range targets {
		if ref, err := problem.ParseRef(target); err == nil {
			ids = append(ids, ref.ID)
		}
	}
	return ids
}

func templateOf(c *cli.Context, languages *lang.Table) (start.Template, error) {
	language, err := languages.Named(c.String("lang"))
	if err != nil {
		return start.Template{}, fmt.Errorf("--lang: %w", err)
	}
	return start.LoadTemplate(language, c.Bool("read"))
}

// roundRequest reads letters as problems of the folder's round.
func roundRequest(args []string) (catalog.Request, error) {
	round, err := workspace.RoundIn(".")
	if len(args) == 0 && round != nil {
		args = []string{problem.Site + round.Contest.Path()}
	}
	if len(args) == 0 && err == nil {
		err = errors.New("name a contest or a problem, as in `cfabs new 2195`, or one of " +
			joined(scaffold.Kinds(), ", "))
	}
	for i, arg := range args {
		if ref, err := refOf(arg, round); err == nil {
			args[i] = problem.Site + ref.Path()
		}
	}
	return catalog.Request{Targets: args}, err
}

// warm has a copy of cfabs prepare the compiler while the user reads the statement. If it cannot be
// started, the first build does that work.
func (a *app) warm(c *cli.Context, template start.Template) {
	self, err := os.Executable()
	dir, dirErr := cacheDir(c)
	if err == nil && dirErr == nil && template.Language.StartsSlowly {
		_ = proc.Detach(self, "new", "--"+warmFlag, "--lang", template.Language.Key, "--cache-dir", dir)
	}
}

func (a *app) newHelper(c *cli.Context, kind scaffold.Kind) error {
	language, known := map[string]code.Language{
		"": code.Python, "py": code.Python, "python": code.Python, "cpp": code.CPP, "c++": code.CPP,
	}[strings.ToLower(c.String("lang"))]
	if !known || c.Bool("read") || c.Bool("wait") {
		return errors.New("a helper takes only --lang py or --lang cpp")
	}
	found, subject, err := a.find(c, c.Args().Tail())
	if err != nil {
		return err
	}
	p := found.Problem
	if interactive := p.Comparison.Mode == problem.Interactive; interactive && kind == scaffold.Brute {
		return fmt.Errorf("%s is interactive, so the interactor judges its answers; run `cfabs new interactor %[1]s`",
			p.ID)
	} else if !interactive && kind == scaffold.Interactor && p.Statement != nil {
		return fmt.Errorf("%s is not interactive; to judge its output, run `cfabs new checker %[1]s`", p.ID)
	}
	request := scaffold.Request{Kind: kind, Language: language, Problem: p}
	if request.Input, request.Output, err = found.Trees(); err != nil {
		return err
	}
	model, _ := found.Model() // Trees has met any error
	request.Guessed, request.Doubts = model.FromSamples, model.Promises()
	text, err := scaffold.Write(request)
	if err != nil {
		return err
	}
	path := workspace.OwnFile(subject.source, p.ID, string(kind)+"."+string(language))
	// A file with nothing of the user's in it follows a spec that has changed since.
	if old, err := workspace.ReadText(path); err == nil && scaffold.IsUnfilled(old) && string(old) != text {
		_ = os.Remove(path) // if it stays, the user is told so
	}
	created, err := workspace.Create(path, []byte(text))
	if err != nil {
		return err
	}
	// A file that was there may have its function elsewhere.
	stored, err := workspace.ReadText(path)
	if err == nil {
		a.printer.Helper(request, path, kind.Line(string(stored)), created)
	}
	return err
}
