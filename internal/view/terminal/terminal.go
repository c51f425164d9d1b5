// Package terminal shows results to a person. It is the only package with colour, and all that it prints from a
// page, a program or a file name passes through plain.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/fatih/color"
	"github.com/mattn/go-colorable"
	"golang.org/x/term"

	"cfabs/internal/result"
	"cfabs/internal/view"
)

// ColorMode is the value of --color.
type ColorMode string

// The colour modes.
const (
	Auto   ColorMode = "auto"
	Always ColorMode = "always"
	Never  ColorMode = "never"
)

const (
	usualWidth = 80
	// Past this, lines of prose get hard to follow.
	greatestWidth = 120
	leastWidth    = 40
	// Work that ends sooner never shows its progress.
	redrawInterval = 100 * time.Millisecond
)

// stream is standard output or standard error.
type stream struct {
	io.Writer
	isOutput, terminal, colored bool
	width                       int
}

func newStream(w io.Writer, mode ColorMode) stream {
	s := stream{Writer: w, width: usualWidth}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		// An old Windows console needs its escape sequences translated.
		s.Writer, s.terminal = colorable.NewColorable(file), os.Getenv("TERM") != "dumb"
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			s.width = min(max(width, leastWidth), greatestWidth)
		}
	}
	s.colored = mode == Always || mode == Auto && s.terminal && os.Getenv("NO_COLOR") == ""
	return s
}

func (s stream) paint(text string, attributes ...color.Attribute) string {
	if !s.colored || text == "" {
		return text
	}
	brush := color.New(attributes...)
	brush.EnableColor()
	return brush.Sprint(text)
}

// Printer is the view.Printer for a person.
type Printer struct {
	// Verbose shows every row and every diagnostic of a report.
	Verbose bool

	out, err stream
	*screen
	// subject is that of the run whose events are shown.
	subject result.Subject
	// rows is how many of the screen's this report has taken, and failed says that a failure is among them.
	rows   int
	failed bool
	table  tableShown
}

// screen is what the two streams share.
type screen struct {
	mu       sync.Mutex
	progress string
	drawn    bool
	redraw   *time.Timer
	// lost is the first failure to write to standard output.
	lost error
}

// NewPrinter returns a printer. Close it after use.
func NewPrinter(out, err io.Writer, mode ColorMode) *Printer {
	p := &Printer{out: newStream(out, mode), err: newStream(err, mode), screen: new(screen)}
	p.out.isOutput = true
	return p
}

// Aside returns a printer that leaves standard output to another view, and writes all to standard error.
func (p *Printer) Aside() *Printer { return &Printer{out: p.err, err: p.err, screen: p.screen} }

// IsTerminal says that a person reads standard output.
func (p *Printer) IsTerminal() bool { return p.out.terminal }

// Print writes text that is safe for a terminal to standard output.
func (p *Printer) Print(text string) { p.write(p.out, text) }

// Close takes the progress line away.
func (p *Printer) Close() {
	p.Progress("")
	p.write(p.err, "")
}

// Progress shows what cfabs is busy with, on a terminal only, until the next output.
func (p *Printer) Progress(text string) {
	if !p.err.terminal {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.progress = text
	if p.redraw == nil {
		p.redraw = time.AfterFunc(redrawInterval, p.drawProgress)
	}
}

func (p *Printer) drawProgress() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.redraw = nil
	if p.progress != "" {
		fmt.Fprint(p.err, eraseLine, p.err.paint(cutEnd("… "+plain(p.progress), p.err.width-1), color.Faint))
		p.drawn = true
	}
}

const (
	eraseLine   = "\r\x1b[K"
	eraseScreen = "\x1b[H\x1b[2J"
)

func (p *Printer) write(to stream, text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		fmt.Fprint(p.err, eraseLine)
	}
	p.drawn, p.progress = false, ""
	if text == "" {
		return
	}
	if _, err := fmt.Fprint(to, text); err != nil && to.isOutput && p.lost == nil {
		p.lost = fmt.Errorf("the output is not whole: %w; make room, or send it elsewhere", err)
	}
}

// Lost returns an error if something could not be written to standard output.
func (p *Printer) Lost() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.lost
}

// Note tells the user something on standard error.
func (p *Printer) Note(text string) {
	page := page{stream: p.err}
	page.prose("", "", text)
	p.write(p.err, page.String())
}

// Error says why cfabs could not do the job.
func (p *Printer) Error(err error) {
	page := page{stream: p.err}
	page.labelled("cfabs:", view.Explain(err), color.FgRed, color.Bold)
	p.write(p.err, page.String())
}

// Restart begins another report, on a clean screen or else under the time of day.
func (p *Printer) Restart() {
	if p.out.terminal {
		p.write(p.out, eraseScreen)
	} else {
		p.write(p.out, "\n"+time.Now().Format(time.TimeOnly)+"\n")
	}
}

// Data prints text that is the command's very product, such as a generated input. It is
// changed only on its way to a terminal.
func (p *Printer) Data(text []byte) error {
	p.write(p.out, "")
	if p.out.terminal {
		lines := strings.Split(string(text), "\n")
		for i, line := range lines {
			lines[i] = plain(strings.TrimSuffix(line, "\r"))
		}
		text = []byte(strings.Join(lines, "\n"))
	}
	_, err := p.out.Write(text)
	return err
}
