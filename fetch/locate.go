package fetch

import (
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"cfabs/problem"
)

// locateContest returns the contest that a page belongs to, or zero if it does not tell.
// Links in the statement never count: they lead to other versions of the problem.
func locateContest(page document) problem.Ref {
	addresses := []string{savedFrom(page)}
	links := page.Find(`#sidebar .rtable th a, .second-level-menu a, .lang-chooser a, a[href*="?locale="]`)
	for _, link := range links.NotSelection(findStatements(page.Selection).Find("a")).EachIter() {
		addresses = append(addresses, link.AttrOr("href", ""))
	}
	for _, link := range page.Find(`.lang-chooser a[href*="/enter?back="]`).EachIter() {
		if login, err := url.Parse(link.AttrOr("href", "")); err == nil {
			addresses = append(addresses, login.Query().Get("back"))
		}
	}
	for _, address := range addresses {
		if strings.HasPrefix(address, "/") {
			address = problem.Site + address
		}
		if ref, err := problem.ParseRef(address); err == nil {
			ref.Index = ""
			return ref
		}
	}
	return problem.Ref{}
}

// savedFrom returns the address in Chrome's comment "saved from url=(0045)https://…".
func savedFrom(page document) string {
	for n := range page.Nodes[0].ChildNodes() {
		if n.Type == html.CommentNode && strings.Contains(n.Data, "saved from url=") {
			_, address, _ := strings.Cut(n.Data, ")")
			return address
		}
	}
	return ""
}

// firstProblem is the index in the address that the site opens when a round starts.
const firstProblem = "0"
