package bundle

import (
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/lang"
	"cfabs/internal/workspace"
)

func bundled(t *testing.T, source string) Bundle {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"main.cpp": source, "a.h": "#pragma once\n#include \"b.h\"\nint a;\n", "b.h": "#include \"a.h\"\nint b;",
		"lib/ac/dsu": "int dsu;\n", "wordy.h": strings.Repeat("// a remark\n", 9000) + "int wordy;\n",
	} {
		if _, err := workspace.Create(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	b, err := Make(filepath.Join(dir, "main.cpp"),
		lang.Profile{HasIncludes: true, Libraries: []string{filepath.Join(dir, "lib")}})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestEachHeaderComesOnce(t *testing.T) {
	got := bundled(t, "#include <vector>\r\n#include \"a.h\"\r\n # include \"./b.h\" // again\r\n#include <ac/dsu>\r\n")
	if want := "#include <vector>\nint b;\nint a;\nint dsu;\n"; got.Text != want || len(got.Inlined) != 3 {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestWhatOnlyLooksLikeAnIncludeStays(t *testing.T) {
	const source = "/*\n#include \"a.h\"\n*/ auto s = R\"x(\n#include \"a.h\"\n)x\"; // \\\n#include \"a.h\"\n"
	if got := bundled(t, source); got.Text != source || got.Changed() {
		t.Errorf("got %+v", got)
	}
}

func TestConditionsAreThoseOfTheJudge(t *testing.T) {
	for condition, inlined := range map[string]bool{
		"#ifdef LOCAL": false, "#ifndef ONLINE_JUDGE": false, "#if 0": false, "#if defined(LOCAL) && 1": false,
		"#if !(ONLINE_JUDGE || X)": false, `#if __has_include("a.h")`: false, "#define X 1\n#undef X\n#if X": false,
		"#ifdef ONLINE_JUDGE\n#else": false, "#ifdef LOCAL\n#define X\n#endif\n#ifdef X": false,
		"#ifdef LOCAL\n#elif true": true, "#define LOCAL\n#ifdef LOCAL": true, "#if __has_include(<ac/dsu>)": true,
		"#if __cplusplus > 201700": true, "#if X ? 1 : 0": true, "#ifdef _WIN32\n#define X\n#endif\n#ifdef X": true,
	} {
		got := bundled(t, condition+"\n#include \"a.h\"\n#endif\n")
		if strings.Contains(got.Text, "int a;") != inlined || (len(got.Dropped) == 0) != inlined {
			t.Errorf("%q: got %+v", condition, got)
		}
	}
}

func TestAHeaderThatMayBeSkippedIsGuarded(t *testing.T) {
	got := bundled(t, "#ifdef _WIN32\n#include <ac/dsu>\n#endif\n#include <ac/dsu>\n").Text
	if strings.Count(got, "#ifndef CFABS_HEADER_1\n#define CFABS_HEADER_1\nint dsu;\n#endif\n") != 2 {
		t.Errorf("got %q", got)
	}
}

func TestCommentsOfHeadersGoWhenTheBundleIsTooLong(t *testing.T) {
	if got := bundled(t, "// mine\n#include \"wordy.h\"\n").Text; got != "// mine\nint wordy;\n" {
		t.Errorf("got %.80q", got)
	}
}
