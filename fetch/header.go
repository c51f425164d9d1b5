package fetch

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/PuerkitoBio/goquery"

	"cfabs/problem"
)

// No judge allows more; the bounds keep a wild number from overflowing.
const (
	maxTimeLimit   = 24 * time.Hour
	maxMemoryLimit = 1 << 20 * problem.MB
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	quantityForm = lazyRegexp(`^(\d+(?:[.,]\d+)?) ?(\pL+)`)
	fileNameForm = lazyRegexp(`^\w(?:[\w.-]{0,62}\w)?$`)
	deviceForm   = lazyRegexp(`(?i)^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)`)
)

// parseHeader reads the index, title, limits and file names.
func parseHeader(statement *goquery.Selection) (p problem.Problem, err error) {
	header := statement.ChildrenFiltered(".header").First()
	heading := header.ChildrenFiltered(".title").First()
	p.ID.Index, p.Title = splitTitle(strings.ReplaceAll(oneLine(proseOf(heading.Nodes[0])), formulaMark, ""))
	if index, ok := cleanIndex(statement.Closest("[problemindex]").AttrOr("problemindex", "")); ok {
		p.ID.Index = index
	}
	if p.ID.Index == "" {
		return p, fmt.Errorf("the title %.60q does not start with an index such as \"A.\"", p.Title)
	}
	property := func(class string) string {
		return oneLine(header.ChildrenFiltered(class).Contents().Not(".property-title").Text())
	}
	if p.TimeLimit, err = parseTimeLimit(property(".time-limit")); err != nil {
		return p, err
	}
	if p.MemoryLimit, err = parseMemoryLimit(property(".memory-limit")); err != nil {
		return p, err
	}
	if p.InputFile, err = parseFileName(property(".input-file")); err != nil {
		return p, err
	}
	p.OutputFile, err = parseFileName(property(".output-file"))
	return p, err
}

// splitTitle parts "D. Absolute Cinema". Without an index, all of it is the title.
func splitTitle(heading string) (index, title string) {
	prefix, rest, found := strings.Cut(heading, ".")
	if index, ok := cleanIndex(prefix); ok && found {
		return index, strings.TrimSpace(rest)
	}
	return "", heading
}

// cleanIndex accepts only what an id may hold, since ids become file names.
func cleanIndex(text string) (string, bool) {
	ref, err := problem.ParseRef("1/" + text)
	return ref.Index, err == nil
}

// oneLine collapses white space and drops what a terminal would obey instead of show.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) && !unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, text)), " ")
}

// splitQuantity parts "0.4 seconds". The unit is empty if the text has another form.
func splitQuantity(text string) (amount float64, unit string) {
	match := quantityForm().FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		return 0, ""
	}
	amount, err := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64)
	if err != nil {
		return 0, ""
	}
	return amount, match[2]
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func parseTimeLimit(text string) (time.Duration, error) {
	if text == "" {
		return 0, nil
	}
	amount, unit := splitQuantity(text)
	switch {
	case unit == "s", unit == "с", hasAnyPrefix(unit, "sec", "сек"):
		return timeLimit(amount * 1000)
	case unit == "ms", unit == "мс", hasAnyPrefix(unit, "millisec", "миллисек"):
		return timeLimit(amount)
	}
	return 0, fmt.Errorf("the time limit %.40q is not a number of seconds", text)
}

func timeLimit(milliseconds float64) (time.Duration, error) {
	if milliseconds < 0 || milliseconds > float64(maxTimeLimit.Milliseconds()) {
		return 0, fmt.Errorf("a time limit of %g ms cannot be right", milliseconds)
	}
	return time.Duration(math.Round(milliseconds)) * time.Millisecond, nil
}

func parseMemoryLimit(text string) (problem.Size, error) {
	if text == "" {
		return 0, nil
	}
	amount, unit := splitQuantity(text)
	switch {
	case hasAnyPrefix(unit, "mb", "mib", "megab", "mebib", "мб", "мегаб", "мебиб"):
		return memoryLimit(amount)
	case hasAnyPrefix(unit, "gb", "gib", "gigab", "гб", "гигаб"):
		return memoryLimit(amount * 1024)
	case hasAnyPrefix(unit, "kb", "kib", "kilob", "кб", "килоб"):
		return memoryLimit(amount / 1024)
	}
	return 0, fmt.Errorf("the memory limit %.40q is not a number of megabytes", text)
}

func memoryLimit(megabytes float64) (problem.Size, error) {
	if megabytes < 0 || megabytes > float64(maxMemoryLimit/problem.MB) {
		return 0, fmt.Errorf("a memory limit of %g MB cannot be right", megabytes)
	}
	return problem.Size(megabytes * float64(problem.MB)), nil
}

// parseFileName returns "" for a standard stream, which "input.txt or standard input" allows too.
// A solution's folder gets a file of this name, so it must be plain on every system.
func parseFileName(text string) (string, error) {
	lower := strings.ToLower(text)
	switch {
	case lower == "", lower == "stdin", lower == "stdout",
		strings.Contains(lower, "standard "), strings.Contains(lower, "стандартный "):
		return "", nil
	case fileNameForm().MatchString(text) && !deviceForm().MatchString(text):
		return text, nil
	}
	return "", fmt.Errorf("%.60q is not a plain file name such as input.txt", text)
}
