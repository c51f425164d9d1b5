// Package shell writes commands that the user may paste into a terminal.
package shell

import (
	"os"
	"runtime"
	"strings"
	"unicode"
)

// Path keeps a file name one harmless word, which no command takes for a flag.
func Path(name string) string {
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	return Word(name)
}

// Word quotes an argument where the shell would otherwise split or expand it.
func Word(text string) string {
	return quote(text, runtime.GOOS)
}

func quote(text, goos string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-+/:", r) &&
			r != os.PathSeparator
	}
	switch {
	case text != "" && !strings.ContainsFunc(text, special):
		return text
	case goos != "windows":
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	case !strings.ContainsAny(text, "$`%!\"“”„"):
		// Only these quotes serve both cmd and PowerShell.
		return `"` + text + `"`
	}
	// PowerShell takes the curved quotes for straight ones.
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(text) + "'"
}
