package solution

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
)

// Codeforces 2195D, Absolute Cinema: given f(x) = sum of a[i]*|i-x| for x = 1..n, find a.
//
// |i-x| bends only at x = i, so the second difference of f at x is 2*a[x]. That gives
// every inner element. Then f(n) has only a[1] left unknown, and f(1) only a[n].

const (
	maxCases  = 10_000
	minLength = 2
	maxLength = 300_000 // of one array, and of all arrays together
	maxValue  = 1000
	maxF      = 100_000_000_000_000
)

// Solve reads one whole input and writes its answer. A malformed input, or one that no
// array gives, is an error that tells the place.
func Solve(input io.Reader, output io.Writer) error {
	in := &numberReader{source: input, line: 1}
	out := bufio.NewWriterSize(output, 1<<16)
	cases, err := in.next("t", 1, maxCases)
	if err != nil {
		return err
	}
	var a []int16
	room := int64(maxLength)
	for c := int64(1); c <= cases; c++ {
		if a, err = recoverArray(in, a[:0], room); err != nil {
			return fmt.Errorf("case %d, %w", c, err)
		}
		room -= int64(len(a))
		writeArray(out, a)
	}
	if err := in.expectEnd(); err != nil {
		return err
	}
	return out.Flush()
}

func recoverArray(in *numberReader, a []int16, room int64) ([]int16, error) {
	n, err := in.next("n", minLength, maxLength)
	if err != nil {
		return nil, err
	}
	if n > room {
		return nil, in.errorf("the sum of n passes %d", maxLength)
	}
	if int64(cap(a)) < n {
		a = make([]int16, n)
	}
	a = a[:n]
	// The inner elements' shares of f(1) and f(n).
	var first, beforeLast, last, innerAtFirst, innerAtLast int64
	for x := int64(0); x < n; x++ {
		f, err := in.next("a value of f", -maxF, maxF)
		if err != nil {
			return nil, err
		}
		if x == 0 {
			first = f
		} else if x >= 2 {
			twice := f - 2*last + beforeLast
			if twice%2 != 0 || twice < -2*maxValue || twice > 2*maxValue {
				return nil, in.errorf("no array gives this f: a[%d] would be %d/2", x, twice)
			}
			a[x-1] = int16(twice / 2)
			innerAtFirst += twice / 2 * (x - 1)
			innerAtLast += twice / 2 * (n - x)
		}
		beforeLast, last = last, f
	}
	for _, end := range [2]struct{ index, share int64 }{{0, last - innerAtLast}, {n - 1, first - innerAtFirst}} {
		value := end.share / (n - 1)
		if end.share%(n-1) != 0 || value < -maxValue || value > maxValue {
			return nil, in.errorf("no array gives this f: a[%d] would be %d/%d", end.index+1, end.share, n-1)
		}
		a[end.index] = int16(value)
	}
	return a, nil
}

// writeArray leaves a failed write for Flush to report.
func writeArray(out *bufio.Writer, a []int16) {
	const chunk = 1024
	for len(a) > 0 {
		part := a[:min(len(a), chunk)]
		a = a[len(part):]
		text := out.AvailableBuffer()
		for _, value := range part {
			text = append(strconv.AppendInt(text, int64(value), 10), ' ')
		}
		if len(a) == 0 {
			text[len(text)-1] = '\n'
		}
		_, _ = out.Write(text)
	}
}

// numberReader reads integers through a fixed buffer, however long the line.
type numberReader struct {
	source io.Reader
	buffer [1 << 16]byte
	unread []byte
	err    error
	// The place of the token last read, from 1.
	line, token int
}

// A token of this length is surely out of range, and its digits still fit an int64.
const longestToken = 18

func (r *numberReader) next(name string, low, high int64) (int64, error) {
	if !r.skipBlanks() {
		if !errors.Is(r.err, io.EOF) {
			return 0, r.err
		}
		return 0, r.errorf("the input ends where %s should be", name)
	}
	text, start := r.unread[:min(len(r.unread), longestToken)], 0
	if text[0] == '-' {
		start = 1
	}
	end, value := start, int64(0)
	for ; end < len(text) && text[end]-'0' <= 9; end++ {
		value = value*10 + int64(text[end]-'0')
	}
	if start == 1 {
		value = -value
	}
	if end == start || (end < len(r.unread) && r.unread[end] > ' ') || value < low || value > high {
		return 0, r.errorf("%s must be an integer from %d to %d, not %q", name, low, high, r.word())
	}
	r.unread = r.unread[end:]
	return value, nil
}

// skipBlanks moves to the next token, buffers enough of it to judge, and reports whether there is one.
func (r *numberReader) skipBlanks() bool {
	for {
		if len(r.unread) <= longestToken && r.err == nil {
			kept := copy(r.buffer[:], r.unread)
			var n int
			n, r.err = r.source.Read(r.buffer[kept:])
			r.unread = r.buffer[:kept+n]
			continue
		}
		if len(r.unread) == 0 || r.unread[0] > ' ' {
			r.token++
			return len(r.unread) > 0
		}
		if r.unread[0] == '\n' {
			r.line, r.token = r.line+1, 0
		}
		r.unread = r.unread[1:]
	}
}

func (r *numberReader) expectEnd() error {
	if r.skipBlanks() {
		return r.errorf("%q follows the last case", r.word())
	}
	if errors.Is(r.err, io.EOF) {
		return nil
	}
	return r.err
}

func (r *numberReader) word() []byte {
	end := 0
	for end < min(len(r.unread), longestToken+1) && r.unread[end] > ' ' {
		end++
	}
	return r.unread[:end]
}

func (r *numberReader) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, token %d: %s", r.line, r.token, fmt.Sprintf(format, args...))
}
