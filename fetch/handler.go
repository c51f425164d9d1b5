package fetch

import (
	_ "embed" // the bookmarklet and its page
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/base/loopback"
	"cfabs/problem"
)

var (
	//go:embed bookmarklet.js
	bookmarkletScript string
	//go:embed bookmarklet.html
	bookmarkletPage string
)

// postHandler answers the listener's requests and queues what they bring.
type postHandler struct {
	port   int
	mirror *url.URL
	queue  func(event)
}

func newPostHandler(port int, mirror *url.URL, queue func(event)) http.Handler {
	h := postHandler{port: port, mirror: mirror, queue: queue}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", h.offerBookmarklet)
	routes.HandleFunc("POST /{$}", h.accept(parseCompanionPost))
	routes.HandleFunc("POST /page", h.accept(parsePagePost))
	routes.HandleFunc("OPTIONS /", allowPreflight)
	return h.guard(routes)
}

// guard keeps out other web pages, any of which can make the browser post to a loopback port.
func (h postHandler) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		switch {
		case !loopback.IsName(r.Host):
			// A site that points its own name at this machine shows up here.
			h.refuse(w, http.StatusForbidden, fmt.Errorf("it is addressed to %.100q; use localhost:%d", r.Host, h.port))
		case origin != "" && !h.trusts(origin):
			h.refuse(w, http.StatusForbidden,
				fmt.Errorf("it comes from %.100q; if that is a mirror of Codeforces, name it with --host", origin))
		default:
			if origin != "" {
				w.Header().Set("Access-Control-Allow-Origin", origin)
			}
			next.ServeHTTP(w, r)
		}
	})
}

func (h postHandler) trusts(origin string) bool {
	from, err := url.Parse(origin)
	if err != nil {
		return false
	}
	return loopback.IsExtension(origin) || from.Scheme == "https" && isCodeforces(from) || sameOrigin(from, h.mirror)
}

func allowPreflight(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Access-Control-Allow-Methods", http.MethodPost)
	w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
	w.Header().Set("Access-Control-Allow-Private-Network", "true")
	w.WriteHeader(http.StatusNoContent)
}

func (h postHandler) accept(parse func([]byte, *url.URL) (arrival, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data, err := readLimited(r.Body, r.ContentLength)
		if errors.Is(err, errTooLarge) {
			h.refuse(w, http.StatusRequestEntityTooLarge, err)
			return
		} else if err != nil {
			h.refuse(w, http.StatusBadRequest, errors.New("it was cut short; send it again"))
			return
		}
		arrived, err := parse(data, h.mirror)
		if err != nil {
			h.refuse(w, http.StatusBadRequest, err)
			return
		}
		h.queue(event{arrival: arrived})
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		ids := lists.Map(arrived.problems, func(p problem.Problem) string { return p.ID.String() })
		_, _ = io.WriteString(w, "received "+strings.Join(ids, ", "))
	}
}

func (h postHandler) refuse(w http.ResponseWriter, status int, reason error) {
	h.queue(event{note: "refused a request: " + reason.Error()})
	http.Error(w, reason.Error(), status)
}

func (h postHandler) offerBookmarklet(w http.ResponseWriter, _ *http.Request) {
	port := strconv.Itoa(h.port)
	link := "javascript:" + url.PathEscape(strings.ReplaceAll(bookmarkletScript, "{{port}}", port))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = strings.NewReplacer("{{link}}", html.EscapeString(link), "{{port}}", port).WriteString(w, bookmarkletPage)
}
