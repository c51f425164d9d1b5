package submit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"cfabs/internal/base/shell"
	"cfabs/problem"
)

// Patience is long enough for one of the extension's requests, and a slow start.
const Patience = 4500 * time.Millisecond

// Route is how a source is to reach the site.
type Route struct {
	// Host is the site or a mirror; empty for Codeforces itself.
	Host string
	Port int
	// Patience is how long to wait for the extension; zero goes straight to the clipboard.
	Patience time.Duration
	Desktop  Desktop
}

// Receipt says where a submission went.
type Receipt struct {
	// ToExtension says that the extension has it. Otherwise it is on the clipboard.
	ToExtension bool
	// Why the extension does not have it; empty if it was not tried.
	Why string
	// Page is where to paste it.
	Page string
}

// HandOver gives a submission to the extension, or else to the clipboard with the submit page open.
func (r Route) HandOver(ctx context.Context, s Submission) (Receipt, error) {
	site := strings.TrimRight(cmp.Or(strings.TrimSpace(r.Host), problem.Site), "/")
	receipt := Receipt{Page: site + strings.TrimPrefix(s.Problem.SubmitURL(), problem.Site)}
	var err error
	switch {
	case r.Patience == 0:
	case s.Language.ID == 0:
		err = errors.New("the config file gives this language no language_id")
	default:
		err = Offer(ctx, s, r.Port, r.Patience)
		receipt.ToExtension = err == nil
	}
	if receipt.ToExtension {
		return receipt, nil
	}
	if ctx.Err() != nil {
		return receipt, ctx.Err()
	}
	if err != nil {
		receipt.Why = err.Error()
	}
	if copyErr := r.Desktop.Copy(s.Source); copyErr != nil {
		// A bare `cfabs bundle` takes the newest source, which may be another problem's.
		return receipt, fmt.Errorf(
			"nothing was handed over: %w\nSave the output of `cfabs bundle %s` and upload it at %s",
			errors.Join(err, copyErr), shell.Path(s.Path), receipt.Page)
	}
	_ = r.Desktop.Open(receipt.Page) // the report gives the address either way
	return receipt, nil
}
