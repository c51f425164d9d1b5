package judge

import "testing"

func TestSameTokensIgnoresOnlyWhiteSpace(t *testing.T) {
	for other, want := range map[string]bool{
		"1 23": true, "\n1\r\n\t23 \n": true,
		"12 3": false, "1 2 3": false, "1 234": false, "1": false, "1 23 4": false,
	} {
		if a, b := []byte("1 23\n"), []byte(other); SameTokens(a, b) != want || SameTokens(b, a) != want {
			t.Errorf("%q and %q are the same: want %t", a, b, want)
		}
	}
}
