package diagnose

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"cfabs/internal/check/oracle"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// echo prints each array on lines of their own, with 9 for 8.
func echo(input string) judge.Result {
	var output []byte
	for _, array := range fake.Arrays(strings.ReplaceAll(input, "8", "9")) {
		for _, value := range array {
			output = append(output, fake.Prints("%d\n", value).Output...)
		}
	}
	return judge.Result{Output: output}
}

func TestLocate(t *testing.T) {
	sums, err := spec.Parse(fake.SumsSpec)
	if err != nil {
		t.Fatal(err)
	}
	parse := func(text []byte) shrink.Input {
		input, _ := sums.Read(text)
		return input
	}
	for name, c := range map[string]struct {
		program       fake.Program
		input, answer string
		want          *result.Case
	}{
		"a line for each case": {
			fake.Sum, "3\n1\n1\n1\n2\n1\n3\n", "1\n5\n3\n", &result.Case{Number: 2, Of: 3, Input: []byte("1\n2\n")},
		},
		"state from the case before": {
			fake.SumWithLeak, "2\n1\n7\n1\n2\n", "7\n2\n",
			&result.Case{Number: 2, Of: 2, Input: []byte("1\n2\n"), PassesAlone: true},
		},
		"answers of several lines": {
			echo, "3\n2\n1 2\n2\n3 8\n1\n4\n", "1\n2\n3\n8\n4\n", &result.Case{
				Number: 2, Of: 3, Input: []byte("2\n3 8\n"),
			},
		},
		"a crash": {
			fake.SumUnless(func(array []int) bool { return array[0] == 2 }, fake.Ends(judge.RuntimeError)),
			"3\n1\n1\n1\n2\n1\n3\n", "1\n2\n3\n", &result.Case{Number: 2, Of: 3, Input: []byte("1\n2\n")},
		},
		"one case":    {fake.Sum, "1\n1\n1\n", "2\n", nil},
		"no mismatch": {fake.Sum, "2\n1\n1\n1\n2\n", "1\n2\n", nil},
	} {
		machine := fake.Machine{"a": c.program}
		solution := oracle.Solution{
			Command: fake.Command("a"), Rules: judge.Rules{Limits: judge.Limits{Time: time.Second}},
		}
		row := result.Row{Input: []byte(c.input), Answer: []byte(c.answer)}
		test := judge.Test{Input: row.Input, Answer: row.Answer, HasAnswer: true}
		row.Result, _ = machine.Judge(t.Context(), solution.Command, solution.Rules, test)
		got := Locator{solution, machine, parse}.Locate(t.Context(), row, nil)
		if got != nil {
			got.Alone = nil
		}
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
