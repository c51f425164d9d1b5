package check

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

const longArrays = "cases t 1..1\n  n 1..3000\n  a[n] 0..100000\n"

// onArray is a program for inputs of one case.
func onArray(answer func(array []int) int) fake.Program {
	return func(input string) judge.Result { return fake.Prints("%d\n", answer(fake.Arrays(input)[0])) }
}

func withSample(input, output string) func(*problem.Problem) {
	return func(p *problem.Problem) { p.Samples = []problem.Sample{{Input: input, Output: output}} }
}

// stairs is the height of an array that starts at 1, ends above its start and rises by 0 or 1 at a time; else 0.
func stairs(array []int) int {
	for i := 1; i < len(array); i++ {
		if step := array[i] - array[i-1]; step < 0 || step > 1 {
			return 0
		}
	}
	if array[0] != 1 {
		return 0
	}
	return array[len(array)-1] - 1
}

func TestARareAnswerIsGrown(t *testing.T) {
	shortOnly := func(array []int) int {
		if len(array) > 20 {
			return 0
		}
		return stairs(array)
	}
	lostWhenLong := func(array []int) int {
		if len(array) > 500 {
			return 0
		}
		return stairs(array)
	}
	with := func(solution, reference func([]int) int) scene {
		return scene{
			machine: fake.Machine{"a": onArray(solution), "ref": onArray(reference)},
			options: searching(Helpers{References: []string{"ref"}}),
			files:   map[string]string{"input.spec": longArrays}, edit: withSample("1\n3\n1 2 3\n", "2\n"),
		}
	}
	sceneTable{
		"a bug on long inputs": {with(lostWhenLong, stairs), outcome{verdict: judge.WrongAnswer}},
		"no bug":               {with(stairs, stairs), outcome{verdict: judge.Accepted, codes: codes("verified")}},
		"no long input has it": {
			with(shortOnly, shortOnly), outcome{verdict: judge.Accepted, codes: codes("trivial-answers", "verified")},
		},
	}.run(t)
}

func TestTheSanitizersGetTheExtremesOnEverySeed(t *testing.T) {
	const top = 100000
	alternates := func(array []int) bool {
		return len(array) > 2 && array[0] == 0 && array[1] == top && slices.Equal(array[2:], array[:len(array)-2])
	}
	table := sceneTable{}
	for name, bad := range map[string]func([]int) bool{
		"short, at the top":   func(array []int) bool { return len(array) == 8 && slices.Min(array) == top },
		"long, at the bottom": func(array []int) bool { return len(array) == 3000 && slices.Max(array) == 0 },
		"short, alternating":  func(array []int) bool { return len(array) == 8 && alternates(array) },
		"long, alternating":   func(array []int) bool { return len(array) == 3000 && alternates(array) },
	} {
		for _, seed := range []uint64{1, 9} {
			c := table[name]
			c.scene = scene{
				machine: fake.Machine{"a": fake.Sum, "a" + fake.Sanitized: fake.SumUnless(bad, fake.Overflows())},
				options: searching(Helpers{}), files: map[string]string{"input.spec": longArrays},
				edit: withSample("1\n1\n5\n", "5\n"),
			}
			c.options.Search.Seed, c.options.Search.Cases, c.verdict = seed, 50, judge.Undecided
			table[name+strconv.FormatUint(seed, 10)] = c
		}
	}
	table.run(t)
}

func TestSizesThatLimitEachOtherAreNoGap(t *testing.T) {
	with := func(rule, sample string) scene {
		options := searching(Helpers{})
		options.Search.Cases = 50
		return scene{
			machine: fake.Machine{"a": func(string) judge.Result { return fake.Prints("1") }}, options: options,
			files: map[string]string{"input.spec": "n 1..2000, m 1..2000\n" + rule + "\n"},
			edit:  withSample(sample, "1\n"),
		}
	}
	const lists, sample = "a[n] 0..9\nb[m] 0..9\n", "1 1\n1\n1\n"
	whole := outcome{verdict: judge.Accepted, codes: codes("unverified")}
	sceneTable{
		"a product": {with(lists+"require n*m <= 2000", sample), whole},
		"a sum":     {with(lists+"require n+m <= 2000", sample), whole},
		"a square":  {with(lists+"require m*m <= 50", sample), whole},
	}.run(t)
}

func TestSlowInputsAreDescribed(t *testing.T) {
	for took, passes := range map[time.Duration]bool{400 * time.Millisecond: true, time.Minute: false} {
		slowOnZeros := func(input string) judge.Result {
			run := fake.Sum(input)
			if array := fake.Arrays(input)[0]; len(array) == 3000 && slices.Max(array) == 0 {
				run.CPU = took
			}
			return run
		}
		report, err := scene{
			machine: fake.Machine{"a": slowOnZeros}, options: searching(Helpers{}),
			files: map[string]string{"input.spec": longArrays}, edit: withSample("1\n1\n5\n", "5\n"),
		}.play(t, filepath.Join(t.TempDir(), "tests", "9001A"))
		if err != nil {
			t.Fatal(err)
		}
		var got []result.Feature
		if passes {
			slowest := report.Evidence.Slowest
			if text, _ := os.ReadFile(slowest.Path); !strings.HasPrefix(string(text), "1\n3000\n0 0 ") {
				t.Errorf("kept %.20q", text)
			}
			got = slowest.Features
		} else {
			got = report.Decisive().Generated.Features
		}
		want := []result.Feature{{Name: "n", Value: "3000"}, {Pattern: result.AllEqual, Name: "a", Value: "0"}}
		if !slices.Equal(got, want) {
			t.Errorf("after %v: got %v", took, got)
		}
	}
}
