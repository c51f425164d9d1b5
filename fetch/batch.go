package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cfabs/problem"
)

// batch is the problems of one contest that one click sent without statements.
type batch struct {
	companionBatch
	contest problem.Ref
	ids     []problem.ID
}

// openBatches are those still waiting for posts.
type openBatches []batch

// add files the problems that lack a statement, and returns the batches that are now whole.
func (open *openBatches) add(a arrival) (whole []batch) {
	for _, p := range a.problems {
		if p.Statement != nil {
			continue
		}
		contest := problem.Ref{ID: problem.ID{Contest: p.ID.Contest}, Section: p.Section}
		i := slices.IndexFunc(*open, func(b batch) bool { return b.companionBatch == a.batch && b.contest == contest })
		if i < 0 {
			i = len(*open)
			*open = append(*open, batch{companionBatch: a.batch, contest: contest})
		}
		b := &(*open)[i]
		b.ids = append(b.ids, p.ID)
		if len(b.ids) >= b.Size {
			whole = append(whole, *b)
			*open = slices.Delete(*open, i, i+1)
		}
	}
	return whole
}

// statements asks the site once for the batch's problems.
func (b batch) statements(ctx context.Context, client *Client) event {
	ref := b.contest
	if len(b.ids) == 1 {
		ref.ID = b.ids[0]
	}
	fetched, err := client.getOnce(ctx, ref)
	var result event
	var missing []string
	for _, id := range b.ids {
		if i := slices.IndexFunc(fetched, func(p problem.Problem) bool { return p.ID == id }); i >= 0 {
			result.problems = append(result.problems, fetched[i])
		} else {
			missing = append(missing, id.String())
		}
	}
	if len(missing) > 0 {
		reason := "the contest's page lacks it"
		if refused, ok := errors.AsType[*Refusal](err); ok {
			// The browser is already in use, so the usual next step gives way to this one.
			reason = refused.cause
		} else if err != nil {
			reason = err.Error()
		}
		result.note = fmt.Sprintf("no statement fetched for %s: %s; "+
			"if none is cached, click the bookmarklet on the page to send it",
			strings.Join(missing, ", "), reason)
	}
	return result
}
