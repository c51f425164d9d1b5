package view

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cfabs/internal/result"
	"cfabs/judge"
)

func causes() []result.Cause {
	return []result.Cause{
		result.NoLimits{}, result.NoStatement{}, result.StrayFile{}, result.Transcripts{}, result.MayBreakSpec{},
		result.Unanswered{}, result.UnquestionedAnswer{}, result.OverruledAnswer{}, result.NotSaved{},
		result.FaultySpec{}, result.SpecMissesSample{}, result.PartialSpec{}, result.GuessedSpec{}, result.Unfilled{},
		result.GeneratorRepeats{}, result.GeneratorBreaksSpec{}, result.ReferenceSlow{}, result.ReferenceCrashed{},
		result.ReferenceUndefined{}, result.NoInteractor{}, result.NoInputs{}, result.SampleSized{},
		result.NoAnswer{}, result.OtherAnswer{}, result.SlowChecker{}, result.OverTime{}, result.ManyCases{},
		result.DiffersAlone{}, result.DiffersReversed{}, result.Unproven{}, result.Unsteady{}, result.Unrepeated{},
		result.OnlySanitized{}, result.AsOnJudge{}, result.DiffersHere{}, result.EmptyInput{}, result.EmptyAnswer{},
		result.IllegalInput{}, result.WrongStoredAnswer{}, result.ForeignTest{}, result.GuessedProblem{},
		result.TranscriptInput{}, result.DoubtfulInput{}, result.GeneratedIllegal{}, result.LargeRand{},
		result.RoughImitation{}, result.NearTime{}, result.NearMemory{}, result.LargeGlobals{}, result.Undefined{},
		result.CompilerSaid{}, result.OldTool{}, result.OtherModulus{}, result.TextChanged{}, result.LastCheck{},
		result.LongSource{}, result.LocalHeader{}, result.Missing{}, result.TargetPragma{}, result.JavaPackage{},
		result.ThreadStack{}, result.Refused{}, result.OtherCompiler{}, result.Narrow{}, result.NotImitated{},
		result.DeepCache{}, result.SlowCin{}, result.ShortDouble{}, result.LineEnds{}, result.SmallStack{},
		result.Rejected{}, result.TypedAnswer{}, result.Unconfirmed{}, result.CheckerAccepts{},
		result.OverruledReview{},
		result.Evidence{}, result.Exhausted{}, result.OnlyGenerator{}, result.FewInputs{}, result.FewAnswers{},
		result.FewLegal{}, result.NoLargeLegal{Slow: true},
		result.Beaten{}, result.Witnessed{}, result.LaxChecker{},
		result.SmallInputs{}, result.TrivialAnswers{}, result.NotSanitized{},
		result.DiffersChanged{}, result.UnprovedChange{}, result.TooSmall{}, result.DirtyHeap{},
		result.Compared{}, result.NotCompared{}, result.SiteRejected{}, result.SiteRejectedOther{},
		result.Uncompiled{}, result.Crashed{},
	}
}

func textOf(t *testing.T, pattern string) (text string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text += string(content)
	}
	return text
}

// Go cannot list the types that implement an interface, so this reads the source.
func TestEveryCauseIsListedHere(t *testing.T) {
	declared := regexp.MustCompile(`(?m)^func \((?:\w+ )?(\w+)\) kind\(\)`)
	found := declared.FindAllStringSubmatch(textOf(t, "../result/*.go"), -1)
	for _, name := range found {
		if !slices.ContainsFunc(causes(), func(c result.Cause) bool { return reflect.TypeOf(c).Name() == name[1] }) {
			t.Errorf("add result.%s to causes", name[1])
		}
	}
	if len(found) != len(causes()) {
		t.Errorf("%d causes are declared, and %d listed", len(found), len(causes()))
	}
}

// fill gives every number and error a value, and with full every text and flag too.
func fill(v reflect.Value, full bool) {
	switch {
	case v.Type() == reflect.TypeFor[error]():
		v.Set(reflect.ValueOf(errors.New("a fault")))
	case v.Type() == reflect.TypeFor[judge.Verdict]():
		v.SetString(string(judge.WrongAnswer))
	case v.Type() == reflect.TypeFor[time.Time]():
	case v.CanInt():
		v.SetInt(1)
	case v.Kind() == reflect.String && full:
		v.SetString("text")
	case v.Kind() == reflect.Bool:
		v.SetBool(full)
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, full)
		}
	}
}

func TestEveryCauseHasASentenceAndADocumentedCode(t *testing.T) {
	manual := textOf(t, "../../docs/commands.md")
	for _, zero := range causes() {
		for _, full := range []bool{true, false} {
			value := reflect.New(reflect.TypeOf(zero)).Elem()
			fill(value, full)
			cause := value.Interface().(result.Cause)
			text, code := Sentence(result.Subject{}, result.Tell(cause).At("a.cpp", 1)), result.KindOf(cause).Code
			// A cause with no code can only explain a row.
			if code == "" {
				row := result.Row{Name: "1.in", Causes: []result.Cause{cause}}
				row.Message = "the judge's word"
				text = strings.TrimSuffix(Reason(result.Subject{}, row), row.Message)
			} else if !strings.Contains(manual, "`"+string(code)+"`") {
				t.Errorf("the manual lacks the code %s", code)
			}
			if text == "" && full || strings.Contains(text, "%!") || strings.Contains(text, "<nil>") {
				t.Errorf("%#v reads %q", cause, text)
			}
		}
	}
}

func TestAGapOfTheLastCheckIsNotCalledAFault(t *testing.T) {
	text := Sentence(result.Subject{}, result.Tell(result.LastCheck{}))
	if !strings.Contains(text, "no failure") || strings.Contains(text, "Fix") {
		t.Error(text)
	}
}
