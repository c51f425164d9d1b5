package fetch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/time/rate"

	"cfabs/problem"
)

// Listing is a user's newest submissions.
type Listing struct {
	Submissions []problem.Submission
	// Date is the site's own time of the reply, in whole seconds; zero if it gave none.
	Date time.Time
	// Asked and Received are this machine's times.
	Asked, Received time.Time
}

// APIError says in one line why there is no listing.
type APIError struct {
	cause string
	// Lasting says that asking again at the usual pace is of no use.
	Lasting bool
}

func (e *APIError) Error() string { return e.cause }

// Pace is the least time between two requests.
func (c *Client) Pace() time.Duration {
	return time.Duration(float64(time.Second) / float64(c.pace.Limit()))
}

// SetPace is for a stand-in of the site, which needs no such care.
func (c *Client) SetPace(between time.Duration) { c.pace.SetLimit(rate.Every(between)) }

// Submissions asks the public API, which needs no login. The error is an *APIError.
func (c *Client) Submissions(ctx context.Context, handle string) (Listing, error) {
	// These cover a whole round.
	const count = "50"
	address := c.base.JoinPath("api", "user.status")
	address.RawQuery = url.Values{"handle": {handle}, "from": {"1"}, "count": {count}}.Encode()
	response, asked, err := c.ask(ctx, address)
	if err != nil {
		return Listing{}, silence(err)
	}
	defer response.Body.Close()
	data, err := readLimited(response.Body, response.ContentLength)
	if err != nil {
		return Listing{}, silence(explainNetwork(c.base.Host, err))
	}
	var reply apiReply
	if json.Unmarshal(data, &reply) != nil || reply.Status != "OK" || reply.Result == nil {
		return Listing{}, reply.explain(response)
	}
	listing := Listing{Asked: asked, Received: time.Now()}
	listing.Date, _ = http.ParseTime(response.Header.Get("Date"))
	for _, s := range reply.Result {
		listing.Submissions = append(listing.Submissions, problem.Submission{
			ID: s.ID, Problem: problem.ID{Contest: s.Problem.ContestID, Index: s.Problem.Index},
			Created: time.Unix(s.CreationTimeSeconds, 0), Verdict: s.Verdict, Testset: s.Testset,
			PassedTests: s.PassedTestCount, TimeMS: s.TimeConsumedMillis, Memory: s.MemoryConsumedBytes,
		})
	}
	return listing, nil
}

type apiReply struct {
	Status, Comment string
	Result          []struct {
		ID, CreationTimeSeconds int64
		Problem                 struct {
			ContestID int
			Index     string
		}
		Verdict             problem.SiteVerdict
		Testset             problem.Testset
		PassedTestCount     int
		TimeConsumedMillis  int64
		MemoryConsumedBytes problem.Size
	}
}

func (r apiReply) explain(response *http.Response) *APIError {
	host := response.Request.URL.Host
	wait, _ := retryAfter(response.Header)
	e := &APIError{Lasting: wait > requestPace}
	switch {
	case r.Comment != "":
		e.cause = fmt.Sprintf("the site says %.100q", oneLine(r.Comment))
	case response.Header.Get("Cf-Mitigated") == "challenge":
		e.cause, e.Lasting = host+" answered with a Cloudflare challenge", true
	case response.StatusCode != http.StatusOK:
		e.cause = statusOf(response)
	default:
		e.cause = host + " sent no list of submissions"
	}
	return e
}

// silence leaves out the advice on how else to get a page.
func silence(err error) *APIError {
	if refused, ok := errors.AsType[*Refusal](err); ok {
		return &APIError{cause: refused.cause}
	}
	return &APIError{cause: err.Error()}
}
