package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"
	"github.com/rogpeppe/go-internal/diff"
)

var update = flag.Bool("update", false, "rewrite testdata/reports with what cfabs prints now")

// recording is all that cfabs printed in one transcript, less what differs from run to run.
type recording struct {
	text strings.Builder
	// paths turns this run's folders and addresses into the variables that name them.
	paths *strings.Replacer
}

func (r *recording) add(args []string, exit, stdout, stderr string) {
	fmt.Fprintf(&r.text, "$ cfabs %s\n", strings.Join(args, " "))
	// With no number of cases, the clock decides how many a check tries.
	timed := slices.Contains(args, "check") && !slices.Contains(args, "--cases")
	r.text.WriteString(mask(r.paths.Replace(stdout), timed))
	if stderr = mask(r.paths.Replace(stderr), timed); stderr != "" {
		r.text.WriteString("[stderr]\n" + stderr)
	}
	fmt.Fprintf(&r.text, "[exit %s]\n\n", exit)
}

// overflow says how a report is too long for a screen of 80 columns; it is empty if the report fits.
func overflow(args []string, exit int, stdout string) string {
	isAny := func(words ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(words, arg) })
	}
	if !isAny("test", "check", "submit") || isAny("--json", "--events", "--verbose", "--show", "--help", "always") {
		return ""
	}
	rows, most := 0, map[bool]int{true: 6, false: 24}[exit == 0]
	for line := range strings.Lines(wordwrap.WrapString(stdout, 80)) {
		rows += 1 + (utf8.RuneCountInString(line)-2)/80
	}
	if rows > most {
		return fmt.Sprintf("the report takes %d rows, and may take %d", rows, most)
	}
	return ""
}

// mask replaces what is measured with #.
func mask(text string, timed bool) string {
	replace := func(pattern, with string) { text = regexp.MustCompile(pattern).ReplaceAllString(text, with) }
	replace(`"(cpu_ms|wall_ms|memory_kb|builds_kb)":\d+`, `"$1":#`)
	replace(` +[\d,]+ ms +[\d.]+ [KMG]B`, "  # ms  # MB")
	// A phase that ran only warm has no figures.
	replace(`(?m)^(✓ [a-z ]*[a-z]) +([\d,]+ cases?)`, "$1  # ms  # MB  $2")
	replace(`\d+ ms, [\d.]+ [KMG]?B`, "# ms, # MB")
	// How far the sanitizers get, and whether an input is slow, follow from the machine's speed.
	replace(`(,| ·) no overflow or bad index.*`, ", no overflow or bad index")
	replace(`(?m)^The slowest input took .*\n`, "")
	replace(`"sanitized_runs":[1-9]\d*`, `"sanitized_runs":#`)
	replace(`used \d+ MB, \d+%`, "used # MB, #%")
	replace(`\d+ builds? \([^)]+\)`, "# builds (# B)")
	// Whichever test comes first does this for all.
	replace(`(?m)^Precompiling .*\n`, "")
	// These follow from the compilers and interpreters that are installed.
	replace(`\((PyPy|Python) 3[.\d]*\) ·`, "(Python) ·")
	replace(`\(C\+\+\d*\) ·`, "(C++) ·")
	replace(`(File ".*", line \d+, in .*\n.*\n) +[~^]+\n`, "$1")
	// Shrinking tries as many inputs at once as there are cores.
	replace(`"runs":\d+(,"answers_verified":\w+,"counterexample")`, `"runs":#$1`)
	if timed {
		replace(`"cases":\d+,"runs":\d+`, `"cases":#,"runs":#`)
		replace(`"verified_cases":[1-9]\d*`, `"verified_cases":#`)
		replace(`(· |accepts )[\d,]+\+? cases`, "$1# cases")
		replace(`managed [\d,]+ of [\d,]+`, "managed # of #")
		replace(`((?:small|medium|generated) cases[^{\n]*?(?:MB +|"message":"))[\d,]+ cases?(, [\d,]+ runs?)?`,
			"$1# cases")
	}
	const longest = 6000
	if len(text) > longest {
		return fmt.Sprintf("%.200s\n[… %d bytes in all …]\n%s", text, len(text), text[len(text)-200:])
	}
	return text
}

// compare holds a recording to testdata/reports/NAME.txt.
func (r *recording) compare(t testing.TB, name string) {
	path := filepath.Join("testdata", "reports", name+".txt")
	got := []byte(r.text.String())
	if *update {
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Error(err)
		}
		return
	}
	want, err := os.ReadFile(path)
	if changes := diff.Diff(path, want, "now", got); err != nil || changes != nil {
		t.Errorf("the reports changed; if they should, run the test with -update\n%s", changes)
	}
}
