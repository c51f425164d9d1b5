package terminal

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/fatih/color"

	"cfabs/internal/program/blame"
	"cfabs/internal/program/proc"
	"cfabs/internal/result"
	"cfabs/internal/view"
)

// Pass copies what a running program prints, as it comes, and makes each piece fit for the place it goes to.
// edit may be nil.
func (p *Printer) Pass(from io.Reader, toStderr bool, edit func([]byte) []byte) {
	to := map[bool]stream{true: p.err, false: p.out}[toStderr]
	buffer, held := make([]byte, 64<<10), 0
	for {
		n, err := from.Read(buffer[held:])
		piece := buffer[:held+n]
		// A letter that is cut in two waits for its other half.
		held = 0
		for i := 1; err == nil && i < utf8.UTFMax && i <= len(piece); i++ {
			if end := piece[len(piece)-i:]; utf8.RuneStart(end[0]) && !utf8.FullRune(end) {
				held = i
			}
		}
		text := piece[:len(piece)-held]
		if edit != nil {
			text = edit(text)
		}
		if to.terminal {
			text = withColoursOnly(text)
		}
		p.write(to, string(text))
		copy(buffer, piece[len(piece)-held:])
		if err != nil {
			return
		}
	}
}

// withColoursOnly is plain for a program's own output, which may colour its debug lines.
func withColoursOnly(text []byte) (safe []byte) {
	for len(text) > 0 {
		end := bytes.IndexAny(text, "\n\r\t\x1b")
		if end < 0 {
			return append(safe, plain(string(text))...)
		}
		safe, text = append(safe, plain(string(text[:end]))...), text[end:]
		rest, opens := bytes.CutPrefix(text, []byte("\x1b["))
		rest, closes := bytes.CutPrefix(bytes.TrimLeft(rest, "0123456789;"), []byte("m"))
		switch {
		case opens && closes:
			safe, text = append(safe, text[:len(text)-len(rest)]...), rest
		case text[0] == '\x1b':
			safe, text = append(safe, plain("\x1b")...), text[1:]
		default:
			safe, text = append(safe, text[0]), text[1:]
		}
	}
	return safe
}

// Ended says how a program that `run` started has ended, if that was not well or a person is there to read it.
func (p *Printer) Ended(outcome proc.Outcome, fault *result.Fault) {
	page := page{stream: p.err}
	if fault != nil {
		page.placed(result.Error, fault.File, fault.Line, fault.What)
	}
	switch {
	case outcome.Crash != "":
		page.labelled("RE", outcome.Crash+". For the line, add --debug or --gdb.", color.FgRed, color.Bold)
	case !outcome.Succeeded():
		page.labelled("RE", fmt.Sprintf("ended with exit code %d instead of 0.", outcome.ExitCode), color.FgRed,
			color.Bold)
	case p.err.terminal:
		page.line(page.paint(view.Milliseconds(outcome.CPU)+" of CPU time", color.Faint))
	}
	p.write(p.err, page.String())
}

// CompileError shows a compiler's text for a command that has no report.
func (p *Printer) CompileError(source, output string) {
	page := page{stream: p.err}
	page.compilerText(blame.Restate(source, output))
	page.labelled("CE", source+" does not compile. Fix it and run this again.", color.FgRed, color.Bold)
	p.write(p.err, page.String())
}
