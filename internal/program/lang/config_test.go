package lang

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"cfabs/problem"
)

func TestWithoutAConfigFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.toml")
	table, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]bool{
		"d.cpp": true, "D.PY": true, "d.kt": true, "a.out": false, "2195D": false, "d.cpp/x": false,
	} {
		if knows(table, file) != want {
			t.Errorf("knows(%q) is not %v", file, want)
		}
	}
}

func TestMistakesInTheConfigAreNamed(t *testing.T) {
	const newLanguage = "[languages.js]\nextensions = ['.js']\n"
	for config, want := range map[string]string{
		"[languages.cpp]\nflag = ['-O2']":        "unknown key languages.cpp.flag",
		"[languages.cpp]\nFlags = ['-O2']":       "unknown key languages.cpp.Flags",
		"[languages.cpp]\nrecipe = 1":            "unknown key languages.cpp.recipe",
		"[language.cpp]\nflags = []":             "unknown key language.cpp",
		"colour = true":                          "unknown key colour",
		"languages = 3":                          "[languages.cpp]",
		"[[languages]]\nname = 'x'":              "[languages.cpp]",
		"[languages]\ncpp = 'g++'":               "languages.cpp",
		"[languages.cpp]\nflags = '-O2'":         "languages.cpp.flags",
		"[languages.cpp]\nflags = ['-O2 -Wall']": `"-O2", "-Wall"`,
		"[languages.cpp]\n\nflags = [-O2]":       "line 3",
		"[languages.pyhton]\ntools = ['python3']": "[languages.pyhton]: " +
			"the built-in languages are c, cpp, go",
		"[languages.cpp]\ntools = []":                                             "tools is empty",
		"[languages.cpp]\njvm_flags = ['-server']":                                "jvm_flags is only for",
		"[languages.cpp]\nstack_mb = 268435456":                                   "stack_mb",
		"[languages.cpp]\nenv = ['DEBUG']":                                        "NAME=value",
		"[languages.cpp]\nout_of_memory = ['']":                                   "out_of_memory",
		"[languages.cpp]\nextensions = ['*.cpp']":                                 `"*.cpp"`,
		newLanguage + "run = ['node', '{file}']":                                  "unknown placeholder {file}",
		newLanguage + "run = ['node']":                                            "does not name the source",
		newLanguage + "run = ['node {source}']":                                   `"node", "{source}"`,
		newLanguage + "run = ['node', '{source}']\nflags = []":                    "flags has no effect",
		"[languages.c]\nextensions = ['x']\n[languages.cpp]\nextensions = ['.X']": "both c and cpp",
	} {
		path := write(t, t.TempDir(), "config.toml", config)
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) ||
			!strings.HasPrefix(err.Error(), path) {
			t.Errorf("%q: got %v, want the path and %q", config, err, want)
		}
	}
}

func TestAConfigChangesOnlyWhatItNames(t *testing.T) {
	const config = "[languages.cpp]\r\nextensions = ['C', '.cpp']\r\nextra_flags = ['-Wall']"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(config)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{config, "\ufeff" + config, wide} {
		table := tableWith(t, text)
		l, _ := table.languageOf("d.c")
		if got := strings.Join(l.flags(), " "); l.recipe != asCPP || got != "-O2 -DONLINE_JUDGE -Wall" ||
			l.StackMB != 256 || knows(table, "d.cc") {
			t.Errorf("%q: got %+v", text, l)
		}
	}
}

func TestLanguagesDefinedByCommands(t *testing.T) {
	t.Parallel()
	b := builderWith(t, `
[languages.shell]
extensions = [".sh"]
run = ["sh", "{source}", "{memory_mb}"]
env = ["GREETING=hello"]

[languages.ansi]
name = "ANSI C"
extensions = [".c89"]
compile = ["gcc", "-x", "c", "-ansi", "{source}", "-o", "{program}"]

[languages.forgetful]
extensions = [".lost"]
compile = ["sh", "{source}"]
`, "sh", "gcc")
	dir := filepath.Join(t.TempDir(), awkwardFolder)
	wantOutput(t, mustBuild(t,
		b, write(t, dir, "d.sh", "echo $GREETING $1\r\n"), Options{MemoryLimit: 64 * problem.MB}), "hello 64")
	program := mustBuild(t,
		b, write(t, dir, "d.c89", "#include <stdio.h>\nint main() { return puts(\"ok\") < 0; }"), Options{})
	wantOutput(t, program, "ok")
	if program.Language != "ANSI C" {
		t.Errorf("got %s, want ANSI C", program.Language)
	}
	_, err := b.Build(t.Context(), write(t, dir, "d.c89", "\nwrong;;(("), Options{})
	wantCompileError(t, err, "d.c89:2")
	_, err = b.Build(t.Context(), write(t, dir, "d.lost", "true"), Options{})
	wantTrouble(t, err, "did not write {program}")
}

func knows(table *Table, path string) bool {
	_, known := table.languageOf(path)
	return known
}
