package problem

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Site is the address that links shown to the user start with.
const Site = "https://codeforces.com"

// Contests from this number on are gyms.
const firstGym = 100000

// ID names a problem. Index is upper case, and empty where a whole contest is meant.
type ID struct {
	Contest int
	Index   string
}

// String gives "2195D", which is safe as a file name and which ParseRef reads back.
// A hyphen sets off an index that starts with a digit: "921-01".
func (id ID) String() string {
	if id.Index != "" && id.Index[0] <= '9' {
		return fmt.Sprintf("%d-%s", id.Contest, id.Index)
	}
	return fmt.Sprintf("%d%s", id.Contest, id.Index)
}

// Ref points at a problem or, with an empty Index, at a contest.
type Ref struct {
	ID
	// Section is the path above /contest/N for a group or a course, such as
	// "/group/abc". It is empty for an ordinary contest or a gym.
	Section string
}

// Path is the page's path on the site.
func (r Ref) Path() string {
	kind := "contest"
	if r.Section == "" && r.Contest >= firstGym {
		kind = "gym"
	}
	path := fmt.Sprintf("%s/%s/%d", r.Section, kind, r.Contest)
	if r.Index != "" {
		path += "/problem/" + r.Index
	}
	return path
}

const (
	contestPattern = `(?P<contest>[1-9]\d{0,6})`
	letteredIndex  = `[A-Za-z]{1,2}\d{0,2}`
	indexPattern   = `(?P<index>` + letteredIndex + `|\d{1,2})`
	sectionPattern = `(?P<section>/group/[A-Za-z0-9]+|/edu/course(?:/[A-Za-z0-9]+)+?/practice)`
)

// The forms are compiled on first use, to keep them out of the program's start.
var (
	shortForms = lazyForms(
		contestPattern,
		contestPattern+`[/-]`+indexPattern,
		// Only a separator can tell an index that starts with a digit from the contest's number.
		contestPattern+`(?P<index>`+letteredIndex+`)`,
	)
	pathForms = lazyForms(
		sectionPattern+`?/(?:contest|gym)/`+contestPattern+`(?:/problems?|/problem/`+indexPattern+`)?`,
		`/problemset/(?:problem|gymProblem)/`+contestPattern+`/`+indexPattern,
	)
)

func lazyForms(patterns ...string) func() []*regexp.Regexp {
	return sync.OnceValue(func() []*regexp.Regexp {
		forms := make([]*regexp.Regexp, len(patterns))
		for i, pattern := range patterns {
			forms[i] = regexp.MustCompile(`^` + pattern + `$`)
		}
		return forms
	})
}

// ParseRef reads 2195D, 2195d, 2195/D, a contest's number, or the URL of a problem or contest.
func ParseRef(text string) (Ref, error) {
	text = strings.TrimSpace(text)
	if ref, ok := matchRef(shortForms(), text); ok {
		return ref, nil
	}
	address := text
	if host, _, _ := strings.Cut(text, "/"); strings.Contains(strings.ToLower(host), "codeforces.") {
		address = "https://" + text
	}
	if u, err := url.Parse(address); err == nil && (u.Scheme == "http" || u.Scheme == "https") {
		if strings.Contains(u.Path, "/acmsguru") {
			return Ref{}, errors.New("the acmsguru archive has another layout, which cfabs does not read; " +
				"choose a problem of a contest, gym or group")
		}
		if ref, ok := matchRef(pathForms(), strings.TrimRight(u.Path, "/")); ok {
			return ref, nil
		}
	}
	return Ref{},
		fmt.Errorf("%.100q names no problem or contest; write it like 2195D, 2195/D or 2195, or give its URL", text)
}

func matchRef(forms []*regexp.Regexp, text string) (Ref, bool) {
	for _, form := range forms {
		match := form.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		group := func(name string) string {
			if i := form.SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		contest, err := strconv.Atoi(group("contest"))
		return Ref{ID{contest, strings.ToUpper(group("index"))}, group("section")}, err == nil
	}
	return Ref{}, false
}
