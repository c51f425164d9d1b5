package fetch

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"cfabs/problem"
)

// passingFault is an answer that may be better on another attempt.
type passingFault struct {
	cause      string
	retryAfter time.Duration
}

func (f *passingFault) Error() string {
	when := "later"
	if f.retryAfter > 0 {
		when = "in " + f.retryAfter.Round(time.Second).String()
	}
	return fmt.Sprintf("%s; try again %s, or a mirror with --host", f.cause, when)
}

// RetryAfter marks a refusal that time will end.
func (f *passingFault) RetryAfter() time.Duration { return f.retryAfter }

// redirectError is a redirect that was not followed.
type redirectError struct{ error }

// networkError words a failed exchange for the user and keeps its cause for errors.Is.
type networkError struct {
	message string
	cause   error
}

func (e *networkError) Error() string { return e.message }
func (e *networkError) Unwrap() error { return e.cause }

// readResponse looks for a statement first, then for a known refusal, and last at the status.
func readResponse(response *http.Response) ([]problem.Problem, error) {
	data, err := readLimited(response.Body, response.ContentLength)
	if errors.Is(err, errTooLarge) {
		return nil, err
	} else if err != nil {
		return nil, explainNetwork(response.Request.URL.Host, err)
	}
	problems, err := parsePage(data)
	switch {
	case err == nil:
		return problems, nil
	case response.Header.Get("Cf-Mitigated") == "challenge":
		return nil, errChallenge
	case response.StatusCode != http.StatusOK &&
		(errors.Is(err, errNoStatement) || errors.Is(err, errEmptyPage) || errors.Is(err, errNotUTF8)):
		return nil, explainStatus(response)
	}
	return nil, err
}

func statusOf(response *http.Response) string {
	code := response.StatusCode
	return strings.TrimSpace(fmt.Sprintf("%s answered %d %s", response.Request.URL.Host, code, http.StatusText(code)))
}

func explainStatus(response *http.Response) error {
	code, cause := response.StatusCode, statusOf(response)
	wait, asksToWait := retryAfter(response.Header)
	switch {
	case code >= http.StatusInternalServerError, code == http.StatusTooManyRequests && asksToWait:
		return &passingFault{cause: cause, retryAfter: wait}
	case code == http.StatusTooManyRequests:
		return refusal(cause, "wait a minute, or "+useBrowser)
	case code == http.StatusNotFound:
		return fmt.Errorf("%s; check the id and --host", cause)
	case code == http.StatusProxyAuthRequired:
		return fmt.Errorf("%s; check the user and password in HTTPS_PROXY or HTTP_PROXY", cause)
	}
	return refusal(cause, useBrowser)
}

// retryAfter reads the header in both its forms: seconds or a date.
func retryAfter(header http.Header) (time.Duration, bool) {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(0, time.Until(date)), true
	}
	return 0, false
}

func explainNetwork(host string, err error) error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	explain := func(message string) error { return &networkError{oneLine(message), err} }
	refuse := func(cause, first string) error { return &Refusal{oneLine(cause), first + ", or " + useBrowser, err} }
	if redirect, ok := errors.AsType[*redirectError](err); ok {
		return redirect.error
	}
	if errors.Is(err, context.Canceled) {
		return context.Canceled
	}
	operation, _ := errors.AsType[*net.OpError](err)
	if operation != nil && operation.Op == "proxyconnect" {
		return explain(fmt.Sprintf("cannot reach the proxy (%v); check HTTPS_PROXY and HTTP_PROXY", operation.Err))
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return explain("cannot look up " + host + "; check your connection and --host")
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return refuse(fmt.Sprintf("%s has a certificate that cannot be trusted (%v)", host, err), "check --host")
	}
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return refuse(host+" did not answer in time", "try again")
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || operation != nil && operation.Op == "read" {
		return refuse("the connection to "+host+" was cut before the page was whole", "try again")
	}
	if operation != nil {
		err = operation.Err
	}
	return explain(fmt.Sprintf("cannot reach %s (%v); check your connection and --host", host, err))
}
