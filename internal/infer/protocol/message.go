package protocol

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// sampleLines gives the tokens of each line that the samples' solution printed.
func sampleLines(samples []problem.Sample) (lines [][]string) {
	for _, sample := range samples {
		for line := range strings.Lines(sample.Output) {
			if tokens := strings.Fields(line); len(tokens) > 0 {
				lines = append(lines, tokens)
			}
		}
	}
	return lines
}

func isInteger(token string) bool {
	_, err := strconv.ParseInt(token, 10, 64)
	return err == nil
}

// findMessages takes the opening words from the samples, and what follows them from the statement.
func findMessages(text []string, lines [][]string) (queries []Message, answer Message) {
	isStated := func(word string) bool {
		return slices.ContainsFunc(text, func(paragraph string) bool { return formatsIn(paragraph, word) != nil })
	}
	var words []string
	for _, line := range lines {
		word := line[0]
		if !isInteger(word) && (isStated(word) || word == "?" || word == "!") && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	last := "!"
	if !slices.Contains(words, last) && (lines != nil || !isStated(last)) {
		// Words that nothing ever follows, such as yes and no, are answers to the jury's queries.
		asks := slices.ContainsFunc(lines, func(line []string) bool { return len(line) > 1 })
		if len(words) < 2 || !asks || !slices.Contains(words, lines[len(lines)-1][0]) {
			return nil, Message{}
		}
		last = lines[len(lines)-1][0]
	}
	for _, word := range append(words, siblings(text, words)...) {
		if word != last {
			queries = append(queries, describe(word, text, lines))
		}
	}
	return queries, describe(last, text, lines)
}

// siblings are the queries that no sample makes: "?", and those listed in quotes next to one that a sample does.
func siblings(text, words []string) (more []string) {
	listed := regexp.MustCompile(`^"(\S+) [^"]*"`)
	isKnown := func(at int) bool {
		if at < 0 || at == len(text) {
			return false
		}
		match := listed.FindStringSubmatch(plainText(text[at]))
		return match != nil && slices.Contains(slices.Concat(words, more), match[1])
	}
	for at, paragraph := range text {
		word := "?"
		if match := listed.FindStringSubmatch(plainText(paragraph)); match != nil && (isKnown(at-1) || isKnown(at+1)) {
			word = match[1]
		}
		if !slices.Contains(slices.Concat(words, more), word) && formatsIn(paragraph, word) != nil {
			more = append(more, word)
		}
	}
	return more
}

// formatsIn gives the tokens after the word in each quotation, or run of formulas, that begins with it.
func formatsIn(paragraph, word string) (formats [][]string) {
	const formulas = `\$[^$]*\$(?:,? *(?:\.\.\.,? *)?\$[^$]*\$)*`
	spans := regexp.MustCompile(`"(?:[^"$]|\$[^$]*\$)*"|(?:^|: )[?!] ` + formulas + `|` + formulas)
	for _, span := range spans.FindAllString(paragraph, -1) {
		span, _, _ = strings.Cut(plainText(span), " (")
		span = regexp.MustCompile(`^[?!]([a-z])`).ReplaceAllStringFunc(strings.Trim(span, `":. `),
			func(glued string) string { return glued[:1] + " " + glued[1:] })
		tokens := strings.Fields(strings.ReplaceAll(span, ",", " "))
		if len(tokens) > 0 && tokens[0] == word {
			formats = append(formats, tokens[1:])
		}
	}
	return formats
}

// describe keeps a format only if the samples show it, and all that the statement quotes of its word agrees.
func describe(word string, text []string, lines [][]string) Message {
	examples, stated, where := examplesOf(word, lines), [][]string(nil), 0
	if examples == nil {
		return Message{Word: word} // further lines may belong to it
	}
	for at, paragraph := range text {
		for _, format := range formatsIn(paragraph, word) {
			switch {
			case len(format) == 0:
			case !slices.ContainsFunc(format, func(token string) bool { return !isInteger(token) }):
				examples = append(examples, format) // such as "! -1"
			case stated == nil:
				stated, where = [][]string{format}, at
			default:
				stated = append(stated, format)
			}
		}
	}
	if stated == nil {
		stated = [][]string{nil}
	}
	items, ok := itemsOf(stated[0])
	differs := func(format []string) bool {
		other, _ := itemsOf(format)
		return !slices.EqualFunc(items, other, func(a, b syntax.Item) bool {
			return (a.Last == nil) == (b.Last == nil)
		})
	}
	if !ok || text == nil || !fit(items, examples) || slices.ContainsFunc(stated, differs) {
		return Message{Word: word}
	}
	conditions := bound(items, text[where:min(where+boundsReach, len(text))])
	freeLowerBounds(items, examples)
	return Message{word, append([]syntax.Statement{&syntax.Line{Items: items}}, conditions...), true}
}

// examplesOf gives what follows a word in the samples, with the lines of numbers after it.
func examplesOf(word string, lines [][]string) (examples [][]string) {
	for i, line := range lines {
		if line[0] == word {
			for _, next := range lines[i+1:] {
				if !isInteger(next[0]) {
					break
				}
				line = slices.Concat(line, next)
			}
			examples = append(examples, line[1:])
		}
	}
	return examples
}

// freeLowerBounds drops each one that an example is below, as the -1 for "there is none" is.
func freeLowerBounds(items []syntax.Item, examples [][]string) {
	for _, example := range examples {
		for i, token := range example[:min(len(example), len(items))] {
			values, isNumber := items[i].Values.(syntax.Range)
			if !isNumber {
				continue
			}
			value, _ := strconv.Atoi(token)
			if lo, err := strconv.Atoi(values.Lo.String()); err == nil && value < lo {
				items[i].Values = syntax.Range{Lo: anyInteger().Lo, Hi: values.Hi}
			}
		}
	}
}

// boundsReach is how many paragraphs from a format's own may give its bounds.
const boundsReach = 3

// itemsOf reads "k a_1 a_2 ... a_k" as a number and an array.
func itemsOf(format []string) (items []syntax.Item, ok bool) {
	shape := regexp.MustCompile(`^([A-Za-z]+)(?:_?(\d)|_([a-z])|_\{([^{}]+)\}|\[([^\]]+)\])?$`)
	dots, array := slices.Index(format, "..."), ""
	for i, token := range format {
		if i == dots {
			continue
		}
		match := shape.FindStringSubmatch(token)
		if match == nil {
			return nil, false
		}
		name, index := match[1], strings.Join(match[2:], "")
		item := syntax.Item{Name: name + index, Values: anyInteger()}
		if dots >= 0 && i > dots && index != "" {
			// The elements that were named before this one are part of the array.
			earlier := len(items)
			items = slices.DeleteFunc(items, func(it syntax.Item) bool { return isElement(it.Name, name) })
			item.Name, item.Last = name, formula(index)
			// Two names after the dots take turns, as in "l_1 r_1 ... l_k r_k".
			if earlier == len(items) || item.Last == nil || array != "" && array != name {
				return nil, false
			}
			array = name
			if slices.Contains(format, name+"_0") {
				item.First = syntax.Number(0)
			}
		}
		if !syntax.IsName(item.Name) {
			return nil, false
		}
		items = append(items, item)
	}
	return items, true
}

func isElement(name, array string) bool {
	index, ok := strings.CutPrefix(name, array)
	return ok && (index == "" || isInteger(index))
}

func anyInteger() syntax.Range {
	return syntax.Range{Lo: syntax.Negative(syntax.Name("inf")), Hi: syntax.Name("inf")}
}

// fit reports whether the examples have the items' shape, and makes a word of an item that is no number there.
func fit(items []syntax.Item, examples [][]string) bool {
	array := slices.IndexFunc(items, func(item syntax.Item) bool { return item.Last != nil })
	for _, example := range examples {
		if array < 0 && len(example) != len(items) || array >= 0 && len(example) < len(items)-1 {
			return false
		}
		for i, token := range example {
			switch {
			case isInteger(token) && (len(token) == 1 || token[0] != '0'):
			case array >= 0 && i >= array:
				return false
			default:
				items[i].Values = syntax.Any{Word: "string"}
			}
		}
	}
	return true
}
