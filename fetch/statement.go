package fetch

import (
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"

	"cfabs/problem"
)

// parseStatement sorts the text into sections. One of another name, such as Scoring,
// joins the story before the samples and the note after them.
func parseStatement(statement *goquery.Selection) *problem.Statement {
	var story, input, output, interaction, note prose
	other := &story
	for _, section := range statement.Children().Not(".header").EachIter() {
		title := section.ChildrenFiltered(".section-title").First()
		target := other
		switch name := oneLine(title.Text()); {
		case section.HasClass("sample-tests"):
			other = &note
			continue
		case hasAnyPrefix(name, "Interaction", "Протокол взаимодействия"):
			target = &interaction
		case section.HasClass("input-specification"):
			target = &input
		case section.HasClass("output-specification"):
			target = &output
		case section.HasClass("note"):
			target = &note
		default:
			target.endLine()
			target.text.WriteString(name)
		}
		target.endLine()
		target.node(section.Nodes[0])
	}
	return &problem.Statement{
		Story: story.String(), Input: input.String(), Output: output.String(),
		Interaction: interaction.String(), Note: note.String(),
		Bullets: bulletsOf(&story, &input, &output, &interaction, &note),
	}
}

// bulletsOf numbers the lines through all sections. It gives nil if they have no list.
func bulletsOf(sections ...*prose) map[int]string {
	bullets, number := map[int]string{}, 0
	for _, section := range sections {
		for _, bullet := range section.bullets {
			if bullet != "" {
				bullets[number] = bullet
			}
			number++
		}
	}
	if len(bullets) == 0 {
		return nil
	}
	return bullets
}

// prose turns markup into text: a paragraph to a line, formulas as TeX between formulaMarks.
type prose struct {
	// bullets has the mark of each of the lines, or "".
	lines, bullets []string
	// text and bullet are those of the line at hand.
	text   strings.Builder
	bullet string
	// depth counts the lists that are open.
	depth int
	// verbatim is set inside <pre>, where a newline ends a line.
	verbatim bool
}

func proseOf(n *html.Node) string {
	var p prose
	p.node(n)
	return p.String()
}

func (p *prose) String() string {
	p.endLine()
	return strings.Join(p.lines, "\n")
}

func (p *prose) endLine() {
	if line := oneLine(unifyFormulas(p.text.String())); line != "" {
		p.lines, p.bullets, p.bullet = append(p.lines, line), append(p.bullets, p.bullet), ""
	}
	p.text.Reset()
}

func (p *prose) node(n *html.Node) {
	switch n.Type {
	case html.TextNode:
		tex, rest := replacedScript(n)
		p.formula(tex)
		p.words(rest)
	case html.ElementNode:
		p.element(n)
	}
}

func (p *prose) formula(tex string) {
	if tex != "" {
		// The spaces keep a dollar sign at either end apart from the marks.
		p.text.WriteString(formulaMark + " " + tex + " " + formulaMark)
	}
}

func (p *prose) words(text string) {
	for line := range strings.Lines(text) {
		p.text.WriteString(line)
		if p.verbatim && strings.HasSuffix(line, "\n") {
			p.endLine()
		}
	}
}

func (p *prose) children(n *html.Node) {
	for child := range n.ChildNodes() {
		p.node(child)
	}
}

func (p *prose) element(n *html.Node) {
	// The site keeps text-hidden from its readers, so it is no part of the statement.
	if hasClass(n, "section-title") || hasClass(n, "text-hidden") {
		return
	}
	if address, masked := unmaskEmail(n); masked {
		p.words(address)
		return
	}
	if tex, isFormula := formulaOf(n); isFormula {
		p.formula(tex)
		return
	}
	switch n.Data {
	case "script", "style", "form", "button":
	case "img":
		p.text.WriteString(imageMark)
	case "td", "th":
		p.children(n)
		p.text.WriteString(" ")
	case "ul", "ol":
		p.list(n)
	case "p", "div", "br", "li", "center", "table", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4":
		outer := p.verbatim
		p.verbatim = outer || n.Data == "pre"
		p.endLine()
		p.children(n)
		p.endLine()
		p.verbatim = outer
	default:
		p.children(n)
	}
}

func (p *prose) list(n *html.Node) {
	p.endLine()
	indent, number := strings.Repeat("  ", p.depth), 0
	p.depth++
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode && child.Data == "li" {
			p.endLine()
			number++
			p.bullet = indent + "•"
			if n.Data == "ol" {
				p.bullet = indent + strconv.Itoa(number) + "."
			}
		}
		p.node(child)
	}
	p.endLine()
	p.depth, p.bullet = p.depth-1, ""
}
