// Package lists holds the few operations on slices and on lists of words that rules are written with.
package lists

import (
	"strings"
)

// Filter gives the items that pass the test, in a new slice.
func Filter[T any](list []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Map gives what each item becomes.
func Map[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// Last is the last item as a list of its own, which is empty when list is.
func Last[T any](list []T) []T { return list[max(0, len(list)-1):] }

// First is the first item as a list of its own, which is empty when list is.
func First[T any](list []T) []T { return list[:min(1, len(list))] }

// RunLength counts the runes that belong, from the start to the first that does not.
func RunLength(in []rune, belongs func(rune) bool) int {
	for i, r := range in {
		if !belongs(r) {
			return i
		}
	}
	return len(in)
}

// Among reports whether word is in a list of words separated by spaces.
func Among(word, list string) bool {
	for word != "" {
		at := strings.Index(list, word)
		if at < 0 {
			return false
		}
		end := at + len(word)
		if (at == 0 || list[at-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return true
		}
		_, list, _ = strings.Cut(list[at:], " ")
	}
	return false
}
