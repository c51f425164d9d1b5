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

var (
	errChallenge = errors.New("the site answered with a Cloudflare challenge, which only a browser can pass; " +
		useBrowser)
	errBrowserCheck = errors.New("the site wants to check the browser first, which cfabs cannot pass; " + useBrowser)
	errLogin        = errors.New("the page needs a login, and cfabs takes no password; log in and " + useBrowser)
	errBlocked      = errors.New("the site's administrator has blocked the page for now, as happens during rounds; " +
		"try later, or a mirror with --host")
	errDashboard = errors.New("this is a contest's dashboard, which holds no statements; " +
		"open its \"Complete problemset\" page, or one problem, and use that")
	errAcmsguru    = errors.New("the acmsguru archive has another layout, which cfabs does not read; " + useCompanion)
	errEmptyPage   = errors.New("the page is empty; " + useBrowser)
	errNoStatement = errors.New("the page holds no Codeforces statement; check that it is a problem's page, or " +
		useBrowser)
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
	next := useBrowser
	switch {
	case says("no such problem", "нет такой задачи"):
		next = "check the index: a problem in two versions has indexes like D1 and D2"
	case says("no such contest", "нет такого соревнования"):
		next = "check the number: it is the one in the contest's URL, not the round's"
	case says("not started", "не началось"):
		return notStarted(message)
	case says("download contest statement", "скачать"):
		next = "the statements are only a PDF, so " + ownTests
	}
	return fmt.Errorf("the site says %.200q; %s", message, next)
}

// notStarted is the site's message that a round has not begun.
type notStarted string

func (message notStarted) Error() string {
	return fmt.Sprintf("the site says %.200q; fetch again once it has begun, or let `cfabs new --wait` do that",
		string(message))
}

// RetryAfter marks a refusal that time will end. The client's own pace is pause enough.
func (notStarted) RetryAfter() time.Duration { return 0 }
