package json

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"cfabs/judge"
)

func TestALongTextKeepsItsTokenAndCountsTheRest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		part := func(name string) string {
			word := rapid.SampledFrom([]string{"7 ", "жук\n", "😀"}).Draw(t, name)
			return strings.Repeat(word, rapid.SampledFrom([]int{0, 1, 900, 9000}).Draw(t, name+" count"))
		}
		before, token, after := part("before"), part("token"), part("after")
		whole := before + token + after
		marked := markedJSON([]byte(whole), judge.Span{From: len(before), To: len(before + token)})
		if marked.Skipped+len(marked.Text) != len(before) || (*marked.Token == "") != (token == "") {
			t.Errorf("the token is misplaced: %d bytes are skipped, and %d lead", marked.Skipped, len(marked.Text))
		}
		marked.Text += *marked.Token + marked.Rest
		for _, doc := range []*textDocument{marked, textJSON([]byte(whole))} {
			if len(doc.Text) > longestShown || !utf8.ValidString(doc.Text) ||
				doc.Text != whole[doc.Skipped:len(whole)-doc.Cut] {
				t.Errorf("%d bytes of %d are shown, with %d skipped and %d cut",
					len(doc.Text), len(whole), doc.Skipped, doc.Cut)
			}
		}
	})
}
