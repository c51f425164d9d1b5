package fetch

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"
)

// The next steps that messages offer.
const (
	useBrowser = "open the page in your browser, then send it with `cfabs fetch --listen`, " +
		"or save it and run `cfabs fetch page.html`"
	useCompanion = "send the problem with Competitive Companion to `cfabs fetch --listen`"
	ownTests     = "copy its samples to tests/PROBLEM/1.in and 1.ans beside your source, and " + useCompanion +
		" for its limits"
)

// Refusal is a failure that sending the problem from the browser gets round.
type Refusal struct {
	cause, next string
	err         error
}

func refusal(cause, next string) error { return &Refusal{cause: cause, next: next} }

func (r *Refusal) Error() string { return r.cause + "; " + r.next }
func (r *Refusal) Unwrap() error { return r.err }

var (
	errChallenge = refusal("the site answered with a Cloudflare challenge, which only a browser can pass",
		useBrowser)
	errBrowserCheck = refusal("the site wants to check the browser first, which cfabs cannot pass", useBrowser)
	errLogin        = refusal("the page needs a login, and cfabs takes no password", "log in and "+useBrowser)
	errBlocked      = errors.New("the site's administrator has blocked the page for now, as happens during rounds; " +
		"try later, or a mirror with --host")
	errDashboard = errors.New("this is a contest's dashboard, which holds no statements; " +
		"open its \"Complete problemset\" page, or one problem, and use that")
	errAcmsguru    = refusal("the acmsguru archive has another layout, which cfabs does not read", useCompanion)
	errEmptyPage   = refusal("the page is empty", useBrowser)
	errNoStatement = refusal("the page holds no Codeforces statement",
		"check that it is a problem's page, or "+useBrowser)
)

// The site's other showMessage calls are in handlers that have not run.
var siteMessageForm = lazyRegexp(`Codeforces\.showMessage\("((?:[^"\\]|\\.)*)"\);?\s*Codeforces\.reformatTimes\(\)`)

// explainRefusal says why a page has no statement.
func explainRefusal(page document) error {
	says := func(text string) bool { return bytes.Contains(page.source, []byte(text)) }
	title := page.Find("title").First().Text()
	if match := siteMessageForm().FindSubmatch(page.source); match != nil {
		return explainSiteMessage(oneLine(string(match[1])))
	}
	switch {
	case says("_cf_chl_opt"), strings.HasPrefix(title, "Just a moment"):
		return errChallenge
	case says("Your browser is being checked"), says("Redirecting... Please, wait") && says("aes.min.js"):
		return errBrowserCheck
	case page.Find("form#enterForm").Length() > 0:
		return errLogin
	case says("temporarily blocked by administrator"):
		return errBlocked
	case page.Find(`.problemindexholder`).Length() > 0 && says("/acmsguru/"):
		return errAcmsguru
	case page.Find(`embed[type="application/pdf"]`).Length() > 0:
		return errPDF
	case page.Find("table.problems").Length() > 0 && hasAnyPrefix(strings.TrimSpace(title), "Dashboard", "Задачи"):
		return errDashboard
	case len(bytes.TrimSpace(page.source)) == 0:
		return errEmptyPage
	}
	return errNoStatement
}

func explainSiteMessage(message string) error {
	lower := strings.ToLower(message)
	says := func(english, russian string) bool {
		return strings.Contains(lower, english) || strings.Contains(lower, russian)
	}
	cause := fmt.Sprintf("the site says %.200q", message)
	switch {
	case says("no such problem", "нет такой задачи"):
		return errors.New(cause + "; check the index: a problem in two versions has indexes like D1 and D2")
	case says("no such contest", "нет такого соревнования"):
		return errors.New(cause + "; check the number: it is the one in the contest's URL, not the round's")
	case says("not started", "не началось"):
		return notStarted(message)
	case says("download contest statement", "скачать"):
		return refusal(cause, "the statements are only a PDF, so "+ownTests)
	}
	return refusal(cause, useBrowser)
}

// notStarted is the site's message that a round has not begun.
type notStarted string

func (message notStarted) Error() string {
	return fmt.Sprintf("the site says %.200q; fetch again once it has begun, or let `cfabs new --wait` do that",
		string(message))
}

// RetryAfter marks a refusal that time will end. The client's own pace is pause enough.
func (notStarted) RetryAfter() time.Duration { return 0 }
