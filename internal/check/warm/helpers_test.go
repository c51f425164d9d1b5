package warm

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"cfabs/cache"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/testenv"
	"cfabs/internal/program/lang"
	"cfabs/judge"
	"cfabs/problem"
)

var rules = judge.Rules{Limits: judge.Limits{Time: 2 * time.Second, Memory: 256 * problem.MB}}

// counting is an ordinary runner that counts its launches.
type counting struct {
	judge.Runner
	launches int
}

func (c *counting) Run(ctx context.Context, p judge.Command, r judge.Rules, input []byte) (judge.Result, error) {
	c.launches++
	return c.Runner.Run(ctx, p, r, input)
}

func (c *counting) Assess(ctx context.Context, run judge.Result, r judge.Rules, t judge.Test) (judge.Result, error) {
	if r.Checker != nil {
		c.launches++
	}
	return c.Runner.Assess(ctx, run, r, t)
}

// bench is one program with a runner that can run it warm.
type bench struct {
	lang.Program
	ordinary *counting
	runner   trial.Runner
	pool     *Pool
}

// newBench builds source with the tool, which names its language too.
func newBench(t testing.TB, tool, source string) bench {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a toolchain")
	}
	testenv.Program(t, tool)
	dir := t.TempDir()
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	name, config := "a.py", "[languages.python]\ntools = ["+strconv.Quote(tool)+"]\n"
	if own, has := map[string]string{"javac": "A.java", "kotlinc": "a.kt", "g++": "a.cpp", "gcc": "a.c"}[tool]; has {
		name, config = own, ""
	}
	table, err := lang.Load(write("config.toml", config))
	if err != nil {
		t.Fatal(err)
	}
	builder := lang.NewBuilder(table, cache.New(sharedCache), nil)
	b := bench{ordinary: new(counting)}
	if b.Program, err = builder.Build(t.Context(), write(name, source), lang.Options{}); err != nil {
		t.Fatal(err)
	}
	b.pool = NewPool(builder, b.Program)
	b.pool.patience = rules.Time / 2 // tests share the machine
	b.runner = b.pool.Wrap(b.ordinary)
	t.Cleanup(b.runner.Close)
	return b
}

// sharedCache spares each test the build of the server.
var sharedCache string

func TestMain(m *testing.M) {
	var err error
	if sharedCache, err = os.MkdirTemp("", "cfabs кэш"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(sharedCache)
	m.Run()
}

func (b bench) run(t testing.TB, n int) judge.Result {
	t.Helper()
	run, err := Quick(b.runner).Run(t.Context(), b.Command, rules, []byte(strconv.Itoa(n)+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// doubles gives the program the numbers from 1 to runs, and expects twice each.
func (b bench) doubles(t testing.TB, runs int) {
	t.Helper()
	for n := 1; n <= runs; n++ {
		if run := b.run(t, n); run.Verdict != judge.Accepted || string(run.Output) != strconv.Itoa(2*n)+"\n" {
			t.Fatalf("on %d: %s, %q\n%s", n, run.Verdict, run.Output, run.Stderr)
		}
	}
}

func (b bench) isCold() bool {
	return b.pool.programs[0].cold
}
