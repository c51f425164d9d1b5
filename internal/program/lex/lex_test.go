package lex

import (
	"fmt"
	"slices"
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
		{Braces, "a // b\\\n`c\n//` d", "a:1 `c\n//`:2 d:3"},
		{C, "a // b\\\nc\nu8R\"x()\"\n//)x\" 0xF'FF", "a:1 u8R\"x()\"\n//)x\":3 0xF'FF:4"},
		{C, `"""a" R "b"`, `"":1 "a":1 R:1 "b":1`},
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

func TestLines(t *testing.T) {
	want := []Line{
		{Text: " /* a\n */ # if /* b */ A \\\n&& B // c\n", Number: 1, Directive: "if", Operand: "A && B"},
		{Text: "// a \\\n#define B\n", Number: 4, Blank: true},
		{Text: "s = R\"(\n#define C\n)\";\n", Number: 6},
		{Text: "# 1 \"a.h\" 2\n", Number: 9, Directive: "#", Operand: `1 "a.h" 2`},
		{Text: "#include<a/b.h>", Number: 10, Directive: "include", Operand: "<a/b.h>"},
	}
	var text strings.Builder
	for _, l := range want {
		text.WriteString(l.Text)
	}
	if got := slices.Collect(Lines(text.String())); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestReplaceHasInclude(t *testing.T) {
	got := ReplaceHasInclude(`__has_include ( "a" ) && __has_include(<a>) || defined(__has_include)`,
		func(h Header) string { return map[Header]string{{"a", true}: "1"}[h] })
	if want := `1 && __has_include(<a>) || defined(__has_include)`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The rate must be about the same for all.
func BenchmarkScan(b *testing.B) {
	for name, piece := range map[string]string{"table": "12345,", "open quotes": `\'`, "raw strings": `R"x `} {
		text := strings.Repeat(piece, 1<<20/len(piece))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				Scan("'"+text, C)
			}
		})
	}
}
