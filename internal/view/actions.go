package view

import (
	"path/filepath"
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/round/scaffold"
	"cfabs/judge"
	"cfabs/problem"
)

// Action is a step that an editor can offer as a button: a command of cfabs, with its arguments.
type Action struct {
	Title string   `json:"title"`
	Args  []string `json:"args"`
}

// actions makes those for one subject.
type actions struct{ result.Subject }

func (a actions) run(title string, words []string, flags ...string) Action {
	// Naming a problem that was only guessed would make its samples sure.
	if a.Reason == "" {
		words = append(words, a.Problem.ID.String())
	}
	return Action{title, slices.Concat(words, []string{a.Source}, flags)}
}

// again judges as this run did.
func (a actions) again(title, command string, flags ...string) Action {
	return a.run(title, []string{command}, slices.Concat(flags, a.Flags)...)
}

func (a actions) write(kind scaffold.Kind) Action {
	name := map[scaffold.Kind]string{
		scaffold.Brute: "a brute force", scaffold.Checker: "a checker", scaffold.Interactor: "an interactor",
		scaffold.Generator: "a generator", scaffold.Validator: "a validator",
	}[kind]
	return a.run("Write "+name, []string{"new", string(kind)})
}

// Fixes are the steps that carry out a remedy. Most remedies are the user's own work, and have none.
func Fixes(s result.Subject, remedy result.Remedy) []Action {
	a := actions{s}
	switch remedy {
	case result.WriteBrute, result.TellApart:
		return a.toVerify()
	case result.WriteChecker:
		return []Action{a.write(scaffold.Checker)}
	case result.WriteInteractor:
		return []Action{a.write(scaffold.Interactor)}
	case result.WriteGenerator:
		return []Action{a.write(scaffold.Generator)}
	case result.WriteSpec:
		return []Action{a.run("Edit the input spec", []string{"spec"}, "--save")}
	case result.ReviewAgain:
		return []Action{a.again("Review", "review")}
	case result.CheckAgain:
		return []Action{a.again("Check again", "check")}
	}
	return nil
}

// toVerify writes the helper that answers are still lacking.
func (a actions) toVerify() []Action {
	switch mode := a.Problem.Comparison.Mode; {
	case mode == problem.Interactive || a.Paths(result.Reference) != nil:
		return nil
	case mode == problem.MultipleAnswers && a.Paths(result.Checker) == nil:
		return []Action{a.write(scaffold.Checker)}
	}
	return []Action{a.write(scaffold.Brute)}
}

// NextSteps are what a report's last line suggests, the likeliest first.
func NextSteps(r *result.Report) []Action {
	a, row := actions{r.Subject}, r.Decisive()
	switch {
	// After a rejection, the steps that look for the fault are still the next.
	case r.Source == "" || row == nil && !r.Ready() && (r.AnswersVerified || !result.Has[result.SiteRejected](r)):
		return nil
	case row == nil && !r.Searching:
		return []Action{a.again("Check", "check")}
	case row == nil && r.AnswersVerified:
		return []Action{a.again("Submit", "submit")}
	case row == nil:
		return append([]Action{a.again("Review", "review")}, a.toVerify()...)
	}
	return a.after(*row)
}

func (a actions) after(row result.Row) []Action {
	name := row.Name
	if row.Generated != nil {
		name = row.Generated.Path
	}
	debuggable := row.Verdict == judge.WrongAnswer || row.Verdict == judge.RuntimeError
	switch {
	case debuggable && !a.Debug && (row.Generated == nil || row.Generated.Kept):
		return []Action{a.again("Run a debug build on it", "test", "--test", name, "--debug")}
	case row.Verdict != judge.Undecided:
		return nil
	case row.Remedy == result.WriteSpec && row.Generated != nil && a.Problem.Comparison.Mode != problem.Interactive:
		return []Action{a.again("Say if it is legal", "review"), a.write(scaffold.Validator)}
	case row.Remedy == result.WriteAnswer:
		input := filepath.Join(filepath.Dir(a.Source), name)
		return []Action{a.run("Keep the output as its answer", []string{"add"}, "--input", input, "--accept")}
	}
	return Fixes(a.Subject, row.Remedy)
}

// Forced hands over a source that was held back.
func Forced(s result.Subject) Action { return actions{s}.again("Submit anyway", "submit", "--force") }
