package view

import (
	"cmp"
	"fmt"
	"strings"

	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
)

// Sentence puts a diagnostic into words.
func Sentence(s result.Subject, d result.Diagnostic) string {
	return cmp.Or(ofSource(d), ofJudge(d.Cause), ofItself(d.Cause), ofTests(s, d), ofHelper(d), ofReview(d),
		ofReach(s, d), ofPast(s, d.Cause), ofVerdict(d.Cause))
}

func ofSource(d result.Diagnostic) string {
	switch c := d.Cause.(type) {
	case result.NearTime:
		return fmt.Sprintf("%s took %s, %d%% of the time limit. Codeforces' machines may be slower: "+
			"speed it up.", c.Test, Milliseconds(c.Took), 100*c.Took/c.Limit)
	case result.NearMemory:
		return fmt.Sprintf("%s used %s, %d%% of the memory limit. Codeforces may count more: cut it down if you can.",
			c.Test, c.Used, int64(100*c.Used/c.Limit))
	case result.LargeGlobals:
		return fmt.Sprintf("The global arrays take %s, more than the limit of %s. "+
			"Here only the part in use counts, but Codeforces may count all: make them smaller.", c.Size, c.Limit)
	case result.Undefined:
		name := faultName(&c.Fault)
		text := fmt.Sprintf("%s on %s: %s", strings.ToUpper(name[:1])+name[1:], cmp.Or(c.Test, "a generated input"),
			c.Fault.What)
		if c.Test != "" && c.Fault.Code != "" {
			text += "\n  " + c.Fault.Code
		}
		return text
	case result.CompilerSaid:
		return c.Text
	case result.Uncompiled:
		return c.Text
	case result.Crashed:
		return c.Text
	case result.OldTool:
		return "The failure may not be the solution's: " + c.Advice + "."
	case result.OtherModulus:
		return fmt.Sprintf("The source has the modulus %d, and the statement asks for %d.", c.Has, c.Asked)
	case result.TextChanged:
		return d.File + " has changed since this run began, so the result is that of its earlier text."
	case result.LastCheck:
		return ofLastCheck(c)
	}
	return ""
}

func ofLastCheck(c result.LastCheck) string {
	found := "an output that may be wrong"
	switch {
	case c.Verdict != "" && c.Remedy == result.NoRemedy:
		found = c.Verdict.Words() + " on " + c.Test
	case c.Verdict != "":
		found = "a possible " + c.Verdict.Words() + " on " + c.Test
	case c.Fault != "":
		found = "a fault"
	case c.Remedy == result.SpeedUp:
		found = "a run at or over the time limit"
	case c.Test == "":
		return "The last check of this text found no failure, but could not do all its work. " +
			"Run `cfabs check` again, and do what it says."
	}
	if c.Fault != "" {
		found += ": " + c.Fault
	}
	if c.Input != "" {
		found += ". The input is in " + c.Input
	}
	return "The last check of this text found " + found + ". Fix that, or check again."
}

func ofJudge(cause result.Cause) string {
	const noBuild = ", so this file does not compile there. "
	switch c := cause.(type) {
	case result.LongSource:
		return fmt.Sprintf("The source has %s, and Codeforces is said to take at most %s. "+
			"Remove the code that it does not use.", c.Size, c.Limit)
	case result.LocalHeader:
		return "Codeforces does not have " + c.Name + noBuild +
			"`cfabs submit` and `cfabs bundle` put it into the source."
	case result.Missing:
		if c.Instead == "" {
			return "Codeforces does not have " + c.Name + ". Do without it."
		}
		return "Codeforces does not have " + c.Name + ". Use " + c.Instead + "."
	case result.TargetPragma:
		return "With this pragma above the includes, containers do not compile under Codeforces' C++20 and C++23. " +
			"Move the pragma below the includes."
	case result.JavaPackage:
		return "Codeforces cannot start a class that is in a package. Delete this line."
	case result.ThreadStack:
		return "Python on Codeforces refuses a thread stack of 2**28 or more. Ask for 2**27."
	case result.OtherCompiler:
		if c.Name == "" {
			return "With this pragma above the includes, only Codeforces' 32-bit C++17 builds the source. " +
				"Submit it as that, as `cfabs submit` does, or move the pragma below the includes."
		}
		return "Codeforces' C++17 does not have " + c.Name + ". Submit it as C++20, as `cfabs submit` does."
	case result.Narrow:
		return ofNarrow(c)
	case result.NotImitated:
		return "`long` has 32 bits on Codeforces and rand() ends at 32767, and this could not be tried here. " +
			"Use `long long` and mt19937. The build said: " + c.Err.Error()
	case result.DeepCache:
		return "Python 3.13 on Codeforces ends a recursion through this cache near depth 1,000, whatever " +
			"setrecursionlimit says. Keep the results in a dict or a list."
	case result.LineEnds:
		return `Codeforces' tests end their lines with \r\n, and with those this solution gives another result. ` +
			`Make its reader skip \r too.`
	case result.SmallStack:
		return fmt.Sprintf("PyPy on Codeforces has a stack of %s, and with that this recursion crashes. "+
			"Write it as a loop.", c.Size)
	}
	return ""
}

func ofNarrow(c result.Narrow) string {
	const (
		long   = "`long`, and so 1L and %ld, has 32 bits on Codeforces. Write `long long`, 1LL and %lld."
		random = "rand() is at most 32767 on Codeforces, in random_shuffle too. Use mt19937."
	)
	switch {
	case c.Rand == 0:
		return long
	case c.Long == 0:
		return random
	}
	return fmt.Sprintf("%s Or it is line %d: %s", long, c.Rand, random)
}

func ofTests(s result.Subject, d result.Diagnostic) string {
	switch c := d.Cause.(type) {
	case result.NoLimits:
		return "The problem lacks a limit, so cfabs assumes 2 s and 256 MB; " +
			"set them with --time-limit and --memory-limit."
	case result.NoStatement:
		return "cfabs has no statement for this problem: if several answers are right, it needs --checker FILE."
	case result.StrayFile:
		return c.Text
	case result.Transcripts:
		return fmt.Sprintf("The interactor got each sample's transcript as its input. "+
			"For a real test, put what it expects in tests/%s/1.in.", s.Problem.ID)
	case result.MayBreakSpec:
		return fmt.Sprintf("%s may break the statement's rules (%v). If so, correct or delete it.", d.File, c.Fault)
	case result.Unanswered:
		if c.ByChecker {
			return c.Test + " has no answer, so its output was held to the checker alone."
		}
		return c.Test + " has no answer, so its output was not verified."
	case result.UnquestionedAnswer:
		from := cmp.Or(c.Reference, "a reference") + ", which could not be asked again"
		if c.Accepted {
			from = "a solution's own output, with --accept"
		}
		return fmt.Sprintf("The answer of %s came from %s. If that was wrong, delete the test.", d.File, from)
	case result.OverruledAnswer:
		return fmt.Sprintf("The saved answer of %s is not what %s gives now, so the new one was used. "+
			"Delete %s to be rid of it.", d.File, c.Reference, workspace.AnswerPath(d.File))
	case result.NotSaved:
		return c.Err.Error()
	case result.FaultySpec:
		return c.Err.Error()
	case result.SpecMissesSample:
		return fmt.Sprintf("%s does not read %s (%v). That is fine if you narrowed it on purpose; "+
			"otherwise correct it.", d.File, c.Sample, c.Fault)
	case result.PartialSpec:
		return fmt.Sprintf("The spec is partial, so these inputs may differ from the real ones; "+
			"`cfabs spec %s` shows it.", s.Problem.ID)
	case result.SampleSized:
		return "Some bounds only follow the samples, so real inputs may be far larger. Give the true ones: " +
			fmt.Sprintf("`cfabs spec %s --save`.", s.Problem.ID)
	case result.GuessedSpec:
		return c.Guess
	}
	return ""
}

func ofHelper(d result.Diagnostic) string {
	switch c := d.Cause.(type) {
	case result.Unfilled:
		return d.File + " is not filled in yet, so it was not used. Write the function that its first line names."
	case result.GeneratorRepeats:
		return fmt.Sprintf("The generator repeats itself: of its first %d inputs, %d are repeats. "+
			"Seed it from its first argument, or widen its ranges.", c.Inputs, c.Repeats)
	case result.GeneratorBreaksSpec:
		return fmt.Sprintf("An input from the generator breaks the spec (with the seed %d, %v). "+
			"Such inputs are run but not shrunk; compare the generator with `cfabs spec`.", c.Seed, c.Fault)
	case result.ReferenceSlow:
		return "The reference ran out of time or memory on " + c.Sample + ", so it is untested there. " +
			"If its answers look wrong, try it on a small input with `cfabs run`."
	case result.ReferenceCrashed:
		if c.Rejected > 0 {
			return fmt.Sprintf("The reference crashed on %d inputs, which were taken for illegal, "+
				"as the spec is partial: %s", c.Rejected, c.How)
		}
		return "The reference failed on a larger input, so such sizes ran without it. " +
			"To have them verified, give it larger arrays or deeper recursion: " + c.How
	case result.ReferenceUndefined:
		return "The reference has undefined behaviour that does not seem to change its output, " +
			"so its answer was used: " + DescribeFault(c.Fault)
	}
	return ""
}
