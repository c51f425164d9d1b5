package problem

import "fmt"

// Size is an amount of memory or output in bytes.
type Size int64

// Codeforces' megabyte is 2^20 bytes.
const (
	KB Size = 1 << 10
	MB Size = 1 << 20
)

// String rounds to the nearest whole unit, as in "256 MB".
func (s Size) String() string {
	switch {
	case s >= MB:
		return fmt.Sprintf("%d MB", (s+MB/2)/MB)
	case s >= KB:
		return fmt.Sprintf("%d KB", (s+KB/2)/KB)
	default:
		return fmt.Sprintf("%d B", int64(s))
	}
}
