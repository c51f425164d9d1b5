package diagnose

import (
	"slices"
	"testing"

	"cfabs/internal/result"
	"cfabs/internal/spec/spectest"
)

func TestDescribe(t *testing.T) {
	s := spectest.Parse(t, "a[6] 1..9;tree 6")
	const star, path, fork = " 1 2 1 3 1 4 1 5 1 6", " 1 2 2 3 3 4 4 5 5 6", " 1 2 1 3 1 4 4 5 5 6"
	for text, want := range map[string][]result.Feature{
		"1 1 1 1 1 1" + star: {{Pattern: result.AllEqual, Name: "a", Value: "1"}, {Pattern: result.Star}},
		"1 2 2 4 5 9" + path: {{Pattern: result.Rising, Name: "a"}, {Pattern: result.Path}},
		"9 8 7 7 2 1" + fork: {{Pattern: result.Falling, Name: "a"}},
		"1 9 1 9 1 9" + fork: {{Pattern: result.Alternating, Name: "a"}},
		"3 1 4 1 5 9" + fork: nil,
	} {
		input, err := s.Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := Describe(input); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
