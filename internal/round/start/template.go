package start

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"cfabs/internal/program/lang"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

//go:embed templates
var defaults embed.FS

// The placeholders that act on their whole line.
const (
	readMark  = "{{read}}"
	multiMark = "{{multi}}"
)

// Template is the text that new sources of one language start from.
type Template struct {
	Language lang.Profile
	text     string
	// reads says that readMark is filled in. A user who put it into a template has asked for that.
	reads bool
}

// LoadTemplate returns the user's template for a language, else the default, which has the reading code only if
// read is set. A language with neither gets empty files.
func LoadTemplate(language lang.Profile, read bool) (Template, error) {
	if language.Template == "" {
		text, _ := defaults.ReadFile("templates/" + language.Key + ".tmpl")
		return Template{language, strings.ReplaceAll(string(text), "\r\n", "\n"), read}, nil
	}
	text, err := workspace.ReadText(language.Template)
	if err != nil {
		return Template{}, fmt.Errorf("cannot read the template: %w; correct template under [languages.%s] "+
			"in the config file", err, language.Key)
	}
	t := Template{language, string(text), strings.Contains(string(text), readMark)}
	if read && !t.reads {
		return t, fmt.Errorf("--read needs a place for the code; put %s on a line of its own in %s",
			readMark, language.Template)
	}
	return t, nil
}

// filling is what the placeholders stand for.
type filling struct {
	problem problem.Problem
	// stem is the file's name without its extension.
	stem      string
	multiCase bool
	reading   string
	date      time.Time
}

// fill leaves any other text in braces alone, since that is ordinary code in most languages.
func (t Template) fill(f filling) []byte {
	class := "Main"
	if regexp.MustCompile(`^[A-Za-z]\w*$`).MatchString(f.stem) {
		class = f.stem
	}
	words := strings.NewReplacer(
		"{{problem}}", f.problem.ID.String(), "{{title}}", harmless(f.problem.Title), "{{url}}", f.problem.URL(),
		"{{class}}", class, "{{date}}", f.date.Format(time.DateOnly), multiMark, "",
	)
	var out strings.Builder
	for line := range strings.Lines(t.text) {
		before, after, isRead := strings.Cut(line, readMark)
		switch {
		case strings.Contains(line, multiMark) && !f.multiCase:
		case isRead:
			indent := before[:len(before)-len(strings.TrimLeft(before, " \t"))]
			code := strings.ReplaceAll(strings.TrimRight(f.reading, "\n"), "\n", "\n"+indent)
			out.WriteString(strings.TrimRight(words.Replace(before)+code+words.Replace(after), " \t\n") + "\n")
		default:
			out.WriteString(words.Replace(line))
		}
	}
	return []byte(out.String())
}

// harmless keeps a title, which is text from the web, from ending or extending the comment that it stands in.
func harmless(title string) string {
	title = strings.Map(func(r rune) rune {
		switch {
		case r == '\\' || !unicode.IsGraphic(r):
			return ' '
		case r == '"':
			return '\''
		}
		return r
	}, title)
	// Python would take "coding:" in the first line for the file's encoding.
	for _, end := range []string{"*/", "/*", "''", "-}", "*)", "??/", "coding:", "coding="} {
		for strings.Contains(title, end) {
			title = strings.ReplaceAll(title, end, end[:len(end)-1]+" "+end[len(end)-1:])
		}
	}
	return strings.TrimSpace(title)
}
