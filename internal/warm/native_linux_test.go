package warm

import (
	"testing"

	"cfabs/judge"
)

func cpp(globals, body string) string {
	return "#include <cstdio>\n#include <cstdlib>\n#include <iostream>\n#include <sys/stat.h>\n" +
		"using namespace std;\nint n, sum;\n" + globals + "\nint main() {\n" + body + "\n}"
}

func TestNativeHabitsRunWarm(t *testing.T) {
	for name, body := range map[string]string{
		"stdio":          `scanf("%d", &n); sum += n; printf("%d\n", 2 * sum);`,
		"streams":        `cin >> n; cout << 2 * n << "\n"; exit(0);`,
		"unsynchronised": `ios::sync_with_stdio(false); sum = 2; cin >> n; sum *= n; cout << sum << "\n";`,
	} {
		t.Run(name, func(t *testing.T) { staysWarm(t, newBench(t, "g++", cpp("", body))) })
	}
	t.Run("C with its own read", func(t *testing.T) {
		staysWarm(t, newBench(t, "gcc", "#include <stdio.h>\n"+
			`int read(void) { return getchar() - '0'; } int main(void) { printf("%d\n", 2 * read()); }`))
	})
}

func TestANativeProgramThatDiffersFallsBack(t *testing.T) {
	for level, source := range map[int]string{
		1: cpp(`struct Out { ~Out() { printf("%d\n", 2 * n); } } out;`, `cin >> n;`),
		2: cpp("", `struct stat s; fstat(0, &s); cin >> n; cout << s.st_size * n << "\n";`),
	} {
		b := newBench(t, "g++", source)
		if b.doubles(t, 8); b.level() != level {
			t.Errorf("it is at level %d, want %d:\n%s", b.level(), level, source)
		}
	}
}

func TestANativeFailureComesFromAnOrdinaryLaunch(t *testing.T) {
	b := newBench(t, "g++", cpp("", `cin >> n; if (n == 100) abort(); cout << 2 * n << "\n"; return n == 101;`))
	b.doubles(t, 8)
	for _, n := range []int{100, 101} {
		if run := b.run(t, n); run.Verdict != judge.RuntimeError || run.Memory == 0 {
			t.Errorf("on %d: %s with %s", n, run.Verdict, run.Memory)
		}
	}
}
