package cache

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"cfabs/problem"
)

// Ledger has a contest's hand-overs in their order, with what the judge made of each.
type Ledger struct {
	Sent []Sent `json:"sent"`
	// Asked is when any cfabs last asked the site about them.
	Asked time.Time `json:"asked,omitzero"`
}

// Sent is one hand-over, without its text. At tells it from the others.
type Sent struct {
	Index string `json:"index"`
	// Name is that of the source's file. At and the Digests are those of the Handover.
	Name string    `json:"name"`
	At   time.Time `json:"at"`
	Digests
	ToExtension bool `json:"to_extension"`
	// Floor is the id of the user's newest submission when the site first answered; nil until then.
	Floor *int64 `json:"floor,omitempty"`
	// Early says that this answer came before the hand-over.
	Early bool `json:"early,omitempty"`
	// Judge is its submission, once that is known. Lost says that it never will be.
	Judge *problem.Submission `json:"judge,omitempty"`
	Lost  bool                `json:"lost,omitempty"`
}

type ledgerEntry struct {
	Format int `json:"format"`
	Ledger
}

func (c *Cache) ledgerPath(contest int) string { return c.entryPath("ledger-" + strconv.Itoa(contest)) }

// Ledger is empty where none can be read.
func (c *Cache) Ledger(contest int) Ledger {
	stored, err := readEntry[ledgerEntry](c.ledgerPath(contest))
	if err != nil {
		return Ledger{}
	}
	return stored.Ledger
}

// ChangeLedger keeps the other processes out meanwhile, since several may be waiting for a verdict.
func (c *Cache) ChangeLedger(contest int, change func(*Ledger)) error {
	if err := os.MkdirAll(c.problemsDir(), 0o755); err != nil {
		return unusableFolder(err)
	}
	// Where files cannot be locked, one process still gets its verdict.
	if unlock, err := lockedfile.MutexAt(filepath.Join(c.problemsDir(), "lock"+partialSuffix)).Lock(); err == nil {
		defer unlock()
	}
	path := c.ledgerPath(contest)
	stored, err := readEntry[ledgerEntry](path)
	if errors.Is(err, ErrDamaged) {
		stored = ledgerEntry{}
	} else if !replaceable(err) {
		return err
	}
	change(&stored.Ledger)
	return writeEntry(path, ledgerEntry{entryFormat, stored.Ledger})
}
