package inputspec

import (
	"slices"
	"testing"
)

func FuzzInfer(f *testing.F) {
	f.Add(`You are given a permutation.`, labels, "2|2 1")
	f.Add(`It is known that $x \le y$.`, cases+pair+`The sum of $x$ does not exceed $10^{5}$.`, "1|3 4")
	f.Add(`The graph is directed.`, edges+`There are no loops.`, "2 1|1 2")
	f.Add(``, binStr+`There is at least one '1'. $|s| = n$, $s_1 \ne s_n$.`, "2|01")
	f.Add("$1$ $x$ ($1 \\le x \\le 9$)\n$2$", size+`The next $n$ lines contain queries.`, "2|1 3|2")
	f.Add(`((( $\frac{`, `$a_{1}, \ldots$ ($0 \le a_1 < \dots < a_n \le 2^{2^{99}}$, $n = \min($`, "1 2||x")
	f.Fuzz(func(t *testing.T, story, input, sample string) {
		p := example{story: story, input: input, sample: sample}.problem()
		got := infer(p) // Infer would hide a panic
		if again := Infer(p); again.Text != got.Text || !slices.Equal(again.Ignored, got.Ignored) {
			t.Fatalf("two results for one problem:\n%s\n%s", got.Text, again.Text)
		}
		if (got.Status == Exact) != (len(got.Ignored) == 0) || (got.Status == None) != (got.Spec == nil) {
			t.Fatalf("%s with spec %v and ignored %q", got.Status, got.Spec, got.Ignored)
		}
		if got.Spec != nil {
			if _, err := got.Spec.Read([]byte(p.Samples[0].Input)); err != nil {
				t.Fatalf("the spec does not read its sample: %v\n%s", err, got.Text)
			}
		}
	})
}

func BenchmarkInfer(b *testing.B) {
	p := example{story: `You are given a tree with $n$ vertices.`,
		input: cases + branches + `The sum of $n$ does not exceed $99$.`, sample: "1|3|1 2|2 3"}.problem()
	for b.Loop() {
		Infer(p)
	}
}
