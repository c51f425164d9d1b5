package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/round/workspace"
)

func TestEachToolsNamesArePaired(t *testing.T) {
	for names, want := range map[string]string{
		"1.in 1.ans 1.out 2.in":                "1.in+1.ans 2.in+",
		"in1.txt ans1.txt notes.md":            "in1.txt+ans1.txt",
		"input/07.txt output/07.txt":           "input/07.txt+output/07.txt",
		"tests/01 tests/01.a Makefile":         "tests/01+tests/01.a",
		"10.in 9.in .x.in __MACOSX/9.in a.cpp": "9.in+ 10.in+",
		"d.in1 d.ans1 d.out1":                  "d.in1+d.ans1",
		"1.in 1.ans in1.txt ans1.txt":          "1.in+1.ans in1.txt+ans1.txt",
		"1.in 1.out in1.txt ans1.txt":          "1.in+1.out in1.txt+ans1.txt",
		"1.in in2.txt ans1.txt":                "1.in+ in2.txt+",
		"1 1.a 1.in 1.ans":                     "1+1.a 1.in+1.ans",
		"1.in 1.out 1.expected":                "1.in+1.expected",
		"input1.txt 1.ans":                     "input1.txt+1.ans",
		"1.in input1.txt output/1 1.a":         "1.in+ input1.txt+",
		"in1 out1 input1 output1":              "in1+out1 input1+output1",
		`t\ t\1.in t\1.ans t\.git\2.in`:        `t\1.in+t\1.ans`,
		"\xe0.in \xe0.ans \xe1.in \xe1.out":    "\xe1.in+\xe1.out \xe0.in+\xe0.ans",
	} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for name := range strings.FieldsSeq(names) {
			if entry, err := archive.Create(name); err == nil {
				fmt.Fprint(entry, name)
			}
		}
		location := filepath.Join(t.TempDir(), "tests.zip")
		if err := errors.Join(archive.Close(), os.WriteFile(location, packed.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		tests, _, err := Read(location)
		var got []string
		for _, test := range tests {
			got = append(got, fmt.Sprintf("%s+%s", bytes.TrimSpace(test.Input), bytes.TrimSpace(test.Answer)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q: %v", names, got, want, err)
		}
	}
}

func TestTheLimitCountsOnlyFiles(t *testing.T) {
	sizes := map[string]uint64{".DS_Store": 0}
	for i := range mostFiles {
		sizes[fmt.Sprint(i, "/")], sizes[fmt.Sprint(i, "/test.in")] = 0, 0
	}
	if tests, _, err := Read(zipOf(t, sizes)); len(tests) != mostFiles {
		t.Errorf("got %d tests: %v", len(tests), err)
	}
}

// zipOf holds empty files that claim these sizes.
func zipOf(t *testing.T, sizes map[string]uint64) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "tests.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	archive := zip.NewWriter(file)
	defer archive.Close()
	for name, size := range sizes {
		if _, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size}); err != nil {
			t.Fatal(err)
		}
	}
	return file.Name()
}

func TestWhatIsRefused(t *testing.T) {
	const largest = uint64(workspace.MaxFileSize)
	crowd := map[string]uint64{}
	for i := range mostFiles + 1 {
		crowd[fmt.Sprint(i, ".in")] = 0
	}
	for want, location := range map[string]string{
		"is larger than": zipOf(t, map[string]uint64{"1.in": largest + 1}),
		"import fewer":   zipOf(t, map[string]uint64{"1.in": largest, "2.in": largest, "3.in": largest}),
		"more than 5000": zipOf(t, crowd), "no tests": t.TempDir(), "no folder": "missing", "neither": "importer.go",
	} {
		if _, _, err := Read(location); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNamesAndLinksLeadNowhere(t *testing.T) {
	tests, _, err := Read(zipOf(t, map[string]uint64{"../../up.in": 0}))
	if err != nil || len(tests) != 1 || tests[0].Name != "up" {
		t.Errorf("got %+v: %v", tests, err)
	}
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("pack/.git", 0o700), os.WriteFile("pack/1.in", nil, 0o600),
		os.WriteFile("pack/.git/3.in", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Symlink("1.in", "pack/2.in"), os.Symlink("pack", "named")); err != nil {
		t.Skip("links are not allowed here:", err)
	}
	tests, _, err = Read("named")
	if err != nil || len(tests) != 1 {
		t.Errorf("got %+v: %v", tests, err)
	}
}
