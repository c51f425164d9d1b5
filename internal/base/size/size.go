// Package size is the type for amounts of bytes. It stands apart from package problem, which
// names it too, so that the launcher's helper starts without that package's imports.
package size

import "fmt"

// Size is an amount of memory or output in bytes.
type Size int64

// The units are powers of two.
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
