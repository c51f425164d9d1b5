package corpus

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func folderWith(t *testing.T, lines string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(lines))
	dir := t.TempDir()
	path := filepath.Join(dir, "statements.jsonl.gz")
	if err := errors.Join(err, w.Close(), os.WriteFile(path, packed.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestRead(t *testing.T) {
	const line = `{"id": "7A", "contest": 7, "html": "<p>", ` +
		`"expected": {"index": "A", "input_file": null, "samples": [{"input": "1"}]}}` + "\n"
	want := Statement{ID: "7A", Contest: 7, HTML: "<p>",
		Expected: Expected{Index: "A", Samples: []Sample{{Input: "1"}}}}
	got, err := Read(folderWith(t, line+line))
	if diff := cmp.Diff([]Statement{want, want}, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	for dir, phrase := range map[string]string{folderWith(t, line+"{"): "line 2", t.TempDir(): "CFABS_CORPUS"} {
		if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want an error with %q", err, phrase)
		}
	}
}

func TestReadAllNeedsBothFiles(t *testing.T) {
	dir := folderWith(t, `{"id": "7A"}`)
	if _, err := ReadAll(dir); err == nil || !strings.Contains(err.Error(), "statements-2") {
		t.Errorf("got %v, want an error that names the second file", err)
	}
	second := filepath.Join(folderWith(t, `{"id": "8B"}`), "statements.jsonl.gz")
	if err := os.Rename(second, filepath.Join(dir, "statements-2.jsonl.gz")); err != nil {
		t.Fatal(err)
	}
	got, err := ReadAll(dir)
	if diff := cmp.Diff([]Statement{{ID: "7A"}, {ID: "8B"}}, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestAnEighthOfTheContestsIsFresh(t *testing.T) {
	fresh := 0
	for contest := range 2000 {
		if IsFresh(contest) {
			fresh++
		}
	}
	if fresh < 220 || fresh > 280 {
		t.Errorf("%d of 2000 contests are fresh", fresh)
	}
}
