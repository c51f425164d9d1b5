package solution

import (
	"bytes"
	"slices"
	"strconv"

	"cfabs/internal/spec/shrink"
)

// Input is a test input, held as the hidden array of each case. Most lists of numbers are
// no valid f, so f is only ever computed, never chosen or edited.
type Input struct {
	arrays [][]int16
}

// Read recovers the hidden arrays of an input.
func Read(text []byte) (Input, error) {
	var answer bytes.Buffer
	if err := Solve(bytes.NewReader(text), &answer); err != nil {
		return Input{}, err
	}
	var input Input
	for line := range bytes.Lines(answer.Bytes()) {
		var a []int16
		for field := range bytes.FieldsSeq(line) {
			value, err := strconv.ParseInt(string(field), 10, 16)
			if err != nil {
				return Input{}, err
			}
			a = append(a, int16(value))
		}
		input.arrays = append(input.arrays, a)
	}
	return input, nil
}

// Measure names the size of the input.
func (in Input) Measure() (name string, greatest int64) { return "n", int64(in.Longest()) }

// Text is the input as a solution reads it.
func (in Input) Text() []byte {
	size := 0
	for _, a := range in.arrays {
		// |f| is below 1000·n², so it has a sign, a space and at most this many digits.
		size += (len(a) + 1) * min(5+2*len(strconv.Itoa(len(a))), 16)
	}
	text := append(strconv.AppendInt(make([]byte, 0, size), int64(len(in.arrays)), 10), '\n')
	for _, a := range in.arrays {
		text = append(strconv.AppendInt(text, int64(len(a)), 10), '\n')
		// A step to the right adds the elements behind it to f and takes away those ahead.
		var f, slope int64
		for i, value := range a {
			f, slope = f+int64(value)*int64(i), slope-int64(value)
		}
		for _, value := range a {
			text = append(strconv.AppendInt(text, f, 10), ' ')
			slope += 2 * int64(value)
			f += slope
		}
		text[len(text)-1] = '\n'
	}
	return text
}

// Answer is the planted arrays, a line for each case.
func (in Input) Answer() []byte {
	text := make([]byte, 0, in.length()*len("-1000 "))
	for _, a := range in.arrays {
		for _, value := range a {
			text = append(strconv.AppendInt(text, int64(value), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

// Cases is t.
func (in Input) Cases() int {
	return len(in.arrays)
}

// Longest is the largest n.
func (in Input) Longest() (n int) {
	for _, a := range in.arrays {
		n = max(n, len(a))
	}
	return n
}

// Case is the input that holds only the case at index i.
func (in Input) Case(i int) shrink.Input {
	return Input{in.arrays[i : i+1]}
}

// Valid reports whether the input keeps to the problem's bounds.
func (in Input) Valid() bool {
	return len(in.arrays) >= 1 && len(in.arrays) <= maxCases && in.length() <= maxLength &&
		!slices.ContainsFunc(in.arrays, func(a []int16) bool {
			return len(a) < minLength || slices.Min(a) < -maxValue || slices.Max(a) > maxValue
		})
}

func (in Input) length() (sum int) {
	for _, a := range in.arrays {
		sum += len(a)
	}
	return sum
}
