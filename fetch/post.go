package fetch

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"cfabs/problem"
)

// companionPost is what Competitive Companion sends for each problem.
type companionPost struct {
	Name          string  `json:"name"`
	URL           string  `json:"url"`
	Interactive   bool    `json:"interactive"`
	TimeLimitMS   float64 `json:"timeLimit"`
	MemoryLimitMB float64 `json:"memoryLimit"`
	Tests         []struct {
		Input  string `json:"input"`
		Output string `json:"output"`
	} `json:"tests"`
	Input  companionStream `json:"input"`
	Output companionStream `json:"output"`
	Batch  companionBatch  `json:"batch"`
}

type companionStream struct {
	FileName string `json:"fileName"`
}

// companionBatch ties together the posts that one click sent.
type companionBatch struct {
	ID   string `json:"id"`
	Size int    `json:"size"`
}

// pagePost is what the bookmarklet sends: the page's address and its statements' markup.
type pagePost struct {
	URL  string `json:"url"`
	HTML string `json:"html"`
}

// arrival is what one post brought.
type arrival struct {
	problems []problem.Problem
	batch    companionBatch
}

func parseCompanionPost(data []byte, mirror *url.URL) (arrival, error) {
	var post companionPost
	if err := json.Unmarshal(data, &post); err != nil || post.Tests == nil {
		return arrival{}, errors.New("it is not a problem as Competitive Companion sends it; " +
			"update the extension, or use the bookmarklet")
	}
	ref, err := parsePostedURL(post.URL, mirror)
	if err != nil {
		return arrival{}, err
	}
	p, err := post.problem(ref)
	if err != nil {
		return arrival{}, fmt.Errorf("%w; turn the browser's translation off if it is on, "+
			"or open the problem's own page and send that with the bookmarklet", err)
	}
	return arrival{problems: []problem.Problem{p}, batch: post.Batch}, nil
}

func (post companionPost) problem(ref problem.Ref) (p problem.Problem, err error) {
	// All posts from a round's page carry that page's URL.
	index, title := splitTitle(oneLine(post.Name))
	p = problem.Problem{
		ID: ref.ID, Section: ref.Section, Title: title, Comparison: problem.Comparison{Mode: problem.Unknown},
	}
	if p.ID.Index == "" || p.ID.Index == firstProblem {
		p.ID.Index = index
	}
	if p.ID.Index == "" {
		return p, fmt.Errorf("the name %.60q does not start with an index such as \"A.\"", title)
	}
	if post.Interactive {
		p.Comparison.Mode, p.Evidence = problem.Interactive, "marked interactive by Competitive Companion"
	}
	for _, test := range post.Tests {
		p.Samples = append(p.Samples,
			problem.Sample{Input: withoutMarkup(test.Input), Output: withoutMarkup(test.Output)})
	}
	if p.TimeLimit, err = timeLimit(post.TimeLimitMS); err != nil {
		return p, err
	}
	if p.MemoryLimit, err = memoryLimit(post.MemoryLimitMB); err != nil {
		return p, err
	}
	if p.InputFile, err = parseFileName(post.Input.FileName); err != nil {
		return p, err
	}
	p.OutputFile, err = parseFileName(post.Output.FileName)
	return p, err
}

var styleTag = lazyRegexp(`</?(?:span|font|div)(?: [^<>]*)?>`)

// withoutMarkup drops the tags that Companion leaves in a sample with styled text. A sample may hold other
// tags as data.
func withoutMarkup(sample string) string {
	if strings.Contains(sample, `<span class="tex-`) || strings.Contains(sample, `<font style=`) {
		sample = styleTag().ReplaceAllString(sample, "")
	}
	return normalizeSample(sample)
}

func parsePagePost(data []byte, mirror *url.URL) (arrival, error) {
	var post pagePost
	if err := json.Unmarshal(data, &post); err != nil {
		return arrival{}, errors.New("it is not a page as the bookmarklet sends it; add the bookmarklet again")
	}
	if post.HTML == "" {
		return arrival{}, errors.New("the page shows no statement; " +
			"open a problem, or a contest's \"Complete problemset\" page, and click again")
	}
	ref, err := parsePostedURL(post.URL, mirror)
	if err != nil {
		return arrival{}, err
	}
	problems, err := parsePage([]byte(post.HTML))
	if err == nil {
		problems, err = identify(problems, ref)
	}
	return arrival{problems: problems}, err
}

// parsePostedURL refuses other judges: some use the same paths, and their problems
// would take the place of Codeforces' in the cache.
func parsePostedURL(address string, mirror *url.URL) (problem.Ref, error) {
	page, err := url.Parse(address)
	switch {
	case err == nil && sameOrigin(page, mirror):
		page.Path = strings.TrimPrefix(page.Path, mirror.Path)
	case err != nil || !isCodeforces(page):
		return problem.Ref{}, fmt.Errorf("%.100q is not on Codeforces; if it is a mirror, name it with --host", address)
	}
	return problem.ParseRef(page.String())
}

func isCodeforces(address *url.URL) bool {
	return strings.HasSuffix("."+strings.ToLower(address.Hostname()), ".codeforces.com")
}
