package warm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"cfabs/internal/program/proc"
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

func TestANativeProgramThatDiffersRunsCold(t *testing.T) {
	b := newBench(t, "g++", cpp("", `struct stat s; fstat(0, &s); cin >> n; cout << s.st_size * n << "\n";`))
	if b.doubles(t, 8); !b.isCold() {
		t.Error("it still runs warm")
	}
}

func TestASetUpIsSharedOnlyIfItLearnsNothing(t *testing.T) {
	const headers = "#include <chrono>\n#include <ctime>\n#include <random>\n#include <thread>\n" +
		"#include <sys/auxv.h>\n#include <sys/random.h>\n#include <sys/time.h>\n#include <unistd.h>\n"
	sources := []string{
		"seed = 1", "seed = time(0)", "seed = clock()", "seed = getpid()", "seed = random_device()()",
		"seed = chrono::steady_clock::now().time_since_epoch().count()", "getrandom(&seed, 8, 0)",
		"timeval now; gettimeofday(&now, 0); seed = now.tv_usec", `fread(&seed, 8, 1, fopen("/dev/urandom", "r"))`,
		"thread([] { seed = 1; }).join()",
		"\n#ifdef __x86_64__\nseed = __builtin_ia32_rdtsc()\n#else\nseed = time(0)\n#endif\n",
	}
	body := `int source = atoi(getenv("SOURCE"));`
	for i, source := range sources {
		body += fmt.Sprintf("if (source == %d) { %s; }\n", i, source)
	}
	// The kernel draws these bytes for each start of an executable.
	body += `cin >> n; cout << *(long *)getauxval(AT_RANDOM) << "\n";`
	b := newBench(t, "g++", cpp(headers+"long seed;", body))
	for i, source := range sources {
		command := b.Command
		command.Env = append(command.Env, fmt.Sprint("SOURCE=", i))
		b.pool.programs[0].start = forkingWay(command)
		first, ending := b.serve(t, "1", time.Minute)
		second, _ := b.serve(t, "1", time.Minute)
		if isShared := bytes.Equal(first, second); ending != passed || isShared != (i == 0) {
			t.Errorf("%s: outcome %d, and a shared set-up: %t", source, ending, isShared)
		}
		b.runner.(*runner).drop(b.pool.programs[0])
	}
}

func TestAnAddressAsASeedIsNotShared(t *testing.T) {
	for _, seed := range []string{"(unsigned long)new char", "reinterpret_cast<size_t>(&seed)"} {
		b := newBench(t, "g++", "#include <stdio.h>\n#include <sys/auxv.h>\nint main() { long seed = "+seed+
			`; getchar(); printf("%ld", *(long *)getauxval(AT_RANDOM)); }`)
		first, ending := b.serve(t, "1", time.Minute)
		if second, _ := b.serve(t, "1", time.Minute); ending != passed || bytes.Equal(first, second) {
			t.Errorf("%s: outcome %d, with %s and %s", seed, ending, first, second)
		}
	}
}

func TestARunEndsWithItsDestructors(t *testing.T) {
	b := newBench(t, "g++", cpp(`struct Last { ~Last() { if (n == 9) abort(); printf("%d\n", 2 * n); } } last;`,
		`cin >> n;`))
	if staysWarm(t, b); b.agrees(t, "9") != judge.RuntimeError {
		t.Error("the destructor did not abort")
	}
}

func TestALostOutputIsAFaultOfTheMachine(t *testing.T) {
	// This stands for a file on a full disk.
	full, err := unix.MemfdCreate("full", unix.MFD_ALLOW_SEALING|unix.MFD_CLOEXEC)
	if err != nil {
		t.Fatal(err)
	}
	defer unix.Close(full)
	if _, err := unix.FcntlInt(uintptr(full), unix.F_ADD_SEALS, unix.F_SEAL_GROW); err != nil {
		t.Fatal(err)
	}
	for tool, source := range map[string]string{
		"gcc": "#include <stdio.h>\nint main(void) { getchar(); puts(\"1\"); }", "python3": "print(1)",
		"javac": java("System.out.println(1);"),
	} {
		t.Run(tool, func(t *testing.T) {
			b := newBench(t, tool, source)
			start := b.pool.programs[0].start
			b.pool.programs[0].start = func(ctx context.Context, folder string) (judge.Command, error) {
				command, err := start(ctx, folder)
				path := fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), full)
				return command, errors.Join(err, os.Symlink(path, filepath.Join(folder, "stdout")))
			}
			if ruling, err := b.judge(t, 1); !errors.Is(err, proc.ErrNoRoom) {
				t.Errorf("got %s with %q, %v", ruling.Verdict, ruling.Output, err)
			}
		})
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
