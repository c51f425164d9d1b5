package view

import (
	"cmp"
	"fmt"
	"strings"

	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
)

// Reason is a row's message with its case and its causes, each around what has been said before it.
func Reason(s result.Subject, row result.Row) string {
	text, place := row.Message, ""
	if row.Case != nil && row.NamedCase == 0 {
		place = fmt.Sprintf("case %d of %d", row.Case.Number, row.Case.Of)
	}
	if row.Mismatch != nil {
		text += ofLikeness(s, row.Mismatch.Likeness)
	}
	if row.Mismatch != nil && place != "" {
		text, place = place+", "+text, ""
	}
	for _, cause := range row.Causes {
		text = cmp.Or(ofBeaten(cause), withFinding(text, row, cause), withReview(text, row, cause),
			withDoubt(text, row, cause))
	}
	if place != "" {
		return place + ": " + text
	}
	return text
}

func ofLikeness(s result.Subject, likeness judge.Likeness) string {
	return map[judge.Likeness]string{
		judge.OneOfSeveral: ". Several answers are right here, so this one may be too",
		judge.MaybeOther: ". With no statement, cfabs cannot tell whether other answers are right: " +
			"fetch the page, or settle it with --compare tokens or a checker",
		judge.OnlySpacing: ". Only the white space differs, and the sample is laid out with it: " +
			"settle it with --compare exact or --compare tokens",
		judge.OnlyCase: ". Only the letter case differs, and cfabs cannot tell whether that is allowed: " +
			"settle it with --compare any-case or --compare tokens",
		judge.OnlyDecimals: ". Only the last decimals differ, and cfabs knows of no tolerance: " +
			"settle it with --compare float:1e-6 or --compare tokens",
		judge.OnlyRelative: ". That is within the tolerance only as a relative error, which the statement does " +
			"not mention: be more precise, or allow it with --compare " + s.Problem.Comparison.String(),
		judge.AnswerRounded: ". The expected number may have been rounded: " +
			"if a reference gave it, look there for pow or a double",
		judge.OutputRounded: ". Yours may have been rounded: look for pow or a double",
	}[likeness]
}

// then adds a sentence, which starts in lower case if it is the first.
func then(text, more string) string {
	if text == "" {
		return strings.ToLower(more[:1]) + more[1:]
	}
	return text + ". " + more
}

func withFinding(text string, row result.Row, cause result.Cause) string {
	const leak = "so a case depends on those before it: clear global state, and read each case to its end"
	switch c := cause.(type) {
	case result.NoInteractor:
		return "the solution builds, but this problem is interactive: its samples are transcripts, not tests"
	case result.NoInputs:
		return "none were run, as this problem's input could not be worked out"
	case result.SampleSized:
		return "the Input section was not understood, so no input was much larger than the samples"
	case result.NoAnswer:
		return noAnswer(row, c)
	case result.OtherAnswer:
		return strings.TrimSpace("Several answers are right here, and the output differs from the known one. " + text)
	case result.SlowChecker:
		return "the output differs from the answer, and the checker is too slow for this input"
	case result.OverTime:
		return fmt.Sprintf("took %s of CPU time, %.1f times the limit of %s. Codeforces' machines may be that much "+
			"faster, or not", Milliseconds(c.Took), float64(c.Took)/float64(c.Limit), Milliseconds(c.Limit))
	case result.ManyCases:
		return then(text, "With this many cases, look for a fixed cost in each, such as clearing a large array")
	case result.DiffersAlone:
		return then(text, `"Expected" is the solution's own answer when each case runs alone, `+leak)
	case result.DiffersReversed:
		return "the answers change when the cases come in reverse order, " + leak + ". In that order it prints:\n" +
			c.Output
	case result.Unproven:
		return "no sample shows that the cases are independent, but if they are: " + text
	case result.Unsteady:
		return "the output changes from run to run on this input, so it is random or reads a value that was never " +
			"set. Another run prints:\n" + c.Output
	case result.Unrepeated:
		return fmt.Sprintf("the result changes from run to run: %s once, but not in %d more launches. "+
			"The solution or a helper depends on chance", c.Verdict.Words(), c.Launches)
	case result.Compared:
		return ofOtherVersion(c)
	case result.OnlySanitized:
		return faultName(row.Fault) + ", which failed no check here but may on Codeforces"
	case result.Refused:
		return "it builds here, but cannot run there"
	case result.DiffersChanged:
		return then(text, ofChange(c.Change))
	case result.AsOnJudge:
		return "when run as on Codeforces, " + text
	case result.DiffersHere:
		return then(text, `"Expected" is the solution's own output on this machine`)
	}
	return ""
}

func noAnswer(row result.Row, c result.NoAnswer) string {
	const none = "there is no answer to compare with. If this output is right, "
	switch {
	case !row.Verdict.Failed() && row.Remedy == result.NoRemedy:
		return "no answer to compare with"
	case c.Foreign:
		return none + "enter it as the answer in the tool that made the test"
	}
	return none + "save it as " + workspace.AnswerPath(row.Name)
}

func withDoubt(text string, row result.Row, cause result.Cause) string {
	failure := text
	if row.Suspected != "" {
		failure = row.Suspected.Words() + ": " + text
	}
	switch c := cause.(type) {
	case result.EmptyInput:
		return then(failure, "The input is empty")
	case result.EmptyAnswer:
		return then(failure, "The stored answer is empty")
	case result.IllegalInput:
		if c.Spec != "" {
			return fmt.Sprintf("%s. %s does not allow this input (%v)", failure, c.Spec, c.Fault)
		}
		return then(failure, fmt.Sprintf("The input breaks the statement's rules (%v)", c.Fault))
	case result.WrongStoredAnswer:
		return then(text, fmt.Sprintf("The output is right and the test's answer is not (%v): "+
			"fix or delete the answer", c.Fault))
	case result.ForeignTest:
		return then(failure, fmt.Sprintf("Nothing shows that this test is for %s; "+
			"if it is, move it to %s as NAME.in and NAME.ans", c.Problem, c.Home))
	case result.GuessedProblem:
		return then(failure, "Nothing in the source or its path says that it is for this problem")
	case result.TranscriptInput:
		return then(failure, "The interactor's input was the sample's transcript, which may not be what it expects")
	case result.DoubtfulInput, result.GeneratedIllegal:
		if doubt, ok := c.(result.DoubtfulInput); ok && doubt.Rules != "" {
			return then(failure, "This input may be illegal: "+doubt.Rules)
		}
		return row.Suspected.Words() + " on an input that may be illegal: " + text
	case result.Witnessed:
		return then(text, "An answer exists, as promised: the checker accepts this one")
	case result.SlowCin:
		return then(failure, "The cin of this machine's libc++ is many times slower than Codeforces': "+
			"read with scanf, or build with GCC")
	case result.ShortDouble:
		return then(failure, "This machine's `long double` is only a double, and Codeforces' is more precise: "+
			"see whether the difference is one of rounding")
	case result.LargeRand:
		return then(failure, "It ends well with Codeforces' rand(), which stops at 32767. Use mt19937")
	case result.UnprovedChange:
		return then(failure, "Work out which is right")
	case result.RoughImitation:
		return then(failure, "That run is only near to Codeforces' own")
	}
	return text
}
