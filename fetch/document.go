package fetch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cfabs/problem"
)

// A large round saved by a browser is a few megabytes.
const maxPageSize = 32 * problem.MB

// endMark is appended to a page. The HTML parser forgives a page that stops half-way,
// but then it puts the mark inside whatever was still open.
const endMark = "cfabs-end"

var (
	errTooLarge = fmt.Errorf("the page is over %s, far more than any round; give the page of a problem or contest",
		maxPageSize)
	errTooDeep = errors.New("the page is nested far deeper than any of Codeforces; " +
		"give the page of a problem or contest")
	errCutShort = errors.New("the page is cut short; let it load to its end, then save or fetch it again")
	errNotUTF8  = errors.New("the page is not UTF-8 text; save it again from the browser as \"HTML only\"")
	errArchive  = errors.New("the page is saved as a single-file archive; " +
		"save it again as \"HTML only\" (in Safari, \"Page Source\")")
	errPDF = refusal("the statement is a PDF, which cfabs cannot read", ownTests)
)

// document is a parsed page.
type document struct {
	*goquery.Document
	source []byte
	// complete is false for a page that stops before its end.
	complete bool
}

// readLimited refuses a body that announces too great a length without reading it.
func readLimited(r io.Reader, announced int64) ([]byte, error) {
	if problem.Size(announced) > maxPageSize {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(r, int64(maxPageSize)+1))
	if err != nil {
		return nil, err
	}
	if problem.Size(len(data)) > maxPageSize {
		return nil, errTooLarge
	}
	return data, nil
}

func newDocument(data []byte) (document, error) {
	switch {
	case bytes.HasPrefix(data, []byte("%PDF")):
		return document{}, errPDF
	case bytes.HasPrefix(data, []byte("From: <Saved by")), bytes.HasPrefix(data, []byte("bplist")):
		return document{}, errArchive
	}
	source, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return document{}, errNotUTF8
	}
	root, err := html.Parse(io.MultiReader(bytes.NewReader(escapeFormulas(source)), strings.NewReader("<"+endMark+">")))
	if err != nil {
		// Reading from memory, the parser fails only on its limit of 512 open elements.
		return document{}, errTooDeep
	}
	page := goquery.NewDocumentFromNode(root)
	mark := page.Find(endMark).Last()
	// Proxies and browser extensions add a little after the closing tag.
	ending := bytes.ToLower(source[max(0, len(source)-4096):])
	complete := mark.Parent().Is("body") || bytes.Contains(ending, []byte("</html>"))
	return document{Document: page, source: source, complete: complete}, nil
}

func attribute(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func hasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(n, "class")), class)
}
