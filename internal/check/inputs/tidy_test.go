package inputs

import (
	"testing"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec/spectest"
	"cfabs/problem"
)

func TestUntidy(t *testing.T) {
	m := fromSpec(Model{Result: inputspec.Result{Spec: spectest.Parse(t, "n 1..9;a[n] 1..9")}, Basis: Written})
	for _, c := range []struct{ sample, text, want string }{
		{"1\n1\n", "2\n1 2\n", ""},
		{"1\n1\n", "2\r\n1 2\r\n", ""},
		{"1\n1\n", "2\n1 20 \n", ""},
		{"1\n1\n", " 2\n1 2\n", `expected no white space, found one space`},
		{"1\n1\n", "2 1 2\n", `expected one line break, found one space`},
		{"1\n1\n", "2\n1\t2\n", `expected one space, found "\t"`},
		{"1\n1\n", "2\n1 2", `expected one line break, found no white space`},
		{"1\n1\n", "2\n\n1 2\n", `expected one line break, found "\n\n"`},
		{"1\n\n1\n", "2\n\n1 2\n", ""},
		{"1\n\n1\n", "2\n\n1 2 \n", `expected one line break, found " \n"`},
	} {
		got := ""
		if fault := m.Untidy([]byte(c.text), []problem.Sample{{Input: c.sample}}); fault != nil {
			got = fault.Message
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}
