package steer

import (
	"strings"

	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
)

// spell writes words, parts of words and near misses into a string. It is false if the alphabet can spell none.
func (f Favour) spell(d generate.Drawing, values []int64) bool {
	var words [][]int64
	for _, word := range f.Words {
		for _, form := range [...]string{word, strings.ToLower(word), strings.ToUpper(word)} {
			if letters := lettersOf(d.Variable, form); len(letters) > 0 {
				words = append(words, letters)
				break
			}
		}
	}
	if len(words) == 0 {
		return false
	}
	word := words[int(d.Salt>>40)%len(words)]
	for at := 0; at < len(values); {
		if d.Random.OneIn(4) {
			word = words[d.Random.Below(len(words))]
		}
		from := d.Random.Below(len(word))
		switch d.Random.Below(8) {
		case 0: // the letter that was drawn
			at++
		case 1:
			at += copy(values[at:], word[:from+1])
		case 2: // after a whole word, this overlaps it
			at += copy(values[at:], word[from:])
		case 3:
			at += copy(values[at:], word[from:from+1])
		case 4: // one letter is wrong
			written := copy(values[at:], word)
			values[at+from%written] = d.Random.Between(d.Lo, d.Hi)
			at += written
		default:
			at += copy(values[at:], word)
		}
	}
	return true
}

// lettersOf is a word as the variable stores it, and nil if its alphabet lacks a letter.
func lettersOf(v *model.Variable, word string) []int64 {
	var letters []int64
	for _, letter := range []byte(word) {
		if v.Letters[letter] == 0 {
			return nil
		}
		letters = append(letters, int64(v.Letters[letter]-1))
	}
	return letters
}
