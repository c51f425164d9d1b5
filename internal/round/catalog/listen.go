package catalog

import (
	"context"
	"fmt"
	"slices"
	"time"

	"cfabs/fetch"
	"cfabs/problem"
)

// Problems that arrive this close together are one round, sent by one click.
const sameClick = 2 * time.Second

// Arrival is a problem from the browser. First marks the one that a click began with.
type Arrival struct {
	Entry
	First bool
}

// Listen caches what the browser sends until ctx ends, and shows each problem as it comes.
// It returns the latest form of every problem received.
func (c *Catalog) Listen(ctx context.Context, port int, ready func(url string), show func(Arrival)) ([]Entry, error) {
	site, err := c.Site()
	if err != nil {
		return nil, err
	}
	listener, err := fetch.Listen(port, site)
	if err != nil {
		return nil, err
	}
	ready(listener.URL())
	var received []Entry
	var click []problem.ID
	var clicked time.Time
	receive := func(p problem.Problem) {
		stored, err := c.Cache.Store(p)
		if err != nil {
			c.Note(err.Error())
			return
		}
		entry := Entry{withComparison(stored), Browser}
		known := slices.IndexFunc(received, func(old Entry) bool { return old.ID == p.ID })
		// A statement that follows its samples is no new click.
		followUp := known >= 0 && received[known].Statement == nil && p.Statement != nil && slices.Contains(click, p.ID)
		if known < 0 {
			received = append(received, entry)
		} else {
			received[known] = entry
		}
		if !followUp {
			if time.Since(clicked) > sameClick || len(click) > 0 && click[0].Contest != p.ID.Contest {
				click = nil
			}
			clicked = time.Now()
			if !slices.Contains(click, p.ID) {
				click = append(click, p.ID)
			}
			if err := c.Cache.Remember(click); err != nil {
				c.Note(err.Error())
			}
		}
		if followUp {
			c.Note(fmt.Sprintf("The statement of %s has arrived:", p.ID))
		}
		show(Arrival{entry, !followUp && len(click) == 1})
	}
	if err := listener.Serve(ctx, receive, c.Note); err != nil {
		return received, err
	}
	return received, ctx.Err()
}
