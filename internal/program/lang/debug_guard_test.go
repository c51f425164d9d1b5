package lang

import (
	"slices"
	"strings"
	"testing"

	"cfabs/internal/program/rewrite"
)

func TestADebugBuildLeavesTheJudgeUnlessThatRedirectsItsInput(t *testing.T) {
	const reopen = `std::freopen("in.txt", "r", stdin);` + "\n"
	for _, c := range []struct {
		extension, text string
		off             bool
	}{
		{"cpp", "int main() {}", false},
		{"cpp", "#include <fstream>\n#ifndef ONLINE_JUDGE\n// fopen(x)\n#endif", true},
		{"cpp", "#ifndef ONLINE_JUDGE\n#if A\n#endif\n" + reopen + "#endif", true},
		{"c", "#if !defined(ONLINE_JUDGE)\n" + reopen + "#endif", true},
		{"cpp", "#ifdef ONLINE_JUDGE\n#else\n" + reopen + "#endif", true},
		{"cpp", "#ifdef ONLINE_JUDGE\n" + reopen + "#endif", false},
		{"cpp", "#ifndef ONLINE_JUDGE\n#else\n" + reopen + "#endif", false},
		{"cpp", "#ifndef ONLINE_JUDGE\n#define FILES\n#endif\n#ifdef FILES\n" + reopen + "#endif", false},
		{"cpp", "#ifndef ONLINE_JUDGE\nifstream cin(\"in.txt\");\n#endif", false},
		{"cpp", `#include "macros.h"`, true},
		{"cpp", "#include \"macros.h\"\n#include \"files.h\"", false},
		{"java", `System.getProperty("ONLINE_JUDGE"); new PrintWriter(System.out)`, true},
		{"java", `System.getProperty("ONLINE_JUDGE"); new FileReader("in.txt")`, false},
		{"rs", "cfg!(ONLINE_JUDGE)", true},
		{"rs", "cfg!(ONLINE_JUDGE); fs::read(name)", false},
	} {
		dir := t.TempDir()
		write(t, dir, "macros.h", "#ifndef ONLINE_JUDGE\n#endif")
		write(t, dir, "files.h", reopen)
		before, _ := tableWith(t, "").languageOf("d." + c.extension)
		j := job{Builder: builderWith(t, ""), language: before, source: source{dir: dir, text: c.text}}.offTheJudge()
		flags := strings.Join(slices.Concat(j.language.Flags, j.language.JVMFlags), " ")
		switch off := !strings.Contains(flags, rewrite.JudgeMacro); {
		case off != c.off, off && strings.Contains(flags+j.source.text, "--cfg"):
			t.Errorf("%q is built with %s", c.text, flags)
		case off && strings.Contains(j.source.text, "freopen"), !off && j.source.text != c.text:
			t.Errorf("%q became %q", c.text, j.source.text)
		}
	}
}
