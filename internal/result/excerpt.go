package result

import (
	"bytes"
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
