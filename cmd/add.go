package cmd

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"cfabs/internal/check/inputs"
	"cfabs/internal/round/importer"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

func (a *app) addCommand() *cli.Command {
	return &cli.Command{
		Name:      "add",
		Usage:     "store a test of your own",
		UsageText: "cfabs add [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs add C", "type or paste the input and answer",
			"cfabs add C --input a.in --answer a.out", "from files",
			"cfabs gen C | cfabs add C --ref slow.py", "with the answer of a reference",
			"cfabs add C --import tests.zip", "all the tests in a zip or a folder",
		),
		Flags: append([]cli.Flag{
			option("input", "the input in `FILE`; default: standard input"),
			option("answer", "the answer in `FILE`"),
			option("ref", "take the answer from the solution in `FILE`"),
			toggle("accept", "take the source's present output as the answer"),
			option("import", "add all the tests in the folder or zip at `PATH`"),
			toggle("one-case", "put the line 1 above a case that lacks it"),
			option("name", "the test's `NAME`"),
			option("replace", "put it in the place of your test `NAME`"),
		}, replyFlags()...),
		Action: a.add,
	}
}

func (a *app) add(c *cli.Context) error {
	f := flagReader{c: c}
	answerer := f.file("ref")
	given := slices.DeleteFunc([]string{"answer", "ref", "accept"}, func(name string) bool { return !c.IsSet(name) })
	if len(given) > 1 {
		return fmt.Errorf("--%s and --%s both give the answer; drop one", given[0], given[1])
	}
	found, subject, err := a.find(c, c.Args().Slice())
	reply, clash := replyFlag(c)
	if err = cmp.Or(f.err, err, clash); err != nil {
		return err
	}
	if reply != "" {
		return a.addReply(c, reply, found.Problem, subject.source)
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	interactive := found.Comparison.Mode == problem.Interactive
	origin := workspace.Origin{Reference: answerer, Accepted: c.Bool("accept")}
	switch {
	case interactive && origin != (workspace.Origin{}):
		return errors.New("an interactive problem's test is only the interactor's input; drop --ref and --accept")
	case origin.Accepted && subject.source == "":
		return errors.New("--accept needs the source, as in `cfabs add A.cpp --accept`")
	case origin.Accepted:
		answerer = subject.source
	}
	tests, warnings, err := a.readTests(c, len(given) == 0 && !interactive)
	if err != nil {
		return err
	}
	model, err := found.Model()
	if err != nil {
		warnings = append(warnings, err.Error())
	}
	if err = a.offerCaseCount(c, model, tests); err == nil && answerer != "" {
		markUnanswered(tests, origin)
		err = found.Answers(c.Context, tools.Tools, answerer, tests)
	}
	if err != nil {
		return err
	}
	added, err := store(c, subject.source, found.ID, tests)
	if err == nil {
		a.printer.Added(found.ID, added, append(warnings, doubtsAbout(model, tests, added)...))
	}
	return err
}

func store(c *cli.Context, source string, id problem.ID, tests []workspace.Test) ([]workspace.Added, error) {
	if !c.IsSet("replace") {
		return workspace.Add(source, id, tests)
	}
	if slices.ContainsFunc([]string{"import", "name", "ref", "accept"}, c.IsSet) {
		return nil, errors.New("--replace takes only an input and an answer; drop the other flags")
	}
	replaced, err := workspace.Replace(source, id, c.String("replace"), tests[0])
	return []workspace.Added{replaced}, err
}

func markUnanswered(tests []workspace.Test, origin workspace.Origin) {
	for i := range tests {
		if !tests[i].HasAnswer {
			tests[i].Origin = origin
		}
	}
}

// offerCaseCount mends the inputs that were copied without the number of cases, if the user agrees.
func (a *app) offerCaseCount(c *cli.Context, model inputs.Model, tests []workspace.Test) error {
	agreed := c.Bool("one-case")
	for i, test := range tests {
		whole, lacks := model.WithCaseCount(test.Input)
		if !lacks {
			continue
		}
		if !agreed {
			fault := "input lacks its first line, the number of cases"
			if c.IsSet("import") {
				fault += ", in test " + test.Name
			}
			if !a.isTyped() || c.Bool("json") {
				return fmt.Errorf("the %s, so nothing was added; --one-case puts the line 1 above it", fault)
			}
			if agreed = a.confirm("The " + fault + ". Put the line 1 above it?"); !agreed {
				return nil
			}
		}
		tests[i].Input = whole
	}
	return nil
}

// confirm takes a bare Enter for a yes.
func (a *app) confirm(question string) bool {
	a.printer.Note(question + " [Y/n]")
	// Ctrl-C must end a wait for input.
	signal.Reset(os.Interrupt)
	reply, err := bufio.NewReader(a.stdin).ReadString('\n')
	return err == nil && slices.Contains([]string{"", "y", "yes"}, strings.ToLower(strings.TrimSpace(reply)))
}

func doubtsAbout(model inputs.Model, tests []workspace.Test, added []workspace.Added) (warnings []string) {
	for i, one := range added {
		if fault, doubts := model.Validate(tests[i].Input); fault != nil && doubts == nil {
			warnings = append(warnings,
				fmt.Sprintf("%s seems to be illegal (%v). If it is, delete it.", one.Path, fault))
		}
		if one.Conflict {
			warnings = append(warnings, one.Path+" has another answer, which stays. To change it, edit its .ans file.")
		}
	}
	return warnings
}

// readTests asks a person at a terminal for the answer too, if that is wanted.
func (a *app) readTests(c *cli.Context, wantsAnswer bool) (tests []workspace.Test, warnings []string, err error) {
	if c.IsSet("import") {
		if c.IsSet("input") || c.IsSet("answer") || c.IsSet("name") {
			return nil, nil, errors.New("--import brings its own inputs, answers and names; drop the flags for those")
		}
		tests, skipped, err := importer.Read(c.String("import"))
		if len(skipped) > 0 {
			warnings = []string{
				fmt.Sprintf("Of the files, %d are no part of a test, such as %s.", len(skipped), skipped[0]),
			}
		}
		return tests, warnings, err
	}
	test, typed := workspace.Test{Name: c.String("name")}, !c.IsSet("input") && a.isTyped()
	if typed {
		a.printer.Note("Type or paste the input, then " + endOfInput() + ":")
	}
	if test.Input, err = a.readText(cmp.Or(c.String("input"), "-")); err != nil {
		return nil, nil, err
	}
	if len(bytes.TrimSpace(test.Input)) == 0 {
		return nil, nil,
			errors.New("the input is empty, so nothing was added; give it with --input FILE, or pipe it in")
	}
	switch {
	case c.IsSet("answer"):
		test.Answer, err = a.readText(c.String("answer"))
		test.HasAnswer = true
	case typed && wantsAnswer:
		a.printer.Note("Now the answer, or nothing, then " + endOfInput() + ":")
		test.Answer, err = a.readText("-")
		test.HasAnswer = len(bytes.TrimSpace(test.Answer)) > 0
	}
	return []workspace.Test{test}, nil, err
}

func (a *app) isTyped() bool { return term.IsTerminal(int(a.stdin.Fd())) }

func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D on a line of its own"
}
