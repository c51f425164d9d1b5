package submit

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"cfabs/problem"
)

func submission() Submission {
	id := problem.ID{Contest: 9000, Index: "A"}
	return Submission{problem.Problem{ID: id}, Language{89, "GNU G++20"}, "int a;", "A.cpp"}
}

func TestOnlyTheExtensionGetsTheSourceAndOnlyOnce(t *testing.T) {
	offer := newOffer(submission())
	for _, c := range []struct {
		method, url, origin, mark string
		status                    int
		body                      string
	}{
		{"GET", "localhost/getSubmit", "https://page.test", "true", 403, "only a browser extension"},
		{"OPTIONS", "localhost/getSubmit", "null", "", 403, "only a browser extension"},
		{"GET", "rebound.test/getSubmit", "", "true", 403, "only a browser extension"},
		{"GET", "localhost/getSubmit", "", "", 403, "only cph-submit"},
		{"GET", "localhost/", "", "true", 404, ""},
		{"OPTIONS", "localhost/getSubmit", "moz-extension://x", "", 204, ""},
		{"GET", "localhost/getSubmit", "chrome-extension://x", "true", 200, `{"empty":false,"problemName":"9000A",` +
			`"url":"https://codeforces.com/contest/9000/problem/A","sourceCode":"int a;","languageId":89}`},
		{"GET", "localhost/getSubmit", "", "true", 200, `{"empty":true}`},
	} {
		request, reply := httptest.NewRequest(c.method, "http://"+c.url, nil), httptest.NewRecorder()
		request.Header = http.Header{"Origin": {c.origin}, "Cph-Submit": {c.mark}}
		offer.ServeHTTP(reply, request)
		if reply.Code != c.status || !strings.Contains(reply.Body.String(), c.body) {
			t.Errorf("%+v: got %d %s", c, reply.Code, reply.Body)
		}
	}
}

func TestTheClipboardStandsInForTheExtension(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for why, port := range map[string]int{"is taken": taken.Addr().(*net.TCPAddr).Port, "did not ask": 0} {
		var done []string
		note := func(text string) error {
			done = append(done, text)
			return nil
		}
		route := Route{"http://127.0.0.1:9/", port, time.Millisecond, Desktop{note, note}}
		receipt, err := route.HandOver(t.Context(), submission())
		if fmt.Sprint(done) != "[int a; http://127.0.0.1:9/contest/9000/submit/A]" ||
			!strings.Contains(receipt.Why, why) {
			t.Errorf("did %q, and got %+v: %v", done, receipt, err)
		}
	}
}

func TestNoClipboardIsAnErrorThatSaysWhatToDo(t *testing.T) {
	route := Route{Desktop: Desktop{Copy: func(string) error { return errors.New("no xclip") }}}
	if _, err := route.HandOver(t.Context(), submission()); err == nil ||
		!strings.Contains(err.Error(), "`cfabs bundle A.cpp`") {
		t.Errorf("got %v", err)
	}
}

func TestLanguageFor(t *testing.T) {
	for _, c := range []struct {
		tested       string
		chosen, want int
	}{
		{"C++17", 0, 54}, {"C++20", 0, 89}, {"C++23", 0, 91}, {"C", 0, 43}, {"PyPy 3.9", 0, 70}, {"Rust 2024", 0, 98},
		{"Kotlin", 0, 88}, {"Kotlin 2", 0, 99}, {"C++23", 89, 89}, {"Haskell", 12, 12}, {"Haskell", 0, 0},
	} {
		if got := LanguageFor(c.tested, c.chosen); got.ID != c.want || got.Name == "" {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
