package workspace

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnAddedAnswerKeepsItsOrigin(t *testing.T) {
	for _, want := range []Origin{{}, {Accepted: true}, {Reference: filepath.Join("lib", "slow.py")}} {
		t.Chdir(t.TempDir())
		added := Test{Input: []byte("40 2\n"), Answer: []byte("42\n"), HasAnswer: true, Origin: want}
		if _, err := Add("d.cpp", sum().ID, []Test{added}); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			tests, warnings, err := Tests("d.cpp", sum())
			if err != nil || len(tests) != 1 || warnings != nil || tests[0].Origin != want || tests[0].Found {
				t.Fatalf("got %+v, %q, %v; want the origin %+v", tests, warnings, err, want)
			}
			if err := os.WriteFile(OwnFile("d.cpp", sum().ID, "my-1.ans"), []byte("43\n"), 0o666); err != nil {
				t.Fatal(err)
			}
			want.Edited = want != Origin{}
		}
	}
}
