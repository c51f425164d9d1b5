package warm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cfabs/judge"
)

// The first runs of a program are compared with ordinary launches.
const compared = 2

func TestPythonHabitsRunWarm(t *testing.T) {
	habits := map[string]string{
		"input and print": "print(2 * int(input()))",
		"main guard":      "import sys\nif __name__ == '__main__':\n print(2 * int(sys.stdin.buffer.read()))",
		"open 0 and 1": "import gc\nout = open(1, 'w')\ngc.collect()\nout.write('%d\\n' % (2 * " +
			"int(open(0).read())))",
		"descriptors":         "import os\nos.write(1, b'%d\\n' % (2 * int(os.read(0, os.fstat(0).st_size))))",
		"closes streams":      "import os, sys\nprint(2 * int(input()))\nsys.stdout.close()\nos.close(0)",
		"thread":              "import threading\nthreading.Timer(0.01, lambda: print(2 * int(input()))).start()",
		"exit":                "print(2 * int(input()))\nexit()\nprint('unreached')",
		"fresh globals":       "seen = globals().get('seen', 0) + int(input())\nprint(2 * seen)",
		"builtins":            "import builtins, sys\nbuiltins.input = sys.stdin.readline\nprint(2 * int(input()))",
		"changes the library": "import math\nmath.n = getattr(math, 'n', 0) + int(input())\nprint(2 * math.n)",
		"leaves at once":      "import os\nprint(2 * int(input()), flush=True)\nos._exit(0)",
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
	if b.isCold() || b.ordinary.launches > compared+1 { // one more may be cut short on a busy machine
		t.Errorf("cold: %t, after %d ordinary launches", b.isCold(), b.ordinary.launches)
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
		"library": `Locale.setDefault(Locale.US);
			java.awt.Point p = new java.awt.Point(new Scanner(System.in).nextInt(), 2);
			System.out.println("" + java.util.stream.IntStream.of(p.x).map(x -> x * p.y).sum());`,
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

func TestWhatDiffersRunsCold(t *testing.T) {
	const double = `System.out.println(2 * new Scanner(System.in).nextInt());`
	for _, c := range []struct{ name, tool, source string }{
		{"sees the server", "python3", "import sys\nprint((2 + bool(sys._getframe().f_back)) * int(input()))"},
		{"leaves a file", "python3", "open('log', 'a').close()\nprint(2 * int(input()))"},
		{"halts", "javac", java(double + `Runtime.getRuntime().halt(0);`)},
		{"sets a property", "javac", java(double + `System.setProperty("seen", "yes");`)},
		{"has a daemon", "javac", java(double + `Thread idle = new Thread(); idle.setDaemon(true); idle.start();`)},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBench(t, c.tool, c.source)
			if b.doubles(t, 3); !b.isCold() {
				t.Error("it still runs warm")
			}
		})
	}
}

func TestSlowProgramStopsRunningWarm(t *testing.T) {
	b := newBench(t, "python3", "import time\ntime.sleep(0.1)\nprint(2 * int(input()))")
	b.pool.patience = 1
	if b.doubles(t, 5); !b.isCold() {
		t.Error("it still runs warm")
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
		for _, name := range []string{"warm", "cold"} {
			b.Run(c.tool+"/"+name, func(b *testing.B) {
				one.pool.programs[0].cold = name == "cold"
				one.doubles(b, 40)
				for b.Loop() {
					one.run(b, 1)
				}
			})
		}
	}
}
