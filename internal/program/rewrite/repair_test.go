package rewrite

import (
	"strings"
	"testing"

	"cfabs/internal/program/lex"
)

func TestRepairsChangeOnlyWhatTheyShould(t *testing.T) {
	wide, raised := Repair{Wide: true}, Repair{Wide: true, Infinity: true}
	for _, c := range []struct {
		repair     Repair
		text, want string
	}{
		{wide, "int main(int c) { const int a = 1 << 4; }", "int main(int c) { const W a = 1LL << 4LL; }"},
		{wide, "unsigned int h = 7u; long int b; short\nint c = .5 + 1e-9;", ""},
		{wide, `printf("%d %5d %s\n", int('%'));`, `printf("%lld %5lld %s\n", W('%'));`},
		{wide, "#define int long long\nint a = 2;", "#define int long long\nint a = 2LL;"},
		{wide, "#if 1\n#define F(i) for (int i;;)\n#endif", "#if 1\n#define F(i) for (W i;;)\n#endif"},
		{wide, "T operator++(int); a == 0x3f3f3f3f;", "T operator++(int); a == 0x3f3f3f3f3f3f3f3fLL;"},
		{wide, "double inf = 1e9; a = inf;", ""},
		{raised, "T oo = 1e9; a = oo; b % oo;", "T oo = 1e9; a = (oo >= 100 && oo < 1e17 ? I : oo); b % oo;"},
		{raised, "a = INT_MIN;", "a = (-I);"},
		{
			Repair{RoomAt: 3},
			"#define L a[0]\nint a[N], b[N], c[M], d[N] = {1, 2}, t[N][2] = {};\na[i] = t[i][0] + d[0];",
			"#define L a[0]\nint a[(N)*4+16], b[(N)*4+16], c[M], d[N] = {1, 2}, t[(N)*2+2][(2)*2+2] = {};\n" +
				"a[i] = t[i][0] + d[0];",
		},
		{Repair{ProductsAt: 1}, "a = b * *c;\nd = e[i] * f % m;\ng *= h * i;", "a = b *(__int128)1* *c;\n" +
			"d = e[i] *(__int128)1* f % m;\ng *= h * i;"},
		{Repair{RoomAt: 1}, "vector<int> v(n); auto [x, y] = v[n];", ""},
	} {
		const large = "0x3f3f3f3f3f3f3f3fLL"
		want := strings.NewReplacer("W", "decltype(0LL)", "-I", "-"+large, "? I", "? "+large).Replace(c.want)
		if want == "" {
			want = c.text
		}
		if got := c.repair.OfC(c.text, true); got != want {
			t.Errorf("%+v of\n%s\ngot\n%s\nwant\n%s", c.repair, c.text, got, want)
		}
	}
}

func TestSmallInfinityIsOneThatIsUsed(t *testing.T) {
	for text, want := range map[string]int64{
		"const int INF = 1e9 + 7;\nint a = INF;": 1e9 + 7, "#define oo (1 << 30)\nint a = -oo;": 1 << 30,
		"\nint a = INT_MAX;": 1<<31 - 1, "const int INF = 1e9;": 0, "long long inf = 1e18;\nf(inf);": 0,
		"const int inf = 1e4;\nint a = inf;": 1e4,
	} {
		if got, line := SmallInfinity(text); got != want || (line == 2) != (want != 0) {
			t.Errorf("%q: got %d on line %d, want %d", text, got, line, want)
		}
	}
}

func TestSumInInt(t *testing.T) {
	for text, want := range map[string]int{
		"\naccumulate(b, e, 0);": 2, "accumulate(b, e, 0LL); f(a, 0);": 0,
	} {
		if got := SumInInt(lex.Scan(text, lex.C)); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}
