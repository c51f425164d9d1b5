package statement

import (
	"strings"
	"unicode"
)

// corrected mends a word of the layout that has one letter too many, one too few, or two swapped.
// Only words that are no such slip away from another English word are listed.
func corrected(word string) string {
	const known = "contain integer character lowercase uppercase following distinct permutation consist testcase " +
		"length guarantee sequence description"
	if len(word) < len("length") {
		return word
	}
	for right := range strings.FieldsSeq(known) {
		if isSlip(word, right) {
			return right
		}
	}
	return word
}

func isSlip(word, right string) bool {
	at := 0
	for at < min(len(word), len(right)) && word[at] == right[at] {
		at++
	}
	word, right = word[at:], right[at:]
	switch {
	case at == 0:
		return false
	case len(word) == len(right):
		return len(word) > 1 && word[0] == right[1] && word[1] == right[0] && word[2:] == right[2:]
	case len(word) > len(right):
		return word[1:] == right
	}
	return word == right[1:]
}

// initialsLength measures "U.S.A.", whose dots end no sentence.
func initialsLength(in []rune) int {
	n := 0
	for n+1 < len(in) && unicode.IsUpper(in[n]) && in[n+1] == '.' {
		n += 2
	}
	if n <= 2 {
		return 0
	}
	return n
}
