package rewrite

import "testing"

func TestNarrowing(t *testing.T) {
	for text, want := range map[string]string{
		"long a; unsigned long int b;":                    "signed a; unsigned  int b;",
		"long\nlong c; long double d;":                    "long\nlong c; long double d;",
		"1L + 2ul + 3LL + 4.0L + 1e9L + 0xFL":             "1 + 2u + 3LL + 4.0L + 1e9L + 0xF",
		`"%ld %5lu %lld %lf" // long`:                     `"%d %5u %lld %lf" // long`,
		"#define L long\n#define long long long\nlong a;": "#define L signed\n#define long long long\nlong a;",
		"#ifdef RAND_MAX\nRAND_MAX + LONG_MAX\n#endif":    "#ifdef RAND_MAX\n32767 + INT_MAX\n#endif",
	} {
		if got := Narrow(text, nil, nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
