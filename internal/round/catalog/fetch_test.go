package catalog

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"cfabs/cache"
	"cfabs/problem"
)

// pageOf is a page that does not tell its contest, with a problem for each letter.
func pageOf(letters string) (page string) {
	for _, letter := range letters {
		page += fmt.Sprintf(`<div class="problemindexholder" problemindex="%c"><div class="problem-statement">
<div class="header"><div class="title">%[1]c. Echo</div>
<div class="time-limit">1 second</div><div class="memory-limit">64 megabytes</div></div><div><p>Repeat.</p></div>
<div class="sample-test"><div class="input"><pre>1</pre></div><div class="output"><pre>1</pre></div></div>
</div></div>`, letter)
	}
	return page
}

func catalogOf(t *testing.T, site http.HandlerFunc) *Catalog {
	t.Helper()
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	return &Catalog{Cache: cache.New(t.TempDir()), Host: server.URL, Note: func(string) {}}
}

func TestFetchSaysHowToNameAPage(t *testing.T) {
	dir := t.TempDir()
	one, two := filepath.Join(dir, "one.html"), filepath.Join(dir, "two.html")
	for path, letters := range map[string]string{one: "B", two: "AB"} {
		if err := os.WriteFile(path, []byte(pageOf(letters)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	as := &problem.Ref{ID: problem.ID{Contest: 9000, Index: "A"}}
	for want, request := range map[string]Request{
		"--as names the problem of one saved page": {Targets: []string{one, two}, As: as},
		"the page holds 2 problems":                {Targets: []string{two}, As: as},
		"such as --as 2195B":                       {Targets: []string{one}},
		"add --as with the number in its URL":      {Targets: []string{two}},
		"there is no file":                         {Targets: []string{filepath.Join(dir, "gone.html")}},
	} {
		entries, err := catalogOf(t, http.NotFound).Fetch(t.Context(), request)
		if err == nil || !strings.Contains(err.Error(), want) || len(entries) > 0 {
			t.Errorf("got %d problems and %v, want %q", len(entries), err, want)
		}
	}
}

func TestProblemIsFetchedOnceAndOpensAtZero(t *testing.T) {
	var requests atomic.Int32
	problems := catalogOf(t, func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = fmt.Fprint(w, pageOf("A"))
	})
	for _, index := range []string{"A", "A", "0"} {
		p, err := problems.Problem(t.Context(), problem.Ref{ID: problem.ID{Contest: 9000, Index: index}})
		if err != nil || p.ID.String() != "9000A" || requests.Load() != 1 {
			t.Errorf("9000%s: got %s after %d requests (%v)", index, p.ID, requests.Load(), err)
		}
	}
}

func TestAwaitAsksUntilTheRoundBegins(t *testing.T) {
	var begun atomic.Bool
	site := func(w http.ResponseWriter, _ *http.Request) {
		if begun.Load() {
			_, _ = fmt.Fprint(w, pageOf("AB"))
			return
		}
		_, _ = fmt.Fprint(w,
			`<script>Codeforces.showMessage("Contest has not started"); Codeforces.reformatTimes()</script>`)
	}
	round := Request{Targets: []string{"9000"}}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := catalogOf(t, site).Await(ctx, round, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("when the user gives up: got %v", err)
	}
	entries, err := catalogOf(t, site).Await(t.Context(), round, func() { begun.Store(true) })
	if err != nil || len(entries) != 2 {
		t.Errorf("got %d problems and %v", len(entries), err)
	}
}
