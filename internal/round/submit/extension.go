// Package submit hands a source to the user's own browser. It never talks to the site.
package submit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"cfabs/internal/base/loopback"
	"cfabs/problem"
)

// Port is the one that the extension cph-submit asks on, every three seconds.
const Port = 27121

// Submission is a source with its destination.
type Submission struct {
	Problem  problem.Problem
	Language Language
	Source   string
	// Path is the file that Source was made from.
	Path string
}

// ErrNoExtension says that nothing asked for the source.
var ErrNoExtension = errors.New("the extension cph-submit did not ask for it")

// Offer waits for the extension to ask, and gives it the submission once. After an error nobody has it.
func Offer(ctx context.Context, s Submission, port int, patience time.Duration) error {
	sockets, err := loopback.Listen(port)
	if err != nil {
		return fmt.Errorf("port %d is taken, perhaps by CPH in VS Code", port)
	}
	offer := newOffer(s)
	server := &http.Server{Handler: offer, ReadHeaderTimeout: patience, ErrorLog: log.New(io.Discard, "", 0)}
	var serving sync.WaitGroup
	for _, socket := range sockets {
		serving.Go(func() { _ = server.Serve(socket) })
	}
	defer serving.Wait()
	defer server.Close()
	select {
	case <-offer.delivered:
		return nil
	case <-ctx.Done():
	case <-time.After(patience):
	}
	// Either this withdraws the offer, or the extension has just taken it.
	if offer.taken.Swap(true) {
		select {
		case <-offer.delivered:
		case <-time.After(patience):
		}
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return ErrNoExtension
}

// offer answers the extension's requests.
type offer struct {
	document  []byte
	taken     atomic.Bool
	delivered chan struct{}
}

func newOffer(s Submission) *offer {
	// Strings and a number always encode.
	document, _ := json.Marshal(struct {
		Empty       bool   `json:"empty"`
		ProblemName string `json:"problemName"`
		URL         string `json:"url"`
		SourceCode  string `json:"sourceCode"`
		LanguageID  int    `json:"languageId"`
	}{false, s.Problem.ID.String(), s.Problem.URL(), s.Source, s.Language.ID})
	return &offer{document: document, delivered: make(chan struct{})}
}

// ServeHTTP keeps web pages out. A page can send the extension's header only with its own Origin, or under a
// name of its own that it has pointed at this machine.
func (o *offer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	origin := r.Header.Get("Origin")
	if !loopback.IsName(r.Host) || origin != "" && !loopback.IsExtension(origin) {
		http.Error(w, "only a browser extension may ask", http.StatusForbidden)
		return
	}
	if origin != "" {
		w.Header().Set("Access-Control-Allow-Origin", origin)
	}
	switch {
	case r.URL.Path != "/getSubmit":
		http.NotFound(w, r)
	case r.Method == http.MethodOptions:
		w.Header().Set("Access-Control-Allow-Headers", "cph-submit")
		w.WriteHeader(http.StatusNoContent)
	case r.Method != http.MethodGet || r.Header.Get("Cph-Submit") != "true":
		http.Error(w, "only cph-submit may ask", http.StatusForbidden)
	case o.taken.Swap(true):
		answer(w, []byte(`{"empty":true}`))
	default:
		answer(w, o.document)
		close(o.delivered)
	}
}

// answer has sent all of it when it returns, as the server is closed next.
func answer(w http.ResponseWriter, document []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(document)))
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(document)
	_ = http.NewResponseController(w).Flush()
}
