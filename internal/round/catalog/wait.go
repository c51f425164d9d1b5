package catalog

import (
	"context"
	"errors"
	"net"
	"time"
)

// notYet is a refusal that time will end: the round has not begun, or the site is busy.
type notYet interface {
	error
	RetryAfter() time.Duration
}

// Await is Fetch, but asks again for as long as the round has not begun or the site is busy with its start.
// The client keeps the pace. waiting is called after each refusal.
func (c *Catalog) Await(ctx context.Context, request Request, waiting func()) ([]Entry, error) {
	for answered := false; ; answered = true {
		entries, err := c.Fetch(ctx, request)
		var pause time.Duration
		later, passing := errors.AsType[notYet](err)
		_, unreachable := errors.AsType[net.Error](err)
		switch {
		case ctx.Err() != nil:
			return entries, err
		case passing:
			pause = later.RetryAfter()
		case !unreachable || !answered: // a site that has answered before is only overloaded
			return entries, err
		}
		waiting()
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}
