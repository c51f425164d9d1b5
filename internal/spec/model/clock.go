package model

import (
	"bytes"
	"fmt"
)

// A time is stored as a count of its last part. Each part has two digits, and the first may have more.
const clockBase = 60

func appendClock(text []byte, value int64, parts int) []byte {
	if parts == 1 {
		return fmt.Appendf(text, "%02d", value)
	}
	return fmt.Appendf(appendClock(text, value/clockBase, parts-1), ":%02d", value%clockBase)
}

func parseClock(token []byte, parts int) (int64, bool) {
	var value int64
	for part := range bytes.SplitSeq(token, []byte(":")) {
		number, _ := appendDigits(0, part)
		value = value*clockBase + int64(number)
	}
	// Only the one right way to write the value gives the token back.
	return value, value >= 0 && bytes.Equal(token, appendClock(nil, value, parts))
}
