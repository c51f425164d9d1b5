package judge

import (
	"bytes"
	"os"
	"sync"
	"time"

	"cfabs/problem"
)

// Message is one line of an interaction.
type Message struct {
	// Number counts the lines of both sides from 1.
	Number       int
	FromSolution bool
	Text         string
}

// extent is how much a transcript keeps: so many bytes of each of its last lines.
type extent struct{ lines, length int }

func (r Rules) transcript() extent {
	if r.WholeTranscript {
		// Only a flood goes beyond these.
		return extent{lines: 1 << 21, length: 1 << 24}
	}
	return extent{lines: 40, length: 200}
}

// conversation carries each side's output to the other and writes it down.
type conversation struct {
	solution, interactor *process
	limit                problem.Size
	kept                 extent
	relays               sync.WaitGroup
	printed              problem.Size
	// waitedPath is the solution's proc.Job.WaitedPath.
	waitedPath string

	mu       sync.Mutex
	messages []Message
	lineOpen bool
	// lastWord is when either side last spoke, and waited is the sum of the silences that the interactor ended.
	lastWord time.Time
	waited   time.Duration
}

func record(solution, interactor *process, rules Rules, waitedPath string) *conversation {
	return &conversation{
		solution: solution, interactor: interactor, limit: rules.output(), kept: rules.transcript(),
		waitedPath: waitedPath, lastWord: time.Now(),
	}
}

func (c *conversation) relay() {
	c.relays.Go(func() { c.printed = c.carry(c.solution, c.interactor) })
	c.relays.Go(func() { c.carry(c.interactor, c.solution) })
}

// wait returns how much the solution printed, once both sides have left.
func (c *conversation) wait() problem.Size {
	c.relays.Wait()
	return c.printed
}

func (c *conversation) carry(from, to *process) (carried problem.Size) {
	defer to.toStdin.Close()
	buffer := make([]byte, 64*problem.KB)
	for {
		n, err := from.fromStdout.Read(buffer)
		if err != nil {
			return carried
		}
		carried += problem.Size(n)
		if carried > c.limit && from == c.solution {
			from.stop()
		}
		c.note(from == c.solution, buffer[:n])
		// After the listener has left, the speaker is still drained, so that it can end too.
		_, _ = to.toStdin.Write(buffer[:n])
	}
}

// endSilence takes the wait for the interactor's word off the solution's clock.
func (c *conversation) endSilence(bySolution bool) {
	now, before := time.Now(), c.waited.Milliseconds()
	if !bySolution {
		c.waited += now.Sub(c.lastWord)
	}
	c.lastWord = now
	if c.waited.Milliseconds() > before {
		// The next word makes up for a failure.
		_ = os.Truncate(c.waitedPath, c.waited.Milliseconds())
	}
}

func (c *conversation) note(fromSolution bool, text []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.endSilence(fromSolution)
	for line := range bytes.Lines(text) {
		last := len(c.messages) - 1
		if !c.lineOpen || c.messages[last].FromSolution != fromSolution {
			number := 1
			if last >= 0 {
				number += c.messages[last].Number
			}
			c.messages = append(c.messages[max(last+2-c.kept.lines, 0):],
				Message{Number: number, FromSolution: fromSolution})
		}
		message := &c.messages[len(c.messages)-1]
		c.lineOpen = !bytes.HasSuffix(line, []byte("\n"))
		line = bytes.TrimRight(line, "\r\n")
		message.Text += string(line[:min(len(line), c.kept.length-len(message.Text))])
	}
}
