package cmd

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"cfabs/cache"
	"cfabs/internal/base/stamp"
	"cfabs/internal/check/strategy"
	"cfabs/internal/program/lang"
	"cfabs/internal/round/catalog"
	"cfabs/internal/view/json"
	"cfabs/internal/view/terminal"
	"cfabs/problem"
)

func commonFlags() []cli.Flag {
	return []cli.Flag{
		toggle("json", "print one JSON document"),
		option("color", "`WHEN`: auto, always or never"),
		&cli.StringFlag{Name: "host", Usage: "`URL` of a mirror", EnvVars: []string{"CFABS_HOST"}},
		&cli.StringFlag{Name: "cache-dir", Usage: "`DIR` of the cache", EnvVars: []string{"CFABS_CACHE"}},
	}
}

// option is read as text, so that a bad value gets a message that shows a good one.
func option(name, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage}
}

func toggle(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func (a *app) applyCommonFlags(c *cli.Context) error {
	f := flagReader{c: c}
	mode := f.choice("color", string(terminal.Auto), string(terminal.Always), string(terminal.Never))
	person := terminal.NewPrinter(a.stdout, a.stderr, terminal.ColorMode(mode))
	a.printer, person.Verbose = person, c.Bool("verbose")
	if c.Bool("json") || c.Bool("events") {
		a.printer = json.NewPrinter(person, c.Bool("events"))
	}
	return f.err
}

func cacheDir(c *cli.Context) (string, error) {
	if dir := c.String("cache-dir"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder (%w); name one with --cache-dir", err)
	}
	return filepath.Join(dir, "cfabs"), nil
}

func (a *app) openCatalog(c *cli.Context) (*catalog.Catalog, error) {
	dir, err := cacheDir(c)
	self, _ := os.Executable() // with no stamp, nothing is kept that depends on it
	return &catalog.Catalog{
		Cache: cache.New(dir), Host: c.String("host"), Note: a.printer.Note, Program: stamp.Of(self),
	}, err
}

// loadConfig also returns the file's path.
func (a *app) loadConfig() (*lang.Table, string, error) {
	path := os.Getenv("CFABS_CONFIG")
	if _, err := os.Stat(path); path != "" && errors.Is(err, fs.ErrNotExist) && !a.toldOfConfig {
		a.toldOfConfig = true
		a.printer.Note(fmt.Sprintf("CFABS_CONFIG names %s, which is not there, so the defaults are used.", path))
	}
	if dir, err := os.UserConfigDir(); path == "" && err == nil {
		path = filepath.Join(dir, "cfabs", "config.toml")
	}
	table, err := lang.Load(path)
	return table, path, err
}

// flagReader turns flags into typed values, zero for an absent flag, and keeps the first error.
type flagReader struct {
	c   *cli.Context
	err error
}

func (f *flagReader) reject(name, wanted string) {
	if f.err == nil {
		f.err = fmt.Errorf("--%s cannot be %q; give %s", name, f.c.String(name), wanted)
	}
}

// choice defaults to the first.
func (f *flagReader) choice(name string, choices ...string) string {
	if slices.Contains(choices, f.c.String(name)) {
		return f.c.String(name)
	}
	if f.c.IsSet(name) {
		f.reject(name, "one of "+strings.Join(choices, ", "))
	}
	return choices[0]
}

func (f *flagReader) integer(name string, least, most int) int {
	n, err := strconv.Atoi(f.c.String(name))
	if f.c.IsSet(name) && (err != nil || n < least || n > most) {
		f.reject(name, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return n
}

// duration takes a small bare number as seconds; a large one was probably meant as milliseconds.
func (f *flagReader) duration(name string) time.Duration {
	const mostBareSeconds, longest = 60, 1000 * time.Hour
	text := f.c.String(name)
	if number, err := strconv.ParseFloat(text, 64); err == nil && number <= mostBareSeconds {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if f.c.IsSet(name) && (err != nil || d < time.Millisecond || d > longest) {
		f.reject(name, "a time with its unit, such as 2s or 500ms")
	}
	return d
}

func (f *flagReader) megabytes(name string) problem.Size {
	const most = 1 << 20
	n, err := strconv.Atoi(regexp.MustCompile(`(?i) *(m|mb|mib)$`).ReplaceAllString(f.c.String(name), ""))
	if f.c.IsSet(name) && (err != nil || n < 1 || n > most) {
		f.reject(name, "a number of megabytes, such as 256")
	}
	return problem.Size(n) * problem.MB
}

func (f *flagReader) file(name string) string {
	path := f.c.String(name)
	if f.c.IsSet(name) && !isFile(path) {
		f.reject(name, "a file that exists")
	}
	return path
}

// files reads a flag that may be given several times.
func (f *flagReader) files(name string) []string {
	paths := f.c.StringSlice(name)
	for _, path := range paths {
		if !isFile(path) && f.err == nil {
			f.err = fmt.Errorf("--%s cannot be %q; give a file that exists", name, path)
		}
	}
	return slices.Compact(paths)
}

// program reads a file with the arguments that may follow its name, as in --gen 'gen.py 10 20'.
func (f *flagReader) program(name string) (path string, args []string) {
	words := strings.Fields(f.c.String(name))
	for n := len(words) - 1; n > 0 && !isFile(f.c.String(name)); n-- {
		if path := strings.Join(words[:n], " "); isFile(path) {
			return path, words[n:]
		}
	}
	return f.file(name), nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (f *flagReader) strategies(name string) (names []strategy.Name) {
	for word := range strings.FieldsFuncSeq(f.c.String(name), func(r rune) bool { return r == ',' }) {
		if names = append(names, strategy.Name(word)); !slices.Contains(strategy.Names(), strategy.Name(word)) {
			f.reject(name, "some of "+joined(strategy.Names(), ","))
		}
	}
	return names
}

func joined[T ~string](words []T, between string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(words), "[]"), " ", between)
}

func (f *flagReader) comparison(name string) *problem.Comparison {
	if !f.c.IsSet(name) {
		return nil
	}
	comparison, err := problem.ParseComparison(f.c.String(name))
	modes := []problem.Mode{problem.Tokens, problem.AnyCase, problem.Float, problem.Exact}
	if err != nil || !slices.Contains(modes, comparison.Mode) {
		f.reject(name, "tokens, any-case, exact, or float with a tolerance, such as float:1e-6")
	}
	return &comparison
}

// seed picks one that is short enough to type again.
func (f *flagReader) seed() uint64 {
	if !f.c.IsSet("seed") {
		return 1 + rand.Uint64N(999_999)
	}
	seed, err := strconv.ParseUint(f.c.String("seed"), 10, 64)
	if err != nil {
		f.reject("seed", "a whole number that is not negative")
	}
	return seed
}
