package model

// Scanner splits a text into tokens. As in testlib, a line break is only white space.
type Scanner struct {
	Text     []byte
	From, To int // of the latest token
}

// IsSpace reports whether a byte parts two tokens.
func IsSpace(b byte) bool { return b <= ' ' && (b == ' ' || '\t' <= b && b <= '\r') }

// Upcoming is the offset of the next token.
func (s *Scanner) Upcoming() int {
	text, at := s.Text, s.To
	for at < len(text) && IsSpace(text[at]) {
		at++
	}
	return at
}

// Next is empty at the end of the text.
func (s *Scanner) Next() []byte {
	text, from := s.Text, s.Upcoming()
	to := from
	for to < len(text) && !IsSpace(text[to]) {
		to++
	}
	s.From, s.To = from, to
	return text[from:to]
}

// Peek is the next token, which stays to be read.
func (s Scanner) Peek() []byte { return s.Next() }

// Latest is the token that was read last.
func (s *Scanner) Latest() []byte { return s.Text[s.From:s.To] }

// skip is the offset of the token that comes count tokens after the one at offset.
func (s *Scanner) skip(offset, count int) int {
	ahead := Scanner{Text: s.Text, To: offset}
	for range count {
		ahead.Next()
	}
	return ahead.Upcoming()
}
