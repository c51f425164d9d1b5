package judge

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"cfabs/problem"
)

// Likeness is how a token of the output relates to the answer's, where they are not the same bytes.
type Likeness int

const (
	// Different tokens have nothing in common.
	Different Likeness = iota
	// OneOfSeveral is any difference in a problem with several right answers.
	OneOfSeveral
	// MaybeOther is a difference in a problem that may have several, for all that its samples show.
	MaybeOther
	// OnlySpacing is a difference in the white space of an answer that is laid out with it.
	OnlySpacing
	// OnlyCase is a difference in letter case, which the statement may allow.
	OnlyCase
	// OnlyDecimals is a difference in the last decimals, where no tolerance is known.
	OnlyDecimals
	// OnlyRelative is within the tolerance as a relative error, which the statement does not mention.
	OnlyRelative
	// AnswerRounded is an expected integer that went through a double.
	AnswerRounded
	// OutputRounded is a printed one that did.
	OutputRounded
	equivalent
)

// compare's message quotes the two tokens. The mismatch has the rest, as data.
func compare(rules Rules, answer, output []byte) (Verdict, string, *Mismatch) {
	var mismatch *Mismatch
	switch {
	case bytes.Equal(answer, output):
	case rules.Comparison.Mode == problem.Exact:
		mismatch = firstUnequalLine(answer, output)
	default:
		mismatch = firstMismatch(answer, output, tokenRule{rules, bytes.IndexByte(answer, '.') >= 0}.relate)
		if mismatch == nil && rules.Spaced {
			mismatch = firstUnequalSpace(answer, output)
		}
	}
	if mismatch == nil {
		return Accepted, "", nil
	}
	verdict, expected, got := WrongAnswer, mismatch.Expected.of(answer), mismatch.Got.of(output)
	switch {
	case rules.Comparison.Mode == problem.MultipleAnswers && mismatch.Likeness != OnlySpacing:
		verdict, mismatch.Likeness = Undecided, OneOfSeveral
	case mismatch.Likeness != Different:
		verdict = Undecided
	case rules.MayHaveOthers && !isVerdict(expected) && !isVerdict(got):
		verdict, mismatch.Likeness = Undecided, MaybeOther
	case isRoundedInteger(expected, got):
		mismatch.Likeness = AnswerRounded
	case isRoundedInteger(got, expected):
		mismatch.Likeness = OutputRounded
	}
	return verdict, mismatch.describe(answer, output), mismatch
}

// firstUnequalSpace compares the lines of two texts that have the same tokens.
func firstUnequalSpace(answer, output []byte) *Mismatch {
	mismatch := firstUnequalLine(answer, output)
	if mismatch != nil {
		mismatch.Likeness = OnlySpacing
	}
	return mismatch
}

func isVerdict(token []byte) bool { return problem.IsVerdict(string(token)) }

// isRoundedInteger reports whether one integer is what a double makes of another that it cannot hold.
// A round number such as 10^18 is likelier to be one off.
func isRoundedInteger(rounded, precise []byte) bool {
	const longestInteger = 20
	if len(precise) > longestInteger {
		return false // a flood must not be copied
	}
	number, err := strconv.ParseInt(string(precise), 10, 64)
	asDouble := strconv.FormatFloat(float64(number), 'f', 0, 64)
	return err == nil && asDouble == string(rounded) && asDouble != strconv.FormatInt(number, 10) &&
		!strings.HasSuffix(asDouble, "000000")
}

type tokenRule struct {
	Rules
	answerHasDecimals bool
}

func (r tokenRule) relate(expected, got []byte) Likeness {
	mode := r.Comparison.Mode
	if bytes.EqualFold(expected, got) && len(expected) == len(got) {
		if kind := r.relateByCase(string(expected)); kind != Different {
			return kind
		}
	}
	want, wantIsNumber := parseNumber(expected)
	found, foundIsNumber := parseNumber(got)
	switch {
	case !wantIsNumber || !foundIsNumber:
		return Different
	case mode == problem.Float && withinTolerance(want, found, r.Comparison.Tolerance):
		if r.AbsoluteOnly && !r.Certain && math.Abs(found-want) > r.Comparison.Tolerance+toleranceSlack {
			return OnlyRelative
		}
		return equivalent
	case mode == problem.Float || r.Certain:
		return Different
	}
	// A statement whose answers hold no decimal point is an integer problem.
	mayBeReal := r.answerHasDecimals || mode == problem.Unknown
	if mayBeReal && closeInLastDecimals(want, found, decimals(expected), decimals(got)) {
		return OnlyDecimals
	}
	return Different
}

func (r tokenRule) relateByCase(word string) Likeness {
	yesOrNo := strings.EqualFold(word, "yes") || strings.EqualFold(word, "no")
	anyCase := r.Comparison.Mode == problem.AnyCase
	switch {
	case anyCase && (yesOrNo || r.Certain || r.OutputSection == "" || mentions(r.OutputSection, word)):
		return equivalent
	case anyCase, yesOrNo && !r.Certain:
		// "In any case" speaks of the words that the statement lists, not of printed data.
		return OnlyCase
	}
	return Different
}

func mentions(text, word string) bool {
	notInWord := func(r rune) bool { return !unicode.IsLetter(r) }
	word = strings.TrimFunc(word, notInWord)
	for listed := range strings.FieldsFuncSeq(text, notInWord) {
		if strings.EqualFold(listed, word) {
			return true
		}
	}
	return false
}

const toleranceSlack = 1e-15

// withinTolerance is testlib's doubleCompare: absolute, or relative to the expected value.
func withinTolerance(expected, got, tolerance float64) bool {
	tolerance += toleranceSlack
	low, high := expected*(1-tolerance), expected*(1+tolerance)
	return math.Abs(got-expected) <= tolerance || (min(low, high) <= got && got <= max(low, high))
}

// closeInLastDecimals holds when some tolerance in common use would accept the number.
func closeInLastDecimals(expected, got float64, expectedDecimals, gotDecimals int) bool {
	const (
		loosestCommonTolerance = 1e-4
		fewestDecimalsAsked    = 2
	)
	if expectedDecimals == 0 && gotDecimals == 0 {
		return false
	}
	if withinTolerance(expected, got, loosestCommonTolerance) {
		return true
	}
	shared := min(expectedDecimals, gotDecimals)
	return shared >= fewestDecimalsAsked && math.Abs(expected-got) < 1.5*math.Pow10(-shared)
}

// decimals counts the digits after the point of a number written without an exponent.
func decimals(number []byte) int {
	if bytes.ContainsAny(number, "eE") {
		return 0
	}
	_, fraction, _ := bytes.Cut(number, []byte("."))
	return len(fraction)
}

// parseNumber takes decimal notation only: no nan, inf, hexadecimal or separators.
func parseNumber(token []byte) (float64, bool) {
	if len(bytes.Trim(token, "0123456789+-.eE")) > 0 || bytes.ContainsAny(token, "_xX") {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(token), 64)
	return value, err == nil
}

func (m *Mismatch) describe(answer, output []byte) string {
	expected, got := m.Expected.of(answer), m.Got.of(output)
	where := fmt.Sprintf("line %d, token %d", m.Line, m.Token)
	switch {
	case len(bytes.TrimSpace(output)) == 0 && len(expected) > 0:
		return fmt.Sprintf("%s: expected %s, but the output is empty", where, quote(expected))
	case len(got) == 0:
		return fmt.Sprintf("%s: expected %s, but the %s ends", where, quote(expected), endOf(output, m.Got))
	case len(expected) == 0:
		return fmt.Sprintf("%s: got the extra %s where the %s should end", where, quote(got), endOf(answer, m.Expected))
	}
	return fmt.Sprintf("%s: expected %s, got %s", where, quote(expected), quote(got))
}

func endOf(text []byte, at Span) string {
	if len(bytes.TrimSpace(text[at.To:])) == 0 {
		return "output"
	}
	return "line"
}

func quote(token []byte) string {
	const longest = 24
	if len(token) > longest {
		return strconv.Quote(strings.ToValidUTF8(string(token[:longest]), "") + "…")
	}
	return strconv.Quote(string(token))
}
