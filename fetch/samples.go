package fetch

import (
	"encoding/hex"
	"errors"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"

	"cfabs/problem"
)

// unmarked is the group of a line that the page does not number.
const unmarked = -1

func parseSamples(statement *goquery.Selection) ([]problem.Sample, error) {
	inputs := statement.Find(".sample-test .input pre").Nodes
	outputs := statement.Find(".sample-test .output pre").Nodes
	if len(inputs) != len(outputs) || len(inputs) != statement.Find(".sample-test .input").Length() {
		return nil, errors.New("its sample inputs and outputs do not pair up")
	}
	var samples []problem.Sample
	for i := range inputs {
		input, output := readSampleBlock(inputs[i]), readSampleBlock(outputs[i])
		sample := problem.Sample{Input: input.text, Output: output.text}
		sample.InputCases = input.inputCases()
		if starts := output.caseStarts(0); len(starts) == len(sample.InputCases) {
			sample.OutputCases = starts
		}
		samples = append(samples, sample)
	}
	return samples, nil
}

// normalizeSample gives LF line ends, no trailing space or blank lines, and a final newline.
func normalizeSample(text string) string {
	// The site's typesetting puts thin spaces around signs, even in a sample. No program reads or prints them.
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u2009", "")
	lines := strings.Split(plain.Replace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	text = strings.TrimRight(strings.Join(lines, "\n"), "\n")
	if text == "" {
		return ""
	}
	return text + "\n"
}

// sampleBlock is the text of a <pre>, with the N of test-example-line-N for each line.
type sampleBlock struct {
	text   string
	groups []int
}

func readSampleBlock(pre *html.Node) sampleBlock {
	var w sampleWriter
	w.children(pre, unmarked)
	if w.lineOpen {
		w.write("\n", unmarked)
	}
	text := normalizeSample(w.text.String())
	return sampleBlock{text: text, groups: w.groups[:min(len(w.groups), strings.Count(text, "\n"))]}
}

// inputCases trusts the groups only when the first line alone is group 0 and counts the
// others. On other pages they number queries, or are all 0.
func (b sampleBlock) inputCases() []int {
	if len(b.groups) == 0 || b.groups[0] != 0 {
		return nil
	}
	starts := b.caseStarts(1)
	if firstLine, _, _ := strings.Cut(b.text, "\n"); strings.TrimSpace(firstLine) != strconv.Itoa(len(starts)) {
		return nil
	}
	return starts
}

// caseStarts gives the first line of each group, or nil unless the lines after the
// skipped ones run through the groups 1, 2, 3… in order.
func (b sampleBlock) caseStarts(skip int) []int {
	var starts []int
	for i := skip; i < len(b.groups); i++ {
		switch group := b.groups[i]; {
		case group == len(starts)+1:
			starts = append(starts, i+1)
		case group != len(starts) || group == 0:
			return nil
		}
	}
	return starts
}

type sampleWriter struct {
	text     strings.Builder
	groups   []int
	lineOpen bool
}

func (w *sampleWriter) write(text string, group int) {
	if text == "" {
		return
	}
	w.text.WriteString(text)
	for range strings.Count(text, "\n") {
		w.groups = append(w.groups, group)
	}
	w.lineOpen = !strings.HasSuffix(text, "\n")
}

func (w *sampleWriter) children(parent *html.Node, group int) {
	for n := range parent.ChildNodes() {
		switch {
		case n.Type == html.TextNode:
			w.write(n.Data, group)
		case n.Type != html.ElementNode, n.Data == "script", n.Data == "style", n.Data == "button":
		case n.Data == "br":
			w.write("\n", group)
		case n.Data == "div":
			w.line(n, group)
		default:
			if address, masked := unmaskEmail(n); masked {
				w.write(address, group)
			} else {
				w.children(n, group)
			}
		}
	}
}

func (w *sampleWriter) line(div *html.Node, group int) {
	if w.lineOpen {
		w.write("\n", group)
	}
	for class := range strings.FieldsSeq(attribute(div, "class")) {
		if suffix, ok := strings.CutPrefix(class, "test-example-line-"); ok {
			if number, err := strconv.Atoi(suffix); err == nil {
				group = number
			}
		}
	}
	before := w.text.Len()
	w.children(div, group)
	if w.lineOpen || w.text.Len() == before && hasClass(div, "test-example-line") {
		w.write("\n", group)
	}
}

// unmaskEmail undoes Cloudflare's masking of whatever looks like an e-mail address:
// hex, with the first byte an XOR key for the rest.
func unmaskEmail(n *html.Node) (string, bool) {
	masked, err := hex.DecodeString(attribute(n, "data-cfemail"))
	if err != nil || len(masked) == 0 {
		return "", false
	}
	key, address := masked[0], masked[1:]
	for i := range address {
		address[i] ^= key
	}
	return strings.ToValidUTF8(string(address), "\ufffd"), true
}
