package judge

import "bytes"

// Mismatch is the place where an output departs from the answer.
type Mismatch struct {
	// Line is the answer's line and Token the position in it, both from 1.
	Line, Token int
	// Expected lies in the answer and Got in the output. An empty span is a missing token.
	Expected, Got Span
	Likeness      Likeness
}

// Span is the bytes [From, To) of a text.
type Span struct {
	From, To int
}

func (s Span) of(text []byte) []byte {
	return text[s.From:s.To]
}

const byteOrderMark = "\uFEFF"

func textStart(text []byte) int {
	if bytes.HasPrefix(text, []byte(byteOrderMark)) {
		return len(byteOrderMark)
	}
	return 0
}

// isBlank is testlib's white space; a NUL or a form feed is part of a token.
func isBlank(c byte) bool {
	return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t')
}

// nextToken returns an empty span at from when no token is left.
func nextToken(text []byte, from int) Span {
	start := from
	for start < len(text) && isBlank(text[start]) {
		start++
	}
	if start == len(text) {
		return Span{from, from}
	}
	end := start
	for end < len(text) && !isBlank(text[end]) {
		end++
	}
	return Span{start, end}
}

// firstMismatch finds the first pair of tokens that is different or, failing that, doubtful.
func firstMismatch(answer, output []byte, relate func(expected, got []byte) Likeness) (first *Mismatch) {
	expected, got := Span{To: textStart(answer)}, Span{To: textStart(output)}
	for {
		answerEnd, outputEnd := skipShared(answer, output, expected.To, got.To)
		expected, got = nextToken(answer, answerEnd), nextToken(output, outputEnd)
		want, found := expected.of(answer), got.of(output)
		if len(want) == 0 && len(found) == 0 {
			return first
		}
		if bytes.Equal(want, found) {
			continue
		}
		switch kind := relate(want, found); {
		case kind == Different:
			return locate(answer, output, expected, got)
		case kind != equivalent && first == nil:
			first = locate(answer, output, expected, got)
			first.Likeness = kind
		}
	}
}

// skipShared passes over whole tokens for as long as both texts are the same bytes.
func skipShared(answer, output []byte, answerAt, outputAt int) (int, int) {
	const block = 64
	a, b := answer[answerAt:], output[outputAt:]
	shared := 0
	for shared+block <= min(len(a), len(b)) && bytes.Equal(a[shared:shared+block], b[shared:shared+block]) {
		shared += block
	}
	// Back to the end of a token that is known to end in both.
	for shared = max(shared-1, 0); shared > 0 && (!isBlank(a[shared]) || isBlank(a[shared-1])); {
		shared--
	}
	return answerAt + shared, outputAt + shared
}

// locate numbers a mismatch. Where the output has the answer's lines, a line that is too
// long or too short is blamed itself, not the next one, whose tokens it displaces.
func locate(answer, output []byte, expected, got Span) *Mismatch {
	answerEnd, outputEnd := previousEnd(answer, expected.From), previousEnd(output, got.From)
	expectedOpensLine := bytes.IndexByte(answer[answerEnd:expected.From], '\n') >= 0
	gotOpensLine := bytes.IndexByte(output[outputEnd:got.From], '\n') >= 0
	if expectedOpensLine != gotOpensLine && answerEnd > 0 && expected.From < expected.To && got.From < got.To &&
		filledLines(answer) == filledLines(output) {
		if expectedOpensLine {
			expected = Span{answerEnd, answerEnd}
		} else {
			got = Span{outputEnd, outputEnd}
		}
	}
	return numbered(answer, expected, got)
}

func numbered(answer []byte, expected, got Span) *Mismatch {
	before := answer[:expected.From]
	mismatch := &Mismatch{Line: bytes.Count(before, []byte("\n")) + 1, Token: 1, Expected: expected, Got: got}
	inToken := false
	for _, c := range before[bytes.LastIndexByte(before, '\n')+1:] {
		if !inToken && !isBlank(c) {
			mismatch.Token++
		}
		inToken = !isBlank(c)
	}
	return mismatch
}

func previousEnd(text []byte, at int) int {
	for at > 0 && isBlank(text[at-1]) {
		at--
	}
	return at
}

func filledLines(text []byte) (count int) {
	for line := range bytes.Lines(text) {
		if len(bytes.TrimSpace(line)) > 0 {
			count++
		}
	}
	return count
}

// firstUnequalLine compares as testlib's fcmp does: spaces count, while the kind of line
// end and empty lines after the last do not.
func firstUnequalLine(answer, output []byte) *Mismatch {
	answerAt, outputAt := textStart(answer), textStart(output)
	for answerAt < len(answer) || outputAt < len(output) {
		want, wantLength := firstLine(answer[answerAt:])
		found, foundLength := firstLine(output[outputAt:])
		if !bytes.Equal(want, found) {
			shared := 0
			for shared < min(len(want), len(found)) && want[shared] == found[shared] {
				shared++
			}
			if inWord(want, shared) || inWord(found, shared) {
				for shared > 0 && !isBlank(want[shared-1]) {
					shared--
				}
			}
			return numbered(answer, runAt(want, shared, answerAt), runAt(found, shared, outputAt))
		}
		answerAt, outputAt = answerAt+wantLength, outputAt+foundLength
	}
	return nil
}

func firstLine(text []byte) (line []byte, lengthWithEnd int) {
	line, rest, _ := bytes.Cut(text, []byte("\n"))
	return bytes.TrimSuffix(line, []byte("\r")), len(text) - len(rest)
}

func inWord(line []byte, at int) bool {
	return at < len(line) && !isBlank(line[at])
}

// runAt spans the word or the white space that starts at a place in a line.
func runAt(line []byte, at, lineOffset int) Span {
	end := at
	for end < len(line) && isBlank(line[end]) == isBlank(line[at]) {
		end++
	}
	return Span{lineOffset + at, lineOffset + end}
}
