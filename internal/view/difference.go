package view

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/judge"
)

// ofPast words a comparison with another version, so that it mostly fits a line.
func ofPast(s result.Subject, cause result.Cause) string {
	switch c := cause.(type) {
	case result.NotCompared:
		return "The submitted text could not be compared with this one: " + c.Err.Error()
	case result.Compared:
		since := "since " + cmp.Or(strings.TrimPrefix(filepath.Base(c.With), "."), "submit")
		if c.Difference != nil {
			return "Changed " + since + ": " + ofDifference(*c.Difference)
		}
		what := "output"
		if s.Paths(result.Checker) != nil || s.Paths(result.Interactor) != nil {
			what = "result"
		}
		cases := Count(c.Alike, "case", "cases")
		if c.Alike >= result.MostCounted {
			cases = result.Grouped(result.MostCounted) + "+ cases"
		}
		if c.TooSlow {
			return fmt.Sprintf("No %s changed %s in %s; it was too slow for others", what, since, cases)
		}
		return fmt.Sprintf("No %s changed %s in %s%s", what, since, cases, upTo(c.Largest))
	}
	return ""
}

func ofDifference(d result.Difference) string {
	const longestInput = 32
	before, now := briefly(d.Before, d.Now), briefly(d.Now, d.Before)
	// Where one is right, it goes without saying that the other is not.
	switch {
	case d.Now.Verdict == judge.Accepted:
		now += " (right)"
	case d.Before.Verdict == judge.Accepted:
		before += " (right)"
	case d.Before.Verdict == judge.WrongAnswer:
		before += " (wrong)"
	case d.Several:
		now += " (both may be right)"
	case d.Doubtful:
		now += " (input in doubt)"
	}
	named := lists.Map(d.Values, func(v result.Value) string { return v.Name + " = " + OneLine(v.Text) })
	input := strings.Join(named, ", ")
	if input == "" || len(input) > longestInput {
		input = cmp.Or(d.Path, OneLine(string(d.Input[:min(len(d.Input), 4*longestInput)])))
	}
	return fmt.Sprintf("before %s, now %s, on %s", before, now, input)
}

// briefly is a short output whole, and of a long one the place where it departs from the other.
func briefly(own, other result.Outcome) string {
	const longest = 12
	if !own.Ended() || len(own.Output) == 0 && own.Verdict != judge.Undecided {
		return own.Verdict.Words()
	}
	words, others := bytes.Fields(own.Output), bytes.Fields(other.Output)
	text, otherText := bytes.Join(words, []byte(" ")), bytes.Join(others, []byte(" "))
	if len(text) == 0 {
		return "nothing"
	} else if len(words) == 1 && len(text) <= 2*longest || len(text) <= longest {
		return string(text)
	}
	same := 0
	for same < min(len(text), len(otherText)) && text[same] == otherText[same] {
		same++
	}
	from := max(bytes.LastIndexByte(text[:same], ' ')+1, same-longest/2)
	to := min(from+longest, len(text))
	return strings.Repeat("…", min(from, 1)) + strings.ToValidUTF8(string(text[from:to]), "") +
		strings.Repeat("…", min(len(text)-to, 1))
}

// OneLine puts a slash between the lines of a text.
func OneLine(text string) string {
	lines := lists.Map(strings.Split(text, "\n"), func(line string) string {
		return strings.Join(strings.Fields(line), " ")
	})
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), " / ")
}

// ofOtherVersion explains the row of a difference.
func ofOtherVersion(c result.Compared) string {
	switch d := c.Difference; {
	case d == nil:
		return c.With + " gives the same result"
	case !d.Before.Ended():
		return fmt.Sprintf("%s fails here (%s), and this source does not", c.With, d.Before.Verdict.Words())
	case d.Before.Verdict == judge.WrongAnswer:
		return c.With + " gives another output, which is wrong. This source's may be too"
	case d.Several:
		return c.With + " gives another output, and cfabs cannot tell whether both are right"
	}
	return c.With + " gives another output, so at least one of the two is wrong"
}
