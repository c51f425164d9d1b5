package corpus

import (
	"crypto/sha256"
	"strconv"
)

// IsFresh picks the eighth of the contests that no rule is written from, so that their
// figures predict new problems. It hashes the contest, which keeps the easy and hard
// versions of a problem together.
func IsFresh(contest int) bool {
	return sha256.Sum256([]byte(strconv.Itoa(contest)))[0]%8 == 7
}
