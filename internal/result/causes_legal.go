package result

// The gaps that a validator leaves, which is the diagnostic's file. Slow says that it ran out of time on some input.
type (
	// FewLegal says that it turned down nearly all inputs.
	FewLegal struct {
		Cases int
		Slow  bool
	}
	// NoLargeLegal says that it allowed none near the largest that the spec does.
	NoLargeLegal struct {
		Reached Bound
		Slow    bool
	}
)

func (FewLegal) kind() Kind     { return Kind{"few-inputs", Warning, WriteGenerator, Gap} }
func (NoLargeLegal) kind() Kind { return Kind{"small-inputs", Warning, WriteGenerator, Gap} }
