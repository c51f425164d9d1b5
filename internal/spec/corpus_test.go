package spec

import (
	"strings"
	"testing"
)

// exampleSpecs has every construct, and the requires that are hard to meet by chance.
// A semicolon stands for a line break.
func exampleSpecs() map[string]string {
	return map[string]string{
		"array":             "cases t 1..10^4;  n 2..2e5, k 1..min(n,500);  a[n] 1..10^9;sum n <= 2e5",
		"modifiers":         `x -10^9..10^9 odd, y {1,2,5}, w {"YES","NO"}, p 2..1e18 prime, z -5..5 nonzero;n 2..1000 even;c[n] {-1,1};q[n] 2..1e6 prime distinct`,
		"whole int64":       "a -2^63..2^63-1, k 1..63, b 0..2^k-1;n 1..100;c[n] -2^63..2^63-1 distinct",
		"orders":            "n 1..1e5;a[n] 1..n sorted;b[n] -1e9..1e9 increasing;c[n] 1..5 nonincreasing;d[n] 1..n decreasing",
		"index bounds":      "cases t 1..100;  n 1..1e5;  a[n] 1..1e9;  b[n] a[i]+1..10^9;  p[2..n] 1..i-1;sum n <= 1e5",
		"parents":           "cases t 1..1e4;  n 1..2e5;  p[2..n] 1..n tree;sum n <= 2e5",
		"permutation":       "cases t 1..1e4;  n 1..2e5;  p[n] permutation;  q[n] 0..n-1 distinct;sum n <= 2e5",
		"derangement":       "cases t 1..1e4;  n 2..2e5;  p[n] permutation;  require p[i] != i;sum n <= 2e5",
		"differ":            `cases t 1..1e4;  n 1..1e5;  a[n] 1..2;  b[n] 1..2;  s[n] "abc";  require a[i] != b[i];  require s[i] != s[i+1];sum n <= 1e5`,
		"strings":           `cases t 1..1e4;  s "01" length 1..1e5;  k 1..len(s);  n 1..1e5;  b[n] "()" balanced;  p[n] "a-c" palindrome;  d "a-z" length 1..30 distinct;sum len(s) <= 1e5;sum n <= 1e5`,
		"digits and reals":  `z digits 1..10^5;r 0..1 decimals 6, x -1.5..2.5 decimals 1;"end";blank;n 1..9, a[n] 0.01..100 decimals 2`,
		"power length":      "k 0..17;a[2^k] 0..9",
		"rows":              "cases t 1..1e3;  n 1..1e5;  repeat n;    m 1..n, c[m] 1..n distinct;sum m <= 1e5",
		"tree":              "cases t 1..1e4;  n 1..2e5;  a[n] 1..9;  tree n, w 1..1e9;sum n <= 2e5",
		"connected":         "cases t 1..1e4;  n 1..1e5, m 0..1e5;  graph n m connected, w 1..9;sum n+m <= 1e5",
		"dense":             "n 1..300, m 0..1e6;graph n m ordered",
		"dag":               "n 2..1e5, m 1..1e5;graph n m directed acyclic",
		"digraph":           "n 1..200, m 0..1e5;graph n m directed loops",
		"multigraph":        "n 1..1e5, m 0..1e5;graph n m multi connected",
		"forest":            "n 1..1e9, m 0..1e5;graph n m acyclic",
		"queries":           "n 1..1e5, q 1..1e5;repeat q;  l 1..n, r l+1..n;  u 1..n, v 1..n;  require u != v",
		"chain":             "cases t 1..1e4;  a 1..1e18, b 1..1e18, c 1..1e18;  require a < b < c",
		"columns":           "n 1..1e5;repeat n;  x 1..1e9 distinct, y 1..1e9 increasing, p permutation",
		"dependent columns": "n 1..1e4;repeat n;  l 1..1e9 increasing, r l..1e9 increasing, x l..1e9 distinct",
		"all distinct":      "n 1..200, m 1..200;repeat n;  a[m] 1..n*m all-distinct",
		"distinct rows":     "n 1..100, m 1..100, k 1..1e5;repeat k distinct;  x 1..n, y 1..m",
		"distinct segments": "n 1..50, k 1..1e4;repeat k distinct;  l 1..n, r l..n",
		"either":            `n 1..1e5, q 1..1e5;a[n] 1..1e9;repeat q;  either;    "1", p 1..n, x 1..1e9;  or;    "2", l 1..n, r l..n;  or;    "3", k 1..n, c[k] 1..n;sum k <= 1e5`,
		"grid":              `cases t 1..1e4;  n 1..1e5, m 1..1e5;  repeat n;    s[m] ".#ST";  require count(s,"S") == 1;  require count(s,"T") == 1;  require n*m >= 2;sum n*m <= 2e5`,
		"product":           "n 1..2e5, m 1..2e5;require n*m <= 2e5;repeat n;  a[m] 0..9",
		"square sum":        "cases t 1..1e3;  n 1..5000;  a[n] 1..n;sum n^2 <= 25e6",
		"array sum":         "cases t 1..1e4;  n 1..1e5;  a[n] 1..1e9;  require sum(a) <= 1e6;  require sum(a) % 2 == 0;sum n <= 1e5",
		"exact sum":         "cases t 1..1e4;  n 1..1e5, s 1..1e12;  a[n] 1..1e9;  require sum(a) == s;sum n <= 1e5",
		"zero sum":          "cases t 1..1e4;  n 2..1e5 even;  a[n] {-1,1};  require sum(a) == 0;sum n <= 1e5",
		"distinct sum":      "n 1..1000;a[n] 1..1e18 distinct;require sum(a) <= 1e6",
		"capped array":      "cases t 1..1e4;  n 1..1e5;  a[n] 1..1e9;sum a <= 1e6;sum n <= 1e5",
		"partition":         "cases t 1..1e4;  n 1..1e5, m 1..n;  repeat m;    k 1..n, c[k] 1..9;  require sum(k) == n;sum n <= 1e5",
		"string lengths":    `n 1..1e4;repeat n;  s "a-z" length 1..1e5;require sum(len(s)) <= 1e5`,
		"equal counts":      `cases t 1..1e4;  n 2..1e5 even;  s[n] "01";  require count(s,"0") == count(s,"1");sum n <= 1e5`,
		"extremes":          "cases t 1..1e4;  n 2..1e5;  a[n] 0..1e9 sorted;  b[n] -1e9..1e9;  k 1..max(b);  require a[1] == 0;  require max(b) >= 1;  require count(b,0) <= 1;sum n <= 1e5",
		"divisible":         "cases t 1..1e4;  n 1..1e9, k 1..n;  require n % k == 0;  d 1..1e6, m 1..1e18;  require m % d == 0;  x 1..1e9, y 1..1e9;  require (x+y) % 2 == 1;  require gcd(x,y) == 1",
		"few values":        "cases t 1..1e4;  n 1..1e5, m 1..1e5;  a[n] 1..m distinct;sum n <= 1e5",
		"around cases":      "m 1..100;b[m] 1..9;cases t 2..50, k 1..5;  x 1..m, y 1..k;z 1..9",
		"keywords as names": "sum 1..9, max 1..sum, i 1..3, cases 1..2;tree[i] 1..max;repeat cases;  repeat 1..i, or 1..2",
		"triangle":          "n 1..300;repeat n;  a[i] 1..row, x 1..i",
	}
}

func mustParse(t testing.TB, text string) *Spec {
	t.Helper()
	s, err := Parse(strings.ReplaceAll(text, ";", "\n"))
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return s
}

func mustGenerate(t testing.TB, s *Spec, seed uint64, shape Shape) *Input {
	t.Helper()
	input, err := s.Generate(seed, shape)
	if err != nil {
		t.Fatalf("Generate(%d, %+v): %v", seed, shape, err)
	}
	return input
}
