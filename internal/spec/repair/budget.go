package repair

// Budget counts the work of one generation, in values and steps of estimation, and limits the part
// of it that is thrown away. Counting, unlike a clock, keeps the result the same on every machine.
type Budget struct {
	Work, Waste int
	WasteLimit  int
	Stopped     func() error // as a context's Err
}

// Exhausted reports that generation should give up.
func (b *Budget) Exhausted() bool { return b.Waste > b.WasteLimit || b.Stopped() != nil }

// WasteSince counts everything done since the budget stood at before as wasted.
func (b *Budget) WasteSince(before Budget) {
	const overhead = 20
	b.Work += overhead
	b.Waste = before.Waste + b.Work - before.Work
}
