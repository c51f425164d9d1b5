package shrink

// DeleteChunks removes runs of elements from a list of the given length, halving the
// width of the run down to one. remove offers the list without [from, to) and
// reports whether that was accepted.
//
// In a long list it leaves a width after a few refusals in a row. Where a failure needs
// sheer size, that makes the search binary instead of one try for each element.
func (g *Gate) DeleteChunks(length int, remove func(from, to int) bool) {
	const short, patience = 128, 6
	for width := (length + 1) / 2; width > 0; width = min(width/2, length) {
		refusals := 0
		for to := length; to > 0 && !g.Spent() && (length <= short || refusals < patience); to -= width {
			refusals++
			if from := max(to-width, 0); remove(from, to) {
				length -= to - from
				refusals = 0
			}
		}
	}
}

// Lower moves a value towards target by binary search. set offers one value and
// reports whether it was accepted.
func (g *Gate) Lower(value, target int64, set func(int64) bool) {
	if value == target || set(target) {
		return
	}
	for !g.Spent() {
		// Halving each side first cannot overflow.
		middle := value>>1 + target>>1 + value&target&1
		if middle == value || middle == target {
			return
		}
		if set(middle) {
			value = middle
		} else {
			target = middle
		}
	}
}
