package problem

import "testing"

func TestLinks(t *testing.T) {
	for contest, p := range map[string]Problem{
		"https://codeforces.com/contest/2195":           {ID: ID{2195, "D"}},
		"https://codeforces.com/gym/103505":             {ID: ID{103505, "D"}},
		"https://codeforces.com/group/g/contest/355496": {ID: ID{355496, "D"}, Section: "/group/g"},
	} {
		if p.URL() != contest+"/problem/D" || p.SubmitURL() != contest+"/submit/D" {
			t.Errorf("got %s and %s, want them under %s", p.URL(), p.SubmitURL(), contest)
		}
	}
}

func TestParseComparison(t *testing.T) {
	for text, want := range map[string]string{
		"tokens": "tokens", "any-case": "any-case", "exact": "exact", "multiple-answers": "multiple-answers",
		"float:1e-6": "float:1e-06", "float:0.005": "float:5e-03",
	} {
		if got, err := ParseComparison(text); err != nil || got.String() != want {
			t.Errorf("%s: got %s, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "fuzzy", "float", "float:", "float:0", "float:-1e-6", "float:2", "float:NaN"} {
		if got, err := ParseComparison(text); err == nil {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}

func TestSizeString(t *testing.T) {
	for size, want := range map[Size]string{
		0: "0 B", 1023: "1023 B", 1536: "2 KB", 256 * MB: "256 MB", 3*MB + 400*KB: "3 MB",
	} {
		if size.String() != want {
			t.Errorf("%d bytes: got %s, want %s", int64(size), size, want)
		}
	}
}
