package verdict

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cfabs/cache"
	"cfabs/fetch"
	"cfabs/internal/dev/fake"
	"cfabs/problem"
)

const contest, pace = 9000, 5 * time.Millisecond

func idOf(index string) problem.ID { return problem.ID{Contest: contest, Index: index} }

func on(verdict problem.SiteVerdict, passed int) fake.State {
	return fake.State{Verdict: verdict, Testset: problem.Pretests, PassedTestCount: passed}
}

// desk is one user's machine, with a site.
type desk struct {
	*fake.API
	t     *testing.T
	url   string
	store *cache.Cache
}

func newDesk(t *testing.T, skew time.Duration) desk {
	api := &fake.API{Skew: skew}
	site := httptest.NewServer(api)
	t.Cleanup(site.Close)
	return desk{api, t, site.URL, cache.New(t.TempDir())}
}

// watcher is that of one more process.
func (d desk) watcher() Watcher {
	site, err := fetch.NewClient(d.url, nil)
	if err != nil {
		d.t.Fatal(err)
	}
	site.SetPace(pace)
	return Watcher{site, fake.Handle, d.store}
}

func (d desk) keep(sent cache.Sent) {
	if err := d.store.ChangeLedger(contest, func(l *cache.Ledger) { l.Sent = append(l.Sent, sent) }); err != nil {
		d.t.Fatal(err)
	}
}

// wait gives the states that a hand-over was seen in. It ends early once stop holds.
type wait func(stop func() bool) (string, error)

func never() bool { return false }

// handOver is one of problem A that comes after the first answer.
func (d desk) handOver(text string) wait {
	w := d.watcher()
	first := w.LookAhead(d.t.Context())
	_, _ = first(d.t.Context())
	time.Sleep(time.Millisecond) // some clocks are coarse
	return d.handOverAt(w, first, text, time.Now())
}

func (d desk) handOverAt(w Watcher, first Look, text string, at time.Time) wait {
	d.keep(cache.Sent{Index: "A", At: at, Digests: cache.Digests{Source: text}, ToExtension: true})
	return func(stop func() bool) (string, error) {
		ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
		defer cancel()
		go func() {
			for ctx.Err() == nil && !stop() {
				time.Sleep(time.Millisecond)
			}
			cancel()
		}()
		var seen []string
		err := w.Await(ctx, contest, at, first, func(s problem.Submission) {
			seen = append(seen, fmt.Sprintf("%s/%d", s.Verdict, s.PassedTests))
		})
		return strings.Join(seen, " "), err
	}
}

func (d desk) after(requests int) func() bool {
	requests += len(d.Asked())
	return func() bool { return len(d.Asked()) >= requests }
}

func (d desk) want(await wait, stop func() bool, states string, wanted error) {
	d.t.Helper()
	if got, err := await(stop); got != states || !errors.Is(err, wanted) {
		d.t.Errorf("saw %q and %v, want %q and %v", got, err, states, wanted)
	}
}

func TestFollowsItsOwnSubmissionWhateverTheClocksSay(t *testing.T) {
	for _, skew := range []time.Duration{0, 5 * time.Hour, -5 * time.Hour} {
		d := newDesk(t, skew)
		d.Submit(idOf("A"), 0, 0, on(problem.Testing, 7), on(problem.OK, 9))
		await := d.handOver("one")
		d.Submit(idOf("B"), 0, 0, on(problem.OK, 9))
		d.Submit(problem.ID{Contest: 9001, Index: "A"}, 0, 0, on(problem.OK, 9))
		d.Submit(idOf("A"), 0, 2, on("", 0), on(problem.Testing, 0), on(problem.Testing, 0), on(problem.WrongAnswer, 1))
		d.want(await, never, "/0 TESTING/0 WRONG_ANSWER/1", nil)
	}
}

func TestTheWaitEnds(t *testing.T) {
	d := newDesk(t, 0)
	d.Submit(idOf("A"), 0, 0, on(problem.OK, 9))
	await := d.handOver("one")
	d.want(await, d.after(3), "", ErrUnseen)
	d.Submit(idOf("A"), 0, 0, on(problem.Testing, 2))
	d.want(await, d.after(3), "TESTING/2", ErrPending)
}

func TestRefusalsAreOneLine(t *testing.T) {
	const failed = `{"status":"FAILED","comment":"Call limit\n\u001b[2Jexceeded"}`
	for says, c := range map[string]struct {
		reply    http.HandlerFunc
		requests int
	}{
		`says "Call limit [2Jexceeded"`: {fake.Reply(200, failed), 3},
		`"Call limit [2Jexceeded"`:      {fake.Reply(400, failed), 3},
		"sent no list":                  {fake.Reply(200, "<html>\nYour browser is being checked"), 3},
		"no list of submissions":        {fake.Reply(200, `{"status":"OK"}`), 3},
		"502 Bad Gateway":               {fake.Reply(502, "<html>down"), 3},
		"was cut":                       {fake.Reply(200, "{", "Content-Length", "99"), 3},
		"Cloudflare":                    {fake.Reply(403, "<html>", "Cf-Mitigated", "challenge"), 1},
		"429":                           {fake.Reply(429, "", "Retry-After", "60"), 1},
	} {
		d := newDesk(t, 0)
		d.Fail(slices.Repeat([]http.HandlerFunc{c.reply}, 9)...)
		_, err := d.handOver("one")(never)
		if text := fmt.Sprint(err); !strings.Contains(text, says) || strings.ContainsAny(text, "\n\x1b") ||
			len(d.Asked()) != c.requests {
			t.Errorf("want %s in %d requests, got %q in %d", says, c.requests, text, len(d.Asked()))
		}
	}
}

func TestOutlastsAFewFailures(t *testing.T) {
	d := newDesk(t, 0)
	await := d.handOver("one")
	d.Fail(fake.Reply(503, "<html>"), fake.Reply(400, `{"status":"FAILED","comment":"Call limit exceeded"}`))
	d.Submit(idOf("A"), 0, 0, on(problem.OK, 4))
	d.want(await, never, "OK/4", nil)
}

func TestAReplyThatNeverComesEndsWithTheWait(t *testing.T) {
	d := newDesk(t, 0)
	d.Fail(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	w := d.watcher()
	await := d.handOverAt(w, w.LookAhead(t.Context()), "one", time.Now())
	d.want(await, func() bool { return len(d.Asked()) > 0 }, "", ErrSilent)
}

// The first answer then lists both the older submission and the new one, and only the site's clock tells them apart.
func TestAFirstReplyThatComesAfterTheSubmission(t *testing.T) {
	for _, skew := range []time.Duration{0, 5 * time.Hour, -5 * time.Hour} {
		d := newDesk(t, skew)
		at := time.Now().Add(-2 * time.Minute)
		d.Submit(idOf("A"), -2*time.Minute, 0, on(problem.OK, 9))
		d.Submit(idOf("A"), -time.Minute, 0, on(problem.TimeExceeded, 3))
		w := d.watcher()
		d.want(d.handOverAt(w, w.LookAhead(t.Context()), "one", at), never, "TIME_LIMIT_EXCEEDED/3", nil)
	}
}

func TestTwoQuickSubmissionsEachGetTheirOwn(t *testing.T) {
	// The first is listed before the second hand-over, after it, or together with the second.
	for _, hidden := range []int{0, 1, 4} {
		d := newDesk(t, 0)
		first := d.handOver("one")
		d.Submit(idOf("A"), 0, hidden, on(problem.WrongAnswer, 1))
		second := d.handOver("two")
		d.Submit(idOf("A"), 0, 3, on(problem.OK, 9))
		var both sync.WaitGroup
		both.Go(func() { d.want(first, never, "WRONG_ANSWER/1", nil) })
		both.Go(func() { d.want(second, never, "OK/9", nil) })
		both.Wait()
	}
}

func TestALoneSubmissionAfterTwoHandOvers(t *testing.T) {
	for name, c := range map[string]struct {
		earlier cache.Sent
		states  string
		err     error
	}{
		"either may own it": {cache.Sent{At: time.Now().Add(-20 * time.Second), ToExtension: true}, "", ErrUnseen},
		"clipboard emptied": {cache.Sent{At: time.Now().Add(-20 * time.Second)}, "OK/9", nil},
		"the first is old":  {cache.Sent{At: time.Now().Add(-5 * time.Minute), ToExtension: true}, "OK/9", nil},
		"the same text":     {cache.Sent{At: time.Now(), Digests: cache.Digests{Source: "two"}}, "OK/9", nil},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, 0)
			c.earlier.Index, c.earlier.Floor, c.earlier.Early = "A", new(int64), true
			d.keep(c.earlier)
			await := d.handOver("two")
			d.Submit(idOf("A"), 0, 0, on(problem.OK, 9))
			d.want(await, d.after(4), c.states, c.err)
			if earlier := d.store.Ledger(contest).Sent[0]; earlier.Judge != nil || earlier.Lost != (c.err == nil) {
				t.Errorf("the earlier one is %+v", earlier)
			}
		})
	}
}

func TestProcessesShareThePace(t *testing.T) {
	d := newDesk(t, 0)
	waits := []wait{d.handOver("one"), d.handOver("two"), d.handOver("three")}
	const requests = 12
	start, stop := time.Now(), d.after(requests)
	var all sync.WaitGroup
	for _, await := range waits {
		all.Go(func() { d.want(await, stop, "", ErrUnseen) })
	}
	all.Wait()
	if took := time.Since(start); took < (requests-1)*pace {
		t.Errorf("%d requests took %v", requests, took)
	}
}

func TestRefreshAsksOnlyForWhatIsMissing(t *testing.T) {
	d := newDesk(t, 0)
	refresh := func(requests int) {
		t.Helper()
		time.Sleep(pace)
		if err := d.watcher().Refresh(t.Context(), contest); err != nil || len(d.Asked()) != requests {
			t.Fatalf("%v after %d requests, want %d", err, len(d.Asked()), requests)
		}
	}
	refresh(0)
	// B was never pasted, and a much later submission of it is another text's.
	d.keep(cache.Sent{Index: "A", At: time.Now().Add(-time.Hour)})
	d.keep(cache.Sent{Index: "B", At: time.Now().Add(-time.Hour), Floor: new(int64), Early: true})
	d.Submit(idOf("A"), -59*time.Minute, 0, on(problem.Testing, 1), on(problem.OK, 9), on(problem.Hacked, 9))
	d.Submit(idOf("B"), -time.Minute, 0, on(problem.OK, 9))
	refresh(1)
	refresh(2)
	refresh(2)
	_ = d.store.ChangeLedger(contest, func(l *cache.Ledger) { l.Asked = l.Asked.Add(-time.Hour) })
	refresh(3)
	refresh(3)
	if sent := d.store.Ledger(contest).Sent; sent[0].Judge.Verdict != problem.Hacked || !sent[1].Lost {
		t.Errorf("the ledger has %+v", sent)
	}
}
