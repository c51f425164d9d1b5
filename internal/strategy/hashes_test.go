package strategy

import (
	"slices"
	"testing"

	"cfabs/internal/tokens"
)

func TestTargets(t *testing.T) {
	for _, test := range []struct {
		code   string
		family tokens.Family
		want   []Target
	}{
		{"n = int(input()); seen = {}", tokens.Python, []Target{PythonTable}},
		{"print(len(set(open(0).read().split())))", tokens.Python, []Target{PythonTable}},
		{"n = int(input())  # no dict here", tokens.Python, nil},
		{"func main() { set := input() }", tokens.Braces, nil},
		{"int main() { unordered_set<int> seen; }", tokens.Braces, []Target{CppTable}},
		{"int main() { uint64_t h = 0; }", tokens.Braces, []Target{WrappingHash}},
	} {
		if got := Read(nil, tokens.Scan(test.code, test.family), test.family).Targets; !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.code, got, test.want)
		}
	}
}
