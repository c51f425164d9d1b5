// Package fetch gets problems from Codeforces: over HTTP, from a saved page, or from the
// user's browser. It knows no cache and prints nothing.
package fetch

import (
	"errors"
	"fmt"
	"io"

	"github.com/PuerkitoBio/goquery"

	"cfabs/internal/infer/comparison"
	"cfabs/problem"
)

// ParsePage reads one problem or a round from a page as the server sent it, as a browser
// saved it, or from a copied fragment. ID.Contest is 0 when the page does not tell it.
// For a block page or a site message, the error explains it and gives the next step.
func ParsePage(r io.Reader) ([]problem.Problem, error) {
	data, err := readLimited(r, 0)
	if err != nil {
		return nil, err
	}
	return parsePage(data)
}

func parsePage(data []byte) ([]problem.Problem, error) {
	page, err := newDocument(data)
	if err != nil {
		return nil, err
	}
	statements := findStatements(page.Selection)
	if statements.Length() == 0 {
		return nil, explainRefusal(page)
	}
	if !page.complete {
		return nil, errCutShort
	}
	if err := checkEveryProblemHasStatement(page.Selection); err != nil {
		return nil, err
	}
	contest := locateContest(page)
	var problems []problem.Problem
	seen := map[string]bool{}
	for _, statement := range statements.EachIter() {
		p, err := parseProblem(statement)
		// A translator may have changed the samples too.
		if isTranslated(statement.Find(".header, .sample-tests")) {
			return nil, errTranslated
		}
		if err != nil {
			return nil, &Refusal{err.Error(), useCompanion, err}
		}
		if seen[p.ID.Index] {
			return nil, fmt.Errorf("the page holds two problems %s; save one problem or one round to a file",
				p.ID.Index)
		}
		seen[p.ID.Index] = true
		p.ID.Contest, p.Section = contest.Contest, contest.Section
		problems = append(problems, p)
	}
	return problems, nil
}

var errTranslated = errors.New("the browser has translated this page, samples and limits included; " +
	"choose \"Show original\" or turn translation off, and save or send it again")

func isTranslated(parts *goquery.Selection) bool {
	return parts.Find(`font[style*="vertical-align: inherit"], [_msttexthash]`).Length() > 0
}

// findStatements returns the elements whose children are a statement's header and sections.
func findStatements(page *goquery.Selection) *goquery.Selection {
	// In a copied fragment, the body stands in for the missing wrapper.
	headers := page.Find(".problem-statement > .header > .title, body > .header > .title:not(:only-child)")
	return headers.Parent().Parent()
}

func checkEveryProblemHasStatement(page *goquery.Selection) error {
	for _, holder := range page.Find(".problemindexholder[problemindex]").EachIter() {
		if holder.Find(".problem-statement").Length() == 0 {
			return fmt.Errorf("problem %.10q has no statement on the page, probably only a PDF; "+
				"fetch the others by their ids",
				holder.AttrOr("problemindex", ""))
		}
	}
	return nil
}

func parseProblem(statement *goquery.Selection) (problem.Problem, error) {
	p, err := parseHeader(statement)
	if err != nil {
		return problem.Problem{}, err
	}
	if p.Samples, err = parseSamples(statement); err != nil {
		return problem.Problem{}, fmt.Errorf("problem %s: %w", p.ID.Index, err)
	}
	p.Statement = parseStatement(statement)
	if s := p.Statement; s.Story+s.Input+s.Output+s.Interaction+s.Note == "" && len(p.Samples) == 0 {
		return problem.Problem{}, errors.New("problem " + p.ID.Index + " has neither text nor samples")
	}
	p.Comparison, p.Evidence = comparison.Compare(*p.Statement, p.Samples)
	return p, nil
}
