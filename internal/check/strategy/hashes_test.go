package strategy

import (
	"slices"
	"testing"

	"cfabs/internal/program/lex"
)

func TestTargets(t *testing.T) {
	for _, test := range []struct {
		code   string
		family lex.Family
		want   []Target
	}{
		{"n = int(input()); seen = {}", lex.Python, []Target{PythonTable}},
		{"print(len(set(open(0).read().split())))", lex.Python, []Target{PythonTable}},
		{"n = int(input())  # no dict here", lex.Python, nil},
		{"func main() { set := input() }", lex.Braces, nil},
		{"int main() { unordered_set<int> seen; }", lex.Braces, []Target{CppTable}},
		{"int main() { uint64_t h = 0; }", lex.Braces, []Target{WrappingHash}},
	} {
		if got := Read(nil, lex.Scan(test.code, test.family), test.family).Targets; !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.code, got, test.want)
		}
	}
}

// The test counts probes in a model of each table, as a real one could only be timed.
func TestProbeChainsMakeALookUpLong(t *testing.T) {
	const length, hi, slots = 200_000, 200_000, 1 << 17
	chains := pythonChains()
	for name, table := range map[string]struct {
		keys        values
		run, shifts int64
	}{
		"PyPy": {chains[0], 1, 0}, "set": {chains[1], 10, 1}, "dict": {chains[2], 1, 1},
	} {
		held := make([]int64, slots)
		insert := func(key int64) (probes int) {
			for slot, rest := key%slots, key>>(5*table.shifts); ; slot, rest = (5*slot+rest+1)%slots, rest>>5 {
				for at := slot; at < min(slot+table.run, slots); at++ {
					if probes++; held[at] == 0 || held[at] == key {
						held[at] = key
						return probes
					}
				}
			}
		}
		keys := table.keys(length, 1, hi)
		for _, key := range keys[:slices.Index(keys, 1)] {
			insert(key)
		}
		if probes := insert(1); probes < 30_000 || len(keys) != length || slices.Max(keys) > hi {
			t.Errorf("%s: %d probes among %d keys up to %d", name, probes, len(keys), slices.Max(keys))
		}
	}
}
