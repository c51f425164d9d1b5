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
	if err := errors.Join(err, w.Close(), os.WriteFile(filepath.Join(dir, "statements.jsonl.gz"), packed.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestRead(t *testing.T) {
	const line = `{"id": "7A", "contest": 7, "html": "<p>", "expected": {"index": "A", "input_file": null, "samples": [{"input": "1"}]}}` + "\n"
	want := Statement{ID: "7A", Contest: 7, HTML: "<p>", Expected: Expected{Index: "A", Samples: []Sample{{Input: "1"}}}}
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
