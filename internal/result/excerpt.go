package result

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// Excerpt is the start of a text, indented, for use inside a message.
func Excerpt(text []byte) string {
	const mostLines, longestLine = 8, 70
	var lines []string
	for line := range bytes.Lines(text) {
		if len(lines) == mostLines {
			lines = append(lines, "  …")
			break
		}
		line = bytes.TrimRight(line, "\r\n")
		if len(line) > longestLine {
			lines = append(lines, "  "+strings.ToValidUTF8(string(line[:longestLine]), "")+"…")
		} else {
			lines = append(lines, "  "+string(line))
		}
	}
	return strings.Join(lines, "\n")
}

// Ends is the first and the last lines of a text, as Excerpt gives them. Java names a fault
// first, and Python last.
func Ends(text []byte) string {
	const each = 3
	lines := bytes.SplitAfter(bytes.TrimRight(text, "\r\n"), []byte("\n"))
	if len(lines) > 2*each+1 {
		lines = slices.Concat(lines[:each], [][]byte{[]byte("…\n")}, lines[len(lines)-each:])
	}
	return Excerpt(bytes.Join(lines, nil))
}

// Grouped writes a number with commas between its thousands.
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
