package rewrite

import "testing"

func TestWhatOnlyTheJudgeKnowsIsReplaced(t *testing.T) {
	const text = "#pragma GCC target(\"avx2\") // fast\n#pragma GCC optimize(3)\nprintf(\"%I64d %5I64u I64\");"
	const want = "// fast\n#pragma GCC optimize(3)\nprintf(\"%lld %5llu I64\");"
	if got := WithoutTargets(WithoutI64(text)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
