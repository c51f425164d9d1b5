package fake

import (
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"cfabs/problem"
)

// Handle is the one user that API knows.
const Handle = "someone"

// API stands in for the site's user.status. Its judge goes by requests and not by the clock.
type API struct {
	// Skew is how far its clock is ahead of this machine's.
	Skew time.Duration

	mu      sync.Mutex
	entries []*entry
	faults  []http.HandlerFunc
	asked   []time.Time
}

// State is how far a submission has got.
type State struct {
	Verdict         problem.SiteVerdict `json:"verdict,omitempty"`
	Testset         problem.Testset     `json:"testset"`
	PassedTestCount int                 `json:"passedTestCount"`
}

type entry struct {
	problem problem.ID
	created time.Time
	hidden  int
	states  []State
}

// Submit adds a submission that was made so long from now. So many listings leave it out, and then each shows its
// next state, until the last.
func (a *API) Submit(id problem.ID, from time.Duration, hidden int, states ...State) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.entries = append(a.entries, &entry{id, time.Now().Add(a.Skew + from), hidden, states})
}

// Fail has the next requests answered by these, one each.
func (a *API) Fail(faults ...http.HandlerFunc) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.faults = append(a.faults, faults...)
}

// Asked has the time of each request.
func (a *API) Asked() []time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.asked)
}

// Reply is a fixed one.
func Reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = w.Write([]byte(body))
	}
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.next(r)(w, r) }

func (a *API) next(r *http.Request) (reply http.HandlerFunc) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.asked = append(a.asked, time.Now())
	switch {
	case r.URL.Path != "/api/user.status":
		return http.NotFound
	case len(a.faults) > 0:
		reply, a.faults = a.faults[0], a.faults[1:]
		return reply
	case r.URL.Query().Get("handle") != Handle:
		return Reply(http.StatusBadRequest, `{"status":"FAILED","comment":"handle: User not found"}`)
	}
	return Reply(http.StatusOK, a.listing(), "Date", time.Now().Add(a.Skew).UTC().Format(http.TimeFormat))
}

func (a *API) listing() string {
	type task struct {
		ContestID int    `json:"contestId"`
		Index     string `json:"index"`
	}
	type submission struct {
		ID      int   `json:"id"`
		Created int64 `json:"creationTimeSeconds"`
		Problem task  `json:"problem"`
		State
		Millis int `json:"timeConsumedMillis"`
		Bytes  int `json:"memoryConsumedBytes"`
	}
	list := []submission{}
	for i, e := range slices.Backward(a.entries) {
		if e.hidden--; e.hidden < 0 {
			state := e.states[min(-e.hidden, len(e.states))-1]
			list = append(list,
				submission{100 + i, e.created.Unix(), task{e.problem.Contest, e.problem.Index}, state, 46, 3 << 20})
		}
	}
	text, _ := json.Marshal(list) // plain data always encodes
	return `{"status":"OK","result":` + string(text) + `}`
}
