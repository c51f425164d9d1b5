package spec_test

import (
	"strings"
	"testing"

	"cfabs/internal/base/lists"
	"cfabs/internal/spec"
)

func TestSmallestInputsComeInOrder(t *testing.T) {
	for _, row := range []struct {
		spec, want string
		count      int
		isPair     bool
	}{
		{"n 1..10^9", "1,2,3,4,5", 5, false},
		{"n 5..7", "5,6,7", 20, false},
		{"n 1..10^9 prime", "2,3,5,7,11", 5, false},
		{"n 1..10^9\nrequire n % 1000 == 0", "1000,2000,3000", 3, false},
		{"a 1..99, b 1..99", "1 1,1 2,1 3,2 1,2 2,2 3,3 1", 7, true},
		{"n 1..99\na[n] 1..99", "1 1,1 2,2 1 1,2 1 2,2 2 1,2 2 2", 6, false},
	} {
		s, err := spec.Parse(row.spec)
		if err != nil {
			t.Fatal(err)
		}
		got := strings.Join(lists.Map(s.Smallest(t.Context(), row.count), func(input *spec.Input) string {
			return strings.Join(strings.Fields(string(input.Text())), " ")
		}), ",")
		if got != row.want || s.IsPair() != row.isPair {
			t.Errorf("%q gives %s, and is a pair: %t; want %s", row.spec, got, s.IsPair(), row.want)
		}
	}
}
