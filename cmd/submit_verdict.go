package cmd

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"cfabs/cache"
	"cfabs/internal/result"
	"cfabs/internal/round/verdict"
	"cfabs/internal/view"
	"cfabs/problem"
)

var errNoHandle = errors.New("the config file has no handle")

func (t tools) watcher() (verdict.Watcher, error) {
	if t.languages.Handle == "" {
		return verdict.Watcher{}, errNoHandle
	}
	site, err := t.Catalog.Site()
	return verdict.Watcher{Site: site, Handle: t.languages.Handle, Store: t.Catalog.Cache}, err
}

// verdictWait follows the hand-over that was made at some time, and says in one line if that gave no verdict.
type verdictWait func(contest int, at time.Time, changed func(problem.Submission))

// prepareWait has the site list the older submissions while the tests run, so that the hand-over waits for nothing.
func (a *app) prepareWait(ctx context.Context, t tools, patience time.Duration) verdictWait {
	watcher, err := t.watcher()
	if err != nil {
		text := fmt.Sprintf("No verdict: %v.", err)
		if errors.Is(err, errNoHandle) {
			text = fmt.Sprintf(`To see the verdict here, put handle = "NAME" at the top of %s`, t.Config)
		}
		return func(int, time.Time, func(problem.Submission)) { a.printer.Note(text) }
	}
	first := watcher.LookAhead(ctx)
	return func(contest int, at time.Time, changed func(problem.Submission)) {
		a.runsUntilInterrupted = true
		waiting := fmt.Sprintf("waiting up to %s for the verdict; Ctrl-C stops", view.Seconds(patience))
		a.printer.Progress(waiting)
		patient, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		switch err := watcher.Await(patient, contest, at, first, changed); {
		case err == nil:
		case ctx.Err() != nil:
			a.printer.Note("No verdict yet; `cfabs status` asks again.")
		case patient.Err() != nil:
			a.printer.Note(fmt.Sprintf("No verdict in %s: %v. Try `cfabs status`.", view.Seconds(patience), err))
		default:
			a.printer.Note(fmt.Sprintf("No verdict: %v. Look in the browser.", err))
		}
	}
}

// follow is all that comes after a hand-over. Nothing here can fail the command.
func (a *app) follow(s view.Submission, store *cache.Cache, handover cache.Handover, await verdictWait) {
	id := s.Report.Problem.ID
	err := store.ChangeLedger(id.Contest, func(ledger *cache.Ledger) {
		ledger.Sent = append(ledger.Sent, cache.Sent{
			Index: id.Index, Name: filepath.Base(s.Report.Source), ToExtension: s.Receipt.ToExtension,
			At: handover.At, Digests: handover.Digests,
		})
	})
	if err == nil {
		err = store.KeepHandover(id, handover)
	}
	a.printer.Handed(s)
	if err != nil {
		a.printer.Note("This hand-over cannot be remembered, nor its verdict learnt: " + err.Error())
	} else {
		await(id.Contest, handover.At, func(now problem.Submission) {
			s.Judge = &now
			a.printer.Judging(now)
		})
	}
	if s.Judge != nil && s.Judge.IsRejected() {
		s.Report.Diagnostics = append(s.Report.Diagnostics, result.Tell(result.SiteRejected{Submission: *s.Judge}))
	}
	a.printer.Submitted(s)
}
