package cache

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"cfabs/problem"
)

func TestSlowestInputsDoNotPileUp(t *testing.T) {
	c, yesterday := New(t.TempDir()), time.Now().AddDate(0, 0, -1)
	keep := func(index, text string) string {
		path, err := c.KeepSlowest(problem.ID{Contest: 9001, Index: index}, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
	foreign := filepath.Join(c.dir, "slowest-notes.in")
	if err := os.WriteFile(foreign, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{keep("A", "old"), foreign} {
		if err := os.Chtimes(path, yesterday, yesterday); err != nil {
			t.Fatal(err)
		}
	}
	keep("B", "first")
	text, _ := os.ReadFile(keep("B", "second"))
	left, _ := os.ReadDir(c.dir)
	if string(text) != "second" || len(left) != 2 || left[1].Name() != "slowest-notes.in" {
		t.Errorf("kept %q among %v", text, left)
	}
}

func TestASlowestInputOutlastsAListingButNotACleaning(t *testing.T) {
	c := New(t.TempDir())
	path, err := c.KeepSlowest(problem.ID{Contest: 9001, Index: "A"}, nil)
	_, listErr := c.Problems()
	if _, lost := os.Stat(path); errors.Join(err, listErr, lost) != nil {
		t.Fatal(err, listErr, lost)
	}
	err = c.CleanProblems()
	if _, lost := os.Stat(path); err != nil || lost == nil {
		t.Errorf("it is still there: %v", err)
	}
}
