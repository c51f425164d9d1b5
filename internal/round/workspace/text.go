// Package workspace reads the user's folder: which problem a source is for, and the tests
// kept beside it. It only ever adds files there.
package workspace

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cfabs/problem"
)

// MaxFileSize is several times the largest input on Codeforces.
const MaxFileSize = 64 * problem.MB

// ReadText returns the text of a user's file of up to 64 MB, as if it had been saved cleanly:
// UTF-8 without a byte-order mark, LF line ends, and a final newline unless it is empty.
func ReadText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return DecodeText(path, file, stateOf(path).size)
}

// DecodeText is ReadText for an open file or a stream, which path names in errors. size is zero if unknown.
func DecodeText(path string, file io.Reader, size int64) ([]byte, error) {
	// Room for the whole file spares a large test several copies.
	raw := bytes.NewBuffer(make([]byte, 0, min(size, int64(MaxFileSize))+bytes.MinRead))
	if _, err := raw.ReadFrom(io.LimitReader(file, int64(MaxFileSize)+1)); err != nil {
		return nil, err
	}
	if problem.Size(raw.Len()) > MaxFileSize {
		return nil, fmt.Errorf("%s is larger than %s, the most that cfabs reads; shorten or move it", path, MaxFileSize)
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), raw.Bytes())
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, fmt.Errorf("%s is not text, or is UTF-16 without a byte-order mark; save it as UTF-8", path)
	}
	return clean(text), nil
}

// clean never writes within text.
func clean(text []byte) []byte {
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	// Text that is no UTF-8 was not copied from a page.
	if slices.ContainsFunc(text, func(b byte) bool { return b >= utf8.RuneSelf }) && utf8.Valid(text) {
		text = bytes.Map(asSeen, text)
	}
	if len(text) > 0 && text[len(text)-1] != '\n' {
		text = append(text, '\n')
	}
	return text
}

// asSeen undoes a page's typography, which the eye misses and at which a program's reading would stop.
func asSeen(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case r == '\u2212':
		return '-'
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.In(r, unicode.Zl, unicode.Zp):
		return '\n'
	}
	return r
}
