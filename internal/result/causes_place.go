package result

// The causes that place a row's failure in the source. The row itself is what stands against submitting.
type (
	// Uncompiled quotes an error of the compiler.
	Uncompiled struct{ Text string }
	// Crashed quotes the runtime or the sanitizers. Unsure marks an input that may not be held against the solution.
	Crashed struct {
		Text   string
		Unsure bool
	}
)

func (Uncompiled) kind() Kind { return Kind{"compile-error", Error, MendLine, Harmless} }

func (c Crashed) kind() Kind {
	if c.Unsure {
		return Kind{"runtime-error", Warning, MendLine, Harmless}
	}
	return Kind{"runtime-error", Error, MendLine, Harmless}
}
