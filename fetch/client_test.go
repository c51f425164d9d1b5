package fetch

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/time/rate"

	"cfabs/problem"
)

// site is a loopback stand-in for Codeforces, with a client that does not pace itself.
type site struct {
	*httptest.Server
	client *Client
	mu     sync.Mutex
	asked  []string
}

func newSite(t *testing.T, handler http.HandlerFunc) *site {
	t.Helper()
	s := &site{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.asked = append(s.asked, r.URL.RequestURI())
		s.mu.Unlock()
		handler(w, r)
	}))
	t.Cleanup(s.Close)
	s.client = unpacedClient(t, s.URL)
	return s
}

func unpacedClient(t *testing.T, host string) *Client {
	t.Helper()
	client, err := NewClient(host, nil)
	if err != nil {
		t.Fatal(err)
	}
	client.pace.SetLimit(rate.Inf)
	return client
}

func (s *site) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.asked)
}

func answer(status int, body string, headerPairs ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(headerPairs, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func lanternRef() problem.Ref { return problem.Ref{ID: lanternRow().ID} }

func TestGetProblem(t *testing.T) {
	page := readFixture(t, "problem.html")
	s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.UserAgent(), "cfabs/") {
			t.Errorf("User-Agent %q", r.UserAgent())
		}
		_, _ = io.WriteString(w, page)
	})
	got, err := s.client.Get(t.Context(), lanternRef())
	if diff := cmp.Diff([]problem.Problem{lanternRow()}, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestGetAsksTheChosenHostOnce(t *testing.T) {
	for _, test := range []struct{ ref, path, url string }{
		{"7", "/contest/7/problems", "/contest/7/problem/A"},
		{"https://m2.codeforces.com/problemset/problem/7/a", "/contest/7/problem/A", "/contest/7/problem/A"},
		{"100200A", "/gym/100200/problem/A", "/gym/100200/problem/A"},
		{"codeforces.com/group/Xy1/contest/300400", "/group/Xy1/contest/300400/problems",
			"/group/Xy1/contest/300400/problem/A"},
	} {
		s := newSite(t, answer(http.StatusOK, roundHTML("A")))
		ref, err := problem.ParseRef(test.ref)
		if err != nil {
			t.Fatal(err)
		}
		got, err := unpacedClient(t, s.URL+"/cf/").Get(t.Context(), ref)
		if err != nil || got[0].URL() != problem.Site+test.url ||
			!slices.Equal(s.requests(), []string{"/cf" + test.path + "?locale=en"}) {
			t.Errorf("%s: asked %v, got %v, %v", test.ref, s.requests(), got, err)
		}
	}
}

func TestGetExplainsRefusals(t *testing.T) {
	page := readFixture(t, "problem.html")
	// As on the site, the reason travels in the session and shows on the page redirected to.
	message := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if _, err := r.Cookie("session"); err == nil {
				_, _ = io.WriteString(w, siteMessageHTML(text))
				return
			}
			http.SetCookie(w, &http.Cookie{Name: "session", Value: "1", Path: "/"})
			http.Redirect(w, r, "/", http.StatusFound)
		}
	}
	for _, test := range []struct {
		name     string
		handler  http.HandlerFunc
		want     string
		requests int
	}{
		{"challenge header", answer(403, "", "cf-mitigated", "challenge"), "Cloudflare challenge", 1},
		{"challenge with 503", answer(503, "<title>Just a moment...</title>"), "--listen", 1},
		{"browser check", answer(200, "<p>Your browser is being checked.</p>"), "check the browser", 1},
		{"older check", answer(200, `Redirecting... Please, wait.<script src="/aes.min.js"></script>`),
			"check the browser", 1},
		{"no such problem", message("No such problem"), "check the index", 2},
		{"no such contest", message("No such contest"), "check the number", 2},
		{"not started", message("Contest has not started"), "once it has begun", 2},
		{"PDF only", message("Try to download contest statement"), "only a PDF", 2},
		{"unknown message", message("Not \x1b[1mallowed"), `"Not [1mallowed"`, 2},
		{"login", answer(200, `<form id="enterForm"></form>`), "takes no password", 1},
		{"PDF", answer(200, "%PDF-1.4\n\xff"), "is a PDF", 1},
		{"blocked", answer(503, "It is temporarily blocked by administrator."), "has blocked", 1},
		{"dashboard", answer(200, `<title>Dashboard - X</title><table class="problems"></table>`), "dashboard", 1},
		{"forbidden", answer(403, "no"), "403 Forbidden", 1},
		{"not found", answer(404, "no"), "check the id and --host", 1},
		{"server down", answer(502, "no"), "502 Bad Gateway; try again later", 3},
		{"429 with a time", answer(429, "", "Retry-After", "0"), "429", 3},
		{"429 with a past date", answer(429, "", "Retry-After", "Mon, 01 Jan 2001 00:00:00 GMT"), "429", 3},
		{"429 with a long time", answer(429, "", "Retry-After", "600"), "try again in 10m0s", 1},
		{"429 with no time", answer(429, ""), "wait a minute", 1},
		{"another index", answer(200, roundHTML("C")), "holds 9001C", 1},
		{"another contest", answer(200, strings.Replace(page, "9001", "9002", 1)), "holds 9002B", 1},
		{"redirect loop", answer(302, "", "Location", "/again"), "keeps redirecting", 1 + maxRedirects},
		{"announced too large", answer(200, "", "Content-Length", "40000000"), "over 32 MB", 1},
		{"cut body", answer(200, page, "Content-Length", "99999"), "was cut", 1},
		{"half a page", answer(200, page[:len(page)/2]), "cut short", 1},
		{"cut at once", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "was cut", 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := newSite(t, test.handler)
			got, err := s.client.Get(t.Context(), lanternRef())
			wantError(t, err, test.want)
			if got != nil || len(s.requests()) != test.requests {
				t.Errorf("got %v after %d requests, want nothing after %d", got, len(s.requests()), test.requests)
			}
		})
	}
}

func TestGetRefusesARedirectToAnotherProblemOrHost(t *testing.T) {
	other := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "9001") {
			http.Redirect(w, r, "/contest/5/problem/B", http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, roundHTML("B"))
	})
	_, err := newSite(t, answer(302, "", "Location", other.URL)).client.Get(t.Context(), lanternRef())
	wantError(t, err, "name it with --host")
	if len(other.requests()) > 0 {
		t.Errorf("the other host was asked for %v", other.requests())
	}
	_, err = other.client.Get(t.Context(), lanternRef())
	wantError(t, err, "holds 5B")
}

func TestGetEndsAStall(t *testing.T) {
	for name, start := range map[string]string{"before the header": "", "in the body": "<html>"} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
				if start != "" {
					_, _ = io.WriteString(w, start)
					_ = http.NewResponseController(w).Flush()
				}
				<-r.Context().Done()
			})
			ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
			defer cancel()
			_, err := s.client.Get(ctx, lanternRef())
			wantError(t, err, "did not answer in time")

			ctx, cancel = context.WithCancel(t.Context())
			time.AfterFunc(50*time.Millisecond, cancel)
			if _, err = s.client.Get(ctx, lanternRef()); !errors.Is(err, context.Canceled) {
				t.Errorf("an interrupt gave %v", err)
			}

			s.client.http.Timeout = 100 * time.Millisecond
			_, err = s.client.Get(t.Context(), lanternRef())
			wantError(t, err, "did not answer in time")
		})
	}
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// The clock is synctest's, so the times are exact and take none.
func TestGetKeepsThePaceAndTheDeadline(t *testing.T) {
	ok, down := answer(200, roundHTML("B")), answer(503, "")
	for _, test := range []struct {
		name     string
		deadline time.Duration
		answers  []http.HandlerFunc
		seconds  []float64
		want     string
	}{
		{"recovers", time.Minute, []http.HandlerFunc{down, down, ok}, []float64{0, 2, 4}, ""},
		{"waits as asked", time.Minute, []http.HandlerFunc{answer(429, "", "Retry-After", "7"), ok},
			[]float64{0, 7}, ""},
		{"paces redirects", time.Minute, []http.HandlerFunc{answer(302, "", "Location", "/x"), ok},
			[]float64{0, 2}, ""},
		{"no time for a third", 3 * time.Second, []http.HandlerFunc{down, down}, []float64{0, 2}, "503"},
		{"no time to wait", 4 * time.Second, []http.HandlerFunc{answer(429, "", "Retry-After", "7")}, []float64{0},
			"try again in 7s"},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				notes := 0
				client, err := NewClient("http://127.0.0.1", func(string) { notes++ })
				if err != nil {
					t.Fatal(err)
				}
				start := time.Now()
				var seconds []float64
				client.http.Transport = transportFunc(func(r *http.Request) (*http.Response, error) {
					recorder := httptest.NewRecorder()
					test.answers[len(seconds)](recorder, r)
					seconds = append(seconds, time.Since(start).Seconds())
					response := recorder.Result()
					response.Request = r
					return response, nil
				})
				ctx, cancel := context.WithTimeout(t.Context(), test.deadline)
				defer cancel()
				_, err = client.Get(ctx, lanternRef())
				if test.want != "" {
					wantError(t, err, test.want)
				} else if err != nil {
					t.Error(err)
				}
				if !slices.Equal(seconds, test.seconds) || notes == 0 {
					t.Errorf("requests at %v s with %d notes of progress, want %v s", seconds, notes, test.seconds)
				}
			})
		})
	}
}

func TestGetDoesNotRetryAnUnreachableHost(t *testing.T) {
	for want, cause := range map[string]error{
		"cannot look up":         &net.OpError{Op: "dial", Err: &net.DNSError{IsNotFound: true}},
		"(connection refused)":   &net.OpError{Op: "dial", Err: errors.New("connection refused")},
		"cannot reach the proxy": &net.OpError{Op: "proxyconnect", Err: errors.New("connection refused")},
	} {
		client, attempts := unpacedClient(t, "http://127.0.0.1"), 0
		client.http.Transport = transportFunc(func(*http.Request) (*http.Response, error) {
			attempts++
			return nil, cause
		})
		_, err := client.Get(t.Context(), lanternRef())
		wantError(t, err, want)
		if attempts != 1 {
			t.Errorf("%s: %d attempts", want, attempts)
		}
	}
}

func TestGetRefusesAnUntrustedCertificate(t *testing.T) {
	server := httptest.NewUnstartedServer(answer(200, roundHTML("B")))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	_, err := unpacedClient(t, server.URL).Get(t.Context(), lanternRef())
	wantError(t, err, "cannot be trusted")
}

// net/http reads the proxy variables once for a process, so the test starts another.
func TestGetUsesTheProxy(t *testing.T) {
	if proxy := os.Getenv("CFABS_TEST_PROXY"); proxy != "" {
		transport := http.DefaultTransport.(*http.Transport)
		transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
			if "http://"+address != proxy {
				return nil, errors.New("went round the proxy")
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		}
		if _, err := unpacedClient(t, "http://mirror.invalid").Get(t.Context(), lanternRef()); err != nil {
			t.Fatal(err)
		}
		return
	}
	proxy := newSite(t, answer(200, roundHTML("B")))
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestGetUsesTheProxy$")
	child.Env = append(os.Environ(), "CFABS_TEST_PROXY="+proxy.URL, "HTTP_PROXY="+proxy.URL, "NO_PROXY=", "no_proxy=")
	if output, err := child.CombinedOutput(); err != nil || len(proxy.requests()) != 1 {
		t.Errorf("the proxy got %v: %v\n%s", proxy.requests(), err, output)
	}
}

func TestNewClientChecksTheHost(t *testing.T) {
	for _, host := range []string{
		"codeforces.com", "localhost:80", "ftp://x", "https://", "http://a b", "http://u:p@x", "http://x?y=1",
	} {
		_, err := NewClient(host, nil)
		wantError(t, err, "--host")
	}
	if client, err := NewClient("", nil); err != nil || client.base.String() != problem.Site {
		t.Errorf("the default is %v, %v", client, err)
	}
}
