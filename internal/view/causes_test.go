package view

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func sourceOf(t *testing.T, pattern string) (source string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		source += string(text)
	}
	return source
}

// Go cannot list the types that implement an interface, so this reads the source.
func TestEveryCauseHasASentence(t *testing.T) {
	const declared = `(?m)^func \((?:\w+ )?(\w+)\) kind\(\) Kind\s+\{\s*(.*)`
	causes := regexp.MustCompile(declared).FindAllStringSubmatch(sourceOf(t, "../result/*.go"), -1)
	if len(causes) == 0 {
		t.Fatal("no cause was found")
	}
	ofRows := sourceOf(t, "reasons.go")
	ofDiagnostics := strings.Replace(sourceOf(t, "*.go"), ofRows, "", 1)
	for _, cause := range causes {
		wording := ofDiagnostics
		// A cause with no code can only explain a row.
		if regexp.MustCompile(`^return Kind\{(\}|Remedy:|Weight:)`).MatchString(cause[2]) {
			wording = ofRows
		}
		if !regexp.MustCompile(`\tcase .*\bresult\.` + cause[1] + `\b`).MatchString(wording) {
			t.Errorf("result.%s has no sentence", cause[1])
		}
	}
}
