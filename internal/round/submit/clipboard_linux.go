package submit

import (
	"errors"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// copyHere does without the clipboard library, which on Linux would search PATH for four tools at every start of
// cfabs. Under WSL, PATH has many folders on Windows' slow drives.
func copyHere(text string) error {
	tools := [][]string{
		{"clip.exe"}, {"wl-copy"}, {"xclip", "-in", "-selection", "clipboard"}, {"xsel", "--input", "--clipboard"},
		{"termux-clipboard-set"},
	}
	for _, args := range tools {
		command := exec.Command(args[0], args[1:]...)
		if command.Err != nil || args[0] == "wl-copy" && os.Getenv("WAYLAND_DISPLAY") == "" {
			continue
		}
		command.Stdin = strings.NewReader(text)
		// Under WSL the clipboard is that of Windows, and its tool takes anything but UTF-16 for an old code page.
		if args[0] == "clip.exe" {
			wide := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
			command.Stdin = transform.NewReader(command.Stdin, wide.NewEncoder())
		}
		return command.Run()
	}
	return errors.New("install xclip, xsel or wl-clipboard")
}
