package fetch

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"cfabs/internal/statement/tex"
)

const (
	formulaMark = "$$$"
	// imageMark stands for a picture, or for a formula that the site serves as one.
	imageMark = "[image]"
)

// formulaOf returns an element's TeX, if it is a formula in any of the site's notations.
func formulaOf(n *html.Node) (tex string, isFormula bool) {
	switch {
	case isMathScript(n):
		return oneLine(textOf(n)), true
	case isDrawing(n):
		return drawnFormula(n), true
	case hasClass(n, "tex-span"):
		return oneLine(texOfChildren(n)), true
	case n.Data == "sup", n.Data == "sub":
		return oneLine(texOf(n)), true
	case hasClass(n, "tex-font-style-tt"):
		// With a formula inside, the span is prose: marks do not nest.
		if text := oneLine(textOf(n)); text != "" && !holdsFormula(n) {
			return `\texttt{` + escapeTeX(text) + `}`, true
		}
	}
	return "", false
}

func isMathScript(n *html.Node) bool {
	return n.Data == "script" && strings.HasPrefix(attribute(n, "type"), "math/tex")
}

func holdsFormula(n *html.Node) bool {
	for d := range n.Descendants() {
		if isMathScript(d) || hasClass(d, "tex-span") || isDrawing(d) ||
			d.Type == html.TextNode && strings.Contains(d.Data, formulaMark) {
			return true
		}
	}
	return false
}

// isDrawing covers the CommonHTML renderer too, whose class starts with another word.
func isDrawing(n *html.Node) bool {
	return slices.ContainsFunc(strings.Fields(attribute(n, "class")), func(class string) bool {
		return strings.HasPrefix(class, "MathJax")
	})
}

// afterDrawing returns the next sibling that is not mere indentation.
func afterDrawing(n *html.Node) *html.Node {
	next := n.NextSibling
	for next != nil && next.Type == html.TextNode && strings.TrimSpace(next.Data) == "" {
		next = next.NextSibling
	}
	return next
}

// replacedScript reads the text that copying tools leave in place of MathJax's script:
// the TeX between single or double dollars, or the word "undefined".
func replacedScript(n *html.Node) (tex, rest string) {
	if n.Type != html.TextNode || n.PrevSibling == nil || !isDrawing(n.PrevSibling) {
		return "", n.Data
	}
	for _, mark := range []string{"$$", "$"} {
		if inner, opens := strings.CutPrefix(n.Data, mark); opens {
			if tex, rest, closes := strings.Cut(inner, mark); closes && tex != "" {
				return oneLine(tex), rest
			}
		}
	}
	return "", strings.TrimPrefix(n.Data, "undefined")
}

// drawnFormula reads MathJax's drawing of a formula, for pages saved without their scripts.
// MathJax leaves a preview, a drawing and a script with the TeX; the last that is there counts.
func drawnFormula(n *html.Node) string {
	next := afterDrawing(n)
	if next != nil && isDrawing(next) && hasClass(n, "MathJax_Preview") && !hasClass(next, "MathJax_Preview") {
		if textOf(next) != "" {
			return ""
		}
		next = afterDrawing(next)
	}
	if next != nil {
		if tex, _ := replacedScript(next); tex != "" || isMathScript(next) {
			return ""
		}
	}
	for d := range n.Descendants() {
		if d.Type == html.ElementNode && d.Data == "math" {
			return oneLine(texOfChildren(d))
		}
	}
	if isLaidOut(n) {
		return imageMark
	}
	return oneLine(texOfChildren(n))
}

// isLaidOut holds for a drawing that has only shapes, or shows by position alone what is a power, an index or a
// fraction. Its text would make 104 of 10^4.
func isLaidOut(drawing *html.Node) bool {
	parts := regexp.MustCompile(`\b(svg|mjx-c|m(sub|sup|subsup|frac|sqrt|root|underover))\b`)
	for d := range drawing.Descendants() {
		if d.Type == html.ElementNode && scriptMarks(d) == "" && parts.MatchString(d.Data+" "+attribute(d, "class")) {
			return true
		}
	}
	return false
}

// escapeFormulas keeps the raw "<" of a formula such as u<v from opening a tag. What lies between two marks and
// has no whole tag is text.
func escapeFormulas(source []byte) []byte {
	tag := regexp.MustCompile(`</?[a-zA-Z][\w-]*(\s*/?>|\s[^<>]*=["'])|<!--`)
	pieces := bytes.Split(source, []byte(formulaMark))
	for i := 1; i < len(pieces)-1; i++ {
		if !tag.Match(pieces[i]) {
			pieces[i] = bytes.ReplaceAll(pieces[i], []byte("<"), []byte("&lt;"))
		}
	}
	return bytes.Join(pieces, []byte(formulaMark))
}

// textOf is the text below n, with e-mail addresses unmasked.
func textOf(n *html.Node) string {
	if address, masked := unmaskEmail(n); masked {
		return address
	}
	if n.Type == html.TextNode {
		return n.Data
	}
	var text strings.Builder
	for child := range n.ChildNodes() {
		text.WriteString(textOf(child))
	}
	return text.String()
}

func texOfChildren(n *html.Node) string {
	var tex strings.Builder
	for child := range n.ChildNodes() {
		tex.WriteString(texOf(child))
	}
	return tex.String()
}

// texOf translates a formula written in HTML, as before 2018, or drawn by MathJax.
func texOf(n *html.Node) string {
	switch {
	case n.Type == html.TextNode:
		return texOfSymbols(n.Data)
	case n.Data == "img":
		return imageMark
	case n.Data == "sup":
		return "^{" + texOfScript(n) + "}"
	case n.Data == "sub":
		return "_{" + texOfScript(n) + "}"
	case hasClass(n, "tex-font-style-tt"):
		return `\texttt{` + escapeTeX(textOf(n)) + `}`
	}
	if marks := scriptMarks(n); marks != "" {
		return texOfScripted(n, marks)
	}
	return texOfChildren(n)
}

// texOfScript drops the padding of a sign, so that 10<sup> - 6</sup> reads 10^{-6}.
func texOfScript(n *html.Node) string {
	tex := oneLine(texOfChildren(n))
	if rest, negative := strings.CutPrefix(tex, "- "); negative {
		return "-" + rest
	}
	return tex
}

// scriptMarks tells what the children after the base are, in MathML and in MathJax's preview.
func scriptMarks(n *html.Node) string {
	switch {
	case n.Data == "msup", hasClass(n, "MJXp-msup"):
		return "^"
	case n.Data == "msub":
		return "_"
	case n.Data == "msubsup", n.Data == "munderover":
		return "_^"
	case hasClass(n, "MJXp-msubsup") && n.LastChild != nil:
		if strings.Contains(attribute(n.LastChild, "style"), "vertical-align: -") {
			return "_"
		}
		return "^"
	}
	return ""
}

func texOfScripted(n *html.Node, marks string) string {
	var tex strings.Builder
	for child := range n.ChildNodes() {
		if child == n.FirstChild || marks == "" {
			tex.WriteString(texOf(child))
			continue
		}
		tex.WriteString(marks[:1] + "{" + oneLine(texOf(child)) + "}")
		marks = marks[1:]
	}
	return tex.String()
}

func texOfSymbols(text string) string {
	var tex strings.Builder
	for _, r := range strings.ReplaceAll(text, "...", "…") {
		if command := texCommand(r); command != "" {
			tex.WriteString(command)
		} else {
			tex.WriteRune(r)
		}
	}
	return tex.String()
}

func texCommand(symbol rune) string {
	switch symbol {
	case '≤', '⩽':
		return ` \le `
	case '≥', '⩾':
		return ` \ge `
	case '≠':
		return ` \ne `
	case '·', '⋅':
		return ` \cdot `
	case '×':
		return ` \times `
	case '…', '⋯':
		return `\ldots `
	case '∈':
		return ` \in `
	case '−', '–':
		return "-"
	case '{', '}', '$', '%':
		return `\` + string(symbol)
	}
	return ""
}

// escapeTeX keeps literal text from closing its \texttt{…} or its formula.
func escapeTeX(text string) string {
	return strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`).Replace(text)
}

// unifyFormulas gives display formulas, which have the mark twice, the single mark, and
// joins formulas that touch. After it, splitting a line at the marks gives prose and TeX in turn.
func unifyFormulas(line string) string {
	return strings.ReplaceAll(withSingleMarks(line), formulaMark+formulaMark, " ")
}

// withoutWhiteText drops what a formula prints in the page's own colour, which readers do not see.
func withoutWhiteText(source string) string {
	if strings.Contains(source, `\colorbox`) || strings.Contains(source, `\bbox`) {
		return source // it may have a background of its own
	}
	var seen strings.Builder
	for {
		before, rest, found := strings.Cut(source, `color{white}{`)
		if !found {
			return seen.String() + source
		}
		seen.WriteString(strings.TrimSuffix(strings.TrimSuffix(before, "text"), `\`))
		_, after := tex.Argument([]rune("{" + rest))
		source = string(after)
	}
}

func withSingleMarks(line string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(line, formulaMark)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		closing := formulaMark
		if inner, display := strings.CutPrefix(rest, formulaMark); display {
			rest, closing = inner, formulaMark+formulaMark
		}
		var tex string
		tex, line, _ = strings.Cut(rest, closing)
		if tex = strings.TrimSpace(withoutWhiteText(strings.ReplaceAll(tex, formulaMark, " "))); tex != "" {
			// A dollar sign must not run into a mark.
			if strings.HasPrefix(tex, "$") {
				tex = `\` + tex
			}
			if strings.HasSuffix(tex, "$") {
				tex += " "
			}
			out.WriteString(formulaMark + tex + formulaMark)
		}
	}
}
