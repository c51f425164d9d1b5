package warm

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/stress"
	"cfabs/judge"
)

// The first runs of a way are compared with ordinary launches.
const compared = 2

func TestPythonHabitsRunWarm(t *testing.T) {
	habits := map[string]string{
		"input and print": "print(2 * int(input()))",
		"main guard":      "import sys\nif __name__ == '__main__':\n print(2 * int(sys.stdin.buffer.read()))",
		"open 0 and 1": "import gc\nout = open(1, 'w')\ngc.collect()\nout.write('%d\\n' % (2 * " +
			"int(open(0).read())))",
		"descriptors":    "import os\nos.write(1, b'%d\\n' % (2 * int(os.read(0, os.fstat(0).st_size))))",
		"closes streams": "import os, sys\nprint(2 * int(input()))\nsys.stdout.close()\nos.close(0)",
		"thread":         "import threading\nthreading.Timer(0.01, lambda: print(2 * int(input()))).start()",
		"exit":           "print(2 * int(input()))\nexit()\nprint('unreached')",
		"fresh globals":  "seen = globals().get('seen', 0) + int(input())\nprint(2 * seen)",
		"builtins":       "import builtins, sys\nbuiltins.input = sys.stdin.readline\nprint(2 * int(input()))",
		"atexit": "import atexit, io, sys\nsys.stdout = io.StringIO()\n" +
			"atexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))\nprint(2 * int(input()))",
	}
	for _, tool := range []string{"python3", "pypy3"} {
		for name, source := range habits {
			t.Run(tool+"/"+name, func(t *testing.T) { staysWarm(t, newBench(t, tool, source)) })
		}
	}
}

func staysWarm(t *testing.T, b bench) {
	t.Helper()
	b.doubles(t, 8)
	if b.level() != 0 || b.ordinary.launches > compared+1 { // one more may be cut short on a busy machine
		t.Errorf("it is at level %d after %d ordinary launches", b.level(), b.ordinary.launches)
	}
}

func java(body string) string {
	return "import java.io.*;\nimport java.util.*;\nclass A {\n static long sum;\n" +
		" public static void main(String[] args) throws Exception {\n" + body + "\n}}"
}

func TestJVMHabitsRunWarm(t *testing.T) {
	for name, body := range map[string]string{
		"statics and " +
			"close": `sum += new Scanner(System.in).nextInt(); System.out.println(sum * 2); System.out.close();`,
		"descriptors": `try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) {
			out.println(new Scanner(new FileInputStream(FileDescriptor.in)).nextLong() * 2 + sum * 10000000000L); }`,
		"exit in a thread": `new Thread(null, () -> {
			try { System.out.println(2 * new Scanner(System.in).nextInt()); System.exit(0); }
			finally { System.out.println("unreached"); } }, "deep", 1 << 26).start();`,
	} {
		t.Run(name, func(t *testing.T) { staysWarm(t, newBench(t, "javac", java(body))) })
	}
	t.Run("Kotlin", func(t *testing.T) {
		const source = "var sum = 0\nfun main(args: Array<String>) { sum += readLine()!!.toInt(); println(2 * sum)\n" +
			"kotlin.system.exitProcess(0) }"
		staysWarm(t, newBench(t, "kotlinc", source))
	})
}

func TestFailuresComeFromOrdinaryLaunches(t *testing.T) {
	const python = "import sys\nn = int(input())\nif n == 100: sys.exit(3)\nif n == 101: 1 // 0\n" +
		"while n == 102: pass\nwhile n == 103: print('x' * 100000)\nprint(2 * n)"
	jvm := java(`int n = new Scanner(System.in).nextInt(); if (n == 100) System.exit(3); sum = 1 / (n - 101);
		while (n == 102) {} while (n == 103) System.out.write(new byte[100000]); System.out.println(2 * n);`)
	verdicts := []judge.Verdict{judge.RuntimeError, judge.RuntimeError, judge.TimeLimit, judge.OutputLimit}
	for tool, source := range map[string]string{"python3": python, "javac": jvm} {
		t.Run(tool, func(t *testing.T) {
			b := newBench(t, tool, source)
			b.doubles(t, 8)
			for i, want := range verdicts {
				if run := b.run(t, 100+i); run.Verdict != want || run.Memory == 0 {
					t.Errorf("on %d: %s with %s, want %s", 100+i, run.Verdict, run.Memory, want)
				}
			}
			if run := b.run(t, 4); string(run.Output) != "8\n" || run.Memory != 0 {
				t.Errorf("afterwards it gave %q with %s, which is no warm run", run.Output, run.Memory)
			}
		})
	}
}

func TestWhatDiffersFallsBack(t *testing.T) {
	for _, c := range []struct {
		name, tool, source string
		level              int
	}{
		{"changes the library", "python3",
			"import math\nmath.n = getattr(math, 'n', 0) + int(input())\nprint(2 * math.n)", 1},
		{"leaves at once", "pypy3", "import os\nprint(2 * int(input()), flush=True)\nos._exit(0)", 1},
		{"sees the server", "python3", "import sys\nprint((2 + bool(sys._getframe().f_back)) * int(input()))", 2},
		{"halts", "javac",
			java(`System.out.println(2 * new Scanner(System.in).nextInt()); Runtime.getRuntime().halt(0);`), 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBench(t, c.tool, c.source)
			if b.doubles(t, 8); b.level() != c.level {
				t.Errorf("it is at level %d, want %d", b.level(), c.level)
			}
		})
	}
}

func TestSlowProgramStopsRunningWarm(t *testing.T) {
	b := newBench(t, "python3", "import time\ntime.sleep(0.1)\nprint(2 * int(input()))")
	b.pool.patience = 1
	if b.doubles(t, 5); b.level() != len(b.pool.programs[0].ways) {
		t.Errorf("it is still at level %d", b.level())
	}
}

// doubler holds a program to twice its input.
type doubler struct {
	stress.Oracle
	command judge.Command
}

func (d doubler) Judge(ctx context.Context, runner stress.Runner, probe stress.Probe) (stress.Ruling, error) {
	run, err := runner.Run(ctx, d.command, rules, probe.Input.Text())
	if strings.TrimSpace(string(run.Output)) != fmt.Sprint(2*probe.Input.Cases()) {
		run.Verdict = judge.WrongAnswer
	}
	return stress.Ruling{Result: run}, err
}

func TestOracleConfirmsSuspects(t *testing.T) {
	// It is wrong on 7, and from its fifth run in one process.
	b := newBench(t, "python3",
		"import math\nmath.runs = getattr(math, 'runs', 0) + 1\nn = int(input())\nprint(2 * n + (math.runs > 4 or n "+
			"== 7))")
	oracle := &Oracle{Oracle: doubler{command: b.Command}}
	for n := 1; n <= 9; n++ {
		probe := stress.Probe{Input: stress.Opaque(fmt.Append(nil, n), n), Quick: true}
		ruling, err := oracle.Judge(t.Context(), b.runner, probe)
		if err != nil || ruling.Verdict.Failed() != (n == 7) || n == 7 && ruling.Memory == 0 {
			t.Fatalf("on %d: %s with %s, %v", n, ruling.Verdict, ruling.Memory, err)
		}
	}
	if b.level() != 1 {
		t.Errorf("the suspect that was not confirmed left it at level %d", b.level())
	}
}

func TestCheckerRunsWarm(t *testing.T) {
	b := newBench(t, "python3",
		"import sys\nn, out, answer = (int(open(path).read()) for path in sys.argv[1:])\n"+
			"if not out == answer == 2 * n: sys.exit('not double')")
	checked := rules
	checked.Checker = &b.Command
	for n := 1; n <= 8; n++ {
		output, want := fmt.Append(nil, 2*n), judge.Accepted
		if n == 6 {
			output, want = []byte("1"), judge.WrongAnswer
		}
		test := judge.Test{Input: fmt.Append(nil, n), Answer: fmt.Append(nil, 2*n), HasAnswer: n%2 == 0}
		run, err := Quick(b.runner).Assess(t.Context(), judge.Result{Output: output}, checked, test)
		if err != nil || run.Verdict != want || n == 6 && !strings.Contains(run.Message, "not double") {
			t.Fatalf("on %d: %s %q, %v", n, run.Verdict, run.Message, err)
		}
	}
	if b.ordinary.launches != compared+1 {
		t.Errorf("%d ordinary launches", b.ordinary.launches)
	}
}

func TestGeneratorGetsItsArguments(t *testing.T) {
	const python = "import random, sys\nrandom.seed(sys.argv[1])\nprint(sys.argv[1:], random.random())"
	jvm := java(`System.out.println(Arrays.toString(args) + new Random(args[0].hashCode()).nextLong());`)
	for tool, source := range map[string]string{"pypy3": python, "javac": jvm} {
		t.Run(tool, func(t *testing.T) {
			b := newBench(t, tool, source)
			for seed := range 4 {
				command := b.Command
				command.Args = slices.Concat(b.Args, []string{fmt.Sprint(seed), "two words", ""})
				got, err := Quick(b.runner).Run(t.Context(), command, rules, nil)
				want, _ := b.runner.Run(t.Context(), command, rules, nil)
				if err != nil || string(got.Output) != string(want.Output) || seed >= compared && got.Memory != 0 {
					t.Errorf("got %q with %s, want %q; %v", got.Output, got.Memory, want.Output, err)
				}
			}
		})
	}
}

func BenchmarkRun(b *testing.B) {
	const python = "print(2 * int(input()))"
	jvm := java(
		`System.out.println(2 * Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine()));`)
	for _, c := range []struct{ tool, source string }{{"python3", python}, {"pypy3", python}, {"javac", jvm}} {
		one := newBench(b, c.tool, c.source)
		for level := range len(one.pool.programs[0].ways) + 1 {
			b.Run(fmt.Sprint(c.tool, "/level", level), func(b *testing.B) {
				one.pool.programs[0].distrust(level - 1)
				one.doubles(b, 40)
				for b.Loop() {
					one.run(b, 1)
				}
			})
		}
	}
}
