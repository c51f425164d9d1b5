package proc

import (
	"errors"
	"fmt"
	"strings"

	"cfabs/internal/base/size"
)

// Ceiling holds the limits that cfabs was started under and cannot lift. A zero field is no limit.
type Ceiling struct {
	Stack, AddressSpace, FileSize size.Size
	OpenFiles                     int
	// reservable is the part of AddressSpace that counts untouched memory too.
	reservable size.Size
}

const (
	// With fewer, Go's runtime may die when it first needs a file of its own.
	leastOpenFiles = 16
	// Go's runtime reserves up to 1.2 GB as it starts, and dies if it then has no room for a thread.
	leastReservable = 1800 * size.MB
)

// Check refuses a ceiling that cfabs itself cannot work under.
func (c Ceiling) Check() error {
	if c.OpenFiles > 0 && c.OpenFiles < leastOpenFiles {
		return c.Explain(errors.New("too many open files"))
	}
	if c.reservable > 0 && c.reservable < leastReservable {
		return fmt.Errorf("this shell limits memory to %s (ulimit -v), and cfabs needs %s; use one without that limit",
			c.reservable, leastReservable)
	}
	return nil
}

// Explain adds to an error the limit that caused it, if one did. It goes by the text, as the
// cause is often a compiler's message.
func (c Ceiling) Explain(err error) error {
	says := func(phrase string) bool { return strings.Contains(strings.ToLower(err.Error()), phrase) }
	switch {
	case says("ulimit"):
	case c.OpenFiles > 0 && says("too many open files"):
		return fmt.Errorf("%w: this shell allows %d (ulimit -n); use one that allows more", err, c.OpenFiles)
	case c.FileSize > 0 && (says("file too large") || says("file size limit")):
		return fmt.Errorf("%w\nThis shell limits files to %s (ulimit -f); use one without that limit", err, c.FileSize)
	case c.AddressSpace > 0 && (says("memory") || says("could not reserve")):
		return fmt.Errorf("%w\nThis shell limits memory to %s (ulimit -v or -d); use one without that limit",
			err, c.AddressSpace)
	}
	return err
}
