// Package json shows results to a script: one document on standard output for each command.
package json

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"cfabs/fetch"
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/internal/view/terminal"
)

// Printer is the view.Printer for a script. What has no document goes to a person, on standard error.
type Printer struct {
	*terminal.Printer
	stdout *terminal.Printer
	// events gives each event of a run as a line, before the whole document.
	events bool
	// subject is that of the run whose events are shown.
	subject result.Subject
	// reported is set once standard output has its document.
	reported bool
}

// NewPrinter returns a printer over the streams of another. Close it after use.
func NewPrinter(over *terminal.Printer, events bool) *Printer {
	return &Printer{Printer: over.Aside(), stdout: over, events: events}
}

// Error says why cfabs could not do the job.
func (p *Printer) Error(err error) {
	p.Printer.Error(err)
	doc := struct {
		Error string `json:"error"`
		Code  string `json:"code,omitempty"`
	}{Error: view.Explain(err)}
	if _, taken := errors.AsType[*fetch.PortError](err); taken {
		doc.Code = "port-taken"
	}
	if !p.reported {
		p.document(doc)
	}
}

// Pass copies what a running program prints.
func (p *Printer) Pass(from io.Reader, toStderr bool, edit func([]byte) []byte) {
	p.stdout.Pass(from, toStderr, edit)
}

// document prints a command's one JSON document.
func (p *Printer) document(value any) {
	p.reported = true
	p.jsonLine(value)
}

func (p *Printer) jsonLine(value any) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if p.stdout.IsTerminal() && !p.events {
		encoder.SetIndent("", "  ")
	}
	// The documents hold only strings, integers and booleans, which always encode.
	_ = encoder.Encode(value)
	// The encoder lets the controls above ASCII's through.
	var safe strings.Builder
	for _, r := range text.String() {
		if r >= unicode.MaxASCII && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	p.stdout.Print(safe.String())
}

// list is never null.
func list[T any](items []T) []T {
	return append([]T{}, items...)
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
