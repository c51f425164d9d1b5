package workspace

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/problem"
)

// link is a problem's URL in a source.
type link struct {
	ref problem.Ref
	// heading is set above the first line of code, where tools and people put the problem at
	// hand. Further down, a link often says where a piece of a library was tested.
	heading bool
}

// linksIn returns each problem that a source links to, once. An executable has none.
func linksIn(source string) []link {
	text, err := ReadText(source)
	if err != nil || !strings.Contains(string(text), "codeforces.") {
		return nil
	}
	address := regexp.MustCompile(`codeforces\.[a-z]+(/[A-Za-z0-9/]+)`)
	var links []link
	heading, closer := true, ""
	for line := range strings.Lines(string(text)) {
		var comment string
		var code bool
		comment, code, closer = splitComment(line, closer)
		heading = heading && !code
		for _, match := range address.FindAllStringSubmatch(comment, -1) {
			ref, err := problem.ParseRef(problem.Site + match[1])
			if err == nil && ref.Index != "" &&
				!slices.ContainsFunc(links, func(l link) bool { return l.ref.ID == ref.ID }) {
				links = append(links, link{ref, heading})
			}
		}
	}
	return links
}

// splitComment returns the comments in a line of any common language, and whether the line
// has code too. closer ends the block comment that is open before the line, and next the
// one that is open after it.
func splitComment(line, closer string) (comment string, code bool, next string) {
	blocks := [][2]string{{"/*", "*/"}, {`"""`, `"""`}, {"'''", "'''"}, {"{-", "-}"}}
	for line != "" {
		if closer != "" {
			inside, rest, closed := strings.Cut(line, closer)
			comment, line = comment+inside+" ", rest
			if closed {
				closer = ""
			}
			continue
		}
		block := slices.IndexFunc(blocks, func(marks [2]string) bool { return strings.HasPrefix(line, marks[0]) })
		switch {
		case block >= 0 && (blocks[block][0] != "{-" || !code && strings.HasPrefix(line, "{- ")):
			line, closer = line[len(blocks[block][0]):], blocks[block][1]
		case strings.HasPrefix(line, "//"), line[0] == '#', !code && strings.HasPrefix(line, "-- "):
			return comment + line, code, ""
		case line[0] == '"' || line[0] == '\'':
			if _, rest, closed := strings.Cut(line[1:], line[:1]); closed {
				line, code = rest, true
				continue
			}
			fallthrough
		default:
			line, code = line[1:], code || line[0] > ' '
		}
	}
	return comment, code, closer
}
