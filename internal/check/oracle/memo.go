package oracle

import (
	"crypto/sha256"
	"sync"

	"cfabs/problem"
)

// The answers kept take at most this much, which leaves room for many thousands of small ones.
const memoSize = 8 * problem.MB

// memo keeps a reference's replies, so that none is computed twice.
type memo struct {
	mu      sync.Mutex
	replies map[[sha256.Size]byte]reply
	size    problem.Size
}

type reply struct {
	Answer
	// quick says that the launch may not have been an ordinary one, so it can only raise a suspicion.
	quick bool
}

func (m *memo) get(q Question) (Answer, bool) {
	key := sha256.Sum256(q.Text)
	m.mu.Lock()
	defer m.mu.Unlock()
	kept, known := m.replies[key]
	return kept.Answer, known && (q.Quick || !kept.quick)
}

func (m *memo) put(q Question, answer Answer) {
	const overhead = 128
	key, size := sha256.Sum256(q.Text), problem.Size(cap(answer.Text)+overhead)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.replies == nil || m.size+size > memoSize {
		// The latest ones are those that a failure asks for again.
		m.replies, m.size = map[[sha256.Size]byte]reply{}, 0
	}
	m.replies[key] = reply{answer, q.Quick}
	m.size += size
}
