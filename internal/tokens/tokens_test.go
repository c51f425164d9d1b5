package tokens

import (
	"fmt"
	"strings"
	"testing"
)

func TestScan(t *testing.T) {
	for _, c := range []struct {
		family     Family
		code, want string
	}{
		{Braces, "a /* b\n */ c // d\n\"e // f\" '\"' 1'000", `a:1 c:2 "e // f":3 '"':3 1'000:3`},
		{Braces, "x = 1L << 40;", "x:1 =:1 1L:1 <<:1 40:1 ;:1"},
		{Braces, "a /* never closed", "a:1"},
		{Python, "a # b\n'''c\n# d''' e", "a:1 '''c\n# d''':2 e:3"},
	} {
		var got []string
		for _, token := range Scan(c.code, c.family) {
			got = append(got, fmt.Sprintf("%s:%d", token.Text, token.Line))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q: got %q, want %q", c.code, got, c.want)
		}
	}
}

func TestConstants(t *testing.T) {
	for _, c := range []struct {
		family Family
		code   string
		want   int64
	}{
		{Braces, "m = 1e9 + 7;", 1_000_000_007}, {Braces, "m = 998'244'353LL;", 998_244_353},
		{Braces, "m = 1 << 20;", 1 << 20}, {Braces, "m = 0xff;", 255}, {Python, "m = 10**9 + 7", 1_000_000_007},
	} {
		if got := Constants(Scan(c.code, c.family)); len(got) != 1 || got[0].Value != c.want {
			t.Errorf("%s: got %v, want %d", c.code, got, c.want)
		}
	}
	if got := Constants(Scan("x = 0.5 + 1e99 + a1;", Braces)); got != nil {
		t.Errorf("got %v, want none", got)
	}
}
