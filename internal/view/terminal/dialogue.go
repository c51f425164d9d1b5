package terminal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"cfabs/internal/result"
)

// Key is a reply to a question.
type Key byte

// The keys.
const (
	Yes  Key = 'y'
	No   Key = 'n'
	Ever Key = 'a'
	Skip Key = 's'
	Undo Key = 'u'
	Quit Key = 'q'
)

// ErrInterrupted is Ctrl-C, which a raw terminal passes on as a key.
var ErrInterrupted = errors.New("interrupted")

// Dialogue asks the questions of a review at a terminal.
type Dialogue struct {
	printer *Printer
	review  *result.Review
	keys    *os.File
}

// Dialogue returns nil unless a person is at both ends.
func (p *Printer) Dialogue(r *result.Review, keys *os.File) *Dialogue {
	if !p.out.terminal || !term.IsTerminal(int(keys.Fd())) {
		return nil
	}
	return &Dialogue{p, r, keys}
}

// Open is Dialogue, and shows what precedes the questions about outputs.
func (p *Printer) Open(r *result.Review, keys *os.File) *Dialogue {
	d := p.Dialogue(r, keys)
	if d != nil {
		p.write(p.out, p.reviewOpening(r).String())
	}
	return d
}

// Ask shows a question and waits for one of its keys. The end of the input quits.
func (d *Dialogue) Ask(ctx context.Context, at int) (Key, error) {
	page := &page{stream: d.printer.out}
	page.line()
	page.question(d.review, at)
	words := map[Key]string{Yes: "yes", No: "no", Skip: "skip", Quit: "quit"}
	prompt := map[bool]string{true: "Valid?", false: "Right?"}[d.review.Several] + " [y]es, [n]o, [s]kip, [q]uit"
	if at > 0 {
		words[Undo], prompt = "undo", prompt+", [u]ndo"
	}
	d.printer.Print(page.String())
	return d.choose(ctx, prompt, words)
}

// choose waits for one of some keys, and echoes its word.
func (d *Dialogue) choose(ctx context.Context, prompt string, words map[Key]string) (key Key, err error) {
	err = d.raw(ctx, func(keys io.Reader) error {
		d.printer.Print(prompt + " ")
		for pressed := []byte{0}; words[key] == ""; key = Key(unicode.ToLower(rune(pressed[0]))) {
			if _, err := keys.Read(pressed); errors.Is(err, io.EOF) || pressed[0] == endOfText {
				pressed[0] = byte(Quit)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	d.printer.Print(words[key] + "\n")
	return key, err
}

// Answer asks for the right output, in as many lines as it takes if the wrong one had several. It is nil if the user
// leaves it out.
func (d *Dialogue) Answer(ctx context.Context, at int) (answer []byte, err error) {
	prompt := map[bool]string{true: "A valid answer", false: "The right answer"}[d.review.Several]
	isLong := bytes.Contains(bytes.TrimSpace(d.review.Questions[at].Output), []byte("\n"))
	if isLong {
		d.printer.Print(prompt + ", and then an empty line (or only Enter):\n")
		prompt = ""
	} else {
		prompt += " (or only Enter): "
	}
	err = d.raw(ctx, func(keys io.Reader) error {
		editor := term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{keys, d.printer.out}, prompt)
		for more := true; more; more = isLong {
			line, err := editor.ReadLine()
			if strings.TrimSpace(line) == "" || err != nil && !errors.Is(err, term.ErrPasteIndicator) {
				return err
			}
			answer = append(answer, line+"\n"...)
		}
		return nil
	})
	if err != nil {
		d.printer.Print("\n")
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return answer, err
}

// raw has keys arrive one by one while read runs, and leaves the terminal as it was.
func (d *Dialogue) raw(ctx context.Context, read func(keys io.Reader) error) error {
	before, err := term.MakeRaw(int(d.keys.Fd()))
	if err != nil {
		return fmt.Errorf("cannot read single keys: %w; list the questions with --json", err)
	}
	err = read(keyReader{ctx, d.keys})
	return errors.Join(err, term.Restore(int(d.keys.Fd()), before))
}

// These are Ctrl-C and Ctrl-D.
const interrupt, endOfText = 3, 4

// keyReader takes one byte at a time, so that none is held back from the next question. It ends with its context.
type keyReader struct {
	ctx  context.Context
	file *os.File
}

func (k keyReader) Read(into []byte) (int, error) {
	key, done := []byte{0}, make(chan error, 1)
	go func() {
		_, err := io.ReadFull(k.file, key)
		done <- err
	}()
	select {
	case <-k.ctx.Done():
		return 0, k.ctx.Err()
	case err := <-done:
		if err != nil {
			return 0, err
		} else if key[0] == interrupt {
			return 0, ErrInterrupted
		}
		return copy(into, key), nil
	}
}
