package result

import "cfabs/judge"

// Compared is what came of running the solution beside another version of it. It is a cause, of a note or of a row.
type Compared struct {
	// With is the other version's path; empty for the text that was last submitted.
	With string
	// Alike counts the different cases on which the two agreed, and Largest is the largest size of those.
	Alike   int
	Largest Bound
	// TooSlow says that the other version ran out of time on some inputs, which were left out.
	TooSlow bool
	// Difference is nil if none was found.
	Difference *Difference
}

func (c Compared) kind() Kind {
	switch {
	case c.Difference == nil:
		return Kind{"no-difference", Note, NoRemedy, Harmless}
	case c.Difference.Several:
		return Kind{"difference", Note, WriteChecker, Harmless}
	}
	return Kind{"difference", Note, TellApart, Harmless}
}

// NotCompared says why the submitted text could not be run.
type NotCompared struct{ Err error }

func (NotCompared) kind() Kind { return Kind{"not-compared", Note, NoRemedy, Harmless} }

// Difference is an input on which the two versions differ.
type Difference struct {
	Input []byte
	// Values has the input by name, if it is one case that a spec reads.
	Values []Value
	// Path is where it was saved; empty if it was not.
	Path        string
	Before, Now Outcome
	// Mismatch is where the outputs part, with Before's as the answer; nil if that is not known.
	Mismatch *judge.Mismatch
	// Several says that both outputs may be right, and Doubtful that the input may be illegal.
	Several, Doubtful bool
}

// Outcome is what one version made of an input.
type Outcome struct {
	Output []byte
	// Verdict is AC or a failure where that is known, and else UNDECIDED.
	Verdict judge.Verdict
}

// Ended says that the run ended well, whatever its output is worth.
func (o Outcome) Ended() bool { return !o.Verdict.Failed() || o.Verdict == judge.WrongAnswer }

// Compared is what the report has of that; its zero value if nothing was compared.
func (r *Report) Compared() Compared {
	found, _ := Find[Compared](r)
	compared, _ := found.Cause.(Compared)
	return compared
}

// Difference is the one that the row stands for; nil for any other row.
func (r Row) Difference() *Difference {
	for _, cause := range r.Causes {
		if compared, is := cause.(Compared); is {
			return compared.Difference
		}
	}
	return nil
}
