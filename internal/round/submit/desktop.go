package submit

import (
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"cfabs/internal/program/proc"
)

// Desktop is the user's clipboard and browser.
type Desktop struct {
	Copy, Open func(text string) error
}

// SystemDesktop returns the real ones. note hears of a copy that cannot be confirmed.
func SystemDesktop(note func(string)) Desktop {
	return Desktop{Open: openPage, Copy: func(text string) error {
		// Over ssh, this machine's clipboard is the user's only through a forwarded display.
		remote := os.Getenv("SSH_CONNECTION") != ""
		var err error
		if !remote || os.Getenv("DISPLAY") != "" {
			if err = copyHere(text); err == nil {
				return nil
			}
		}
		if remote {
			if err = copyByTerminal(text); err == nil {
				note("Over ssh your terminal does the copying. If something else is pasted, allow OSC 52 in it.")
				return nil
			}
		}
		return fmt.Errorf("cannot reach the clipboard (%w)", err)
	}}
}

// copyByTerminal sends OSC 52, to which a terminal gives no reply.
func copyByTerminal(text string) error {
	terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
	if err != nil {
		return errors.New("over ssh that takes a terminal, as with `ssh -t`")
	}
	_, err = fmt.Fprintf(terminal, "\x1b]52;c;%s\a", base64.StdEncoding.EncodeToString([]byte(text)))
	return errors.Join(err, terminal.Close())
}

// openPage starts the browser apart from cfabs: an opener may last as long as the browser does.
func openPage(url string) error {
	openers := [][]string{{"xdg-open"}, {"x-www-browser"}, {"wslview"}}
	switch runtime.GOOS {
	case "darwin":
		openers = [][]string{{"open"}}
	case "windows":
		openers = [][]string{{"rundll32", "url.dll,FileProtocolHandler"}}
	}
	for _, args := range openers {
		if path, err := exec.LookPath(args[0]); err == nil {
			args[0] = path
			return proc.Detach(append(args, url)...)
		}
	}
	return exec.ErrNotFound
}
