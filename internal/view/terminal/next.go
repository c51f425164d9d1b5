package terminal

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/base/shell"
	"cfabs/internal/result"
	"cfabs/internal/round/scaffold"
	"cfabs/judge"
	"cfabs/problem"
)

// commands writes the command lines that a report suggests.
type commands struct{ result.Subject }

func (c commands) line(command string, flags ...string) string {
	words := []string{"cfabs", command, c.Problem.ID.String(), shell.Path(c.Source)}
	return "`" + strings.Join(append(words, flags...), " ") + "`"
}

func (c commands) command() string {
	if c.Searching {
		return "check"
	}
	return "test"
}

// again judges as this run did.
func (c commands) again(command string, flags ...string) string {
	for pair := range slices.Chunk(c.Flags, 2) {
		flags = append(flags, pair[0], shell.Path(pair[1]))
	}
	return c.line(command, flags...)
}

// nextStep is a report's last line. row is nil if all passed.
func nextStep(r *result.Report, row *result.Row) string {
	c := commands{r.Subject}
	switch {
	case r.Source == "":
		text := fmt.Sprintf("That was the built-in solution. Try your own: `cfabs check %s sol.cpp`", r.Problem.ID)
		if row == nil {
			text += "\nSubmit `cfabs solution` at " + r.Problem.SubmitURL()
		}
		return text
	case result.Has[result.TextChanged](r):
		return "Run this again, for the file as it is now."
	case row == nil:
		return c.afterPass(r)
	case row.Remedy == result.WriteSpec && row.Generated != nil && unfilled(r, scaffold.Validator) != "":
		return "Fill in " + unfilled(r, scaffold.Validator) + ", and run this again."
	case row.Verdict == judge.Undecided && awaited(r, row.Remedy) != "":
		return "Fill in " + awaited(r, row.Remedy) + ", and run this again."
	case row.Verdict == judge.Undecided:
		return c.remedy(*row)
	case row.Generated != nil && row.Generated.Path != "":
		return "Saved as " + row.Generated.Path + ". " + c.afterSaving(*row)
	case r.Watching:
		return "Fix it and save."
	}
	return "Fix it and run this again; --watch does that on every save."
}

func (c commands) afterSaving(row result.Row) string {
	name := strings.TrimSuffix(filepath.Base(row.Generated.Path), filepath.Ext(row.Generated.Path))
	switch {
	case row.Transcript != nil:
		return "Read all of it: " + c.again("test", "--test", name, "--show")
	case row.Verdict != judge.WrongAnswer && row.Verdict != judge.RuntimeError:
		return c.again("test") + " now runs it."
	}
	return "Debug it: " + c.line("run", "--test", name, "--debug")
}

func (c commands) afterPass(r *result.Report) string {
	if d, rejected := result.Find[result.SiteRejected](r); rejected {
		return c.afterRejection(r, d.Cause.(result.SiteRejected).Submission.Verdict)
	}
	switch {
	case !r.Ready():
		return "It may fail on Codeforces. First mend what the warning names."
	case !r.Searching:
		return "Only on these tests. Next: " + c.again("check")
	case r.AnswersVerified && result.Has[result.LocalHeader](r):
		return "Do not paste it; submit with " + c.again("submit")
	case r.AnswersVerified:
		return "Submit with " + c.again("submit")
	case len(r.Paths(result.Reference)) > 0:
		return "The reference gave no answer. Make it faster."
	case len(r.Paths(result.Checker)) > 0:
		return "For a NO or an optimum: " + c.supply(r, scaffold.Brute)
	case r.Problem.Comparison.Mode == problem.MultipleAnswers:
		return c.reviewOr(r, scaffold.Checker)
	}
	return c.reviewOr(r, scaffold.Brute)
}

// reviewOr names the source as the user did, so that both ways fit one line.
func (c commands) reviewOr(r *result.Report, kind scaffold.Kind) string {
	// A generator often stands in for the spec that a review needs.
	if len(r.Paths(result.Generator)) > 0 {
		return "To check them: " + c.supply(r, kind)
	}
	named := ""
	for _, argument := range r.Named {
		named += " " + shell.Path(argument)
	}
	helper := "cfabs new " + string(kind) + named
	if path := unfilled(r, kind); path != "" {
		helper = "fill in " + path
	}
	return "cfabs review" + named + " (a minute), or " + helper
}

// supply does not send the user to `cfabs new` for a helper that is there already.
func (c commands) supply(r *result.Report, kind scaffold.Kind) string {
	if path := unfilled(r, kind); path != "" {
		return "fill in " + path
	}
	return c.line("new " + string(kind))
}

// awaited is the unfilled helper that the remedy asks for, if there is one.
func awaited(r *result.Report, remedy result.Remedy) string {
	kinds := map[result.Remedy]scaffold.Kind{
		result.WriteChecker: scaffold.Checker, result.WriteInteractor: scaffold.Interactor,
		result.WriteBrute: scaffold.Brute,
	}
	if kind, asks := kinds[remedy]; asks {
		return unfilled(r, kind)
	}
	return ""
}

func unfilled(r *result.Report, kind scaffold.Kind) string {
	for _, d := range r.Diagnostics {
		if _, is := d.Cause.(result.Unfilled); is && strings.HasPrefix(filepath.Base(d.File), string(kind)) {
			return d.File
		}
	}
	return ""
}

func (c commands) remedy(row result.Row) string {
	saved := ""
	if row.Generated != nil && row.Generated.Path != "" {
		saved = "The input is in " + row.Generated.Path + ". "
	}
	switch row.Remedy {
	case result.WriteChecker:
		return saved + "Check that output by eye, or write a checker: " + c.line("new checker") + "."
	case result.WriteInteractor:
		return "Write an interactor with " + c.line("new interactor") + ", or play the judge with " +
			c.line("run") + "."
	case result.WriteSpec:
		if c.Problem.Comparison.Mode == problem.Interactive {
			return saved + "Mend the hidden input's spec with " + c.line("spec", "--save") +
				", or write a generator: " + c.line("new gen") + "."
		}
		if row.Generated != nil {
			return saved + c.settleInput()
		}
		return saved + c.line("spec", "--save") + " writes the spec; settle its doubts, and run this again."
	case result.WriteAnswer:
		return "To keep that output as the answer: " + c.line("add", "--input", shell.Path(
			filepath.Join(filepath.Dir(c.Source), row.Name)), "--accept") + "."
	case result.ChooseComparison:
		return saved + "Run this again with the --compare that the statement calls for."
	case result.MendGenerator:
		return saved + "Make the generator keep to the statement, and run this again."
	case result.MendLine:
		return saved + c.mendLine(row)
	case result.MendChance:
		return saved + "Look for a random choice or a value that is never set, and run this again."
	case result.SpeedUp:
		return saved + "Speed it up. If this machine is slower than Codeforces', give it a longer --time-limit."
	case result.TellApart:
		return saved + "Work out which is right, or let a brute force say: " + c.line("new brute") + "."
	case result.NameProblem:
		return "Which problem is it for? Name it before the file, as in " + c.again(c.command()) + "."
	case result.ReviewAgain:
		return "One of the two is wrong. Say which with " + c.line("review") + "."
	case result.WriteBrute:
		return saved + "A brute force settles it: " + c.line("new brute") + "."
	}
	return "Correct or delete " + row.Name + ", and run this again."
}

func (c commands) mendLine(row result.Row) string {
	switch {
	case row.Generated != nil && len(row.Generated.Unchecked) > 0:
		return "If it is legal, fix that line. If not: " + c.line("new validator") + "."
	case row.Fault != nil && row.Fault.Kind == result.LongProduct:
		return "Fix that line, or make it unsigned if it is meant to wrap."
	case row.Fault != nil && row.Fault.Line == 0:
		return "Fix that, and run this again."
	}
	return "Fix that line, and run this again."
}
