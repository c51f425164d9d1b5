package code

import (
	"fmt"
	"slices"
	"strings"
)

const indent = "    "

// Block collects the lines of a function's body.
type Block struct {
	Language
	lines []string
	depth int
}

// String gives the lines with no indentation of the block's own, and no final newline.
func (b *Block) String() string { return strings.Join(b.lines, "\n") }

func (b *Block) line(text string) {
	b.lines = append(b.lines, strings.Repeat(indent, b.depth)+text)
}

// Do adds a statement.
func (b *Block) Do(format string, args ...any) {
	b.line(fmt.Sprintf(format, args...) + b.pick("", ";"))
}

// Comment adds a line of comment.
func (b *Block) Comment(text string) {
	b.line(b.pick("# ", "// ") + strings.TrimRight(text, `\`))
}

// Remark puts a comment at the end of the last line.
func (b *Block) Remark(text string) {
	b.lines[len(b.lines)-1] += b.pick("  # ", "  // ") + text
}

// Assert adds a condition with the message for its failure.
func (b *Block) Assert(condition, message string) {
	b.Do(b.pick("assert %s, %s", "assert(%s, %s)"), condition, b.Quote(message))
}

// Return adds a return of none, one or several values.
func (b *Block) Return(values ...string) {
	switch list := strings.Join(values, ", "); {
	case len(values) == 0:
		b.Do("return %s", b.pick("None", "{}"))
	case len(values) == 1:
		b.Do("return %s", list)
	default:
		b.Do(b.pick("return %s", "return {%s}"), list)
	}
}

// If adds a block under a condition.
func (b *Block) If(condition string, body func()) {
	b.nest(b.sprintf("if %s:", "if (%s) {", condition), body)
}

// While adds a loop.
func (b *Block) While(condition string, body func()) {
	b.nest(b.sprintf("while %s:", "while (%s) {", condition), body)
}

// Switch adds a block for each condition. The last one takes all that is left.
func (b *Block) Switch(conditions []string, body func(i int)) {
	if len(conditions) == 1 {
		body(0)
		return
	}
	for i, condition := range conditions {
		heading := b.sprintf("elif %s:", "} else if (%s) {", condition)
		switch i {
		case 0:
			heading = b.sprintf("if %s:", "if (%s) {", condition)
		case len(conditions) - 1:
			heading = b.pick("else:", "} else {")
		}
		if i > 0 && b.Language == CPP {
			b.lines = b.lines[:len(b.lines)-1] // the heading holds the closing brace
		}
		b.nest(heading, func() { body(i) })
	}
}

func (b *Block) repeat(index, count string, body func()) {
	b.nest(b.sprintf("for %[1]s in range(%[2]s):", "for (ll %[1]s = 0; %[1]s < %[2]s; %[1]s++) {", index, count), body)
}

func (b *Block) nest(heading string, body func()) {
	b.line(heading)
	b.depth++
	start := len(b.lines)
	body()
	isStatement := func(line string) bool { return !strings.HasPrefix(strings.TrimSpace(line), "#") }
	if b.Language == Python && !slices.ContainsFunc(b.lines[start:], isStatement) {
		b.line("pass")
	}
	b.depth--
	if b.Language == CPP {
		b.line("}")
	}
}

// declare gives a variable its first value; an empty one stands for 0 or the empty list.
func (b *Block) declare(v *Variable, value string) {
	switch {
	case b.Language == Python && value == "":
		b.Do("%s = %s", v.Name, v.zero(v.rank()))
	case b.Language == Python:
		b.Do("%s = %s", v.Name, value)
	case value != "":
		b.Do("%s %s = %s", v.cppType(v.rank()), v.Name, value)
	case v.rank() == 0 && v.kind != text:
		b.Do("%s %s = 0", v.cppType(0), v.Name)
	default:
		b.Do("%s %s", v.cppType(v.rank()), v.Name)
	}
}

func (b *Block) push(list, value string) {
	b.Do(b.pick("%s.append(%s)", "%s.push_back(%s)"), list, value)
}
