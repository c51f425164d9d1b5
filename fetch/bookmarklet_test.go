package fetch

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// The site is https and, to Chromium, on the public internet: the rules for mixed
// content, CORS and access to the local network all apply, as they do on Codeforces.
func TestBookmarkletInChromium(t *testing.T) {
	t.Parallel()
	page := readFixture(t, "problem.html")
	pages := http.NewServeMux()
	pages.Handle("/contest/9001/problem/B", answer(http.StatusOK, page))
	pages.Handle("/contest/7/problems", answer(http.StatusOK, roundHTML("A", "B1")))
	pages.Handle("/contest/8/problems",
		answer(http.StatusOK, roundHTML("A"), "Content-Security-Policy", "connect-src 'self'"))
	pages.Handle("/", answer(http.StatusOK, "<html><body>News</body></html>"))
	site := httptest.NewUnstartedServer(pages)
	site.Config.ErrorLog = log.New(io.Discard, "", 0)
	site.StartTLS()
	defer site.Close()
	l := serve(t, unpacedClient(t, site.URL), time.Hour)

	browser := startChromium(t,
		"--ignore-certificate-errors", "--ip-address-space-overrides="+site.Listener.Addr().String()+"=public")
	browser.open(l.URL())
	bookmark := browser.await(`document.getElementById("bookmarklet").href`)
	click := func(path, want string) {
		t.Helper()
		browser.open(site.URL + path)
		browser.navigate(bookmark)
		if banner := browser.await(
			`document.getElementById("cfabs-result")?.textContent ?? ""`); !strings.Contains(banner, want) {
			t.Fatalf("on %s the banner says %q, want %q", path, banner, want)
		}
	}
	answerPrompt := func(setting string) {
		t.Helper()
		browser.call("Browser.setPermission",
			fmt.Sprintf(`{"origin": %q, "permission": {"name": "loopback-network"}, "setting": %q}`, site.URL, setting))
	}
	const fallback = "save the page and run `cfabs fetch page.html`"

	answerPrompt("denied")
	click("/contest/7/problems", fallback)

	answerPrompt("granted")
	click("/contest/9001/problem/B", "received 9001B")
	if diff := cmp.Diff(lanternRow(), next(t, l.problems)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	click("/contest/7/problems", "received 7A, 7B1")
	if a, b := next(t, l.problems), next(t, l.problems); a.Title != "Task A" || b.Title != "Task B1" {
		t.Errorf("got %q and %q", a.Title, b.Title)
	}
	click("/blog", "shows no statement")
	click("/contest/8/problems", fallback)

	l.stop()
	click("/contest/7/problems", "is running on port")
	if len(l.problems) > 0 {
		t.Errorf("%s arrived although the banner said it could not be sent", next(t, l.problems).ID)
	}
}
