package fetch

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cfabs/internal/base/loopback"
	"cfabs/problem"
)

// listening is a served Listener whose callbacks feed channels.
type listening struct {
	*Listener
	problems chan problem.Problem
	notes    chan string
	stop     func()
}

func serve(t *testing.T, client *Client, patience time.Duration) listening {
	t.Helper()
	listener, err := Listen(0, client)
	if err != nil {
		t.Fatal(err)
	}
	listener.patience = patience
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	l := listening{listener, make(chan problem.Problem, 64), make(chan string, 64), func() { cancel(); <-done }}
	go func() {
		defer close(done)
		if err := l.Serve(ctx, func(p problem.Problem) { l.problems <- p }, func(note string) {
			l.notes <- note
		}); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(l.stop)
	return l
}

func next[T problem.Problem | string](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(time.Minute):
		t.Fatal("nothing arrived")
		panic("unreachable")
	}
}

func post(t *testing.T, address, body string, headerPairs ...string) int {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(headerPairs, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

func companionJSON(name, path string, batchSize int) string {
	return fmt.Sprintf(
		`{"name": %q, "url": "https://codeforces.com%s", "interactive": false, "memoryLimit": 128, "timeLimit": 1500,
		"tests": [{"input": "1 \r\n", "output": "2"}],
		"input": {"type": "stdin"}, "output": {"type": "file", "fileName": "out.txt"},
		"batch": {"id": "b", "size": %d}}`, name, path, batchSize)
}

func lanternJSON() string { return companionJSON("B. Lantern Row", "/contest/9001/problem/B", 1) }

func TestCompanionProblemComesAtOnceAndAgainWithItsStatement(t *testing.T) {
	page, release := readFixture(t, "problem.html"), make(chan struct{})
	s := newSite(t, func(w http.ResponseWriter, _ *http.Request) {
		<-release
		_, _ = io.WriteString(w, page)
	})
	l := serve(t, s.client, time.Hour)
	if status := post(t, l.URL(), lanternJSON()); status != http.StatusOK {
		t.Errorf("status %d", status)
	}
	want := problem.Problem{
		ID: lanternRow().ID, Title: "Lantern Row", TimeLimit: 1500 * time.Millisecond, MemoryLimit: 128 * problem.MB,
		OutputFile: "out.txt",
		Comparison: problem.Comparison{Mode: problem.Unknown}, Samples: []problem.Sample{{Input: "1\n", Output: "2\n"}},
	}
	if diff := cmp.Diff(want, next(t, l.problems)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	close(release)
	if diff := cmp.Diff(lanternRow(), next(t, l.problems)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestBatchTakesOneRequest(t *testing.T) {
	s := newSite(t, answer(http.StatusOK, roundHTML("A", "B1", "C")))
	l := serve(t, s.client, time.Hour)
	for _, name := range []string{"A. One", "B1. Two", "Z. Gone"} {
		post(t, l.URL(), companionJSON(name, "/contest/7/problems", 3))
	}
	var got []string
	for range 5 {
		p := next(t, l.problems)
		got = append(got, fmt.Sprint(p.ID, " ", p.Statement != nil))
	}
	note := next(t, l.notes)
	if !slices.Equal(got, []string{"7A false", "7B1 false", "7Z false", "7A true", "7B1 true"}) ||
		!strings.Contains(note, "for 7Z") ||
		!slices.Equal(s.requests(), []string{"/contest/7/problems?locale=en"}) {
		t.Errorf("got %v and %q after %v", got, note, s.requests())
	}
}

func TestUnfinishedBatchIsTriedOnce(t *testing.T) {
	s := newSite(t, answer(http.StatusBadGateway, ""))
	l := serve(t, s.client, time.Millisecond)
	post(t, l.URL(), companionJSON("A. One", "/contest/7/problems", 5))
	if note := next(t, l.notes); !strings.Contains(note, "502") || !strings.Contains(note, "bookmarklet") ||
		len(s.requests()) != 1 {
		t.Errorf("got %q after %v", note, s.requests())
	}
}

func TestAnsweredPostsSurviveASlowReceiverAndAStop(t *testing.T) {
	listener, err := Listen(0, newSite(t, answer(http.StatusForbidden, "")).client)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	received, done := 0, make(chan error)
	go func() {
		done <- listener.Serve(ctx, func(problem.Problem) { <-ctx.Done(); received++ }, func(string) {})
	}()
	for range 10 {
		post(t, listener.URL(), lanternJSON())
	}
	cancel()
	if err := <-done; err != nil || received != 10 {
		t.Errorf("received %d of 10: %v", received, err)
	}
}

func TestListenerGuards(t *testing.T) {
	s := newSite(t, answer(http.StatusForbidden, ""))
	for _, test := range []struct {
		header, value string
		accepted      bool
	}{
		{"Origin", "chrome-extension://abcdef", true},
		{"Origin", "moz-extension://1234", true},
		{"Origin", "https://codeforces.com", true},
		{"Origin", "https://club.contest.codeforces.com", true},
		{"Origin", s.URL, true},
		{"Origin", "null", false},
		{"Origin", "http://127.0.0.1:1", false},
		{"Origin", "https://notcodeforces.com", false},
		{"Origin", "https://codeforces.com.example", false},
		{"Host", "LOCALHOST:9", true},
		{"Host", "[::1]:9", true},
		{"Host", "localhost.example", false},
	} {
		l := serve(t, s.client, time.Hour)
		status := post(t, l.URL(), lanternJSON(), test.header, test.value)
		l.stop()
		if (status == http.StatusOK) != test.accepted || (len(l.problems) == 1) != test.accepted {
			t.Errorf("%s %s: status %d, %d problems", test.header, test.value, status, len(l.problems))
		}
		if !test.accepted && !strings.Contains(next(t, l.notes), test.value) {
			t.Errorf("no note names %s", test.value)
		}
	}
}

func pageJSON(t testing.TB, address, markup string) string {
	t.Helper()
	data, err := json.Marshal(pagePost{URL: address, HTML: markup})
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestBadPostsAreNoted(t *testing.T) {
	l := serve(t, newSite(t, answer(http.StatusForbidden, "")).client, time.Hour)
	for _, test := range []struct{ path, body, want string }{
		{"", "hello", "not a problem"},
		{"", "{}", "not a problem"},
		{"", strings.Repeat("[", 1_000_000), "not a problem"},
		{"", strings.Replace(lanternJSON(), "codeforces.com", "judge.example", 1), "not on Codeforces"},
		{"", strings.Replace(lanternJSON(), "out.txt", "../out.txt", 1), "plain file name"},
		{"", strings.Replace(lanternJSON(), "1500", "-1", 1), "cannot be right"},
		{"", companionJSON("../A. Up", "/contest/7/problems", 1), "index"},
		{"", companionJSON("A. Old", "/problemsets/acmsguru/problem/99999/100", 1), "acmsguru"},
		{"page", pageJSON(t, problem.Site, ""), "shows no statement"},
		{"page", pageJSON(t, problem.Site+"/contest/7/problem/A", roundHTML("B")), "holds 7B"},
		{"page", pageJSON(t, problem.Site+"/contest/7/problem/A", strings.Repeat("<div>", 100_000)), "nested"},
	} {
		status := post(t, l.URL()+test.path, test.body)
		if note := next(t, l.notes); status != http.StatusBadRequest || !strings.Contains(note, test.want) ||
			len(l.problems) > 0 {
			t.Errorf("%.60s: status %d, note %q, want %q", test.body, status, note, test.want)
		}
	}
}

func TestOversizedPostIsRefusedBeforeItIsSent(t *testing.T) {
	l := serve(t, newSite(t, answer(http.StatusForbidden, "")).client, time.Hour)
	connection, err := net.Dial("tcp", l.sockets[0].Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprint(connection, "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 40000000\r\n\r\n")
	if note := next(t, l.notes); !strings.Contains(note, "over 32 MB") {
		t.Errorf("got %q", note)
	}
}

func TestPreflightAllowsCodeforcesIntoThePrivateNetwork(t *testing.T) {
	l := serve(t, newSite(t, answer(http.StatusForbidden, "")).client, time.Hour)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodOptions, l.URL()+"page", nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Origin", problem.Site)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if h := response.Header; h.Get("Access-Control-Allow-Origin") != problem.Site ||
		h.Get("Access-Control-Allow-Private-Network") != "true" {
		t.Errorf("got %v", h)
	}
}

func TestListenTakesBothLoopbackAddresses(t *testing.T) {
	client := newSite(t, answer(http.StatusForbidden, "")).client
	hosts := []string{"127.0.0.1"}
	if loopback.HasIPv6() {
		hosts = append(hosts, "[::1]")
	}
	l := serve(t, client, time.Hour)
	for _, host := range hosts {
		if status := post(t, fmt.Sprintf("http://%s:%d/", host, l.port), lanternJSON()); status != http.StatusOK {
			t.Errorf("%s: status %d", host, status)
		}
		taken, err := net.Listen("tcp", host+":0")
		if err != nil {
			t.Fatal(err)
		}
		_, err = Listen(loopback.Port(taken), client)
		wantError(t, err, "1327, 4244, 6174, 10042, 10043, 10045, 27121")
		_ = taken.Close()
	}
	if suggestion := suggestPorts(10043); strings.Contains(suggestion, "10043") {
		t.Errorf("the port in use is offered: %s", suggestion)
	}
}

func FuzzParsePost(f *testing.F) {
	f.Add(lanternJSON())
	f.Add(companionJSON("01. T", "/group/g/contest/7/problems", 2))
	f.Add(pageJSON(f, problem.Site+"/gym/100200/problems", roundHTML("A", "B")))
	mirror := &url.URL{Scheme: "http", Host: "mirror.invalid"}
	f.Fuzz(func(t *testing.T, body string) {
		for _, parse := range []func([]byte, *url.URL) (arrival, error){parseCompanionPost, parsePagePost} {
			arrived, err := parse([]byte(body), mirror)
			if (err == nil) != (len(arrived.problems) > 0) {
				t.Fatalf("%d problems, error %v", len(arrived.problems), err)
			}
			for _, p := range arrived.problems {
				checkUsable(t, p)
				if ref, err := problem.ParseRef(p.URL()); err != nil || ref.ID != p.ID {
					t.Errorf("%s does not lead back to %s: %v", p.URL(), p.ID, err)
				}
			}
		}
	})
}
