package workspace

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAKilledWriteIsFinishedOrDropped(t *testing.T) {
	const folder = "tests/2195D/"
	enter(t, map[string]string{
		folder + writingFolder + "/cut.in":  "a",
		folder + writtenFolder + "/half.in": "b", folder + "half.ans": "B",
		folder + writtenFolder + "/mine.in": "c", folder + writtenFolder + "/mine.ans": "C", folder + "mine.in": "d",
	})
	tests, warnings, err := Tests("d.cpp", sum())
	want := []string{folder + "half.in b=B", folder + "mine.in d"}
	if diff := cmp.Diff(want, summary(tests)); diff != "" || warnings != nil || err != nil {
		t.Errorf("%v, %q; tests (-want +got):\n%s", err, warnings, diff)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 3 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestOneFileThatFailsLeavesNone(t *testing.T) {
	folder := t.TempDir()
	err := writeWhole(folder, map[string][]byte{"1.in": nil, "1.ans": nil, "no/such.origin": nil})
	if entries, _ := os.ReadDir(folder); err == nil || len(entries) > 0 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
	if err := cannotSave(folder, &os.PathError{Err: syscall.ENOSPC}); !strings.Contains(err.Error(), "disk is full") {
		t.Errorf("got %v", err)
	}
}

func TestTestsOfOneNameAreNumbered(t *testing.T) {
	enter(t, map[string]string{"tests/2195D/TEST-2.ANS": "left over"})
	var tests []Test
	for _, text := range []string{"1 a", "2 b", "3 c", "1 a", "1 z"} {
		tests = append(tests, Test{Name: "test", Input: []byte(text[:1]), Answer: []byte(text[2:]), HasAnswer: true})
	}
	added, err := Add("d.cpp", sum().ID, tests)
	var got []string
	for _, one := range added {
		got = append(got, fmt.Sprintln(stemOf(one.Path), one.Known, one.Conflict))
	}
	want := "test false false\ntest-1 false false\ntest-3 false false\ntest true false\ntest true true\n"
	if strings.Join(got, "") != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
