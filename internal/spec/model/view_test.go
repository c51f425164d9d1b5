package model_test

import (
	"fmt"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func TestValuesByName(t *testing.T) {
	s := spectest.Parse(t,
		`n 1..9;cases t 1..9;  n 0..9;  a[n] 1..9;  repeat 2;    s "ab" length 1..9, x 0..1 decimals 1`)
	input, err := s.Read([]byte("7 2  1 5 ab 0.5 b 1  2 6 7 a 0 bb 0.1"))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		view       spec.View
		name, want string
	}{
		{input.Values(), "n", `[1 2] [[1] [2]] ["1" "2"]`},
		{input.Values(), "a", `[5 6 7] [[5] [6 7]] ["5" "6 7"]`},
		{input.CaseValues(1), "a", `[6 7] [[6 7]] ["6 7"]`},
		{input.CaseValues(1), "t", `[2] [[2]] ["2"]`},
		{input.CaseValues(0), "s", `[0 1 1] [[0 1] [1]] ["ab" "b"]`},
		{input.CaseValues(0), "x", `[5 10] [[5] [10]] ["0.5" "1.0"]`},
	} {
		value, _ := test.view.Get(test.name)
		if got := fmt.Sprintf("%v %v %q", value.Numbers(), value.Rows(), value.Texts()); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
	if _, found := input.Values().Get("len(s)"); found {
		t.Error("a value that is not in the text is shown")
	}
}
