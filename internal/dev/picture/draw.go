package main

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"
)

// The measures are in pixels, for a monospace font of 14.
const (
	cellWidth  = 8.45
	lineHeight = 19
	margin     = 16
)

// draw turns coloured terminal text into an SVG picture.
func draw(text string) string {
	var body strings.Builder
	lines, widest := strings.Split(strings.TrimRight(text, "\n"), "\n"), 80
	for i, line := range lines {
		spans, width := drawLine(line)
		widest = max(widest, width)
		fmt.Fprintf(&body, "<text x=\"%d\" y=\"%d\">%s</text>\n", margin, margin+lineHeight*(i+1)-5, spans)
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%d" fill="#e6edf3"
 font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14" xml:space="preserve">
<rect width="100%%" height="100%%" rx="8" fill="#161b22"/>
%s</svg>
`, cellWidth*float64(widest)+2*margin, lineHeight*len(lines)+2*margin, body.String())
}

func drawLine(line string) (spans string, width int) {
	attributes := map[string]string{
		"1": ` font-weight="bold"`, "2": ` fill="#8b949e"`,
		"31": ` fill="#ff7b72"`, "32": ` fill="#56d364"`, "33": ` fill="#e3b341"`, "36": ` fill="#56d4dd"`,
	}
	// Each stretch of cfabs's output sets all its attributes at once, and any other code resets them.
	for stretch := range strings.SplitSeq("0m"+line, "\x1b[") {
		codes, text, _ := strings.Cut(stretch, "m")
		if text == "" {
			continue
		}
		spans += "<tspan"
		for code := range strings.SplitSeq(codes, ";") {
			spans += attributes[code]
		}
		// Browsers fold ordinary spaces even so.
		spans += ">" + strings.ReplaceAll(html.EscapeString(text), " ", "\u00a0") + "</tspan>"
		width += utf8.RuneCountInString(text)
	}
	return spans, width
}
