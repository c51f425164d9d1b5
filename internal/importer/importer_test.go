package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"cfabs/internal/workspace"
)

func TestEachToolsNamesArePaired(t *testing.T) {
	for names, want := range map[string]string{
		"1.in 1.ans 1.out 2.in":                "1.in+1.ans 2.in+",
		"in1.txt ans1.txt notes.md":            "in1.txt+ans1.txt",
		"input/07.txt output/07.txt":           "input/07.txt+output/07.txt",
		"tests/01 tests/01.a Makefile":         "tests/01+tests/01.a",
		"10.in 9.in .x.in __MACOSX/9.in a.cpp": "9.in+ 10.in+",
		"d.in1 d.ans1 d.out1":                  "d.in1+d.ans1",
	} {
		files := fstest.MapFS{}
		for name := range strings.FieldsSeq(names) {
			files[name] = &fstest.MapFile{Data: []byte(name)}
		}
		tests, _, err := readAll(files)
		var got []string
		for _, test := range tests {
			got = append(got, fmt.Sprintf("%s+%s", bytes.TrimSpace(test.Input), bytes.TrimSpace(test.Answer)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q: %v", names, got, want, err)
		}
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
	tests, _, err = readAll(fstest.MapFS{"1.in": {}, "2.in": {Data: []byte("1.in"), Mode: fs.ModeSymlink}})
	if err != nil || len(tests) != 1 {
		t.Errorf("got %+v: %v", tests, err)
	}
}
