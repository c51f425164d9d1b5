package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"cfabs/internal/base/loopback"
	"cfabs/problem"
)

const (
	// Several rounds' worth, so that a slow callback does not hold up the answer to a post.
	queueLength = 256
	// Companion sends a batch within moments; after this long, the rest is not coming.
	batchPatience = 3 * time.Second
)

// Listener receives problems from Competitive Companion and from the bookmarklet.
//
// Handlers only parse a post, queue it and answer, because Companion waits just half a
// second. The goroutine in Serve empties the queue and alone runs the callbacks. Once a
// batch is whole, another goroutine asks the site for its statements and queues those.
type Listener struct {
	sockets  []net.Listener
	port     int
	client   *Client
	patience time.Duration
}

// event is a delivery or, with a note, something to tell the user.
type event struct {
	arrival
	note string
}

// Listen opens port, or any free one for 0, on the IPv4 and IPv6 loopback addresses.
// client fetches the statements that Companion does not send.
func Listen(port int, client *Client) (*Listener, error) {
	if port < 0 || port > 65535 {
		return nil, fmt.Errorf("%d is no port; %s", port, suggestPorts(port))
	}
	sockets, err := loopback.Listen(port)
	if operation, ok := errors.AsType[*net.OpError](err); ok {
		return nil, &PortError{port, operation.Err}
	} else if err != nil {
		return nil, err
	}
	return &Listener{sockets: sockets, port: loopback.Port(sockets[0]), client: client, patience: batchPatience}, nil
}

// PortError says that the listener could not have its port.
type PortError struct {
	Port int
	Err  error
}

func (e *PortError) Error() string {
	return fmt.Sprintf("port %d is in use or not allowed (%v); %s", e.Port, e.Err, suggestPorts(e.Port))
}

func (e *PortError) Unwrap() error { return e.Err }

func suggestPorts(taken int) string {
	ports := []string{"1327", "4244", "6174", "10042", "10043", "10045", "27121"}
	ports = slices.DeleteFunc(ports, func(port string) bool { return port == strconv.Itoa(taken) })
	return "give --port another that Competitive Companion posts to: " + strings.Join(ports, ", ")
}

// URL is the address of the page that offers the bookmarklet.
func (l *Listener) URL() string { return fmt.Sprintf("http://localhost:%d/", l.port) }

// Serve hands each problem to receive until ctx ends, then closes the port and returns nil.
// A problem from Companion comes at once, and again if its statement can be had.
// Refused posts and missing statements go to note. The callbacks never run concurrently.
func (l *Listener) Serve(ctx context.Context, receive func(problem.Problem), note func(string)) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	events := make(chan event, queueLength)
	queue := func(e event) {
		select {
		case events <- e:
		case <-ctx.Done():
		}
	}
	server := &http.Server{
		Handler:           newPostHandler(l.port, l.client.base, queue),
		ReadHeaderTimeout: requestTimeout,
		ErrorLog:          log.New(io.Discard, "", 0),
	}
	var workers sync.WaitGroup
	failed := make(chan error, len(l.sockets))
	for _, socket := range l.sockets {
		workers.Go(func() { failed <- server.Serve(socket) })
	}
	deliver := func(e event) {
		for _, p := range e.problems {
			receive(p)
		}
		if e.note != "" {
			note(e.note)
		}
	}
	fetchStatements := func(batches []batch) {
		for _, b := range batches {
			workers.Go(func() {
				if e := b.statements(ctx, l.client); ctx.Err() == nil {
					queue(e)
				}
			})
		}
	}

	var open openBatches
	var silence <-chan time.Time
	var failure error
	for ctx.Err() == nil {
		select {
		case e := <-events:
			deliver(e)
			fetchStatements(open.add(e.arrival))
			silence = time.After(l.patience)
		case <-silence:
			fetchStatements(open)
			open = nil
		case err := <-failed:
			failure = fmt.Errorf("the listener stopped: %w; start it again", err)
			stop()
		case <-ctx.Done():
		}
	}
	_ = server.Close()
	workers.Wait()
	// These posts were answered, so their senders count on them.
	for len(events) > 0 {
		deliver(<-events)
	}
	return failure
}
