package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"cfabs/problem"
)

const (
	userAgent = "cfabs/1 (a pre-submit tester for Codeforces solutions)"
	// The site allows its API one call in two seconds, and publishes no limit for pages.
	requestPace = 2 * time.Second
	// The site is slow at the start of a round, but no use to a contestant beyond this.
	requestTimeout = 20 * time.Second
	longestWait    = 30 * time.Second
	maxAttempts    = 3
	maxRedirects   = 5
)

// Client gets problems and verdicts from one host. It is safe for concurrent use.
type Client struct {
	base     *url.URL
	http     *http.Client
	pace     *rate.Limiter
	progress func(string)
}

// NewClient returns a client for the site or mirror at host; "" means problem.Site.
// Get tells progress, which may be nil, what it is waiting for.
func NewClient(host string, progress func(string)) (*Client, error) {
	base, err := url.Parse(strings.TrimRight(cmp.Or(strings.TrimSpace(host), problem.Site), "/"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" ||
		base.User != nil || base.RawQuery != "" || base.Fragment != "" {
		return nil, errors.New("the host (--host or CFABS_HOST) must be a plain address with its scheme, " +
			"such as https://mirror.codeforces.com")
	}
	// The site keeps its reason for a redirect in the session.
	cookies, _ := cookiejar.New(nil) // it has no way to fail
	if progress == nil {
		progress = func(string) {}
	}
	c := &Client{base: base, pace: rate.NewLimiter(rate.Every(requestPace), 1), progress: progress}
	c.http = &http.Client{Jar: cookies, Timeout: requestTimeout, CheckRedirect: c.checkRedirect}
	return c, nil
}

// Get fetches a problem or, in one request, a whole contest.
func (c *Client) Get(ctx context.Context, ref problem.Ref) ([]problem.Problem, error) {
	c.progress(fmt.Sprintf("fetching %s from %s", ref.ID, c.base.Host))
	problems, err := c.getOnce(ctx, ref)
	for attempt := 2; attempt <= maxAttempts; attempt++ {
		fault, passing := errors.AsType[*passingFault](err)
		if !passing || !worthWaiting(ctx, fault.retryAfter) {
			break
		}
		c.progress(fmt.Sprintf("%s; attempt %d of %d follows", fault.cause, attempt, maxAttempts))
		select {
		case <-time.After(fault.retryAfter):
		case <-ctx.Done():
		}
		problems, err = c.getOnce(ctx, ref)
		if errors.Is(err, context.DeadlineExceeded) && !errors.Is(ctx.Err(), context.Canceled) {
			// The last answer says more than the lack of time for another.
			return nil, fault
		}
	}
	return problems, err
}

func worthWaiting(ctx context.Context, wait time.Duration) bool {
	deadline, bounded := ctx.Deadline()
	return wait <= longestWait && (!bounded || wait < time.Until(deadline))
}

func (c *Client) getOnce(ctx context.Context, ref problem.Ref) ([]problem.Problem, error) {
	address := c.base.JoinPath(ref.Path())
	if ref.Index == "" {
		address = address.JoinPath("problems")
	}
	address.RawQuery = "locale=en"
	response, _, err := c.ask(ctx, address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	problems, err := readResponse(response)
	if err != nil {
		return nil, err
	}
	if landed, err := problem.ParseRef(response.Request.URL.String()); err == nil && landed.ID != ref.ID {
		return nil, anotherProblem(ref.ID, landed.ID)
	}
	return identify(problems, ref)
}

// ask makes one request in its turn, and also says when that came.
func (c *Client) ask(ctx context.Context, address *url.URL) (response *http.Response, asked time.Time, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, asked, err
	}
	request.Header.Set("User-Agent", userAgent)
	if err = c.awaitTurn(ctx); err == nil {
		asked = time.Now()
		response, err = c.http.Do(request)
	}
	if err != nil {
		return nil, asked, explainNetwork(c.base.Host, err)
	}
	return response, asked, nil
}

func (c *Client) awaitTurn(ctx context.Context) error {
	if c.pace.Wait(ctx) != nil {
		// The limiter gives up as soon as it sees that the turn comes after the deadline.
		return cmp.Or(ctx.Err(), context.DeadlineExceeded)
	}
	return nil
}

// checkRedirect keeps every request on the chosen host, and to the pace.
func (c *Client) checkRedirect(next *http.Request, earlier []*http.Request) error {
	upgraded := c.base.Scheme == "http" && next.URL.Scheme == "https" &&
		strings.EqualFold(next.URL.Hostname(), c.base.Hostname())
	switch {
	case !upgraded && !sameOrigin(next.URL, c.base):
		return &redirectError{fmt.Errorf("%s redirects to %.100q; if you trust that site, name it with --host",
			c.base.Host, next.URL.Scheme+"://"+next.URL.Host)}
	case len(earlier) > maxRedirects:
		return &redirectError{refusal(c.base.Host+" keeps redirecting", useBrowser)}
	}
	return c.awaitTurn(next.Context())
}

func sameOrigin(a, b *url.URL) bool {
	port := func(u *url.URL) string {
		if u.Scheme == "https" {
			return cmp.Or(u.Port(), "443")
		}
		return cmp.Or(u.Port(), "80")
	}
	return a.Scheme == b.Scheme && strings.EqualFold(a.Hostname(), b.Hostname()) && port(a) == port(b)
}

// identify gives the problems of a page the id that it was reached by, unless the page says otherwise.
func identify(problems []problem.Problem, ref problem.Ref) ([]problem.Problem, error) {
	for i := range problems {
		p := &problems[i]
		p.ID.Contest = cmp.Or(p.ID.Contest, ref.Contest)
		if p.ID.Contest != ref.Contest || ref.Index != "" && ref.Index != firstProblem && p.ID.Index != ref.Index {
			return nil, anotherProblem(ref.ID, p.ID)
		}
		p.Section = cmp.Or(ref.Section, p.Section)
	}
	return problems, nil
}

func anotherProblem(asked, got problem.ID) error {
	return fmt.Errorf("the page for %s holds %s instead; check the id, or fetch %[2]s if that is the one you mean",
		asked, got)
}
